daily-title = 今日の一手
daily-note = 1日1問、みんなで同じ局面を考える
daily-lead = 1日1問、みんな同じ局面です。答えられるのは1回だけ。
daily-dealing = 札を配っています…
daily-retry = もう一度試す
daily-streak = { $count ->
    [1] 1日目
   *[other] { $count }日連続
}
daily-next = 問題は日本時間の0時（この端末では { $time }）に替わります。
daily-new = 新しい一手が届きました
daily-more = 交換の稽古をする
daily-yaku = 役を調べる
daily-week = この1週間
daily-totals = これまでに{ $count }日挑戦して、最善手は{ $best }回。正解でなくても、答えれば連続日数は続きます。
daily-grade-best = 最善手！
daily-grade-close = ほぼ最善！
daily-grade-mistake = 最善手ならず。
daily-grade-none = お休み

## Sharing

daily-share = 結果を共有
daily-share-title = 札場「今日の一手」{ $date }
daily-no-spoilers = 札や答えは伝わりません。
daily-copied = コピーしました。好きなところに貼り付けてください。
daily-copy-by-hand = 下の文を選んで、コピーしてください。
