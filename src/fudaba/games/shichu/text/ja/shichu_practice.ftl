shichu_practice-daily = 今日の一手
shichu_practice-daily-new = { $count ->
    [0] 1日1問。今日の局面に挑戦しましょう。
   *[other] 今日も答えると、{ $count }日の連続記録が伸びます。
}
shichu_practice-daily-done = 今日は回答済み。連続{ $count }日目です。
shichu_practice-drill = 交換の稽古
shichu_practice-drill-note = { $count ->
    [0] 腕前に合った局面を出題します。
   *[other] 間違えた局面を{ $count }問、復習できます。
}
shichu_practice-album = 役図鑑
shichu_practice-album-note = 作った役 { $made }・奪った役 { $stolen }
shichu_practice-collected = 役図鑑に、新しい判が押されました（{ $count }役）。
