## A meaning, said back. `fudaba.games.rabbit.hearing` must be able to read each claim.

rabbit_hearing-then = { " " }
rabbit_hearing-or = { " " }or{ " " }
rabbit_hearing-or-else = , or{ " " }
rabbit_hearing-sentence = { $words }.
rabbit_hearing-quoted = “{ $words }”
rabbit_hearing-impossible = No hand fits that.
rabbit_hearing-none = I have no { $cards }.
rabbit_hearing-some = I have { $one ->
    [1] the
   *[other] some
} { $cards }.
rabbit_hearing-all = All four are { $cards }.
rabbit_hearing-count = { $cards }: { $count }.
rabbit_hearing-scale = The { $scale } is { $value }.
rabbit_hearing-scale-not = The { $scale } is not { $value }.
rabbit_hearing-more = I have more { $first } than { $second }.
rabbit_hearing-no-fewer = I do not have fewer { $first } than { $second }.
rabbit_hearing-same = I have as many { $first } as { $second }.
rabbit_hearing-differ = { $first } and { $second } are not equal.
rabbit_hearing-lead = I have { $count } more { $first } than { $second }.
rabbit_hearing-how-many = How many { $cards } do you have?
rabbit_hearing-what = What is the { $scale }?
rabbit_hearing-whether = Could you say { $claims }?
rabbit_hearing-which = Which could you say: { $claims }?
rabbit_hearing-count-one = { $low }
rabbit_hearing-count-least = at least { $low }
rabbit_hearing-count-most = at most { $high }
rabbit_hearing-count-between = { $low } to { $high }
rabbit_hearing-value-one = { $low }
rabbit_hearing-value-least = { $low } or more
rabbit_hearing-value-most = { $high } or less
rabbit_hearing-value-between = from { $low } to { $high }
rabbit_hearing-value-odd = odd
rabbit_hearing-value-even = even
rabbit_hearing-value-prime = prime
rabbit_hearing-scale-sum = sum
rabbit_hearing-scale-spread = gap between highest and lowest
rabbit_hearing-scale-top = highest number
rabbit_hearing-scale-bottom = lowest number
rabbit_hearing-scale-run = longest run
rabbit_hearing-scale-pairs = count of neighbouring pairs
rabbit_hearing-kind-any = numbers
rabbit_hearing-kind-odd = odd numbers
rabbit_hearing-kind-even = even numbers
rabbit_hearing-kind-low = low numbers (1–4)
rabbit_hearing-kind-middle = middle numbers (5–7)
rabbit_hearing-kind-high = high numbers (8–11)
rabbit_hearing-kind-prime = primes
rabbit_hearing-kind-triple = multiples of 3
rabbit_hearing-kind-one_digit = one-digit numbers
rabbit_hearing-kind-two_digits = two-digit numbers
rabbit_hearing-cards-least = { $kind } of { $low } or higher
rabbit_hearing-cards-most = { $kind } up to { $high }
rabbit_hearing-cards-between = { $kind } from { $low } to { $high }
rabbit_hearing-cards-other = non-{ $kind }

## The referee

rabbit_hearing-roughly = Roughly: { $words }
rabbit_hearing-proves = That shows that you hold { $numbers }. Naming a number is a foul.
rabbit_hearing-one-card = That is about the { $numbers } alone. Naming or asking for a number is a foul.
rabbit_hearing-asks-a-number = The answer would give a number away. Asking for one is a foul.
rabbit_hearing-tells-more = That is new information about your own cards, which the debate does not allow.
rabbit_hearing-someone = the other player
rabbit_hearing-is-quote = About the cards of { $name }
rabbit_hearing-is-accuse = You suspect { $name }
rabbit_hearing-is-trust = You trust { $name }
rabbit_hearing-is-clash = The other two cannot both be right
rabbit_hearing-is-confess = You admit to being the wolf
rabbit_hearing-is-deny = You say that you are a rabbit
rabbit_hearing-is-ask_role = You ask if they are the wolf
rabbit_hearing-is-ask_opinion = You ask whom they suspect
rabbit_hearing-is-repeat = You ask to hear it again
rabbit_hearing-is-why = You ask why
rabbit_hearing-is-agree = You agree
rabbit_hearing-is-disagree = You disagree
rabbit_hearing-is-unsure = You are unsure
rabbit_hearing-is-hurry = You urge a decision
rabbit_hearing-is-refuse = You will not say
rabbit_hearing-is-chat = Small talk, with nothing about cards
rabbit_hearing-declined = That could not be read.
rabbit_hearing-cost = Costs { $cost }
