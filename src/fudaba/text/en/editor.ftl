editor-title = Deck editor
editor-lead = Enter the cards that you own, or invent new ones. Four of the games, and their rules and drills, then use your deck.
editor-blank = Start from nothing
editor-upload = Open a file
editor-paste = Paste cells
editor-download = Download
editor-restore = Discard changes
editor-use = Use this deck
editor-cards = Cards
editor-yaku = Yaku
editor-cards-help = Tap a card to change it. Each picture is entered once, however many sets you play with.
editor-yaku-help = Only { -yaku-game } uses yaku.
editor-add-cards = Add a card
editor-add-yaku = Add a yaku
editor-kept = Draft kept
editor-kept-new = Draft of a new deck
editor-saving = Saving…
editor-blank-question = Start again from nothing?
editor-restore-question = Discard your changes?
editor-discard-help = What you have typed and not saved will go. Undo can bring it back.
editor-outdated = This is an earlier version of “{ $name }”.
editor-open-current = Open the current one
editor-unchanged = No changes

## Remarks

editor-mistake = Mend
editor-warning = Check
editor-mistakes = { $count ->
    [1] One thing to mend
   *[other] { $count } things to mend
}
editor-warnings = { $count ->
    [1] One thing to check
   *[other] { $count } things to check
}
editor-where = { $part ->
    [cards] Card
   *[yaku] Yaku
} { $number } ({ $name }), { $column }:{ " " }
editor-mend-first = Mend what is listed first.
editor-file-problems = Not everything in the files could be read.
editor-unplayable = { $game } cannot be played by its standard rules. { $cause }
editor-odds = { $percent } · { $held } of { $hands } hands

## One entry

editor-edit-cards = Card
editor-edit-yaku = Yaku
editor-unnamed = No name
editor-column-name = Name
editor-column-reading = Reading
editor-column-english = English name
editor-column-kind = Kind
editor-column-group = Belongs to
editor-column-attribute = Attribute
editor-column-number = Number
editor-column-effect = { -effect-game } effect
editor-column-points = Points
editor-column-all_of = All of
editor-column-one_of = One of
editor-column-weakness = Weakness
editor-mark-all_of = All of
editor-mark-one_of = One of
editor-mark-weakness = Weak
editor-hint-all_of = Tap each card that the yaku needs.
editor-hint-one_of = If it also needs any one of several, tap those.
editor-hint-weakness = Tap the cards with which the opponent steals it.
editor-no-effect = None
editor-points = { $points } points
editor-card-count = { $count ->
    [1] 1 card
   *[other] { $count } cards
}
editor-swap = Use “{ $guess }”
editor-drop = Leave out “{ $name }”
editor-copies = Needs the same card twice
editor-another-copy = One more { $name }
editor-previous = Previous
editor-next = Next
editor-add-next = Add next
editor-done = Done
editor-remove = Remove

## Files and saving

editor-read-cards-yaku = The cards and yaku were read.
editor-read-cards = The cards were read. The yaku are as they were.
editor-read-yaku = The yaku were read. The cards are as they were.
editor-download-help = The workbook holds the whole deck. The two CSV files hold the same.
editor-saved = The deck is saved
editor-saved-help = Every page on this device now uses it. Pick a game to play.
editor-replaced = It replaces the earlier version.
editor-keep-both = Keep both
editor-paste-title = Paste cells
editor-paste-label = Cells copied from a spreadsheet
editor-paste-help = Copy the row of headings too. The cards and the yaku can be pasted one at a time.
editor-accept = Read it in
editor-replaces = It replaces the { $parts ->
    [cards] cards
    [yaku] yaku
   *[cards-yaku] cards and yaku
} in your draft.

## My decks

editor-my-decks = My decks
editor-my-decks-help = Every page on this device uses the deck that you choose. A link from someone else still opens with its own.
editor-deck-name = Name of the deck
editor-rename-deck = Rename “{ $name }”
editor-remove-deck = Remove “{ $name }”
editor-remove-deck-help = It leaves this device's list, with any draft of it. Rooms and links that use it go on working.
editor-open = Edit the deck
editor-own-effect = Invent one
editor-new-effect = New effect
editor-patterns = By pattern: an attribute, a run, a sum…
editor-column-pattern = The yaku's pattern
editor-column-weakness_pattern = Its weakness's pattern
editor-says-pattern = It is made when { $words }.
editor-says-weakness_pattern = It is stolen when, in the other hand, { $words }.

editor-balance = Balance
editor-balance-help = { $count ->
    [0] The harder a yaku is to make, the more it is worth.
    [one] Putting the points in order of rarity would change one yaku.
   *[other] Putting the points in order of rarity would change { $count } yaku.
}
editor-balance-apply = Use the suggested points
editor-balance-applied = The points of { $count } yaku have changed. Undo takes that back.
editor-balance-measure = Measure it with bots

## Pictures

editor-column-image = Picture
editor-column-framed = Framed
editor-image-add = Add a picture or photo
editor-image-change = Change the picture
editor-image-remove = Remove
editor-image-framed = Inside our frame, with its name
editor-back-add = Choose a back
editor-back-change = Change the back
editor-images = Pictures
editor-images-help = Tap a card to photograph it or choose its picture. To add many at once, name each file after its card, and the back “back”.
editor-images-add = Choose many pictures
editor-images-left = { $count } to go…
editor-images-taken = { $count ->
    [one] One picture was added.
   *[other] { $count } pictures were added.
}
editor-images-unused = Files that were not used
editor-image-failed = { $name }: { $cause }
editor-image-no-card = No card has this name.
editor-image-too-large = The file is too large. The most is { $megabytes } MB.
editor-image-too-many-pixels = It has too many pixels. Scale it down to { $megapixels } megapixels or fewer.
editor-image-unreadable = It cannot be read as a picture. Use a JPEG or PNG file.
editor-crop = Crop the picture
editor-crop-help = Drag the picture until it fits the card.
editor-zoom = Zoom
editor-tilt = Tilt
editor-turn = Turn 90°
editor-crop-done = Use this
editor-download-zip = deck.zip holds the pictures too.
