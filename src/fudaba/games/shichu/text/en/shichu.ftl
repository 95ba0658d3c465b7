shichu-name = Shichū Kyūkatsu
shichu-reading = 死中求活
shichu-tagline = Make a yaku from five cards, or steal your opponent's with its weakness card.
shichu-call = Shichū kyūkatsu!

## Waits

shichu-wait-keep = Discarding down to five
shichu-wait-exchange = Choosing cards to exchange
shichu-wait-declare = Declaring a yaku
shichu-wait-duel = The duel
shichu-wait-result = This game's result
shichu-wait-over = Match over
shichu-reason-wins = Decided by the number of games won.
shichu-reason-total = The total score decided the match.
shichu-reason-duel = The totals were level, and the duel decided.

## Events

shichu-event-game = Game { $game }. { $seat } deals.
shichu-event-bonus_card = The bonus card is { $card }.
shichu-event-face_up = Dealt face up to { $seat }: { $cards }
shichu-event-kept = { $seat } kept five and discarded { $cards }.
shichu-event-exchanged = { $count ->
    [0] { $seat } kept the hand.
   *[other] { $seat } discarded { $cards } and drew { $count }.
}
shichu-event-refilled = The earlier discards were shuffled back into the stock.
shichu-event-call = “Shichū kyūkatsu!”
shichu-event-shown = { $seat } shows { $cards }.
shichu-event-not_held = { $seat } declared { $yaku } without holding it.
shichu-event-buta = { $seat } is buta, with no yaku.
shichu-event-declared = { $seat } declared { $yaku }, worth { $points }.
shichu-event-forced = Every yaku that { $seat } holds can be stolen, so the cheapest counts: { $yaku }, worth { $points }.
shichu-event-stole = { $seat } stole { $yaku } with its weakness card, { $card }, for { $points }.
shichu-event-stole_total = { $seat } also took { $points } from the opponent's total.
shichu-event-scored = { $seat } scores { $points }.
shichu-event-duel = A tie: on to the duel.
shichu-event-duel_turned = “Iza, shōbu!” { $cards }: numbers { $numbers }.
shichu-event-game_won = { $seat } wins game { $game }.
shichu-event-game_drawn = Game { $game } is a draw.

## Refusals

shichu-too-many = You can exchange at most { $count ->
    [one] 1 card
   *[other] { $count } cards
}.
shichu-keep-five = Choose exactly { $count ->
    [one] 1 card
   *[other] { $count } cards
}, to keep five.
shichu-one-attempt = You get one declaration.
shichu-steal-needs-weakness = Without weakness cards nothing is stolen, so the rules for steals cannot be set.
shichu-total-needs-carry-over = Stealing the total needs scores to carry over.
shichu-totals-play-to-the-end = When scores carry over, nothing is decided before the last game, so the match cannot stop early.

## House rules

shichu-option-weakness = Weakness cards
shichu-option-weakness-help = When off, no yaku is ever stolen, which is good for learning them.
shichu-option-sets = Sets of cards
shichu-option-sets-help = How many sets are shuffled together. 0, automatic, is the fewest that will deal: usually one.
shichu-option-exchange_size = Cards an exchange
shichu-option-exchange_size-help = The most cards that one exchange can replace.
shichu-option-exchanges = Exchanges
shichu-option-exchanges-help = How many times each player may exchange in a game.
shichu-option-deal = Cards dealt
shichu-option-deal-help = With more than five, each player first discards face up to keep five.
shichu-option-face_up = Cards dealt face up
shichu-option-face_up-help = This many cards of each hand can be seen by the opponent.
shichu-option-carry_over = Scores carry over
shichu-option-carry_over-help = The total score decides the match, instead of games won.
shichu-option-steal_total = A steal takes the total
shichu-option-steal_total-help = Stealing a yaku also takes the victim's total so far.
shichu-option-bonus = Bonus card
shichu-option-bonus-help = A card is drawn before each game, and holding it pays.
shichu-option-bonus-none = None
shichu-option-bonus-add = Adds points
shichu-option-bonus-double = Doubles the yaku
shichu-option-bonus-triple = Triples the yaku
shichu-option-bonus_points = Points for the bonus card
shichu-option-bonus_points-help = What it adds, when it adds points.
shichu-option-extras = Further “any one of” cards
shichu-option-extras-help = Holding more of a yaku's “any one of” cards than it needs pays.
shichu-option-extras-none = Nothing
shichu-option-extras-add = Each adds points
shichu-option-extras-double = Double the yaku
shichu-option-extras-triple = Triple the yaku
shichu-option-extra_points = Points for each further card
shichu-option-extra_points-help = What each adds, when they add points.
shichu-option-half_steal = A steal takes half
shichu-option-half_steal-help = The victim keeps half of the yaku's value.
shichu-option-games = Games in a match
shichu-option-games-help = How many games are played.
shichu-option-declare_from = How to declare
shichu-option-declare_from-help = Pick from the yaku that you hold, or find yours in the whole list.
shichu-option-declare_from-held = From the yaku you hold
shichu-option-declare_from-list = From the whole list, with no hints
shichu-option-stop_when_decided = Stop once decided
shichu-option-stop_when_decided-help = The match ends as soon as the games left cannot change it.
shichu-option-buta_keeps_sum = A buta keeps the sum
shichu-option-buta_keeps_sum-help = A buta who steals scores the number sum as well.
shichu-option-silence_escapes = Silence escapes a steal
shichu-option-silence_escapes-help = Declaring nothing always makes you buta, even when every yaku that you hold could be stolen.
shichu-option-exchange_seconds = Seconds to exchange
shichu-option-exchange_seconds-help = When time runs out, you keep your hand.
shichu-option-declare_seconds = Seconds to declare
shichu-option-declare_seconds-help = The time from showing hands to declaring.
shichu-preset-step1 = Step 1: make yaku
shichu-preset-step1-help = No weakness cards. Seven cards from two sets, and two exchanges.
shichu-preset-step2 = Step 2: the real deal
shichu-preset-step2-help = The standard deal and exchange, still with no weakness cards.
shichu-preset-step3 = Step 3: gentle steals
shichu-preset-step3-help = Weakness cards count, but a steal takes only half.
shichu-preset-expert = From memory
shichu-preset-expert-help = No hints: find your yaku in the whole list within ten seconds.
shichu-preset-all_or_nothing = All or nothing
shichu-preset-all_or_nothing-help = Five games on total score, and a steal takes everything.

## A replay's better moves

shichu-move-discard = discard { $cards }
shichu-move-exchange = { $count ->
    [0] exchange nothing
   *[other] exchange { $cards }
}
shichu-move-declare = { $yaku ->
    [none] declare buta
   *[other] declare { $yaku }
}
