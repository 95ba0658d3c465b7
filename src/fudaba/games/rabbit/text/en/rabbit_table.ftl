rabbit_table-you-explain_order = Speaking order: tap to change
rabbit_table-you-question_order = Asking order: tap to change
rabbit_table-you-explain = Describe your cards, or lie
rabbit_table-you-question = Ask one question
rabbit_table-you-debate = Two confirmed accusers make a Doubt
rabbit_table-explain-aloud = Describe your cards aloud
rabbit_table-order = Order: { $seats }
rabbit_table-asks = { $seat } asks: “{ $words }”

## The board

rabbit_table-part-explain = Explanation
rabbit_table-part-question = Questions
rabbit_table-part-debate = Debate
rabbit_table-claims = What each player has claimed
rabbit_table-more = More: { $names }
rabbit_table-asked = { $seat }: “{ $words }”
rabbit_table-unanswered = No answer
rabbit_table-to-reword = To be reworded
rabbit_table-left = Left
rabbit_table-cost = { $count ->
    [one] 1 piece
   *[other] { $count } pieces
}
rabbit_table-to = To { $target }
rabbit_table-aloud = (spoken aloud)
rabbit_table-accuses = Accuses { $target }
rabbit_table-confirmed = Final: { $target }
rabbit_table-wolf = Wolf
rabbit_table-rabbit = Rabbit

## What a phrase can be about

rabbit_table-trait-odd = Odd
rabbit_table-trait-even = Even
rabbit_table-trait-low = Low
rabbit_table-trait-middle = Middle
rabbit_table-trait-high = High
rabbit_table-trait-prime = Prime
rabbit_table-trait-triple = Threes
rabbit_table-trait-run = In a row
rabbit_table-trait-sum = Sum
rabbit_table-members-odd = 1 3 5 7 9 11
rabbit_table-members-even = 2 4 6 8 10
rabbit_table-members-low = 1–4
rabbit_table-members-middle = 5–7
rabbit_table-members-high = 8–11
rabbit_table-members-prime = 2 3 5 7 11
rabbit_table-members-triple = 3 6 9
rabbit_table-members-run = such as 4 and 5
rabbit_table-members-sum = small to large

## Controls

rabbit_table-ready = Start
rabbit_table-move-earlier = (move earlier)
rabbit_table-move-last = (move to last)
rabbit_table-back = Back
rabbit_table-end-explanation = Done
rabbit_table-ask-whom = Ask { $seat }
rabbit_table-ask-aloud = Ask aloud
rabbit_table-no-question = Skip
rabbit_table-rephrase = Rephrase
rabbit_table-answered = I have answered
rabbit_table-asked-nothing = No question
rabbit_table-no-answer = No answer
rabbit_table-accuse = Accuse { $seat }
rabbit_table-withdraw = Withdraw
rabbit_table-confirm = Confirm
rabbit_table-doubt = Doubt { $target }
rabbit_table-menu-line = Phrases
rabbit_table-menu-ask_repeat = Repeat?
rabbit_table-menu-void = Foul
rabbit_table-ask_repeat = Ask { $target } to repeat their explanation
rabbit_table-void = Call a foul by { $target }, and ask for a new deal
rabbit_table-repeat = Repeat mine
rabbit_table-second-void = Agree to redeal

## Round one screen

rabbit_table-dealt-in-secret = The cards have been dealt
rabbit_table-for-your-eyes = Remember them, then cover them
rabbit_table-you-are = Your role: { $role }
rabbit_table-look = See my cards
rabbit_table-everyone = Back
rabbit_table-accuse-them = accuse

## Ceremony

rabbit_table-accused-by = Accused by { $seat }!
rabbit_table-again-please = Again, please, { $target }
rabbit_table-foul = A foul by { $target }?
rabbit_table-voided = A new deal

## A first game. The introduction is the goal, then one step a line.

rabbit_table-intro =
    Whoever holds the joker is the wolf. The two rabbits try to find the wolf by its lies.
    There is one each of 1 to 11, and the joker. Nobody else can hold a card that you hold.
    Each describes their hand, then asks one question. Anyone may lie.
    In the debate, two who accuse the same player make a Doubt. If it is the wolf, the rabbits win. A miss, or running out of time, is the wolf's win.
rabbit_table-tip-explain_order = If the joker is in your hand, you are the wolf. If not, you are a rabbit.
rabbit_table-tip-explain = You have three dots to spend. A rabbit does best to be honest, and a wolf to pretend the joker is a number.
rabbit_table-tip-question_order = Next, each player asks one question.
rabbit_table-tip-question = Ask how many they have of a kind that you hold a lot of. That is where a lie shows.
rabbit_table-tip-answer = Check that each answer fits what was said before.
rabbit_table-tip-debate = Add up all three claims. There are only six odd cards and five even ones.
