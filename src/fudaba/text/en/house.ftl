house-heading = { $game }: house rules
house-presets = Presets
house-allowed = Values: { $values }
house-any-card = a card's name
house-any-text = up to { $high } characters

## The form

house-standard = Standard
house-standard-help = The game as the source describes it.
house-options = Each rule
house-rare = Fine points
house-changed = { $count } changed
house-was = Standard: { $standard }
house-idle = No effect now
house-undo = Undo
house-leave-out = Leave that out
house-retry = Try again

## The summary

house-summary = This table's rules
house-differs = What differs from the standard game
house-no-changes = The standard rules, unchanged.
house-size = { $low } players
house-sizes = { $low } to { $high } players

## The deck

house-deck = Deck
house-deck-yours = Own deck
house-deck-mine = My deck
house-deck-own = Own deck ({ $pictures } cards, { $count } yaku)
house-deck-label = { $name }… ({ $pictures } cards, { $count } yaku)
house-deck-upload = Upload Excel or CSV
house-deck-paste = Paste cells
house-deck-paste-help = Paste the table of cards, then the table of yaku under it, each with its row of headings.
house-deck-edit = Open the editor
house-deck-reading = Reading…
house-deck-read = The deck was read.
house-deck-mistakes = This is not yet a deck. { $lacks ->
    [file] For CSV, choose both files together.
    [cells] Paste the cards and the yaku together.
   *[nothing] Please mend the following.
}
house-deck-mend = Mend it in the editor

## The arrangement's page

house-lead = Pick a preset or change any rule. This page's link always leads back to the same game.
house-play = Play with bots
house-together = Play together
house-invite = Invite friends
house-rule-page = How to play
house-lab = Measure it
house-print = Print
house-copy = Copy link
house-copied = The link was copied.
house-copy-by-hand = Press and hold the link to copy it.
house-post = Post to the board
house-update-post = Put these rules in my post
house-invent = Invent
