guide-names = { $cards }{ $more ->
    [yes] など
   *[no] { "" }
}
guide-players = { $low }〜{ $high }人
guide-exact-players = { $low }人
guide-cards = { $varies ->
    [yes] { $players }人なら{ $sets }セット
   *[no] { $sets }セット（{ $total }枚）
}
guide-sets-agreed = 札は{ $sets }セット（{ $total }枚）を使います。
guide-attribute = { $attribute }
guide-section-setup = 準備
guide-section-end = 決着
guide-section-screen = 画面で遊ぶとき
guide-sum = { $terms } → { $points }点
guide-invented = { $words }
