## After the Doubt: each statement

rabbit_account-true = True
rabbit_account-stretch = A stretch
rabbit_account-lie = Lie
rabbit_account-unread = Not read
rabbit_account-understood = Read as: { $words }

## What could have been known

rabbit_account-caught = These cards gave the wolf away.
rabbit_account-misled = From these cards, the rabbit { $rabbit } looked like the liar.
rabbit_account-both = These cards showed that both were lying.
rabbit_account-open = These cards proved nothing. Of the { $hands } hands that they leave, { $as_wolf } fit what { $wolf } said, and { $as_rabbit } what { $rabbit } said.
rabbit_account-impossible = Beside them, { $name }’s { $quotes } could not { $count ->
    [1] be true
    [2] both be true
   *[other] all be true
}.
rabbit_account-contradiction = Whatever the cards, { $name }’s { $quotes } could not { $count ->
    [1] be true
    [2] both be true
   *[other] all be true
}.
rabbit_account-joker-as = The story holds if the joker is taken for { $cards }.
rabbit_account-joker-as-none = Whatever the joker is taken for, the story does not fit this hand.
rabbit_account-quoted = “{ $words }”
rabbit_account-and = { " and " }
rabbit_account-separator = { " or " }
