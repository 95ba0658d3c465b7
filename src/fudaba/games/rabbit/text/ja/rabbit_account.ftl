## After the Doubt: each statement

rabbit_account-true = 本当
rabbit_account-stretch = 微妙
rabbit_account-lie = 嘘
rabbit_account-unread = 不明
rabbit_account-understood = 読み取り：{ $words }

## What could have been known

rabbit_account-caught = ウルフを見抜けるはずでした。
rabbit_account-misled = ラビットの{ $rabbit }のほうが、嘘つきに見える手札でした。
rabbit_account-both = 2人とも嘘だと分かる手札でした。
rabbit_account-open = この手札では決め手がありませんでした。あり得る{ $hands }通りの手札のうち、{ $wolf }の話に合うのは{ $as_wolf }通り、{ $rabbit }の話には{ $as_rabbit }通りです。
rabbit_account-impossible = この手札から見ると、{ $name }の{ $quotes }は{ $count ->
    [1] あり得ません
   *[other] 同時には成り立ちません
}。
rabbit_account-contradiction = { $name }の{ $quotes }は、どんな手札でも{ $count ->
    [1] あり得ません
   *[other] 同時には成り立ちません
}。
rabbit_account-joker-as = ジョーカーを{ $cards }と見れば、筋の通る話でした。
rabbit_account-joker-as-none = ジョーカーをどの数と見ても、手札とは合わない話でした。
rabbit_account-quoted = 「{ $words }」
rabbit_account-and = と
rabbit_account-separator = か
