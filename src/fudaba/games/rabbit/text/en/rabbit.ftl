rabbit-name = Rabbit Fool
rabbit-reading = ラビット・フール
rabbit-tagline = One of you three is the wolf. Find the lie in what they say about their cards.
rabbit-call = Doubt!

## Waits

rabbit-wait-explain_order = Agreeing the order of explanations
rabbit-wait-explain = Describing their cards
rabbit-wait-question_order = Agreeing the order of questions
rabbit-wait-question = Thinking of a question
rabbit-wait-answer = Answering the question
rabbit-wait-debate = Debating
rabbit-wait-over = Game over
rabbit-reason-wolf_doubted = The wolf was doubted. The rabbits win.
rabbit-reason-rabbit_doubted = A rabbit was doubted. The wolf wins.
rabbit-reason-time_up = Time ran out. The wolf wins.

## Events

rabbit-event-dealt = Hand dealt: { $numbers }{ $wolf ->
    [yes] { " " }and the joker (wolf)
   *[no] { " " }(rabbit)
}
rabbit-event-explain_order = Proposed order of explanations: { $seats }
rabbit-event-question_order = Proposed order of questions: { $seats }
rabbit-event-reordered = { $seat } changed the order to { $seats }.
rabbit-event-explain_phrase = { $seat }: “{ $phrase }” (cost { $cost })
rabbit-event-explain_text = { $seat }: “{ $text }” (cost { $cost })
rabbit-event-explained = { $seat } has finished explaining.
rabbit-event-question_phrase = { $seat } asks { $target }: “{ $phrase }”
rabbit-event-question_text = { $seat } asks { $target }: “{ $text }”
rabbit-event-question_aloud = { $seat } asks { $target } a question aloud.
rabbit-event-rephrased = { $seat } rephrases the question.
rabbit-event-asked_to_reword = { $seat }: “{ $why ->
    [number] That asks for a number, so I cannot answer.
   *[unclear] I did not follow the question.
} Please reword it, { $target }.”
rabbit-event-answer_phrase = { $seat } answers: “{ $phrase }”
rabbit-event-answer_text = { $seat } answers: “{ $text }”
rabbit-event-answer_aloud = { $seat } has answered.
rabbit-event-no_question = { $seat } asked no question.
rabbit-event-no_answer = { $seat } gave no answer.
rabbit-event-asked_to_repeat = { $seat } asked { $target } to repeat the explanation.
rabbit-event-repeated = { $seat } repeats the explanation.
rabbit-event-void_proposed = { $seat } wants the deal voided over what { $target } said.
rabbit-event-voided = Two players agreed, so the cards are dealt again.
rabbit-event-debate = The debate begins.
rabbit-event-debate_line = { $seat }: “{ $line ->
    [impossible] { rabbit-line-impossible }
    [unlikely] { rabbit-line-unlikely }
    [contradiction] { rabbit-line-contradiction }
    [suspect] { rabbit-line-suspect }
    [trust] { rabbit-line-trust }
    [join] { rabbit-line-join }
    [clash] { rabbit-line-clash }
    [innocent] { rabbit-line-innocent }
    [unsure] { rabbit-line-unsure }
   *[hurry] { rabbit-line-hurry }
}”
rabbit-event-debate_remark = { $seat }: “{ $remark }”
rabbit-event-debate_text = { $seat }: “{ $text }”
rabbit-event-accused = { $seat } accuses { $target }.
rabbit-event-withdrew = { $seat } withdrew the accusation.
rabbit-event-confirmed = { $seat } confirms the accusation of { $target } as final.
rabbit-event-doubt = “Doubt!” { $target } must show their cards.
rabbit-event-shown = { $seat } held { $numbers }{ $wolf ->
    [yes] { " " }and the joker: the wolf.
   *[no] , a rabbit.
}

## Refusals and warnings

rabbit-not-yourself = You cannot choose yourself.
rabbit-confirm-needs-two = You can confirm only while two of you accuse the same player.
rabbit-no-more-about-cards = In the debate you may say no more about your own cards.
rabbit-too-costly = You have only { $count ->
    [one] 1 piece
   *[other] { $count } pieces
} of information left.
rabbit-names-a-number = “{ $words }” seems to name a number, which the rules forbid.

## Phrases

rabbit-phrase-odd-some = I have at least one odd number.
rabbit-phrase-odd-none = I have no odd numbers.
rabbit-phrase-odd-1 = I have exactly one odd number.
rabbit-phrase-odd-2 = I have exactly two odd numbers.
rabbit-phrase-odd-3 = I have exactly three odd numbers.
rabbit-phrase-odd-all = All four of my cards are odd.
rabbit-phrase-even-some = I have at least one even number.
rabbit-phrase-even-none = I have no even numbers.
rabbit-phrase-even-1 = I have exactly one even number.
rabbit-phrase-even-2 = I have exactly two even numbers.
rabbit-phrase-even-3 = I have exactly three even numbers.
rabbit-phrase-even-all = All four of my cards are even.
rabbit-phrase-low-some = I have at least one low number (1–4).
rabbit-phrase-low-none = I have no low numbers (1–4).
rabbit-phrase-low-1 = I have exactly one low number (1–4).
rabbit-phrase-low-2 = I have exactly two low numbers (1–4).
rabbit-phrase-low-3 = I have exactly three low numbers (1–4).
rabbit-phrase-middle-some = I have at least one middle number (5–7).
rabbit-phrase-middle-none = I have no middle numbers (5–7).
rabbit-phrase-middle-1 = I have exactly one middle number (5–7).
rabbit-phrase-middle-2 = I have exactly two middle numbers (5–7).
rabbit-phrase-high-some = I have at least one high number (8–11).
rabbit-phrase-high-none = I have no high numbers (8–11).
rabbit-phrase-high-1 = I have exactly one high number (8–11).
rabbit-phrase-high-2 = I have exactly two high numbers (8–11).
rabbit-phrase-high-3 = I have exactly three high numbers (8–11).
rabbit-phrase-prime-some = I have at least one prime.
rabbit-phrase-prime-none = I have no primes.
rabbit-phrase-prime-1 = I have exactly one prime.
rabbit-phrase-prime-2 = I have exactly two primes.
rabbit-phrase-prime-3 = I have exactly three primes.
rabbit-phrase-prime-all = All four of my cards are prime.
rabbit-phrase-triple-some = I have at least one multiple of 3.
rabbit-phrase-triple-none = I have no multiples of 3.
rabbit-phrase-triple-1 = I have exactly one multiple of 3.
rabbit-phrase-triple-2 = I have exactly two multiples of 3.
rabbit-phrase-odd-any = Do you have any odd numbers?
rabbit-phrase-odd-count = How many odd numbers do you have?
rabbit-phrase-even-any = Do you have any even numbers?
rabbit-phrase-even-count = How many even numbers do you have?
rabbit-phrase-low-any = Do you have any low numbers (1–4)?
rabbit-phrase-low-count = How many low numbers (1–4) do you have?
rabbit-phrase-middle-any = Do you have any middle numbers (5–7)?
rabbit-phrase-middle-count = How many middle numbers (5–7) do you have?
rabbit-phrase-high-any = Do you have any high numbers (8–11)?
rabbit-phrase-high-count = How many high numbers (8–11) do you have?
rabbit-phrase-prime-any = Do you have any primes?
rabbit-phrase-prime-count = How many primes do you have?
rabbit-phrase-triple-any = Do you have any multiples of 3?
rabbit-phrase-triple-count = How many multiples of 3 do you have?
rabbit-phrase-run-some = I have two numbers in a row.
rabbit-phrase-run-none = I have no two numbers in a row.
rabbit-phrase-run-any = Do you have two numbers in a row?
rabbit-phrase-sum-small = My sum is small (up to 20).
rabbit-phrase-sum-middling = My sum is middling (21–27).
rabbit-phrase-sum-large = My sum is large (28 or more).
rabbit-phrase-sum-size = How large is your sum?

## Stock lines of the debate

rabbit-line-impossible = Given my cards, what { $target } says is impossible.
rabbit-line-unlikely = Given my cards, what { $target } says is unlikely.
rabbit-line-contradiction = What { $target } says contradicts itself.
rabbit-line-suspect = I suspect { $target }.
rabbit-line-trust = I believe { $target }.
rabbit-line-join = Join me in accusing { $target }.
rabbit-line-clash = You two cannot both be telling the truth.
rabbit-line-innocent = I am a rabbit. Believe me.
rabbit-line-unsure = I cannot tell yet.
rabbit-line-hurry = Time is short. Let us decide.

## House rules

rabbit-option-talk = How to talk
rabbit-option-talk-help = Pick phrases, type your own words, or speak aloud. Bots cannot hear what is spoken.
rabbit-option-talk-phrases = Phrases
rabbit-option-talk-text = Free text
rabbit-option-talk-aloud = Aloud
rabbit-option-remember = Statements must be remembered
rabbit-option-remember-help = Explanations and answers leave the screen. If you forget, ask for a repeat.
rabbit-option-debate_seconds = Seconds of debate
rabbit-option-debate_seconds-help = If there is no Doubt in this time, the wolf wins.
rabbit-option-explain_seconds = Seconds to explain
rabbit-option-explain_seconds-help = When time runs out, what was said stands.
rabbit-option-question_seconds = Seconds to ask
rabbit-option-question_seconds-help = When time runs out, there is no question.
rabbit-option-answer_seconds = Seconds to answer
rabbit-option-answer_seconds-help = When time runs out, there is no answer.
rabbit-option-order_seconds = Seconds to agree an order
rabbit-option-order_seconds-help = When time runs out, the order on show stands.
rabbit-preset-quick = Quick
rabbit-preset-quick-help = A debate of 90 seconds.
rabbit-preset-own_words = In your own words
rabbit-preset-own_words-help = Type your own explanations and questions.
rabbit-preset-same_room = In one room
rabbit-preset-same_room-help = Talk aloud, while Fudaba deals and keeps the clock.
rabbit-preset-from_memory = From memory
rabbit-preset-from_memory-help = Nothing that was said stays on screen.

## A replay's better moves

rabbit-move-accuse = accuse { $target }
rabbit-move-confirm = confirm the Doubt on { $target }
rabbit-move-withdraw = withdraw the accusation
rabbit-gain-wolf = Chance of accusing the wolf: about +{ $gain } percentage points

## Its cards

rabbit-card = Rabbit { $number }
