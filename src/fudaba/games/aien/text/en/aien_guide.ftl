aien_guide-goal = Link cards by attribute or number, and get rid of your hand before anyone else does.

aien_guide-sets = Allow a set or more for each player. For { $players }, shuffle { $sets } sets together: { $total } cards.
aien_guide-deal = Janken (rock, paper, scissors) picks the dealer, who gives everyone { $count } cards. Put the others face down as the stock, and turn one over to start the pile.
aien_guide-first-card = If that is a special card, keep turning until an ordinary one shows.

aien_guide-section-turn = On your turn
aien_guide-order = The dealer goes first, and turns run clockwise.
aien_guide-match = Lay one card that shares its attribute or its number with the top of the pile.
aien_guide-multiples = Copies of one picture may go down together. Skips, reverses and cards to draw count once for each copy.
aien_guide-draw = { $draw_until_playable ->
    [yes] With nothing to lay, keep drawing until you get a card that fits.
   *[no] With nothing to lay, take one card from the stock.
}
aien_guide-drawn = { $play_drawn ->
    [yes] If the card you drew fits, you may lay it straight away.
   *[no] Drawing ends your turn, even if the new card fits.
}
aien_guide-must-play = { $free_draw ->
    [yes] You may choose to draw even when you hold a card that fits.
   *[no] Holding a card that fits, you have to lay one. A Draw 2 or Draw 4 is the exception: you can always just take it.
}
aien_guide-stock = When the stock is used up, shuffle the pile, all but its top card, into a new one. If even that falls short, take what there is.

aien_guide-section-effects = Special cards
aien_guide-effect = { $effect } ({ $who }): { $does }
aien_guide-by-lot = a card drawn by lot each game
aien_guide-no-effect = No card has the effect “{ $effect }”.
aien_guide-no-effects = With these rules and this deck, no card has an effect.
aien_guide-does-skip = the next player misses a turn.
aien_guide-does-reverse = turns now run the other way.
aien_guide-does-wild = lay it on any card, and choose the attribute that comes next.
aien_guide-does-draw2 = the next player takes 2 cards.
aien_guide-does-draw4 = the next player takes 4 cards.
aien_guide-does-swap = trade your whole hand with a player of your choice.
aien_guide-does-rotate = every hand moves on to the next player.
aien_guide-does-all_draw = every other player takes a card.
aien_guide-does-again = take another turn at once.
aien_guide-draw4-wild = { $draw4_wild ->
    [yes] Draw 4 can also be laid on any card, and chooses the attribute.
   *[no] Draw 4 has to match like any other card, and chooses no attribute.
}
aien_guide-stacking = { $stacking ->
    [yes] Facing a Draw 2 or Draw 4, you can escape by laying another like it. The cards to take add up and move on to the next player.
   *[no] A Draw 2 or Draw 4 cannot be passed on: the next player always takes the cards.
}
aien_guide-penalty = { $penalty_ends_turn ->
    [yes] Taking those cards uses up your turn.
   *[no] After taking those cards, you still have your turn.
}
aien_guide-mix = { $mix_penalties ->
    [yes] Draw 2 and Draw 4 can each be laid on the other.
   *[no] Draw 2 cannot answer Draw 4, nor the other way round. Only the unbroken run is added up.
}
aien_guide-reverse-for-two = { $reverse_skips ->
    [yes] Between two players, Reverse works as a Skip.
   *[no] Between two players, Reverse leaves the order as it was.
}
aien_guide-no-call-on-swap = If hands change owners and leave you with one card, you owe no call.
aien_guide-last-card-stays = No effect gives away, takes or discards anyone's last card.

aien_guide-section-end = Going out
aien_guide-call = As you lay the card that leaves you with one, call “Goyō aratame de aru!” (“This is a raid!”).
aien_guide-missed-call = { $missed_call_cards ->
    [0] Forgetting the call costs nothing.
    [one] If you forget, and someone points it out before the next move, take a card.
   *[other] If you forget, and someone points it out before the next move, take { $missed_call_cards } cards.
}
aien_guide-last = You cannot go out on a special card ({ $names }). Left with only that, keep it and draw.
aien_guide-last-effect = You cannot go out on a card that has an effect. Left with only that, keep it and draw.
aien_guide-win = Lay your last card and you have won.
aien_guide-ranks = { $play_on ->
    [yes] The rest carry on until one is left, and places follow the order of going out.
   *[no] The other places go by who has fewest cards.
}
aien_guide-blocked = If the turn goes right round with nobody able to lay or draw, the smallest hand wins.

aien_guide-clock = You have { $turn_seconds } seconds a move. After that you draw a card, or take the penalty that you face. A wild card that you leave unnamed keeps its own attribute.
aien_guide-catch-time = After a forgotten call, play waits { $catch_seconds } { $catch_seconds ->
    [one] second
   *[other] seconds
} for someone to notice.
aien_guide-turn-limit = A game still going after { $turn_limit } turns is stopped, and the smallest hand wins.

## Examples

aien_guide-example-match = Which cards fit?
aien_guide-top = On the pile
aien_guide-top-note = { $attribute } { $number }
aien_guide-fits = { $fits ->
    [yes] These fit
   *[no] These don’t
}
aien_guide-shares-attribute = Also { $attribute }
aien_guide-shares-number = Also number { $number }
aien_guide-shares-wild = Wild, so good on anything
aien_guide-shares-nothing = Neither { $attribute } nor { $number }
aien_guide-lots-aside = This leaves out the effects that are drawn by lot.
aien_guide-example-stack = Facing a Draw 2
aien_guide-nth-player = Player { $nth }
aien_guide-owed = { $count } cards for the next player
aien_guide-stack-result = { $stacking ->
    [yes] Unless the next player has one too, they take all { $count }.
   *[no] The next player takes { $count }, even while holding the same card.
}

## At the foot of a printed sheet

aien_guide-credit = { -bakukoi-credit }
