replay-title-of = { $game } replay
replay-description = Step through a finished game, move by move.
replay-open = Open a record
replay-open-help = Choose a record that was downloaded from a replay. The server does not keep it.
replay-file = Record file (.json)

## Stepping through

replay-previous = Step back
replay-next = Step forward
replay-play = Play
replay-pause = Pause
replay-position = Position
replay-side = Viewpoint, review and log
replay-notes = Viewpoint and review
replay-seat = Seat
replay-all-open = Show every hand
replay-line-separator = { " " }
replay-share = Share or download
replay-share-help = This link opens the replay where you are now. Anyone who has it can also find the room.
replay-link = Link to this replay
replay-download = Download the record
replay-download-help = It outlasts the room: use "Open a record" on the home page.

## Better moves

replay-reviewing = Looking for better moves… { $percent }%
replay-reviewed = { $count ->
    [0] No clearly better move was found.
    [one] One better move was found, as a bot estimates it from what this seat could see.
   *[other] { $count } better moves were found, as a bot estimates them from what this seat could see.
}
replay-no-debrief = This game has no fuller review.
replay-frame = Step { $number }
replay-mark = On the next move it was better to { $better } than to { $made }. { $gain }.
replay-move-none = do nothing
replay-move-other = make another move

## A record as text

replay-private = ({ $seat }) { $line }
replay-rank = #{ $rank } { $seat }
replay-unfinished = The record ends before the game does.
replay-checked = Checked: today's rules reproduce all { $steps } steps.
replay-other-rules = This game was played under another version of the rules, so it is told as it was written down.
replay-altered = This record is damaged or has been altered. It is told as it stands.
replay-unreadable = Cannot read { $path } ({ $cause }).
replay-no-such-seat = This game has { $high } seats.
replay-too-long = This record is too long for the page (the limit is { $high } steps). fudaba replay can still tell it.
