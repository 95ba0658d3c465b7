guide_rabbit-goal = One of you three is the wolf, hiding the joker. Talk about your hands, and find the liar.
guide_rabbit-cards = 12 cards: 1–11 and a joker

guide_rabbit-deal = Shuffle the cards 1 to 11 with the joker, and deal { $count } to each player. Show yours to nobody.
guide_rabbit-roles = If you get the joker, you are the wolf. The other two are rabbits.
guide_rabbit-lies = Lying is allowed, for everyone and all game long.
guide_rabbit-joker = The joker is not a number, so it counts as neither odd nor even.

guide_rabbit-section-explain = Explaining
guide_rabbit-explain = Agree who speaks when. In turn, tell the others up to { $count } facts about your hand.
guide_rabbit-no-numbers = You may not give a number away, not even by pinning it down as “the smallest there is”. Something like “one of mine is on the small side” is fine.
guide_rabbit-cost = Saying that you have some, or none, of a kind is one fact. Saying how many, or that all are, is two.

guide_rabbit-section-question = Questions
guide_rabbit-ask = Agree an order again. Each puts a single question to either of the others, but never for a number. One player may get both questions.
guide_rabbit-repeat = If you forget an explanation, ask to hear it again, whenever you like. Its speaker can refuse.
guide_rabbit-rephrase = Until it is answered, you can reword your question { $count } times, to the same player. You get one answer.

guide_rabbit-section-debate = The debate
guide_rabbit-time = { $minutes ->
    [0] { "" }
    [one] 1 minute
   *[other] { $minutes } minutes
}{ $seconds ->
    [0] { "" }
   *[other] { $minutes ->
        [0] { "" }
       *[other] { " " }
    }{ $seconds } s
}
guide_rabbit-debate = Talk freely for { $time }, but add nothing about your own hand. You can go as far as “from what I hold, that can’t be true”.
guide_rabbit-accuse = Accuse whoever you take for the wolf. You can switch, or take it back.
guide_rabbit-doubt = Once two of you accuse the same player and both say it is final, you have a Doubt, and that hand is turned face up.
guide_rabbit-confirmations = If either accuser switches, both must confirm afresh. You cannot accuse yourself.

guide_rabbit-rabbits-win = If the joker is there, both rabbits win.
guide_rabbit-wolf-wins = If it isn’t, or the time ends with no Doubt, the wolf wins.

guide_rabbit-talk = { $talk ->
    [text] You type in your own words, and say how many facts they are. If they seem to give a number away, you are warned before sending.
    [aloud] You talk out loud. The screen deals, keeps the order and the time, and records accusations.
   *[phrases] You explain and ask by choosing from set phrases. In the debate you can use stock lines or type.
}
guide_rabbit-vocabulary = The phrases cover odd and even, low (1–4), middle (5–7) and high (8–11), primes, multiples of 3, neighbouring numbers, and your sum (up to 20, 21–27, or 28 and over).
guide_rabbit-form-only = Fudaba never checks whether you tell the truth, and the wolf’s screen behaves just like a rabbit’s.
guide_rabbit-void = If someone lets a number slip in their own words, the other two can agree to deal again.
guide_rabbit-remember = { $remember ->
    [yes] What was said leaves the screen. Remember it, or ask again.
   *[no] What was said stays on the screen.
}
guide_rabbit-order = A speaking order is drawn by lot, and anyone can change it for { $order_seconds } seconds.
guide_rabbit-clock = You have { $explain_seconds } seconds to explain, { $question_seconds } to ask and { $answer_seconds } to answer. Then play moves on with whatever was said.

## Examples

guide_rabbit-your-hand = Your hand
guide_rabbit-quoted = “{ $phrase }”
guide_rabbit-example-cost = Wording changes the count
guide_rabbit-costs = { $count } { $count ->
    [one] fact
   *[other] facts
}
guide_rabbit-cost-result = The first two describe the same hands, but “none” leaves you more to say.
guide_rabbit-example-lie = Catching a lie
guide_rabbit-unseen = Numbers you don’t hold
guide_rabbit-evens-left = Even numbers among them: just { $count }
guide_rabbit-they-say = Someone says
guide_rabbit-lie-result = { $count } possible hands fit that, so it is a lie. Now convince the third player, without giving away your own cards.
