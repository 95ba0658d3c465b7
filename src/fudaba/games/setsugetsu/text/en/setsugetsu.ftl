setsugetsu-name = Setsugetsu Fūka
setsugetsu-reading = 雪月風花
setsugetsu-tagline = Flip together. On a tie, be first to name your call card.
setsugetsu-call = Setsugetsu fūka!

## Waits

setsugetsu-wait-learn = Learning the call cards
setsugetsu-wait-rest = Ready for the next flip
setsugetsu-wait-flip = The cards are turned
setsugetsu-wait-over = Game over
setsugetsu-reason-pile = A pile fell to five cards or fewer.
setsugetsu-reason-could_not_pay = A foul could not be paid in full.
setsugetsu-reason-flip_limit = The flip limit was reached, so the largest pile won.

## Events

setsugetsu-event-turned = { $seat } turned up { $card }, which is { $target }'s call card.
setsugetsu-event-flipped = Flip { $flip }: { $cards }
setsugetsu-event-tie = A tie between { $seats }.
setsugetsu-event-pressed = { $seat } at { $ms } ms: { $verdict ->
    [first] first to call.
    [late] too late.
    [too_close] too close to tell.
    [wrong] the wrong card.
    [foul] a foul.
    [phrase] gave the phrase.
   *[idle_phrase] gave the phrase with no Restoration.
}
setsugetsu-event-won = { $seat } took { $count ->
    [one] 1 card
   *[other] { $count } cards
}.
setsugetsu-event-carried = { $count } cards stay on the table.
setsugetsu-event-foul = { $seat } paid { $count ->
    [one] 1 card
   *[other] { $count } cards
} for the foul.
setsugetsu-event-restoration = Restoration! { $restored ->
    [yes] All strength is reversed.
   *[no] Strength is back to normal.
}
setsugetsu-event-restoration_ended = The Restoration ran out, and strength is back to normal.
setsugetsu-event-missed_phrase = { $seat } missed the phrase and put { $count ->
    [one] 1 card
   *[other] { $count } cards
} on the table.
setsugetsu-event-flip_again = Play was interrupted, so the flip is done again.

## Refusals

setsugetsu-no-flip = You can call only while a flip is open.
setsugetsu-one-press = You get one press a flip.
setsugetsu-needs-restoration = With Restoration off, its trigger, length and phrase cannot be set.
setsugetsu-combination-never = { $count } players cannot turn up this combination with a card each.
setsugetsu-combination-always = With { $count } players nearly every flip would be a Restoration, so nobody could win.
setsugetsu-no-trigger-card = This deck has no { $kind ->
    [heroine] heroine
   *[group] group
} card, so that trigger could never happen.

## House rules

setsugetsu-option-sets = Sets of cards
setsugetsu-option-sets-help = How many sets are dealt, at least two. 0, automatic, is one a player.
setsugetsu-option-trigger = Restoration trigger
setsugetsu-option-trigger-help = Which flips bring about a Restoration.
setsugetsu-option-trigger-standard = Group cards with the heroine
setsugetsu-option-trigger-same_picture = Everyone turns the same picture
setsugetsu-option-trigger-all_heroine = Everyone turns the heroine
setsugetsu-option-trigger-same_group = Everyone turns the same group card
setsugetsu-option-combination = Your own Restoration
setsugetsu-option-combination-help = A flip that shows this combination is a Restoration.
setsugetsu-option-restoration = Restoration
setsugetsu-option-restoration-help = When off, strength never reverses.
setsugetsu-option-restoration_flips = Flips that a Restoration lasts
setsugetsu-option-restoration_flips-help = Strength returns to normal after this many flips. 0 lasts until the next Restoration.
setsugetsu-option-phrase_cards = Cards for missing the phrase
setsugetsu-option-phrase_cards-help = On a Restoration, whoever does not give the phrase puts this many cards on the table. 0 is off.
setsugetsu-option-phrase = The phrase
setsugetsu-option-phrase-help = What everyone must say on a Restoration.
setsugetsu-option-by_number = Two players compare numbers
setsugetsu-option-by_number-help = The higher number wins, instead of the stronger attribute.
setsugetsu-option-flip_ms = Time to call (ms)
setsugetsu-option-flip_ms-help = How long each flip stays open.
setsugetsu-option-flip_limit = Flip limit
setsugetsu-option-flip_limit-help = After this many flips, pile sizes give the ranks.
setsugetsu-option-rest_ms = Time between flips (ms)
setsugetsu-option-rest_ms-help = It is twice as long after a call or a Restoration.
setsugetsu-option-too_close_ms = Too close to tell (ms)
setsugetsu-option-too_close_ms-help = When calls are no further apart than this, the cards stay on the table.
setsugetsu-option-foul_cards = Cards for a foul, with two
setsugetsu-option-foul_cards-help = What a foul pays the opponent.
setsugetsu-option-foul_cards_each = Cards for a foul, with more
setsugetsu-option-foul_cards_each-help = What a foul pays each other player. At a large table one foul can end the game.
setsugetsu-option-learn_seconds = Seconds to learn the call card
setsugetsu-option-learn_seconds-help = Play starts when this runs out.
setsugetsu-preset-step1 = Step 1: slow numbers
setsugetsu-preset-step1-help = Only the numbers count, and there is no Restoration.
setsugetsu-preset-step2 = Step 2: the attributes
setsugetsu-preset-step2-help = Attributes decide, still with no Restoration.
setsugetsu-preset-step3 = Step 3: short Restorations
setsugetsu-preset-step3-help = A Restoration lasts five flips.
setsugetsu-preset-dawn = Dawn of Japan
setsugetsu-preset-dawn-help = A fast tempo, and the phrase on every Restoration.

## On one device

setsugetsu-two-ends = Only two can play Setsugetsu Fūka on one device. Everyone presses at the same moment, so it cannot be passed round, and a screen has only two ends. The others need their own device, or can sit this game out.

## A replay's better moves

setsugetsu-move-call = call { $cards }
setsugetsu-move-phrase = say the phrase
