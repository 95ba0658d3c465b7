kaiko-name = 邂逅相遇
kaiko-reading = かいこうそうぐう
kaiko-tagline = 札を隣へ送ってペアを作り、最後に「尋ね人」を手元に残そう。
kaiko-call = 邂逅相遇
kaiko-about-levels = このゲームでは、「ふつう」と「つよい」の強さはほぼ同じです。

## Waits

kaiko-wait-pass = 送る札を選んでいます
kaiko-wait-blind = 札を見ずに送っています
kaiko-wait-over = 勝負あり
kaiko-reason-stop = 手札の合計が、伏せ札と同じ枚数になりました。
kaiko-reason-one_each = 残った全員の手札が1枚ずつになりました。

## Events

kaiko-event-hidden = 尋ね人1枚と捕り手{ $count }枚を伏せました。
kaiko-event-left_over = 余った札は、じゃんけんに負けた{ $seats }が1枚ずつ取りました。
kaiko-event-paired = { $seat }「発見！」{ $cards }（{ $points }点）
kaiko-event-finished = { $seat }は手札がすべてペアになり、上がりです。
kaiko-event-reversed = 送る向きが{ $direction ->
    [1] 左
   *[other] 右
}に変わりました。
kaiko-event-going_blind = ペアが出ないので、次のペアができるまで札を見ずに送ります。
kaiko-event-passed = { $round }巡目：{ $blind ->
    [yes] 札を見ずに
   *[no] 「邂逅相遇」で
}{ $direction ->
    [1] 左
   *[other] 右
}へ送りました。
kaiko-event-sent = { $target }へ送った札：{ $card }
kaiko-event-received = { $seat }から届いた札：{ $card }
kaiko-event-catchers = 捕り手は{ $cards }でした。
kaiko-event-caught = { $seat }は捕り手の{ $cards }を持っていました（{ $points }点）。
kaiko-event-wanted = 尋ね人は{ $card }でした。
kaiko-event-found = { $seat }が尋ね人を探し当てました（{ $points }点）。
kaiko-event-next_reversed = 次の勝負は、送る向きが逆になります。

## Refusals

kaiko-finished = もう上がっているので、送る札はありません。
kaiko-blind = 次のペアができるまでは、札が自動で送られます。
kaiko-already-chosen = 送る札はもう選んであります。
kaiko-odd-sets = 邂逅相遇には偶数のセットが必要です。{ $sets }セットでは遊べません。
kaiko-too-many-sets = 尋ね人と捕り手は1セットの中から選ぶため、絵柄が{ $pictures }種類のデッキでは{ $high }セットまでです。
kaiko-deck-too-small = 絵柄が{ $pictures }種類のデッキでは、{ $count }人に配る札が足りません。
kaiko-every-pair-needs-four = 「独り占めボーナス」には4セット以上（絵柄は5種類以上）が必要です。2セットでは、どのペアも独り占めになってしまいます。
kaiko-no-groups = このデッキにはグループの指定がないため、「同じグループボーナス」は使えません。
kaiko-bonus-never = 「{ $name }」は、{ $sets }セットのペアでは作れません。

## House rules

kaiko-option-sets = セット数
kaiko-option-sets-help = 使う札のセット数（偶数）で、捕り手の枚数にもなります。0（おまかせ）なら人数に合わせます。
kaiko-option-person_points = 人物のペアの点
kaiko-option-person_points-help = 人物の札のペア1組の点数です。
kaiko-option-group_points = グループのペアの点
kaiko-option-group_points-help = グループ札のペア1組の点数です。
kaiko-option-heroine_points = 小娘のペアの点
kaiko-option-heroine_points-help = 小娘のペア1組の点数です。
kaiko-option-wanted_points = 尋ね人の点
kaiko-option-wanted_points-help = 最後に尋ね人を持っていた人の点数です。
kaiko-option-catcher_points = 捕り手の点
kaiko-option-catcher_points-help = 最後に持っていた捕り手1枚ごとの点数です。
kaiko-option-bonus_pair = ボーナスのペア
kaiko-option-bonus_pair-help = この札のペアを作るとボーナスがつきます。
kaiko-option-bonus_pair-none = なし
kaiko-option-bonus_pair_points = ボーナスのペアの点
kaiko-option-bonus_pair_points-help = ボーナスのペア1組ごとに加える点数です。
kaiko-option-every_pair_points = 独り占めボーナス
kaiko-option-every_pair_points-help = ある絵柄の札を全セット分、1人でペアにしたときの点数です。0ならなし。4セット以上が必要です。
kaiko-option-same_attribute_points = 同じ属性ボーナス
kaiko-option-same_attribute_points-help = 自分のペアが3組以上あり、すべて同じ属性だったときの点数です。0ならなし。
kaiko-option-same_group_points = 同じグループボーナス
kaiko-option-same_group_points-help = 自分のペアが3組以上あり、すべて同じグループだったときの点数です。0ならなし。
kaiko-option-bonuses = 自作のボーナス
kaiko-option-bonuses-help = ペアの組み合わせに、名前と点数をつけます。
kaiko-option-direction = 送る向き
kaiko-option-direction-help = 最初に札を送る向きです。
kaiko-option-direction-left = 左隣へ
kaiko-option-direction-right = 右隣へ
kaiko-option-reverse_on_pair = ペアで向きが変わる札
kaiko-option-reverse_on_pair-help = この札のペアができると、送る向きが逆になります（1巡に1回まで）。
kaiko-option-reverse_on_pair-none = なし
kaiko-option-reverse_on_wanted = 尋ね人なら次は逆向きの札
kaiko-option-reverse_on_wanted-help = この札が尋ね人だったら、再戦では送る向きが逆になります。
kaiko-option-reverse_on_wanted-none = なし
kaiko-option-patience = 見ずに送るまでの猶予
kaiko-option-patience-help = ペアのない巡が「残り人数の2倍＋この数」続くと、札を見ずに送ります。
kaiko-option-pass_seconds = 持ち時間（秒）
kaiko-option-pass_seconds-help = 時間切れになると、ランダムに1枚送られます。
kaiko-preset-pairs_count = ペア勝負
kaiko-preset-pairs_count-help = 尋ね人の点を下げて、ペア集めが勝敗に響くようにします。
kaiko-preset-high_stakes = 大捕物
kaiko-preset-high_stakes-help = 尋ね人は200点、捕り手はマイナス50点です。
kaiko-preset-miracles = 奇跡の出会い
kaiko-preset-miracles-help = ペアの属性やグループがそろうと、大きなボーナスがつきます。

## A replay's better moves

kaiko-move-pass = { $cards }を渡す
