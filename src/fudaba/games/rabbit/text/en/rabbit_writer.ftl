rabbit_writer-write-explain = Describe your cards
rabbit_writer-example-explain = e.g. mostly low cards
rabbit_writer-write-question = Write your question
rabbit_writer-example-question = e.g. how many odds?
rabbit_writer-write-answer = Write your answer
rabbit_writer-write-debate = Say something
rabbit_writer-say = Say

## What the referee makes of it

rabbit_writer-reading = Reading…
rabbit_writer-read-as = Read as
rabbit_writer-unread = Not understood, but you can send it as it is.
rabbit_writer-unread-by-bots = Not understood. You can send it, but bots won’t follow.
rabbit_writer-no-referee = It can’t be read just now, but you can send it.
rabbit_writer-cost = Cost
rabbit_writer-too-costly = That is { $cost } pieces, and you have { $left } left.
rabbit_writer-again = If that is right, press again to send it.
rabbit_writer-say-anyway = Say it anyway
