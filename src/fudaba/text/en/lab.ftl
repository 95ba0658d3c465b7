## Figures. A game's own word for one is GAME_lab-figure-NAME.

lab-figure-minutes = Estimated time
lab-figure-minutes-help = How long people would take, on assumed thinking times.
lab-figure-turns = Moves
lab-figure-seat_win_rate = { $item ->
    [1] Dealer
   *[other] Seat { $item }
}
lab-figure-seat_win_rate-named = The win rate of “{ $item }”
lab-figure-seat_win_rate-help = Seats are counted clockwise from the first dealer.
lab-figure-bot_win_rate = { $item }
lab-figure-bot_win_rate-named = The win rate of “{ $item }”
lab-figure-bot_win_rate-help = Each bot's share of the wins. The wider the gap, the more skill matters.
lab-figure-skill_win_rate = Win rate against random play
lab-figure-skill_win_rate-help = One “{ $bot }” bot among players who move at random. The higher, the more skill matters.
lab-figure-comeback_rate = Comebacks
lab-figure-comeback_rate-help = The winner was behind at halfway. Games that were level then, or ended in a tie, are left out.
lab-figure-tie_rate = Ties for first place

## Numbers

lab-range = { $low }–{ $high }
lab-change-range = { $low } to { $high }
lab-unit-percent = { $n }%
lab-unit-points = { $n } pt
lab-unit-turns = { $n }
lab-unit-minutes = { $n } min

## The report

lab-title-simulate = { $name }: how it plays
lab-title-compare = { $name }: what the change does
lab-scope-simulate = { $count ->
    [one] 1 game
   *[other] { $count } games
} · { $players } players · bots: { $bots }
lab-scope-compare = { $count ->
    [one] 1 deal
   *[other] { $count } deals
}, each played both ways · { $players } players · bots: { $bots }
lab-headline-basis = From { $count } games among { $players } “{ $bot }” bots
lab-arm-baseline = Before
lab-arm-changed = After
lab-arm-only = These rules
lab-rule = { $label }: { $value }
lab-deck = Deck
lab-own-deck = own ({ $count } pictures)
lab-default-deck = default ({ $count } pictures)
lab-on-both-sides = { $value } on both sides
lab-quoted = “{ $text }”
lab-section-length = Length
lab-section-balance = Win rate by seat
lab-section-skill = How much skill matters
lab-section-suspense = Suspense
lab-section-own = { $name } in detail
lab-section-yaku = Each yaku
lab-section-changes = { $count } changed
lab-column-figure = Figure
lab-column-interval = 95% interval
lab-column-change = Change
lab-column-verdict = Verdict
lab-is-changed = changed
lab-is-noise = noise
lab-is-unclear = too few games
lab-is-same = identical
lab-is-not_comparable = one side only
lab-verdict-changed = { $count ->
    [one] 1 figure
   *[other] { $count } figures
} really changed.
lab-verdict-no_change = Nothing clearly changed.
lab-verdict-too_few_games = Too few games to tell: only { $games }.
lab-verdict-unfelt = Bots cannot feel this change.
lab-verdict-identical = Both sides have the same rules and deck, so nothing can differ. Change a rule on one side.
lab-verdict-length = A game takes about { $length }.
lab-finding-up = { $what }: up from { $before } to { $after }.
lab-finding-down = { $what }: down from { $before } to { $after }.
lab-finding-level = { $what }: { $before } and { $after }, with no clear difference.
lab-finding-more = { $count } more changed too. See below.
lab-finding-noise = { $count ->
    [one] 1 figure differs
   *[other] { $count } figures differ
} by no more than noise.
lab-finding-all-same = Over { $count } deals every figure was exactly the same. The change seems never to have come into play.
lab-finding-play-more = With so few, even a large change could pass for luck. Play more games.
lab-finding-few-games = There were too few games to tell whether the other figures change.
lab-finding-idle = “{ $label }” does nothing with this number of players, this deck and the other rules.
lab-finding-both-differ = Both the rules and the deck differ, so these figures cannot say which is the cause.
lab-unfelt-clock = { $rules }: bots never run short of time, so the figures do not show the hurry that people feel. Try it with friends.
lab-unfelt-words = { $rules }: bots use only set words, so the figures do not show what people's own words do. Try it with friends.
lab-unfelt-memory = { $rules }: bots never forget or have to search, so the figures do not show how hard it is for people. Try it with friends.
lab-finding-nine-in-ten = Nine games in ten end within { $count } min.
lab-finding-skill = Among random players, one “{ $bot }” bot wins { $rate }. Luck alone would give { $even }.
lab-finding-even = Whoever begins wins { $rate }, which is within noise of an even { $even }.
lab-finding-uneven = Whoever begins wins { $rate }, which is more than noise away from an even { $even }.
lab-finding-too-few-for-seats = Whoever begins wins { $rate }, but there were too few games to tell that from an even { $even }.
lab-assumptions = Assumptions and method
lab-assume-bots = Bots played these games. People play differently, so read the figures as a guide.
lab-assume-time = { $thinking ->
    [0] Times follow the rules' own tempo and the bots' reactions.
   *[other] Times assume { $thinking } s for a move, up to { $looking } s to look at a result, and { $speaking } s for each remark or catch.
} They were not measured on people.
lab-assume-seats = Bots change seats every game, and a shared first place shares the win.
lab-assume-intervals = Each range is a 95% confidence interval.
lab-assume-seed = The seed was { $seed }.
lab-assume-paired = Both sides start from the same shuffles. Among many figures a few differ by luck, so “changed” is held to a stricter test (Holm's, at 5% for the whole report). An interval can therefore just miss zero and still be noise.
lab-playing = Playing
lab-took = { $decisions } decisions in { $seconds } s
lab-written = Wrote { $path }
lab-again = To get the same figures again:
lab-chart-lengths = How long games last
lab-chart-key = The line at the end of a bar, and the small numbers, are its 95% interval. A dashed line across a bar marks an even share.
lab-chart-key-difference = Beside “Change” the dashed line is zero: an interval that crosses it may be chance.

## The page

lab-page-title = The lab
lab-page-lead = Bots play the same deals with and without your change, to show what a rule or a deck really does.
lab-page-setup = What to try
lab-page-rules = Change the house rules
lab-page-players = Players
lab-page-player-count = { $count } players
lab-page-bots = Bots
lab-page-effort = Time to spend
lab-page-effort-quick = A few seconds
lab-page-effort-thorough = Up to a minute
lab-page-compare = Compare with the standard game
lab-page-compare-chosen = Compare
lab-page-baseline = Baseline
lab-page-baseline-standard = The standard game
lab-page-baseline-rules = Standard rules, same deck
lab-page-baseline-deck = Same rules, default deck
lab-page-baseline-both = Standard rules, default deck
lab-page-baseline-default-deck = The default deck
lab-page-baseline-preset = The rules of “{ $name }”
lab-page-measure = Measure the standard game
lab-page-play = Play or share these rules
lab-page-cancel = Cancel
lab-page-waiting = You are number { $place } in line. It starts by itself when your turn comes.
lab-page-running = The bots are playing…
lab-page-cancelled = Stopped.
lab-page-stale = The settings have changed since the result below. Run it again.
lab-page-failed = The connection was lost before the result came. Try again.
lab-page-download-html = Report
lab-page-download-csv = CSV
lab-page-download-json = JSON

## An environment's text

lab-render-hand = Hand of { $seat }: { $cards }
lab-render-numbers = Hand of { $seat }: { $all }
lab-render-asked = { $seat } is to act at “{ $wait }”. Actions open: { $count }

## Problems

lab-no-choices = With these rules and this deck, games end before anyone has a choice to make.
lab-not-positive = “{ $name }” must be at least 1.
lab-no-bots = Name at least one bot, such as “normal” or “hard,normal”.
lab-too-many-bots = { $count } bots were named, but the table has { $players } seats.
lab-bot-raised = { $bot } failed in game { $game }, at “{ $wait }”: { $cause } ({ $place })
lab-bot-illegal = { $bot } made an illegal move in game { $game }, at “{ $wait }”: { $move }. { $why }
lab-bot-no-action = { $bot } returned { $move } in game { $game }, at “{ $wait }”. It must return one of seen.legal, or None.
lab-endless = Game { $game } had not ended after { $waits } moves. These bots may never finish under these rules.
lab-too-slow = These games take too long to play here. Try fewer players or simpler bots, or use `fudaba compare`.
lab-worker-died = A worker process died. Try --jobs 1 to see why.
lab-needs-extra = This needs a package that is not installed: pip install "fudaba[{ $extra }]"
lab-no-scheduler = No Dask scheduler answered at { $address }: { $cause }
lab-no-workers = The Dask cluster at { $address } has no workers.
lab-cluster-failed = The Dask cluster at { $address } could not finish the work. Check that it is up and that every worker has this version of fudaba. ({ $cause })
lab-not-a-file-name = Cannot write to { $path }: give a file name in a folder that exists.
lab-cannot-write = Cannot write to { $path }: { $cause }

## Sweeps

lab-title-sweep = A sweep of { $name }
lab-sweep-verdict = { $count } settings, plotted by “{ $rule }”
lab-sweep-key = Upright lines are 95% intervals.
lab-nothing-to-try = Name a house rule to try, and at least one value for it.
lab-too-many-settings = That makes { $count } combinations. Try at most { $high }.
lab-bad-setting = “{ $setting }” cannot be played. { $cause }
lab-play = Play these rules
lab-play-short = Play

## Wishes

lab-wish-yaku = { $way ->
    [1] yaku more often
   *[other] yaku less often
}
lab-wish-skill = { $way ->
    [1] more skill
   *[other] more luck
}
lab-wish-comebacks = { $way ->
    [1] more comebacks
   *[other] fewer comebacks
}
lab-wish-fair = fairer seats
lab-wish-minutes = about { $minutes } minutes
lab-wish-shorter = shorter
lab-wish-longer = longer
lab-wish-unknown = “{ $text }” was not understood. Ask about length, yaku, fair seats, skill or comebacks, as in “about ten minutes, more comebacks”.
lab-wish-not-here = This game has no measure for “{ $wish }”.
lab-wish-needs-skill = Skill is measured against random players, so choose stronger bots.
lab-wish-no-room = With these players and this deck, there are no other rules to try.
lab-wish-verdict = { $count ->
    [0] Nothing came closer than the rules that you have.
    [one] One set of rules comes closer.
   *[other] { $count } sets of rules come closer.
}
lab-wish-scope = { $tried } settings were narrowed down in { $searched } games, and the best were checked on fresh deals:
lab-wish-offer = Offer { $number }
lab-wish-unclear = The gain is small, and could still be chance.
lab-wish-far = This misses the length that you asked for, but is among the nearest.
lab-wish-costs = { $count ->
    [0] No other figure clearly changes.
   *[other] What else changes
}
lab-wish-more = See every figure

## Balancing yaku

lab-no-yaku = This game and deck have no yaku to balance.
lab-balance-verdict = { $count ->
    [0] No yaku was found not to be worth chasing.
    [one] One yaku is never worth chasing.
   *[other] { $count } yaku are never worth chasing.
}
lab-balance-impossible = Cannot be made under these rules
lab-balance-outshone = A hand that has it always has a better one
lab-balance-loses = Wins less often than ブタ
lab-balance-moved = { $count ->
    [0] The points are in order of rarity.
    [one] Putting the points in order of rarity would change one.
   *[other] Putting the points in order of rarity would change { $count }.
}
lab-balance-without = A hand with no yaku wins { $rate } of the time.
lab-balance-apply = Use the suggested points
lab-balance-column-yaku = Yaku
lab-balance-column-made = Made
lab-balance-column-stolen = Stolen
lab-balance-column-won = Wins
lab-balance-column-points = Points
lab-balance-key = “Made” is the share of all hands that declared it. “Stolen” and “wins” are shares of those, and are left out below 20 hands.

lab-page-ask-compare = Compare
lab-page-ask-wish = Wish
lab-page-ask-sweep = Sweep
lab-page-ask-balance = Yaku
lab-page-about-wish = Say what you want from the game. The lab looks for rules that give it, and offers up to three. It takes under a minute.
lab-page-about-sweep = Every combination of these values plays the same deals, and is plotted.
lab-page-about-balance = How often each yaku is made, is stolen and wins, and what it might be worth.
lab-page-start-wish = Find rules
lab-page-start-sweep = Try them all
lab-page-start-balance = Measure the yaku
lab-page-wish = Your wish
lab-page-rule = House rule to try
lab-page-values = Values, with commas between
lab-page-add-rule = Add a rule
lab-page-remove = Remove this rule
lab-scope-sweep = { $count } deals for each setting · { $players } players · bots: { $bots }
