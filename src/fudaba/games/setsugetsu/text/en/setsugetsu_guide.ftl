setsugetsu_guide-goal = Flip together: the strongest card takes all, and a tie goes to the quickest. Keep your pile from running low.

setsugetsu_guide-for-two = { $both ->
    [yes] With two:{ " " }
   *[no] { "" }
}
setsugetsu_guide-for-many = { $both ->
    [yes] With three or more:{ " " }
   *[no] { "" }
}

setsugetsu_guide-sets = Use two sets or more, about one for each player. For { $players }, that is { $sets } sets: { $total } cards.
setsugetsu_guide-call-card = Spread one set face down, and each show a card from it. The one shown by the player on your right (with two, the other player) is your call card. Memorise it.
setsugetsu_guide-deal = Shuffle everything and deal it out. Keep your pile face down, and don’t look.
setsugetsu_guide-remainder = Cards that don’t go round wait in the middle for the first winner.

setsugetsu_guide-section-flip = The flip
setsugetsu_guide-flip = At the call “Setsugetsu Fūka!”, everyone flips the top of their pile.
setsugetsu_guide-two = { setsugetsu_guide-for-two }{ $by_number ->
    [yes] The bigger number wins, and equal numbers tie.
   *[no] Attributes form a ring, Snow → Moon → Wind → Flower → Snow, and each defeats the one it points to. Two alike, or two from opposite sides, tie.
}
setsugetsu_guide-many = { setsugetsu_guide-for-many }The biggest number wins. If several show it, just those players are tied.
setsugetsu_guide-take = The winner adds everything in the middle to their pile.
setsugetsu_guide-under = Shuffle what you win, and put it at the bottom.

setsugetsu_guide-section-tie = Ties and fouls
setsugetsu_guide-race = If you are in a tie, shout the name of your call card. Whoever is first gets the cards.
setsugetsu_guide-carry = If no one shouts, or you can’t tell who was first, leave the cards and flip again. They build up until somebody wins.
setsugetsu_guide-wrong-name = Shout the wrong name in a tie, and you are out of that flip.
setsugetsu_guide-foul-two = { setsugetsu_guide-for-two }Shouting without a tie is a foul{ $foul_cards ->
    [0] , but costs nothing.
   *[other] . Hand { $foul_cards } of your cards to the other player.
}
setsugetsu_guide-foul-many = { setsugetsu_guide-for-many }Shouting without a tie is a foul{ $foul_cards_each ->
    [0] , but costs nothing.
   *[other] . Hand { $foul_cards_each } of your cards to every other player.
}
setsugetsu_guide-outsider = Shouting in other players’ tie is a foul too.
setsugetsu_guide-foul-order = A foul does not undo the flip. The winner collects, and then fouls are paid out clockwise, card by card. Running short ends the game, with you in last place.

setsugetsu_guide-section-restoration = The Restoration
setsugetsu_guide-no-restoration = There is no Restoration: strength stays the same all game.
setsugetsu_guide-no-trigger-card = This deck lacks a group card or a heroine, so no Restoration can happen.
setsugetsu_guide-trigger-2 = { setsugetsu_guide-for-two }A group card against { $names } sets off a Restoration.
setsugetsu_guide-trigger-3 = { setsugetsu_guide-for-many }A flip with { $names } and at least two group cards sets off a Restoration.
setsugetsu_guide-trigger-same_picture = A Restoration is set off when everyone flips the same picture.
setsugetsu_guide-trigger-all_heroine = A Restoration is set off when everyone flips { $names }.
setsugetsu_guide-trigger-same_group = A Restoration is set off when everyone flips the same group card.
setsugetsu_guide-combination = A flip is a Restoration when { $words }.
setsugetsu_guide-reversed = From the next flip, weak defeats strong. { $restoration_flips ->
    [0] Only another Restoration puts it back.
    [one] That lasts for one flip.
   *[other] That lasts for { $restoration_flips } flips, or until another Restoration.
}
setsugetsu_guide-no-winner = Nobody wins the Restoration’s own flip, and its cards stay in the middle.
setsugetsu_guide-phrase = At a Restoration, everyone must cry “{ $words }”. Miss it, and put { $phrase_cards } of your cards in the middle.
setsugetsu_guide-before-a-tie = A Restoration is never a tie, so shouting your call card at one is a foul.

setsugetsu_guide-lose = The game is over when a pile is down to { $count } cards or fewer. That player has lost, and the biggest pile wins.
setsugetsu_guide-when-lost = Count piles after every flip, once all cards have changed hands, even if nobody won it.
setsugetsu_guide-flip-limit = After { $flip_limit } flips the game stops anyway, and the piles decide the places.

setsugetsu_guide-pick = You shout by tapping your call card among { $count }. They change places on every flip, and you get one tap.
setsugetsu_guide-learn-time = You have { $learn_seconds } seconds to memorise your call card.
setsugetsu_guide-tempo = A flip stays open for { $flip } s, and the next comes { $rest } s later.
setsugetsu_guide-too-close = Reaction times within { $too_close_ms } ms of each other count as the same moment.

## Examples

setsugetsu_guide-example-2 = Flips between two
setsugetsu_guide-example-3 = Flips among three or more
setsugetsu_guide-label-win = A plain win
setsugetsu_guide-label-tie = A tie
setsugetsu_guide-label-restored = After a Restoration
setsugetsu_guide-win-by-attribute = { $attribute } defeats { $other }. Stay quiet.
setsugetsu_guide-win-by-number = { $number } is the biggest, and wins. Stay quiet.
setsugetsu_guide-tie-by-attribute = { $attribute } and { $other } tie. Shout your call card!
setsugetsu_guide-tie-by-number = { $number } is shared. Those players shout their call cards!
setsugetsu_guide-restored-by-attribute = The same cards, but now { $attribute } defeats { $other }.
setsugetsu_guide-restored-by-number = The same cards, but now the smallest, { $number }, wins.

## At the foot of a printed sheet

setsugetsu_guide-credit = { -bakukoi-credit }

## The ring

setsugetsu_guide-ring-beats = beats
setsugetsu_guide-ring-ties = tie
setsugetsu_guide-diagram-ring = The ring of attributes. Snow defeats Moon, Moon defeats Wind, Wind defeats Flower, and Flower defeats Snow.
