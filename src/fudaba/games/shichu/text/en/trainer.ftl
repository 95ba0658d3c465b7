trainer-title = Trainer
trainer-note = Quick drills of yaku and exchanges
trainer-lead = Quick drills for learning the yaku, and what to exchange. What you get wrong soon comes back.
trainer-drill = Drill
trainer-drill-name = Name it
trainer-drill-weakness = Weakness
trainer-drill-missing = Missing card
trainer-drill-exchange = Exchange
trainer-about-name = Look at five cards, and pick the yaku that they hold.
trainer-about-weakness = Look at a yaku, and pick the card that steals it.
trainer-about-missing = Pick the one card that a yaku still needs.
trainer-no-question = This deck has no yaku that this drill can ask about.
trainer-timed = Answer within { $seconds } seconds, as in a game
trainer-start = Start

## A question

trainer-question = Question
trainer-ask-name = Which of these yaku is in the hand?
trainer-ask-weakness = Which of these steals { $name }?
trainer-ask-missing = Which of these completes { $name }?
trainer-buta = No yaku (buta)
trainer-time = Time left
trainer-right = Right!
trainer-wrong = No, it was { $answer }.
trainer-late = Out of time. It was { $answer }.
trainer-next = Next
trainer-streak = { $count } in a row

## Progress

trainer-progress = Your progress
trainer-learned = { $count } of { $total } learned
trainer-how = A yaku is learned once you get it right { $count } times running. Progress is kept on this device, for each deck.
trainer-state-new = Not asked yet
trainer-state-missed = To review
trainer-state-once = Once more
trainer-state-learned = Learned
trainer-forget = Reset progress
trainer-forget-help = This clears all three yaku drills for this deck, and cannot be undone.

## Exchanges

trainer-about-exchange = { $count ->
    [0] Look at your hand and their discards, and pick the exchange that wins most often.
    [one] First, try one of your mistakes again.
   *[other] First, try { $count } of your mistakes again.
}
trainer-level = Level { $level } of { $most }
trainer-again-match = Review: from one of your matches
trainer-again-daily = Review: from a daily move
trainer-again-drill = Review: you missed this before
trainer-rules = This position keeps that match's house rules.
trainer-topic-dealer-yaku = Dealer, with a yaku
trainer-topic-dealer-buta = Dealer, without one
trainer-topic-second-yaku = Second, with a yaku
trainer-topic-second-buta = Second, without one
trainer-recent = { $total ->
    [0] Not asked yet
   *[other] { $count } right of the last { $total }
}
trainer-open-mistakes = Positions under review: { $count }
trainer-how-exchanges = Three right answers running raise the level, and a mistake lowers it. What you find hard comes up more often. A mistake, here or in a match, returns until you get it right twice running, a night apart.
trainer-forget-exchanges = This clears the exchange drill and the positions under review for this deck, and cannot be undone.
