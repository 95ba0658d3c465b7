showdown-title = Showdown
showdown-note = Score two Shichū Kyūkatsu hands
showdown-lead = Tap in both Shichū Kyūkatsu hands to see the yaku, the steals and the winner.
showdown-player = { $seat ->
    [1] Player B
   *[0] Player A
}
showdown-bonus = Bonus card
showdown-pick = Tap { $count } more for { $name }
showdown-pick-bonus = Tap the bonus card
showdown-take-back = Take out { $name }
showdown-empty-slot = { $name }: add a card
showdown-declared = { $name } declared
showdown-best = Whatever is best
showdown-silent = Nothing
showdown-held = In this hand
showdown-not-held = Not in this hand
showdown-yaku-choice = { $name } ({ $points })
showdown-score = Score
showdown-total = Total
showdown-total-before = { $name }’s total so far
showdown-bad-total = Enter a whole number, 0 or more. For now it counts as { $total }.
showdown-next = Next game
showdown-clear = Clear the hands
showdown-winner = Win

## `fudaba score`

showdown-nth-hand = Hand { $hand }
showdown-no-bonus-card = Neither hand is taken to hold the bonus card. Name it with --bonus.

## Refusals

showdown-hand-size = Hand { $hand } has { $count } { $count ->
    [one] card
   *[other] cards
}. A hand is exactly five.
showdown-too-many = “{ $name }” appears { $count } times, but { $sets ->
    [one] one set has only one
   *[other] { $sets } sets have only { $sets }
}. The house rule “sets” adds more.
showdown-no-such-card = Hand { $hand }: this deck has no card called “{ $name }”.{ showdown-guess }
showdown-no-such-bonus = Bonus card: this deck has no card called “{ $name }”.{ showdown-guess }
showdown-guess = { $guessed ->
    [yes] { " " }Did you mean “{ $guess }”?
   *[no] { "" }
}
showdown-bonus-needs-rule = A bonus card needs --rule bonus=add, double or triple as well.
