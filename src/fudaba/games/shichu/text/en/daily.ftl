daily-title = Today's move
daily-note = One exchange a day, the same for everyone
daily-lead = One exchange a day, the same for everyone. You have one attempt.
daily-dealing = Dealing…
daily-retry = Try again
daily-streak = { $count ->
    [1] Day 1
   *[other] { $count } days in a row
}
daily-next = The next one comes at midnight in Japan, which is { $time } on this device.
daily-new = A new move is here
daily-more = Practise exchanges
daily-yaku = Look up a yaku
daily-week = The last seven days
daily-totals = Days played: { $count }. Best moves found: { $best }. Any answer keeps your streak going.
daily-grade-best = Found the best move!
daily-grade-close = As good as the best!
daily-grade-mistake = Missed the best move.
daily-grade-none = Not played

## Sharing

daily-share = Share your result
daily-share-title = Fudaba: today's move, { $date }
daily-no-spoilers = It shows neither the cards nor the answer.
daily-copied = Copied. Paste it wherever you like.
daily-copy-by-hand = Select the text below, and copy it.
