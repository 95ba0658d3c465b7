shichu_practice-album = 役図鑑
shichu_practice-album-note = 作った役 { $made }・奪った役 { $stolen }
shichu_practice-collected = 役図鑑に、新しい判が押されました（{ $count }役）。
