rabbit_coach-state = { $wolf ->
    [yes] This imagines the joker as a number. Your story then fits { $count } of the 330 hands.
   *[no] The more truth you tell, the sooner a lie shows. Yours then fits { $count } of the 330 hands.
}
rabbit_coach-enough = Anything more would add nothing, or give a number away.
rabbit_coach-ask = { $wolf ->
    [yes] A rabbit would ask { $target } this, so do the same.
   *[no] Its answer depends most on whether { $target } is the wolf.
}
rabbit_coach-answer = { $wolf ->
    [yes] This agrees with all that you have said.
   *[no] A rabbit tells the truth, or the other rabbit will suspect it.
}
rabbit_coach-reword-unclear = It is not clear what is being asked.
rabbit_coach-reword-number = An answer could give a number away.
rabbit_coach-repeat = You have been asked to say your explanation again.
rabbit_coach-void = Those words named a number, or could not be checked.
rabbit_coach-wait = You have made your case. See what the others do.
rabbit_coach-innocent = You are accused. Speak up before a second player joins in.
rabbit_coach-clash = There are not enough cards for both of their stories.
rabbit_coach-hurry = If each still accuses the next when time runs out, the wolf wins.
rabbit_coach-wolf = A rabbit with the hand that you described would suspect { $target }.
rabbit_coach-wolf-confirm = If { $target } is doubted, the wolf wins.
rabbit_coach-give_way = Running out of time loses, so take the chance on { $target }.
rabbit_coach-confessed = { $target } has admitted to being the wolf.
rabbit_coach-contradiction = No hand fits all that { $target } has said.
rabbit_coach-impossible = For that story to be true, { $target } would need one of your cards.
rabbit_coach-likely = From all that was said, { $target } is about { $percent }% likely to be the wolf.
rabbit_coach-close = Nothing settles it. { $target } is about { $percent }% likely to be the wolf.
