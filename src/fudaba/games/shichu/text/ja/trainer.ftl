trainer-title = 稽古
trainer-note = クイズで役と交換を覚える
trainer-lead = クイズで役を覚え、交換の腕を磨きます。間違えた問題は、あとでまた出てきます。
trainer-drill = 稽古の種類
trainer-drill-name = 役を当てる
trainer-drill-weakness = 弱点当て
trainer-drill-missing = あと1枚
trainer-drill-exchange = 交換
trainer-about-name = 5枚の手札を見て、できている役を選びます。
trainer-about-weakness = 役を見て、それを奪える弱点カードを選びます。
trainer-about-missing = 役の完成に足りない1枚を選びます。
trainer-no-question = このデッキには、この稽古で出題できる役がありません。
trainer-timed = 本番と同じ{ $seconds }秒で答える
trainer-start = 始める

## A question

trainer-question = 問題
trainer-ask-name = 次のうち、できている役は？
trainer-ask-weakness = 「{ $name }」の弱点は、次のどれ？
trainer-ask-missing = 「{ $name }」に足りないのは、次のどれ？
trainer-buta = 役なし（ブタ）
trainer-time = 残り時間
trainer-right = 正解！
trainer-wrong = 残念。正解は「{ $answer }」
trainer-late = 時間切れ。正解は「{ $answer }」
trainer-next = 次の問題
trainer-streak = { $count }問連続正解

## Progress

trainer-progress = 稽古の記録
trainer-learned = 覚えた役 { $count } / { $total }
trainer-how = { $count }回続けて正解すると「覚えた」になります。記録はデッキごとに、この端末に残ります。
trainer-state-new = まだ
trainer-state-missed = 要復習
trainer-state-once = あと1回
trainer-state-learned = 覚えた
trainer-forget = 記録を消す
trainer-forget-help = このデッキの役のクイズの記録を、三つとも消します。元には戻せません。

## Exchanges

trainer-about-exchange = { $count ->
    [0] 手札と相手の捨て札を見て、いちばん勝ちやすい交換を選びます。
   *[other] まず、前に間違えた局面を{ $count }問、復習します。
}
trainer-level = 難しさ { $level } / { $most }
trainer-again-match = 復習：実戦で間違えた局面
trainer-again-daily = 復習：今日の一手から
trainer-again-drill = 復習：前に間違えた局面
trainer-rules = この局面は、そのときのハウスルールで考えます。
trainer-topic-dealer-yaku = 親で、役があるとき
trainer-topic-dealer-buta = 親で、役がないとき
trainer-topic-second-yaku = 子で、役があるとき
trainer-topic-second-buta = 子で、役がないとき
trainer-recent = { $total ->
    [0] まだ
   *[other] 最近{ $total }問中{ $count }問正解
}
trainer-open-mistakes = 復習中の局面 { $count }
trainer-how-exchanges = 3問続けて正解すると難しくなり、間違えるとやさしくなります。苦手な場面ほどよく出ます。間違えた局面は、実戦のものも含めて、日をおいて2回続けて正解するまで出てきます。
trainer-forget-exchanges = このデッキの交換の稽古の記録と、復習中の局面を消します。元には戻せません。
