aien-name = Aien Kien
aien-reading = 合縁奇縁
aien-tagline = Match the attribute or the number, and be first to empty your hand.
aien-call = Goyō aratame de aru!

## Waits

aien-wait-turn = Choosing a card
aien-wait-stack = Deciding whether to answer it
aien-wait-drawn = Deciding on the drawn card
aien-wait-attribute = Naming an attribute
aien-wait-swap = Choosing whom to swap with
aien-wait-catch = A call was missed
aien-wait-over = Game over
aien-reason-went_out = A hand was played out.
aien-reason-blocked = Nobody could play or draw, so the fewest cards won.
aien-reason-turn_limit = The turn limit was reached, so the fewest cards won.

## Events

aien-event-turned_up = { $card } was turned up.
aien-event-played = { $seat } played { $card }{ $count ->
    [1] { "" }
   *[other] { " " }×{ $count }
}.
aien-event-called = { $seat }: “Goyō aratame de aru!”
aien-event-drew = { $seat } drew { $count ->
    [one] 1 card
   *[other] { $count } cards
}{ $why ->
    [penalty] { " " }as the penalty
    [caught] { " " }for the missed call
   *[turn] { "" }
}.
aien-event-passed = { $seat } passed, with nothing left to draw.
aien-event-skipped = Skipped: { $seats }.
aien-event-reversed = Play now goes { $direction ->
    [1] clockwise
   *[other] anticlockwise
}.
aien-event-named = { $seat } named { $attribute }.
aien-event-again = { $seat } plays again.
aien-event-swapped = { $seat } swapped hands with { $target }.
aien-event-rotated = Every hand moved on to the next player.
aien-event-new_hand = New hand: { $cards }
aien-event-caught = { $seat } caught { $target } without the call.
aien-event-went_out = { $seat } went out in place { $rank }.
aien-event-refilled = The discards were shuffled into a new stock.

## Refusals

aien-no-match = That card is neither { $attribute } nor a { $number }.
aien-not-named = { $attribute } was named, and that card is not { $attribute }.
aien-cannot-answer = That card does not answer the penalty. Without one that does, draw the { $count }.
aien-special-last = A special card cannot be your last. Draw one instead.
aien-must-play = You cannot draw while you have a card to play.
aien-only-drawn = Only the card that you just drew can be played now.
aien-nobody-to-catch = There is no missed call to catch.
aien-two-effects = “{ $name }” has been given two effects, and a card can have only one.
aien-no-plain-card = Every card would be special, so nobody could go out. Leave at least one person without an effect.
aien-deck-too-small = This deck has too few pictures to deal { $hand } cards each to { $count } players.
aien-mix-needs-stacking = Mixing Draw 2 and Draw 4 needs stacking to be on.

## House rules

aien-option-sets = Sets of cards
aien-option-sets-help = How many sets are shuffled together. 0, automatic, is one a player.
aien-option-stacking = Stacking
aien-option-stacking-help = A draw card can be answered with the same card, which passes the sum on.
aien-option-draw_until_playable = Draw until playable
aien-option-draw_until_playable-help = Instead of one card, keep drawing until one can be played.
aien-option-multiples = Play identical cards together
aien-option-multiples-help = Copies of one picture can be played at once, and their effects add up.
aien-option-skip = “Skip” card
aien-option-skip-help = The card that skips the next player.
aien-option-skip-deck = As in the deck
aien-option-skip-none = None
aien-option-skip-random = Random each game
aien-option-reverse = “Reverse” card
aien-option-reverse-help = The card that reverses the order of play.
aien-option-reverse-deck = As in the deck
aien-option-reverse-none = None
aien-option-reverse-random = Random each game
aien-option-wild = “Wild” card
aien-option-wild-help = The card that goes on anything and names the next attribute.
aien-option-wild-deck = As in the deck
aien-option-wild-none = None
aien-option-wild-random = Random each game
aien-option-draw2 = “Draw 2” card
aien-option-draw2-help = The card that makes the next player draw two.
aien-option-draw2-deck = As in the deck
aien-option-draw2-none = None
aien-option-draw2-random = Random each game
aien-option-draw4 = “Draw 4” card
aien-option-draw4-help = The card that makes the next player draw four.
aien-option-draw4-deck = As in the deck
aien-option-draw4-none = None
aien-option-draw4-random = Random each game
aien-option-swap = “Swap hands” card
aien-option-swap-help = The card that swaps your hand with a player of your choice.
aien-option-swap-deck = As in the deck
aien-option-swap-none = None
aien-option-swap-random = Random each game
aien-option-rotate = “Pass hands” card
aien-option-rotate-help = The card that passes every hand to the next player.
aien-option-rotate-deck = As in the deck
aien-option-rotate-none = None
aien-option-rotate-random = Random each game
aien-option-all_draw = “All draw” card
aien-option-all_draw-help = The card that makes everyone else draw one.
aien-option-all_draw-deck = As in the deck
aien-option-all_draw-none = None
aien-option-all_draw-random = Random each game
aien-option-again = “Play again” card
aien-option-again-help = The card that gives you another turn.
aien-option-again-deck = As in the deck
aien-option-again-none = None
aien-option-again-random = Random each game
aien-option-play_drawn = Play a drawn card at once
aien-option-play_drawn-help = A drawn card that fits can be played without waiting for your next turn.
aien-option-play_on = Play on for the places
aien-option-play_on-help = After the first player goes out, the rest play on for their ranks.
aien-option-draw4_wild = Draw 4 is wild
aien-option-draw4_wild-help = Draw 4 also goes on anything and names an attribute.
aien-option-free_draw = Draw by choice
aien-option-free_draw-help = You may draw even when you could play.
aien-option-penalty_ends_turn = A penalty ends your turn
aien-option-penalty_ends_turn-help = When off, you draw the penalty and then take your turn.
aien-option-mix_penalties = Mix Draw 2 and Draw 4
aien-option-mix_penalties-help = Either draw card answers the other.
aien-option-reverse_skips = Reverse skips with two
aien-option-reverse_skips-help = With two players left, a reverse skips the other.
aien-option-missed_call_cards = Cards for a missed call
aien-option-missed_call_cards-help = How many cards you draw when caught without the call. 0 means no penalty.
aien-option-catch_seconds = Seconds to catch
aien-option-catch_seconds-help = After a missed call, the table waits this long before the next turn.
aien-option-turn_seconds = Seconds a turn
aien-option-turn_seconds-help = When time runs out, you draw a card.
aien-option-turn_limit = Turn limit
aien-option-turn_limit-help = After this many turns, the fewest cards win.
aien-preset-first_game = First game
aien-preset-first_game-help = No stacking and no penalty for a missed call, and a drawn card can be played at once.
aien-preset-regional = Regional rules
aien-preset-regional-help = Identical cards go together, draw cards mix, and everyone plays to the end.
aien-preset-shuffled = Shuffled effects
aien-preset-shuffled-help = The five effects land on different cards each game.
aien-preset-upheaval = Upheaval
aien-preset-upheaval-help = Adds four new effects, such as swapping hands.

## A replay's better moves

aien-move-play = { $choice ->
    [call] call and play { $cards }
   *[other] play { $cards }
}
aien-move-draw = draw
aien-move-accept = take the penalty
aien-move-keep = keep the drawn card
aien-move-catch = catch the missed call
aien-move-name = name { $attribute }
aien-move-swap = swap hands with { $target }

## Inventions

aien-option-hand = Starting cards
aien-option-hand-help = How many cards each player is dealt.
aien-option-effects = Your own effects
aien-option-effects-help = Give any cards a named effect of a few steps.
aien-wait-choose = Choosing whom it affects
aien-wait-give = Choosing a card to give
aien-event-chose = { $seat } chose { $target }.
aien-event-looked = { $seat } looked at { $target }'s hand.
aien-event-saw = { $target }'s hand: { $cards }
aien-event-handed = { $why ->
    [take] { $target } took { $count } from { $seat }.
   *[give] { $seat } gave { $count } to { $target }.
}
aien-event-gave = Gone to { $target }: { $cards }
aien-event-received = From { $seat }: { $cards }
aien-event-shed = { $seat } discarded { $cards }.
aien-move-choose = choose { $target }
aien-move-give = give { $cards }
