guide_setsugetsu-goal = Flip together: the strongest card takes all, and a tie goes to the quickest. Keep your pile from running low.

guide_setsugetsu-for-two = { $both ->
    [yes] With two:{ " " }
   *[no] { "" }
}
guide_setsugetsu-for-many = { $both ->
    [yes] With three or more:{ " " }
   *[no] { "" }
}

guide_setsugetsu-sets = Use two sets or more, about one for each player. For { $players }, that is { $sets } sets: { $total } cards.
guide_setsugetsu-call-card = Spread one set face down, and each show a card from it. The one shown by the player on your right (with two, the other player) is your call card. Memorise it.
guide_setsugetsu-deal = Shuffle everything and deal it out. Keep your pile face down, and don’t look.
guide_setsugetsu-remainder = Cards that don’t go round wait in the middle for the first winner.

guide_setsugetsu-section-flip = The flip
guide_setsugetsu-flip = At the call “Setsugetsu Fūka!”, everyone flips the top of their pile.
guide_setsugetsu-two = { guide_setsugetsu-for-two }{ $by_number ->
    [yes] The bigger number wins, and equal numbers tie.
   *[no] Attributes form a ring, Snow → Moon → Wind → Flower → Snow, and each defeats the one it points to. Two alike, or two from opposite sides, tie.
}
guide_setsugetsu-many = { guide_setsugetsu-for-many }The biggest number wins. If several show it, just those players are tied.
guide_setsugetsu-take = The winner adds everything in the middle to their pile.
guide_setsugetsu-under = Shuffle what you win, and put it at the bottom.

guide_setsugetsu-section-tie = Ties and fouls
guide_setsugetsu-race = If you are in a tie, shout the name of your call card. Whoever is first gets the cards.
guide_setsugetsu-carry = If no one shouts, or you can’t tell who was first, leave the cards and flip again. They build up until somebody wins.
guide_setsugetsu-wrong-name = Shout the wrong name in a tie, and you are out of that flip.
guide_setsugetsu-foul-two = { guide_setsugetsu-for-two }Shouting without a tie is a foul{ $foul_cards ->
    [0] , but costs nothing.
   *[other] . Hand { $foul_cards } of your cards to the other player.
}
guide_setsugetsu-foul-many = { guide_setsugetsu-for-many }Shouting without a tie is a foul{ $foul_cards_each ->
    [0] , but costs nothing.
   *[other] . Hand { $foul_cards_each } of your cards to every other player.
}
guide_setsugetsu-outsider = Shouting in other players’ tie is a foul too.
guide_setsugetsu-foul-order = A foul does not undo the flip. The winner collects, and then fouls are paid out clockwise, card by card. Running short ends the game, with you in last place.

guide_setsugetsu-section-restoration = The Restoration
guide_setsugetsu-no-restoration = There is no Restoration: strength stays the same all game.
guide_setsugetsu-no-trigger-card = This deck lacks a group card or a heroine, so no Restoration can happen.
guide_setsugetsu-trigger-2 = { guide_setsugetsu-for-two }A group card against { $names } sets off a Restoration.
guide_setsugetsu-trigger-3 = { guide_setsugetsu-for-many }A flip with { $names } and at least two group cards sets off a Restoration.
guide_setsugetsu-trigger-same_picture = A Restoration is set off when everyone flips the same picture.
guide_setsugetsu-trigger-all_heroine = A Restoration is set off when everyone flips { $names }.
guide_setsugetsu-trigger-same_group = A Restoration is set off when everyone flips the same group card.
guide_setsugetsu-reversed = From the next flip, weak defeats strong. { $restoration_flips ->
    [0] Only another Restoration puts it back.
    [one] That lasts for one flip.
   *[other] That lasts for { $restoration_flips } flips, or until another Restoration.
}
guide_setsugetsu-no-winner = Nobody wins the Restoration’s own flip, and its cards stay in the middle.
guide_setsugetsu-phrase = At a Restoration, everyone must cry “{ $words }”. Miss it, and put { $phrase_cards } of your cards in the middle.
guide_setsugetsu-before-a-tie = A Restoration is never a tie, so shouting your call card at one is a foul.

guide_setsugetsu-lose = The game is over when a pile is down to { $count } cards or fewer. That player has lost, and the biggest pile wins.
guide_setsugetsu-when-lost = Count piles after every flip, once all cards have changed hands, even if nobody won it.
guide_setsugetsu-flip-limit = After { $flip_limit } flips the game stops anyway, and the piles decide the places.

guide_setsugetsu-pick = You shout by tapping your call card among { $count }. They change places on every flip, and you get one tap.
guide_setsugetsu-learn-time = You have { $learn_seconds } seconds to memorise your call card.
guide_setsugetsu-tempo = A flip stays open for { $flip } s, and the next comes { $rest } s later.
guide_setsugetsu-too-close = Reaction times within { $too_close_ms } ms of each other count as the same moment.

## Examples

guide_setsugetsu-example-2 = Flips between two
guide_setsugetsu-example-3 = Flips among three or more
guide_setsugetsu-label-win = A plain win
guide_setsugetsu-label-tie = A tie
guide_setsugetsu-label-restored = After a Restoration
guide_setsugetsu-win-by-attribute = { $attribute } defeats { $other }. Stay quiet.
guide_setsugetsu-win-by-number = { $number } is the biggest, and wins. Stay quiet.
guide_setsugetsu-tie-by-attribute = { $attribute } and { $other } tie. Shout your call card!
guide_setsugetsu-tie-by-number = { $number } is shared. Those players shout their call cards!
guide_setsugetsu-restored-by-attribute = The same cards, but now { $attribute } defeats { $other }.
guide_setsugetsu-restored-by-number = The same cards, but now the smallest, { $number }, wins.
