table-sound = Sound
table-vibration = Vibration
table-sound-on-silent = Sound even on silent (pauses your music)
table-remarks = Bots’ remarks
table-hide-hand = Hide my hand
table-show-hand = Show my hand
table-peek = Tap to peek

## The prompt

table-your-move = Your move
table-move-of = { $seats } to move
table-waiting-for = { $count ->
    [1] Waiting for { $seats }
   *[other] Waiting for { $count } players
}
table-seconds-left = { $count ->
    [one] 1 second left
   *[other] { $count } seconds left
}
table-paused = Paused
table-hint = Ask for a hint
table-hinted = Hint
table-hint-more = More
table-hint-close = Close the hint
table-hint-wait = It is best to wait for now.

## Seats and cards

table-you = You
table-bot = Bot
table-away = Stand-in
table-offline = Offline
table-awaited = Thinking
table-dealer = Dealer
table-dealer-seal = D
table-you-deal = You deal
table-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
table-points = { $count } pts
table-hand = Your hand: { $count }
table-playable = (can be chosen)
table-open-hands = Everyone's cards

## Janken

table-janken = Janken, pon!
table-rock = Rock
table-scissors = Scissors
table-paper = Paper
table-dealer-is = { $name } deals

## The result

table-result = Result
table-result-seal = 勝負
table-you-win = You win!
table-winners = Victory for { $seats }
table-drawn = A draw
table-rank = { $rank ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $rank }th
}
table-see-result = See the result
table-see-table = Close the result and see the table

## A first game

table-guide = Guide
table-guide-seal = 指南
table-begin = Let's play
table-end-guide = End the guide
