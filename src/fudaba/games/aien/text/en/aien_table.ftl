aien_table-you-turn = Tap a card to play it
aien_table-you-stack = Answer it, or take the cards
aien_table-you-drawn = Play the card you drew?
aien_table-you-attribute = Name the next attribute
aien_table-you-swap = Whose hand will you take?
aien_table-you-choose = Choose a player
aien_table-you-give = Choose a card to give
aien_table-catch-now = { $seat } missed the call. Catch them now!
aien_table-missed = { $seat } missed the call
aien_table-stuck = Nothing to play: draw
aien_table-how-many = How many will you play?

## Controls

aien_table-draw = Draw
aien_table-accept = Take { $count } cards
aien_table-keep = Keep it
aien_table-catch = Catch them!
aien_table-play-count = Play { $count }
aien_table-call-early = Press it just before the play that leaves you one card.

## On the table

aien_table-stock = The stock: { $count } left
aien_table-discards = The card to match
aien_table-direction = { $direction ->
    [1] ↻ Clockwise
   *[other] ↺ Anticlockwise
}
aien_table-pending = Draw { $count }
aien_table-named = Named:
aien_table-or = or
aien_table-drawn = Drawn
aien_table-peeked = { $target }'s hand, as you saw it
aien_table-last-card = Last card
aien_table-silent = No call!
aien_table-out = Out, no. { $rank }
aien_table-left = { $count ->
    [0] Out
    [one] 1 card left
   *[other] { $count } cards left
}

## Ceremony

aien_table-caught = Caught!
aien_table-caught-by = { $seat } caught { $target }
aien_table-reversed = Reverse
aien_table-swapped = Swap
aien_table-rotated = Pass the hands
aien_table-looked-at = Looked at
aien_table-passed = Pass
aien_table-went-out = Out!

## A first game. The introduction is the goal, then one step a line.

aien_table-intro =
    Be the first to empty your hand.
    Play a card with the same attribute (snow, moon, wind or flower) or number as the one on the table.
    Cards you can play are edged in gold. If you have none, draw one.
    Before you play your last card but one, press the call button.
aien_table-tip-play = You need { $attribute } or a { $number }. Tap one of the raised cards.
aien_table-tip-named = { $attribute } has been named. Tap one of the raised cards.
aien_table-tip-draw = With nothing to play, draw. A card with an effect can never be your last.
aien_table-tip-call = This leaves you one card. Press the call button first, then play.
aien_table-tip-called = Ready. You will make the call as you play.
aien_table-tip-stack = You must draw these cards, unless you can answer with the same card.
aien_table-tip-drawn = If the card you drew is raised, you may play it at once.
aien_table-tip-attribute = Name the attribute you hold most of, to make your next turn easy.
aien_table-tip-swap = Swapping with a short hand brings you closer to winning.
aien_table-tip-catch = Someone forgot the call. Catch them, and they draw a penalty.
aien_table-tip-watch = Watch the others' counts. Save skips and draws for whoever is nearly out.
aien_table-tip-choose = Choose whom it affects. Whoever is nearly out is a good mark.
aien_table-tip-give = Tap a card to give it away.
