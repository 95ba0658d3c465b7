site-name = Fudaba
site-description = Five Japanese card games to play with friends from one link. No account, no app.
site-skip = Skip to content
site-menu = Menu
site-theme = Switch between light and dark
site-other-language = 日本語
site-close = Close
site-credits = { -credits }
site-cancel = Cancel
site-deck = Deck
site-deck-here = On this page
site-deck-change = Change
site-deck-standard = Default deck
site-deck-linked = The link's own deck
site-deck-earlier = { $name } (earlier version)

## Navigation

site-nav-main = Main pages
site-nav-all = All pages
site-games = Games
site-section-play = Play and learn
site-section-make = Make it yours
site-section-real = With real cards
site-nav-home = Play
site-nav-home-note = Open a room, or join one
site-nav-rules = Rules
site-nav-rules-note = How each of the five games goes
site-nav-progress = Progress
site-nav-progress-note = Beginners' courses, and your record
site-nav-board = Board
site-nav-board-note = House rules that others have shared
site-nav-deck = Deck
site-nav-deck-note = Make your own cards and yaku
site-nav-lab = Lab
site-nav-lab-note = Let bots measure a house rule
site-nav-online = Play online
site-nav-online-note = Far friends, the board and printing
site-nav-print = Print
site-nav-print-note = Rules, yaku and cards as PDFs

## Cards, as a screen reader says them

site-card = { $name } ({ $attribute } { $number })
site-card-with-effect = { $card }, { $effect }

## When something goes wrong

site-needs-scripts = This page needs JavaScript. Please turn it on in your browser's settings.
site-scripts-failed = This page did not load properly. Check your connection and reload it. If that does not help, try a recent Safari or Chrome.
site-other-tab = This was changed in another tab, and is now up to date. Please check it and try again.
site-in-line = This is LINE's own browser. Seats and drafts do not carry over to your usual one.
site-in-line-leave = Open in your browser
site-working = This device is still working on it…
site-waiting = Still waiting for the server…
site-waiting-busy = The server is busy. This will go ahead by itself as soon as there is room…
site-unreachable = The server could not be reached. Nothing you entered is lost.
site-go-back = Go back
site-go-home = Home
site-error-missing = There is no such page
site-error-refused = That did not work
site-error-busy = The server is busy
site-error-broken = Something went wrong
