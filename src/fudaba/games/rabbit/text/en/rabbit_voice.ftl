# A remark is KIND-VOICE-TAKE. The kinds are listed in remarks.py.

rabbit_voice-quote = { $whose ->
    [own] my{ " " }
    [other] { $name }’s{ " " }
   *[none] { "" }
}{ $asked ->
    [none] ‘{ $words }’
   *[other] ‘{ $words }’ (to { $asked })
}
rabbit_voice-and = { " and " }

## Answers to a typed question

rabbit_voice-yes = Yes. { $words }
rabbit_voice-no = No. { $words }
rabbit_voice-unclear = Sorry, I cannot answer, as I do not follow the question.
rabbit_voice-number = I cannot answer without giving a number away.
rabbit_voice-ask_role-polite = I am a rabbit.
rabbit_voice-ask_role-cheerful = I'm a rabbit, of course!
rabbit_voice-ask_role-blunt = I'm a rabbit.
rabbit_voice-ask_role-old = I am a rabbit, my dear.
rabbit_voice-ask_opinion-polite = I cannot tell yet. I will say in the debate.
rabbit_voice-ask_opinion-cheerful = No idea yet! Ask me in the debate.
rabbit_voice-ask_opinion-blunt = Don't know yet. Wait for the debate.
rabbit_voice-ask_opinion-old = I cannot tell yet. All in good time.

## The debate

rabbit_voice-confessed-polite-1 = You have admitted it yourself, { $target }.
rabbit_voice-confessed-polite-2 = Thank you for confessing, { $target }. That settles it.
rabbit_voice-confessed-cheerful-1 = Wait, { $target }, you just said it out loud!
rabbit_voice-confessed-cheerful-2 = { $target } owned up! That's that, then!
rabbit_voice-confessed-blunt-1 = You admit it, { $target }.
rabbit_voice-confessed-blunt-2 = A confession. { $target } it is.
rabbit_voice-confessed-old-1 = Well, well. { $target } comes clean.
rabbit_voice-confessed-old-2 = An honest wolf, { $target }! I have seen everything now.

rabbit_voice-absurd-polite-1 = { $target }, no hand fits { $quotes }.
rabbit_voice-absurd-polite-2 = You said { $quotes }, { $target }, but there is no such hand.
rabbit_voice-absurd-cheerful-1 = { $quotes }? There's no such hand, { $target }!
rabbit_voice-absurd-cheerful-2 = { $quotes } can't happen, { $target }! Count the cards!
rabbit_voice-absurd-blunt-1 = { $quotes }? No such hand, { $target }.
rabbit_voice-absurd-blunt-2 = { $target }, nobody can say { $quotes }.
rabbit_voice-absurd-old-1 = { $quotes }, you say? No such hand was ever dealt, { $target }.
rabbit_voice-absurd-old-2 = Count the cards, { $target }. { $quotes } cannot be.

rabbit_voice-contradiction-polite-1 = { $target }, you said { $quotes }. No hand fits that.
rabbit_voice-contradiction-polite-2 = { $quotes }. I am afraid that does not add up, { $target }.
rabbit_voice-contradiction-cheerful-1 = { $target }, { $quotes } don't go together!
rabbit_voice-contradiction-cheerful-2 = Hang on, { $target }! { $quotes }? That can't be!
rabbit_voice-contradiction-blunt-1 = { $target }, { $quotes } contradict each other.
rabbit_voice-contradiction-blunt-2 = { $quotes }. No such hand, { $target }.
rabbit_voice-contradiction-old-1 = { $quotes } will not stand together, { $target }.
rabbit_voice-contradiction-old-2 = { $quotes }, eh? Your tail is showing, { $target }.

rabbit_voice-against_mine-polite-1 = { $quotes } cannot stand together. I told the truth, so { $target } did not.
rabbit_voice-against_mine-polite-2 = There are not enough cards for { $quotes }. The lie is not mine, { $target }.
rabbit_voice-against_mine-cheerful-1 = Not enough cards for { $quotes }! Mine's true, so { $target } is fibbing!
rabbit_voice-against_mine-cheerful-2 = { $quotes } clash! So it's you, { $target }!
rabbit_voice-against_mine-blunt-1 = { $quotes } clash. The liar is { $target }.
rabbit_voice-against_mine-blunt-2 = Not enough cards for { $quotes }. You lied, { $target }.
rabbit_voice-against_mine-old-1 = The deck is too small for { $quotes }. I spoke true, so { $target } did not.
rabbit_voice-against_mine-old-2 = { $quotes } cannot stand together. Shame on you, { $target }.

rabbit_voice-impossible-polite-1 = Given my cards, what { $target } says is impossible.
rabbit_voice-impossible-polite-2 = { $target }, your story does not fit my cards.
rabbit_voice-impossible-polite-3 = I am sorry, but my cards tell me that { $target } is lying.
rabbit_voice-impossible-cheerful-1 = With my cards, there's no way { $target } is right!
rabbit_voice-impossible-cheerful-2 = You're fibbing, { $target }! It doesn't fit my cards.
rabbit_voice-impossible-cheerful-3 = Got you! Next to my cards, { $target }'s story is impossible.
rabbit_voice-impossible-blunt-1 = Given my cards, { $target }'s story is impossible.
rabbit_voice-impossible-blunt-2 = You're lying, { $target }. My cards say so.
rabbit_voice-impossible-blunt-3 = { $target }'s story doesn't fit my hand.
rabbit_voice-impossible-old-1 = By the cards I hold, { $target }'s tale cannot be.
rabbit_voice-impossible-old-2 = You cannot fool my cards, { $target }.
rabbit_voice-impossible-old-3 = Dear me, { $target }'s tale does not fit my hand.

rabbit_voice-unlikely-polite-1 = Given my cards, what { $target } says is a stretch.
rabbit_voice-unlikely-polite-2 = It is possible, but { $target }'s story is rather too neat.
rabbit_voice-unlikely-polite-3 = Beside my cards, { $target } looks the more doubtful.
rabbit_voice-unlikely-cheerful-1 = With my cards, { $target }'s story is a bit of a stretch!
rabbit_voice-unlikely-cheerful-2 = Hmm, { $target }'s story sounds too neat!
rabbit_voice-unlikely-cheerful-3 = From where I sit, { $target } looks fishy!
rabbit_voice-unlikely-blunt-1 = Given my cards, { $target }'s story is a stretch.
rabbit_voice-unlikely-blunt-2 = { $target }'s story is too neat.
rabbit_voice-unlikely-blunt-3 = My cards point to { $target }.
rabbit_voice-unlikely-old-1 = By the cards I hold, { $target }'s tale is a tall one.
rabbit_voice-unlikely-old-2 = { $target }'s tale is a shade too tidy.
rabbit_voice-unlikely-old-3 = Weighing my cards, I mistrust { $target }.

rabbit_voice-silent-polite-1 = We still know nothing of { $target }'s cards.
rabbit_voice-silent-polite-2 = { $target } has given us nothing to go on.
rabbit_voice-silent-cheerful-1 = We know nothing about { $target }'s cards! Fishy!
rabbit_voice-silent-cheerful-2 = Not one clue from you, { $target }?
rabbit_voice-silent-blunt-1 = { $target } gave us nothing.
rabbit_voice-silent-blunt-2 = No clue from { $target }. Suspicious.
rabbit_voice-silent-old-1 = { $target }'s hand is a mystery to me yet.
rabbit_voice-silent-old-2 = Not a crumb from you, { $target }. Most suspicious.

rabbit_voice-dodged-polite-1 = You did not answer the question, { $target }.
rabbit_voice-dodged-polite-2 = I wonder why { $target } avoided the question.
rabbit_voice-dodged-cheerful-1 = You never answered the question, { $target }!
rabbit_voice-dodged-cheerful-2 = { $target } ducked the question! Fishy!
rabbit_voice-dodged-blunt-1 = { $target } didn't answer the question.
rabbit_voice-dodged-blunt-2 = Why dodge the question, { $target }?
rabbit_voice-dodged-old-1 = { $target } let the question go unanswered.
rabbit_voice-dodged-old-2 = What are you hiding, { $target }, to dodge a question so?

rabbit_voice-suspect-polite-1 = All things considered, I think it is { $target }.
rabbit_voice-suspect-polite-2 = I suspect { $target }.
rabbit_voice-suspect-cheerful-1 = Put it all together and it's { $target }!
rabbit_voice-suspect-cheerful-2 = I really think it's { $target }!
rabbit_voice-suspect-blunt-1 = It adds up to { $target }.
rabbit_voice-suspect-blunt-2 = I suspect { $target }.
rabbit_voice-suspect-old-1 = All told, it must be { $target }.
rabbit_voice-suspect-old-2 = I have my eye on { $target }.

rabbit_voice-hunch-polite-1 = Nothing settles it, but I would say { $target }.
rabbit_voice-hunch-polite-2 = It is close. For now, perhaps { $target }.
rabbit_voice-hunch-polite-3 = It is little more than a hunch, but I wonder about { $target }.
rabbit_voice-hunch-cheerful-1 = No proof, but I've got a feeling about { $target }!
rabbit_voice-hunch-cheerful-2 = Tough one! { $target }, maybe?
rabbit_voice-hunch-cheerful-3 = Mostly a guess, but { $target }!
rabbit_voice-hunch-blunt-1 = No proof. If I must pick, { $target }.
rabbit_voice-hunch-blunt-2 = Nearly even. { $target } for now.
rabbit_voice-hunch-blunt-3 = A hunch: { $target }.
rabbit_voice-hunch-old-1 = I have no proof, but I lean to { $target }.
rabbit_voice-hunch-old-2 = A close thing. { $target }, for the present.
rabbit_voice-hunch-old-3 = My old bones say { $target }.

rabbit_voice-clash-polite-1 = { $quotes } cannot stand together. One of you is lying.
rabbit_voice-clash-polite-2 = There are not enough cards for { $quotes }. One of you is the wolf.
rabbit_voice-clash-cheerful-1 = Not enough cards for { $quotes }! One of you is fibbing!
rabbit_voice-clash-cheerful-2 = { $quotes } clash! So who's lying?
rabbit_voice-clash-blunt-1 = { $quotes } clash. One of you is lying.
rabbit_voice-clash-blunt-2 = Not enough cards for { $quotes }. Which of you lied?
rabbit_voice-clash-old-1 = The deck is too small for { $quotes }. One of you lies.
rabbit_voice-clash-old-2 = { $quotes } cannot stand together. Now, which is false?

rabbit_voice-join-polite-1 = Will you join me in accusing { $target }?
rabbit_voice-join-polite-2 = Please help me to accuse { $target }.
rabbit_voice-join-polite-3 = I have settled on { $target }. Are you with me?
rabbit_voice-join-cheerful-1 = Let's accuse { $target } together!
rabbit_voice-join-cheerful-2 = Come on, let's go with { $target }!
rabbit_voice-join-cheerful-3 = I pick { $target }! Are you in?
rabbit_voice-join-blunt-1 = I accuse { $target }. Join me.
rabbit_voice-join-blunt-2 = It's { $target }. Back me up.
rabbit_voice-join-blunt-3 = One more needed. Accuse { $target }.
rabbit_voice-join-old-1 = Come, let us accuse { $target } together.
rabbit_voice-join-old-2 = Lend me a hand against { $target }, will you?
rabbit_voice-join-old-3 = My mind is set on { $target }. What say you?

rabbit_voice-trust-polite-1 = I think we can believe { $target }.
rabbit_voice-trust-polite-2 = For now, I take { $target } for a rabbit.
rabbit_voice-trust-cheerful-1 = I think { $target }'s all right!
rabbit_voice-trust-cheerful-2 = { $target }'s a rabbit, I bet!
rabbit_voice-trust-blunt-1 = { $target } can be trusted.
rabbit_voice-trust-blunt-2 = I read { $target } as a rabbit.
rabbit_voice-trust-old-1 = { $target } may be believed, I fancy.
rabbit_voice-trust-old-2 = { $target } is a rabbit, I dare say.

rabbit_voice-persuaded-polite-1 = You are right, { $target }. I have changed my mind.
rabbit_voice-persuaded-polite-2 = That stands to reason, { $target }. I believe you.
rabbit_voice-persuaded-cheerful-1 = Oh, good point! I believe you, { $target }!
rabbit_voice-persuaded-cheerful-2 = You may be right, { $target }. I'm switching!
rabbit_voice-persuaded-blunt-1 = Fair point. I believe { $target }.
rabbit_voice-persuaded-blunt-2 = Fine. I'm with { $target }.
rabbit_voice-persuaded-old-1 = Well reasoned, { $target }. I stand corrected.
rabbit_voice-persuaded-old-2 = Hm, that holds water. I shall trust { $target }.

rabbit_voice-give_way-polite-1 = If we stay split, the wolf wins. I will accuse { $target } too.
rabbit_voice-give_way-polite-2 = I have my doubts, but { $target } is a better bet than the clock.
rabbit_voice-give_way-cheerful-1 = We lose if we're split! Fine, { $target }!
rabbit_voice-give_way-cheerful-2 = I don't want to run out of time, so { $target } it is!
rabbit_voice-give_way-blunt-1 = Split, we lose. I'll go with { $target }.
rabbit_voice-give_way-blunt-2 = Better than the clock. { $target }.
rabbit_voice-give_way-old-1 = Divided, we lose. I shall chance it on { $target }.
rabbit_voice-give_way-old-2 = I will be the one to bend. { $target }, then.

rabbit_voice-circle-polite-1 = We are going in a circle, and I cannot give way.
rabbit_voice-circle-polite-2 = Time will run out like this. Please think again.
rabbit_voice-circle-cheerful-1 = We're going in circles! But I'm not budging!
rabbit_voice-circle-cheerful-2 = We'll run out of time! Think again!
rabbit_voice-circle-blunt-1 = A circle. I won't budge.
rabbit_voice-circle-blunt-2 = The clock will beat us. Think again.
rabbit_voice-circle-old-1 = Round and round we go, but I cannot yield.
rabbit_voice-circle-old-2 = The sand is running out. Think again.

rabbit_voice-last_words-polite-1 = Before we decide, { $target }, have you anything to say?
rabbit_voice-last_words-polite-2 = If you have an answer, { $target }, now is the time.
rabbit_voice-last_words-cheerful-1 = Any excuses, { $target }? Now's your chance!
rabbit_voice-last_words-cheerful-2 = We're about to decide! Anything to say, { $target }?
rabbit_voice-last_words-blunt-1 = Anything to say, { $target }?
rabbit_voice-last_words-blunt-2 = Speak now, { $target }.
rabbit_voice-last_words-old-1 = Any last words, { $target }?
rabbit_voice-last_words-old-2 = Let us hear { $target } before we decide.

rabbit_voice-your_call-polite-1 = What do you think, { $target }? Your accusation decides it.
rabbit_voice-your_call-polite-2 = Do tell us your view, { $target }. If time runs out, the wolf wins.
rabbit_voice-your_call-cheerful-1 = So what do you think, { $target }?
rabbit_voice-your_call-cheerful-2 = { $target }, if you don't pick, we'll run out of time!
rabbit_voice-your_call-blunt-1 = { $target }. Your view?
rabbit_voice-your_call-blunt-2 = Decide, { $target }. Running out of time is a loss.
rabbit_voice-your_call-old-1 = And what say you, { $target }?
rabbit_voice-your_call-old-2 = It rests with you now, { $target }.

rabbit_voice-ready-polite-1 = I have decided. Please confirm, { $target }.
rabbit_voice-ready-polite-2 = It only remains for you to confirm, { $target }.
rabbit_voice-ready-cheerful-1 = I'm in! Confirm it, { $target }!
rabbit_voice-ready-cheerful-2 = You just need to confirm, { $target }!
rabbit_voice-ready-blunt-1 = Decided. Confirm, { $target }.
rabbit_voice-ready-blunt-2 = Your turn to confirm, { $target }.
rabbit_voice-ready-old-1 = My word is given. Now confirm, { $target }.
rabbit_voice-ready-old-2 = It wants only your confirmation, { $target }.

rabbit_voice-innocent-polite-1 = I am a rabbit. Please believe me.
rabbit_voice-innocent-polite-2 = I am not the wolf.
rabbit_voice-innocent-polite-3 = If you doubt me, the wolf wins.
rabbit_voice-innocent-cheerful-1 = No, no, I'm a rabbit!
rabbit_voice-innocent-cheerful-2 = I'm not the wolf, honest!
rabbit_voice-innocent-cheerful-3 = Doubt me and the wolf wins!
rabbit_voice-innocent-blunt-1 = I'm a rabbit.
rabbit_voice-innocent-blunt-2 = Not the wolf. Look elsewhere.
rabbit_voice-innocent-blunt-3 = Doubt me and you lose.
rabbit_voice-innocent-old-1 = I am a rabbit, my dear.
rabbit_voice-innocent-old-2 = I, a wolf? The very idea.
rabbit_voice-innocent-old-3 = Doubt me, and the wolf has the last laugh.

rabbit_voice-stand_by-polite-1 = I said { $quotes }, and that is the truth.
rabbit_voice-stand_by-polite-2 = { $quotes }. That is my hand, and I am a rabbit.
rabbit_voice-stand_by-cheerful-1 = I said { $quotes }, and it's true!
rabbit_voice-stand_by-cheerful-2 = { $quotes }, honest! I'm a rabbit!
rabbit_voice-stand_by-blunt-1 = I said { $quotes }. No lie.
rabbit_voice-stand_by-blunt-2 = { $quotes }. That's my hand.
rabbit_voice-stand_by-old-1 = I said { $quotes }, and never a false word.
rabbit_voice-stand_by-old-2 = { $quotes }. Such is my hand.

rabbit_voice-counter-polite-1 = My story is true, so I wonder why { $target } attacks it.
rabbit_voice-counter-polite-2 = I was honest. If it does not fit, the lie is yours, { $target }.
rabbit_voice-counter-cheerful-1 = I only told the truth! You're the fishy one, { $target }!
rabbit_voice-counter-cheerful-2 = If it doesn't fit, then you're lying, { $target }!
rabbit_voice-counter-blunt-1 = My story is true. { $target }'s isn't.
rabbit_voice-counter-blunt-2 = If it doesn't fit, { $target } lied.
rabbit_voice-counter-old-1 = My tale is true. It is { $target } that I wonder at.
rabbit_voice-counter-old-2 = If it will not fit, { $target }, the fault is in yours.

rabbit_voice-recap-polite-1 = What I said was { $quotes }.
rabbit_voice-recap-polite-2 = As I said, { $quotes }.
rabbit_voice-recap-cheerful-1 = I said { $quotes }!
rabbit_voice-recap-cheerful-2 = Like I told you, { $quotes }!
rabbit_voice-recap-blunt-1 = I said { $quotes }.
rabbit_voice-recap-blunt-2 = { $quotes }. I told you.
rabbit_voice-recap-old-1 = My words were { $quotes }.
rabbit_voice-recap-old-2 = As I told you before, { $quotes }.

rabbit_voice-no_more-polite-1 = I may say no more about my cards in the debate.
rabbit_voice-no_more-polite-2 = That would be new information, so I cannot answer.
rabbit_voice-no_more-cheerful-1 = I can't say any more about my cards now!
rabbit_voice-no_more-cheerful-2 = If I told you that, it'd be a foul!
rabbit_voice-no_more-blunt-1 = No more about my cards. That's the rule.
rabbit_voice-no_more-blunt-2 = Can't say. It would be a foul.
rabbit_voice-no_more-old-1 = The time for telling of my cards is past.
rabbit_voice-no_more-old-2 = To tell you that would be a foul, my dear.

rabbit_voice-agreed-polite-1 = I agree. I think it is { $target } too.
rabbit_voice-agreed-polite-2 = Yes, it must be { $target }.
rabbit_voice-agreed-cheerful-1 = Right? I think it's { $target } too!
rabbit_voice-agreed-cheerful-2 = Yes, yes, it's { $target }!
rabbit_voice-agreed-blunt-1 = Agreed. { $target }.
rabbit_voice-agreed-blunt-2 = Yes. It's { $target }.
rabbit_voice-agreed-old-1 = Just so. It is { $target }.
rabbit_voice-agreed-old-2 = Aye, I too say { $target }.

rabbit_voice-unmoved-polite-1 = I hear you, but it is you that I suspect, { $target }.
rabbit_voice-unmoved-polite-2 = I am sorry, { $target }, but my doubts about you remain.
rabbit_voice-unmoved-cheerful-1 = Hmm, but you're the fishy one, { $target }!
rabbit_voice-unmoved-cheerful-2 = I'm not falling for that, { $target }!
rabbit_voice-unmoved-blunt-1 = Heard. I still suspect you, { $target }.
rabbit_voice-unmoved-blunt-2 = That won't work, { $target }.
rabbit_voice-unmoved-old-1 = I hear you, { $target }, yet it is you I mistrust.
rabbit_voice-unmoved-old-2 = I am too old for that trick, { $target }.

rabbit_voice-consistent-polite-1 = I see no contradiction in what { $target } said.
rabbit_voice-consistent-polite-2 = I have checked, and a hand does fit { $target }'s story.
rabbit_voice-consistent-cheerful-1 = Huh? { $target }'s story holds together!
rabbit_voice-consistent-cheerful-2 = There is a hand that fits { $target }'s story!
rabbit_voice-consistent-blunt-1 = No contradiction in { $target }'s story.
rabbit_voice-consistent-blunt-2 = I checked. A hand fits { $target }'s story.
rabbit_voice-consistent-old-1 = I find no contradiction in { $target }'s tale.
rabbit_voice-consistent-old-2 = There is such a hand as { $target } describes.

rabbit_voice-reason_please-polite-1 = Would you tell me why you think so, { $target }?
rabbit_voice-reason_please-polite-2 = Give me a reason, { $target }, and I will consider it.
rabbit_voice-reason_please-cheerful-1 = Why do you think so, { $target }?
rabbit_voice-reason_please-cheerful-2 = Got a reason, { $target }? Do tell!
rabbit_voice-reason_please-blunt-1 = Your reason, { $target }?
rabbit_voice-reason_please-blunt-2 = Give a reason, { $target }.
rabbit_voice-reason_please-old-1 = And why do you think so, { $target }?
rabbit_voice-reason_please-old-2 = Let me hear a reason, { $target }.

rabbit_voice-anyone_says-polite-1 = The wolf would say the same, { $target }.
rabbit_voice-anyone_says-polite-2 = Saying so is not enough, { $target }.
rabbit_voice-anyone_says-cheerful-1 = That's just what a wolf would say, { $target }!
rabbit_voice-anyone_says-cheerful-2 = Words won't do it, { $target }!
rabbit_voice-anyone_says-blunt-1 = So says the wolf, { $target }.
rabbit_voice-anyone_says-blunt-2 = Words aren't enough, { $target }.
rabbit_voice-anyone_says-old-1 = Every wolf I have met said so, { $target }.
rabbit_voice-anyone_says-old-2 = Fine words, { $target }, but only words.

rabbit_voice-retracted-polite-1 = You take your confession back, { $target }? A doubt remains.
rabbit_voice-retracted-polite-2 = You did say that you were the wolf, { $target }.
rabbit_voice-retracted-cheerful-1 = But you just said you were the wolf, { $target }!
rabbit_voice-retracted-cheerful-2 = Taking it back is fishy too, { $target }!
rabbit_voice-retracted-blunt-1 = I won't forget that confession, { $target }.
rabbit_voice-retracted-blunt-2 = Taking it back, { $target }? A doubt remains.
rabbit_voice-retracted-old-1 = A word once spoken will not come back, { $target }.
rabbit_voice-retracted-old-2 = A jest, was it, { $target }? A doubt remains.

rabbit_voice-thanks-polite-1 = Thank you for believing me.
rabbit_voice-thanks-polite-2 = That is kind of you.
rabbit_voice-thanks-cheerful-1 = Thanks for believing me!
rabbit_voice-thanks-cheerful-2 = See? You get it!
rabbit_voice-thanks-blunt-1 = Good.
rabbit_voice-thanks-blunt-2 = Appreciated.
rabbit_voice-thanks-old-1 = You believe me? Bless you.
rabbit_voice-thanks-old-2 = You have a good eye.

rabbit_voice-noted-polite-1 = Yes, I have that in mind.
rabbit_voice-noted-polite-2 = I see. I will take that into account.
rabbit_voice-noted-cheerful-1 = Okay, I'll remember that!
rabbit_voice-noted-cheerful-2 = Got it! I'll count that in.
rabbit_voice-noted-blunt-1 = Noted.
rabbit_voice-noted-blunt-2 = I've counted that.
rabbit_voice-noted-old-1 = I shall bear it in mind.
rabbit_voice-noted-old-2 = That goes on the scales too.

rabbit_voice-foul-polite-1 = No more about your cards in the debate, { $target }. I will ignore that.
rabbit_voice-foul-polite-2 = That is new information, { $target }, so I will leave it out.
rabbit_voice-foul-cheerful-1 = No more about your cards, { $target }! I didn't hear that.
rabbit_voice-foul-cheerful-2 = Too late for that, { $target }! It doesn't count!
rabbit_voice-foul-blunt-1 = No more about your cards, { $target }. Ignored.
rabbit_voice-foul-blunt-2 = Too late, { $target }. That doesn't count.
rabbit_voice-foul-old-1 = No more of your cards now, { $target }. I heard nothing.
rabbit_voice-foul-old-2 = That comes too late, { $target }. I shall not count it.

rabbit_voice-chat-polite-1 = Quite. Now, let us find the wolf.
rabbit_voice-chat-polite-2 = I do enjoy a chat, but whom do you suspect?
rabbit_voice-chat-cheerful-1 = Ha! So who do you think it is?
rabbit_voice-chat-cheerful-2 = Chatting's fun, but let's find the wolf!
rabbit_voice-chat-blunt-1 = Never mind that. Who's the wolf?
rabbit_voice-chat-blunt-2 = Chat later.
rabbit_voice-chat-old-1 = Ho ho. Now, who is the wolf?
rabbit_voice-chat-old-2 = Gossip can wait. The wolf first.

rabbit_voice-unclear-polite-1 = I am sorry, I did not follow. Could you put it another way?
rabbit_voice-unclear-polite-2 = I did not catch that. Please tell me whom you suspect, and why.
rabbit_voice-unclear-cheerful-1 = Sorry, I didn't get that! Say it another way?
rabbit_voice-unclear-cheerful-2 = Um, what? Tell me who's fishy, and why!
rabbit_voice-unclear-blunt-1 = Didn't follow. Reword it.
rabbit_voice-unclear-blunt-2 = Unclear. Who, and why?
rabbit_voice-unclear-old-1 = Forgive me, I did not follow. Put it another way.
rabbit_voice-unclear-old-2 = My ears are not what they were. Who is it, and why?

rabbit_voice-reword-polite-1 = { $target }, I did not follow { $quotes }. Could you say the same in other words?
rabbit_voice-reword-polite-2 = What did you mean by { $quotes }, { $target }? Please reword it.
rabbit_voice-reword-cheerful-1 = { $target }, what does { $quotes } mean? Say it another way!
rabbit_voice-reword-cheerful-2 = I didn't get { $quotes }! Other words, please, { $target }!
rabbit_voice-reword-blunt-1 = { $target }, I didn't follow { $quotes }. Reword it.
rabbit_voice-reword-blunt-2 = What does { $quotes } mean, { $target }?
rabbit_voice-reword-old-1 = What did you mean by { $quotes }, { $target }? Put it another way.
rabbit_voice-reword-old-2 = { $quotes } was lost on me, { $target }. Other words, if you please.
