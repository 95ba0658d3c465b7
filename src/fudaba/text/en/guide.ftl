guide-names = { $cards }{ $more ->
    [yes] { " " }and others
   *[no] { "" }
}
guide-players = { $low }–{ $high } players
guide-exact-players = { $low } players
guide-cards = { $sets } { $sets ->
    [one] set
   *[other] sets
} { $varies ->
    [yes] for { $players } players
   *[no] ({ $total } cards)
}
guide-sets-agreed = Take { $sets } { $sets ->
    [one] set
   *[other] sets
}: { $total } cards.
guide-attribute = { $attribute }
guide-section-setup = Setting up
guide-section-end = Winning
guide-section-screen = On screen
guide-sum = { $terms } → { $points }
guide-invented = { $words }
