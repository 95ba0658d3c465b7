showdown-title = 勝負判定
showdown-note = 死中求活の手札を判定する
showdown-lead = 死中求活の手札を5枚ずつ入れると、役、奪い合い、勝敗を計算します。
showdown-player = { $seat ->
    [1] 相手
   *[0] 自分
}
showdown-bonus = ボーナス
showdown-pick = { $name }の手札をあと{ $count }枚選んでください
showdown-pick-bonus = ボーナスカードを選んでください
showdown-take-back = { $name }を外す
showdown-empty-slot = { $name }：札を入れる
showdown-declared = { $name }の宣言
showdown-best = おまかせ（最善の宣言）
showdown-silent = 何も言わなかった
showdown-held = できている役
showdown-not-held = できていない役
showdown-yaku-choice = { $name }（{ $points }点）
showdown-score = 得点
showdown-total = 合計
showdown-total-before = { $name }のこれまでの合計
showdown-bad-total = 0以上の整数で入力してください。今は{ $total }点として計算しています。
showdown-next = 次の局へ
showdown-clear = 手札を入れ直す
showdown-winner = 勝

## `fudaba score`

showdown-nth-hand = 手札{ $hand }
showdown-no-bonus-card = ボーナスカードは、どちらの手札にもないものとして計算しました。指定するには --bonus を付けてください。

## Refusals

showdown-hand-size = { $hand }つ目の手札が{ $count }枚です。ちょうど5枚にしてください。
showdown-too-many = 「{ $name }」が{ $count }枚ありますが、{ $sets }セットには{ $sets }枚しかありません。セット数はルール sets で変えられます。
showdown-no-such-card = { $hand }つ目の手札：「{ $name }」という札はこのデッキにありません。{ showdown-guess }
showdown-no-such-bonus = ボーナスカード：「{ $name }」という札はこのデッキにありません。{ showdown-guess }
showdown-guess = { $guessed ->
    [yes] 「{ $guess }」のことですか？
   *[no] { "" }
}
showdown-bonus-needs-rule = ボーナスカードを使うには、--rule bonus=add（または double、triple）も指定してください。
