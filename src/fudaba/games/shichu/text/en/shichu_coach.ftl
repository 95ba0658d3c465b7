## Why an exchange is good

shichu_coach-hold = { $cards } already make { $yaku }, and keeping it wins { $percent }% of the time.
shichu_coach-hold-safe = { $cards } already make { $yaku }, and you cannot be robbed.
shichu_coach-hold-risk = { $cards } make { $yaku }, which is worth keeping though you are robbed { $percent }% of the time.
shichu_coach-hold-steal = Keep { $cards } for { $yaku }, and { $thief_card } to steal { $their_yaku } if they have it.
shichu_coach-break = { $card } would steal { $held_yaku } { $percent }% of the time, so break it up and go for { $yaku }.
shichu_coach-break-steal = { $card } would steal { $held_yaku } { $percent }% of the time, so break it up and play to steal with { $thief_card }.
shichu_coach-trade-up = Give up { $held_yaku }, and keep { $cards } for { $yaku }, which scores more.
shichu_coach-steal = Keep { $card }, the weakness of yaku such as { $their_yaku }, and you steal { $percent }% of the time.
shichu_coach-steal-read = They may have { $their_yaku }, so keep its weakness, { $card }, and you steal { $percent }% of the time.
shichu_coach-chase = Keep { $cards } and go for { $yaku }: you end with some yaku { $percent }% of the time.
shichu_coach-chase-steal = Go for { $yaku } with { $cards }, and keep { $thief_card } to steal { $their_yaku } if they have it.
shichu_coach-long-shot = No yaku is near, so mind your buta’s points while { $cards } may yet become { $yaku }.
shichu_coach-open = With no one yaku in mind, you still end with some yaku { $percent }% of the time.
shichu_coach-buta = No yaku is near, so play for your buta’s points, which wins { $percent }% of the time.

## Why it is worse than the best

shichu_coach-worse-robbed = You are robbed { $percent }% of the time, against { $best }% after the best exchange.
shichu_coach-worse-steals = You steal only { $percent }% of the time, against { $best }% after the best exchange.
shichu_coach-worse-yaku = You make a yaku only { $percent }% of the time, against { $best }% after the best exchange.
shichu_coach-worse-points = You lose on points more often than after the best exchange.

## Declaring

shichu_coach-declare-safe = They hold no weakness of { $yaku }, so its { $points } points are yours.
shichu_coach-declare-dearest = { $yaku } is your highest yaku, at { $points } points.
shichu_coach-declare-around = Their { $card } would steal { $lost_yaku }, so declare { $yaku }, which is safe.
shichu_coach-declare-robbed = You cannot escape their { $card }, so declare { $yaku }, which loses least.
shichu_coach-declare-silent = Their { $card } would steal { $lost_yaku }, so keep quiet and take a buta.
shichu_coach-declare-sum = Your numbers add up to more as a buta than { $yaku } is worth.
shichu_coach-declare-steal = You have no yaku, but your { $card } steals their { $their_yaku }.
shichu_coach-declare-buta = You have no yaku, so you stand on a buta of { $points }.

## The ranking

shichu_coach-title = Exchanges, ranked
shichu_coach-exact = Solved
shichu_coach-exact-note = These are the chances against an opponent who plays perfectly. A tie counts as half a win.
shichu_coach-estimate = Estimate
shichu_coach-estimate-note = This deck and these rules have no solution, so the chances come from trial deals. A choice within their error of the best counts as best.
shichu_coach-of-match = A win here is a win of the whole match, on total points.
shichu_coach-throw = Discard
shichu_coach-win = Win
shichu_coach-yaku = Yaku
shichu_coach-robbed = Robbed
shichu_coach-steals = Steal
shichu_coach-percent = { $percent }%
shichu_coach-stand = Nothing
shichu_coach-aim = Aim: { $yaku }
shichu_coach-played = Chosen
shichu_coach-grade-best = Best
shichu_coach-grade-close = Close
shichu_coach-grade-mistake = Mistake
shichu_coach-show-all = Show all { $count }
shichu_coach-reading = Reading the opponent
shichu_coach-reading-none = They have not exchanged yet, so there is nothing to read.
shichu_coach-reading-cards = Cards they may hold
shichu_coach-reading-yaku = Yaku they may have
shichu_coach-reading-no-yaku = They are unlikely to have a yaku.
shichu_coach-weakness = Weakness

## A position, and trying it

shichu_coach-hand = Hand
shichu_coach-first = You discard first.
shichu_coach-stood = Your opponent kept all five.
shichu_coach-thrown = Your opponent discarded
shichu_coach-shown = Their face-up cards
shichu_coach-ask-up-to = Choose up to { $count } to discard.
shichu_coach-ask-exactly = Choose { $count } to discard.
shichu_coach-picked = Discard
shichu_coach-answer = { $count ->
    [0] Keep all five
   *[other] Discard { $count }
}
shichu_coach-verdict-best = Well played: nothing is better.
shichu_coach-verdict-close = Close! The best wins { $loss } points more often.
shichu_coach-verdict-mistake = That gives away { $loss } points of winning chance.
shichu_coach-best-is = Best
shichu_coach-no-such-position = That position cannot arise with this deck and these rules.

## After a match

shichu_coach-debrief = Looking back
shichu_coach-look-back = Look back
shichu_coach-working = Marking the exchanges…
shichu_coach-retry = Load again
shichu_coach-accuracy = Exchange accuracy
shichu_coach-accuracy-note = 100% is the best choice every time, and 0% is no better than discarding at random.
shichu_coach-mistakes = { $count ->
    [0] No mistakes
    [one] 1 mistake
   *[other] { $count } mistakes
}
shichu_coach-luck-and-skill = Luck and skill, in wins
shichu_coach-even = An even match
shichu_coach-deal = Luck: the hands dealt
shichu_coach-draws = Luck: draws, and the opponent’s play
shichu_coach-exchanges = Skill: lost in exchanging
shichu_coach-declarations = Skill: lost in declaring
shichu_coach-won = Result
shichu_coach-wins = { $wins }
shichu_coach-game = Game { $game }
shichu_coach-try-again = Try again
shichu_coach-see-ranking = See ranking
