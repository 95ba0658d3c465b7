## Read back

invent-none = None
invent-or = { " " }or{ " " }
invent-with = { " " }and{ " " }
invent-and = , and{ " " }
invent-then = { " " }
invent-pick-any = any card
invent-pick-name = { $values }
invent-pick-kind = a { $values } card
invent-pick-group = a member of { $values }
invent-pick-attribute = a { $values } card
invent-pick-number = a { $values }
invent-among = , counting only { $cards },
invent-all = { $unit ->
    [pair] all the pairs
   *[card] all the cards
}
invent-so-many = { $count } { $unit ->
    [pair] { $count ->
        [one] pair
       *[other] pairs
    }
   *[card] { $count ->
        [one] card
       *[other] cards
    }
}
invent-of-pairs = { $unit ->
    [pair] paired
   *[card] shown
}
invent-together = { $cards } are { invent-of-pairs } together
invent-need-have-one = { $cards } is { invent-of-pairs }
invent-need-have-some = { $counted } are each { $unit ->
    [pair] of { $cards }
   *[card] { $cards }
}
invent-need-all-are = { $counted } are { $cards }
invent-need-have = there are { $counted } of any kind
invent-need-same_attribute = { $counted }{ $among } share an attribute
invent-need-same_number = { $counted }{ $among } share a number
invent-need-same_group = { $counted }{ $among } share a group
invent-need-same_name = { $counted }{ $among } share a picture
invent-need-run = { $counted }{ $among } have numbers in a row
invent-need-sum_from = the numbers{ $among } add up to { $count } or more
invent-need-sum_to = the numbers{ $among } add up to { $count } or less
invent-effect = “{ $name }” (on { $cards }): { $does }
invent-bonus = “{ $name }”: { $points } { $often ->
    [each] each time that
   *[once] if
} { $pattern }.
invent-who-self = you
invent-who-next = the next player
invent-who-previous = the previous player
invent-who-chosen = a player of your choice
invent-who-others = every other player
invent-who-all = everyone
invent-amount-same = this card's attribute
invent-amount-snow = Snow
invent-amount-moon = Moon
invent-amount-wind = Wind
invent-amount-flower = Flower
invent-step-draw = { $own ->
    [yes] draw { $amount }.
   *[no] { $who } draws { $amount }.
}
invent-step-penalty = the next player faces a penalty of { $amount }.
invent-step-skip = skip the next { $amount ->
    [one] player
   *[other] { $amount } players
}.
invent-step-look = look at the hand of { $who }.
invent-step-give = give { $amount } of your cards to { $who }.
invent-step-take = take { $amount } { $amount ->
    [one] card
   *[other] cards
}, unseen, from { $who }.
invent-step-discard = { $own ->
    [yes] discard all your cards of { $amount }.
   *[no] { $who } discards all their cards of { $amount }.
}
invent-step-swap = swap hands with { $who }.
invent-step-rotate = every hand moves on to the next player.
invent-step-reverse = reverse the order of play.
invent-step-name = it goes on anything, and you name the next attribute.
invent-step-again = take another turn.

## Menus

invent-field-any = Any card
invent-field-name = By name
invent-field-kind = By kind
invent-field-group = By group
invent-field-attribute = By attribute
invent-field-number = By number
invent-shape-have = are there
invent-shape-same_attribute = share an attribute
invent-shape-same_number = share a number
invent-shape-same_group = share a group
invent-shape-same_name = share a picture
invent-shape-run = are in a row
invent-shape-sum_from = is the least sum
invent-shape-sum_to = is the greatest sum
invent-does-draw = draws
invent-does-penalty = faces a penalty
invent-does-skip = is skipped
invent-does-look = shows you their hand
invent-does-give = is given
invent-does-take = is robbed of
invent-does-discard = discards all of
invent-does-swap = swaps with you
invent-does-rotate = passes their hand on
invent-does-reverse = reverses direction
invent-does-name = name an attribute
invent-does-again = play again
invent-people = { $count ->
    [one] 1 player
   *[other] { $count } players
}
invent-label-cards = Which cards
invent-label-shape = What of them
invent-label-count = How many
invent-label-who = Who
invent-label-does = Does what
invent-label-name = Name
invent-label-points = Points
invent-add-value = + Choose
invent-add-need = Add a condition
invent-add-step = Add a step
invent-add-effects = Invent an effect
invent-add-bonuses = Invent a bonus
invent-add-pattern = Invent a combination
invent-like = Copy another effect
invent-remove = Remove
invent-drop = Leave out { $name }
invent-new-effects = New effect
invent-new-bonuses = Bonus { $number }

## Refusals

invent-too-long = That is too long. Keep it to { $high } characters.
invent-part-count = There must be from 1 to { $high } of these.
invent-form-effect = “{ $value }” cannot be read. Write it like “Ambush|next:draw:3”.
invent-form-effects = “{ $value }” cannot be read. Write it like “number=8|Ambush|next:draw:3”.
invent-form-bonuses = “{ $value }” cannot be read. Write it like “Snowfall|30|have:1:attribute=snow”.
invent-bad-name = A name must have from 1 to { $high } characters.
invent-same-name = Two of them are called “{ $name }”.
invent-bad-number = “{ $value }” must be a whole number from { $low } to { $high }.
invent-no-amount = “{ $deed }” takes no number.
invent-nothing-picked = Choose at least one card.
invent-no-such-card = No card of this deck fits “{ $value }”.{ $guessed ->
    [yes] { " " }Did you mean “{ $guess }”?
   *[no] { "" }
}
invent-steps-clash = “{ $name }” has “{ $first }” and then “{ $second }”, so it is unclear whose turn comes next.
invent-no-hand = No hand of { $count } cards can hold this combination.
invent-too-many-patterns = A deck can have at most { $high } patterns.
invent-estimated = With so many cards, the odds of yaku that have patterns are estimated from sample deals.
invent-syntax = an invention, as docs/house-rules.md spells them
