kaiko-name = Kaikō Sōgū
kaiko-reading = 邂逅相遇
kaiko-tagline = Pass cards, lay out pairs, and be left holding the Wanted.
kaiko-call = Kaikō sōgū!
kaiko-about-levels = In this game, Normal and Hard play equally well.

## Waits

kaiko-wait-pass = Choosing a card to pass
kaiko-wait-blind = Passing blind
kaiko-wait-over = Game over
kaiko-reason-stop = The hands came down to as many cards as lay face down.
kaiko-reason-one_each = Everyone still playing was down to one card.

## Events

kaiko-event-hidden = The Wanted and { $count } Catchers were laid face down.
kaiko-event-left_over = The cards left over went to the janken losers: { $seats }.
kaiko-event-paired = { $seat }: “Hakken!” Paired { $cards } for { $points ->
    [one] 1 point
   *[other] { $points } points
}.
kaiko-event-finished = { $seat } paired every card away and is finished.
kaiko-event-reversed = Cards now pass to the { $direction ->
    [1] left
   *[other] right
}.
kaiko-event-going_blind = No pairs for a while: cards pass blind until the next one.
kaiko-event-passed = Round { $round }: cards passed{ $blind ->
    [yes] { " " }blind
   *[no] { "" }
} to the { $direction ->
    [1] left
   *[other] right
}.
kaiko-event-sent = Sent to { $target }: { $card }
kaiko-event-received = Received from { $seat }: { $card }
kaiko-event-catchers = The Catchers were { $cards }.
kaiko-event-caught = { $seat } held { $cards } of the Catchers: { $points ->
    [one] 1 point
   *[other] { $points } points
}.
kaiko-event-wanted = The Wanted was { $card }.
kaiko-event-found = { $seat } held the Wanted: { $points ->
    [one] 1 point
   *[other] { $points } points
}.
kaiko-event-next_reversed = The next game passes the other way.

## Refusals

kaiko-finished = You are finished, and have no card to pass.
kaiko-blind = Cards pass by themselves until the next pair.
kaiko-already-chosen = You have already chosen your card.
kaiko-odd-sets = Kaikō Sōgū needs an even number of sets, not { $sets }.
kaiko-too-many-sets = The Wanted and the Catchers come from one set, so { $pictures } pictures allow at most { $high } sets.
kaiko-deck-too-small = A deck of { $pictures } pictures has too few cards to deal to { $count } players.
kaiko-every-pair-needs-four = The every-pair bonus needs four sets or more, and so five pictures: with two sets, any pair would earn it.
kaiko-no-groups = No card in this deck has a group, so the same-group bonus cannot be earned.
kaiko-bonus-never = The pairs of { $sets } sets cannot make “{ $name }”.

## House rules

kaiko-option-sets = Sets of cards
kaiko-option-sets-help = An even number, and also the number of Catchers. 0, automatic, follows the number of players.
kaiko-option-person_points = Points for a pair of people
kaiko-option-person_points-help = What one pair of a person's card is worth.
kaiko-option-group_points = Points for a pair of group cards
kaiko-option-group_points-help = What one pair of a group card is worth.
kaiko-option-heroine_points = Points for a pair of heroines
kaiko-option-heroine_points-help = What one pair of the heroine is worth.
kaiko-option-wanted_points = Points for the Wanted
kaiko-option-wanted_points-help = What holding the Wanted at the end is worth.
kaiko-option-catcher_points = Points for a Catcher
kaiko-option-catcher_points-help = What each Catcher held at the end is worth.
kaiko-option-bonus_pair = Bonus pair
kaiko-option-bonus_pair-help = Each pair of this card earns a bonus.
kaiko-option-bonus_pair-none = None
kaiko-option-bonus_pair_points = Points for the bonus pair
kaiko-option-bonus_pair_points-help = What each bonus pair adds.
kaiko-option-every_pair_points = Every-pair bonus
kaiko-option-every_pair_points-help = For pairing every copy of one picture yourself. 0 is off. Needs four sets or more.
kaiko-option-same_attribute_points = Same-attribute bonus
kaiko-option-same_attribute_points-help = For three or more pairs that all share an attribute. 0 is off.
kaiko-option-same_group_points = Same-group bonus
kaiko-option-same_group_points-help = For three or more pairs that all share a group. 0 is off.
kaiko-option-bonuses = Your own bonuses
kaiko-option-bonuses-help = Give a name and points to a combination of pairs.
kaiko-option-direction = Passing direction
kaiko-option-direction-help = The way that cards pass at the start.
kaiko-option-direction-left = To the left
kaiko-option-direction-right = To the right
kaiko-option-reverse_on_pair = Reverse when paired
kaiko-option-reverse_on_pair-help = A pair of this card reverses the passing, at most once a round.
kaiko-option-reverse_on_pair-none = None
kaiko-option-reverse_on_wanted = Reverse the next game when Wanted
kaiko-option-reverse_on_wanted-help = If this card was the Wanted, the rematch passes the other way.
kaiko-option-reverse_on_wanted-none = None
kaiko-option-patience = Extra rounds before passing blind
kaiko-option-patience-help = Cards pass blind after twice as many pairless rounds as there are players left, plus this.
kaiko-option-pass_seconds = Seconds a pass
kaiko-option-pass_seconds-help = When time runs out, a random card goes.
kaiko-preset-pairs_count = Pairs count
kaiko-preset-pairs_count-help = A cheaper Wanted, so that pairs decide more games.
kaiko-preset-high_stakes = High stakes
kaiko-preset-high_stakes-help = The Wanted is worth 200, and a Catcher costs 50.
kaiko-preset-miracles = Miracles
kaiko-preset-miracles-help = Large bonuses when all your pairs share an attribute or a group.

## A replay's better moves

kaiko-move-pass = pass { $cards }
