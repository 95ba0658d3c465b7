shichu_practice-daily = Today's move
shichu_practice-daily-new = { $count ->
    [0] One exchange a day. Try today's.
   *[other] Answer today to keep your { $count }-day streak.
}
shichu_practice-daily-done = Done for today. That is day { $count } of your streak.
shichu_practice-drill = Exchange drill
shichu_practice-drill-note = { $count ->
    [0] Positions that suit your level.
    [one] One of your mistakes is ready to try again.
   *[other] { $count } of your mistakes are ready to try again.
}
shichu_practice-album = Yaku album
shichu_practice-album-note = { $made } made, { $stolen } stolen
shichu_practice-collected = { $count } yaku newly stamped in your album.
