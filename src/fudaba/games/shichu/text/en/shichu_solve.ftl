shichu_solve-proof = With perfect play, the dealer wins at least { $low }% of games and at most { $high }%.

## Why a table cannot be solved

shichu_solve-cards = Only decks of up to { $most } cards can be solved. This one has { $count }, which make too many hands.
shichu_solve-sets = A table with more than one set cannot be solved: copies of a card make too many hands.
shichu_solve-deal = Dealing more and keeping five cannot be solved: each player would choose twice, which makes too many positions.
shichu_solve-exchanges = More than one exchange cannot be solved: each one makes hundreds of times as many positions.
shichu_solve-face-up = Dealing cards face up cannot be solved: every choice of open cards is a game of its own.
shichu_solve-bonus = A bonus card cannot be solved: each of the { $count } cards that it could be makes a game of its own.
shichu_solve-carry-over = Carrying scores over cannot be solved: the best move would depend on the totals so far, and not on winning one game.
shichu_solve-stock = An exchange this large cannot be solved, as the stock could run out and discards come back. With { $count } cards, the largest is { $size }.
