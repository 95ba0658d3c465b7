shichu_practice-album = Yaku album
shichu_practice-album-note = { $made } made, { $stolen } stolen
shichu_practice-collected = { $count } yaku newly stamped in your album.
