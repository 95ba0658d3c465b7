guide_aien-goal = Link cards by attribute or number, and get rid of your hand before anyone else does.

guide_aien-sets = Allow a set or more for each player. For { $players }, shuffle { $sets } sets together: { $total } cards.
guide_aien-deal = Janken (rock, paper, scissors) picks the dealer, who gives everyone { $count } cards. Put the others face down as the stock, and turn one over to start the pile.
guide_aien-first-card = If that is a special card, keep turning until an ordinary one shows.

guide_aien-section-turn = On your turn
guide_aien-order = The dealer goes first, and turns run clockwise.
guide_aien-match = Lay one card that shares its attribute or its number with the top of the pile.
guide_aien-multiples = Copies of one picture may go down together. Skips, reverses and cards to draw count once for each copy.
guide_aien-draw = { $draw_until_playable ->
    [yes] With nothing to lay, keep drawing until you get a card that fits.
   *[no] With nothing to lay, take one card from the stock.
}
guide_aien-drawn = { $play_drawn ->
    [yes] If the card you drew fits, you may lay it straight away.
   *[no] Drawing ends your turn, even if the new card fits.
}
guide_aien-must-play = { $free_draw ->
    [yes] You may choose to draw even when you hold a card that fits.
   *[no] Holding a card that fits, you have to lay one. A Draw 2 or Draw 4 is the exception: you can always just take it.
}
guide_aien-stock = When the stock is used up, shuffle the pile, all but its top card, into a new one. If even that falls short, take what there is.

guide_aien-section-effects = Special cards
guide_aien-effect = { $effect } ({ $who }): { $does }
guide_aien-by-lot = a card drawn by lot each game
guide_aien-no-effect = No card has the effect “{ $effect }”.
guide_aien-no-effects = With these rules and this deck, no card has an effect.
guide_aien-does-skip = the next player misses a turn.
guide_aien-does-reverse = turns now run the other way.
guide_aien-does-wild = lay it on any card, and choose the attribute that comes next.
guide_aien-does-draw2 = the next player takes 2 cards.
guide_aien-does-draw4 = the next player takes 4 cards.
guide_aien-does-swap = trade your whole hand with a player of your choice.
guide_aien-does-rotate = every hand moves on to the next player.
guide_aien-does-all_draw = every other player takes a card.
guide_aien-does-again = take another turn at once.
guide_aien-draw4-wild = { $draw4_wild ->
    [yes] Draw 4 can also be laid on any card, and chooses the attribute.
   *[no] Draw 4 has to match like any other card, and chooses no attribute.
}
guide_aien-stacking = { $stacking ->
    [yes] Facing a Draw 2 or Draw 4, you can escape by laying another like it. The cards to take add up and move on to the next player.
   *[no] A Draw 2 or Draw 4 cannot be passed on: the next player always takes the cards.
}
guide_aien-penalty = { $penalty_ends_turn ->
    [yes] Taking those cards uses up your turn.
   *[no] After taking those cards, you still have your turn.
}
guide_aien-mix = { $mix_penalties ->
    [yes] Draw 2 and Draw 4 can each be laid on the other.
   *[no] Draw 2 cannot answer Draw 4, nor the other way round. Only the unbroken run is added up.
}
guide_aien-reverse-for-two = { $reverse_skips ->
    [yes] Between two players, Reverse works as a Skip.
   *[no] Between two players, Reverse leaves the order as it was.
}
guide_aien-no-call-on-swap = If hands change owners and leave you with one card, you owe no call.

guide_aien-section-end = Going out
guide_aien-call = As you lay the card that leaves you with one, call “Goyō aratame de aru!” (“This is a raid!”).
guide_aien-missed-call = { $missed_call_cards ->
    [0] Forgetting the call costs nothing.
    [one] If you forget, and someone points it out before the next move, take a card.
   *[other] If you forget, and someone points it out before the next move, take { $missed_call_cards } cards.
}
guide_aien-last = You cannot go out on a special card ({ $names }). Left with only that, keep it and draw.
guide_aien-last-effect = You cannot go out on a card that has an effect. Left with only that, keep it and draw.
guide_aien-win = Lay your last card and you have won.
guide_aien-ranks = { $play_on ->
    [yes] The rest carry on until one is left, and places follow the order of going out.
   *[no] The other places go by who has fewest cards.
}
guide_aien-blocked = If the turn goes right round with nobody able to lay or draw, the smallest hand wins.

guide_aien-clock = You have { $turn_seconds } seconds a move. After that you draw a card, or take the penalty that you face. A wild card that you leave unnamed keeps its own attribute.
guide_aien-catch-time = After a forgotten call, play waits { $catch_seconds } { $catch_seconds ->
    [one] second
   *[other] seconds
} for someone to notice.
guide_aien-turn-limit = A game still going after { $turn_limit } turns is stopped, and the smallest hand wins.

## Examples

guide_aien-example-match = Which cards fit?
guide_aien-top = On the pile
guide_aien-top-note = { $attribute } { $number }
guide_aien-fits = { $fits ->
    [yes] These fit
   *[no] These don’t
}
guide_aien-shares-attribute = Also { $attribute }
guide_aien-shares-number = Also number { $number }
guide_aien-shares-wild = Wild, so good on anything
guide_aien-shares-nothing = Neither { $attribute } nor { $number }
guide_aien-lots-aside = This leaves out the effects that are drawn by lot.
guide_aien-example-stack = Facing a Draw 2
guide_aien-nth-player = Player { $nth }
guide_aien-owed = { $count } cards for the next player
guide_aien-stack-result = { $stacking ->
    [yes] Unless the next player has one too, they take all { $count }.
   *[no] The next player takes { $count }, even while holding the same card.
}
