deck-guess = { $guessed ->
    [yes] { " " }Did you mean “{ $guess }”?
   *[no] { "" }
}
deck-part = { $part ->
    [cards] cards
   *[yaku] yaku
}

## Where a mistake is

deck-mistakes = { $count ->
    [1] The deck has one mistake.
   *[other] The deck has { $count } mistakes.
}
deck-more-mistakes = And { $count } more.
deck-in = { $file }: { $problem }
deck-at-row = { $file }, row { $row }: { $problem }
deck-at-cell = { $file }, row { $row }, column { $column }: { $problem }

## Files

deck-no-such-path = There is no file or folder “{ $path }”.
deck-no-files = “{ $path }” has neither cards.csv and yaku.csv nor a workbook (.xlsx, .ods or .xls).
deck-cannot-read = “{ $path }” cannot be read: { $cause }.
deck-cannot-write = “{ $path }” cannot be written: { $cause }.
deck-file-exists = “{ $path }” is already there. Add --force to replace it.
deck-export-as = A deck is two tables, so “{ $path }” cannot hold it. Give a folder, or a name that ends in .xlsx.
deck-too-many-files = A deck is one workbook or two CSV files, and there are more than { $high } here.
deck-too-large = The file is larger than the limit of { $megabytes } MB. Remove any pictures from it.
deck-unpacks-too-large = The workbook unpacks to more than the limit of { $megabytes } MB. Copy the two tables into a new one.
deck-too-many-sheets = The workbook has more than { $high } sheets. Copy the two tables into a new one.
deck-too-many-cells = The workbook has far more cells in use than a deck needs. Copy the two tables into a new one.
deck-too-many-rows = The file has more than { $high } rows.
deck-far-cell = Cells are filled as far out as { $cell }. Clear them and save again.
deck-empty-file = The file is empty.
deck-encoding = This is not text in an encoding that Fudaba knows. Save it as “CSV UTF-8” or as .xlsx.
deck-locked-workbook = This workbook has a password, or is an old .xls that is damaged. Save it as .xlsx without a password.
deck-not-a-workbook = This is a ZIP, a Numbers file or another kind of document. Unpack it, or export it as .xlsx or CSV.
deck-damaged-workbook = The workbook is damaged. Open it and save it again as .xlsx.
deck-open-quote = A quotation mark (") in row { $row } is never closed.
deck-parted-by-spaces = The columns are parted by spaces, which hides where a cell is empty. Part them by tabs or commas.

## Tables

deck-table-absent = There is no table of { deck-part }. It needs { $part }.csv or a sheet, with the headings { $english } ({ $japanese }).
deck-table-headless = No row holds the headings. Above the { deck-part }, add a row with { $english } ({ $japanese }).
deck-two-tables = There are two tables of { deck-part }, in { $first } and in { $second }. Keep one.
deck-missing-column = There is no column headed “{ $english }” or “{ $japanese }”.
deck-misspelt-column = No column is called “{ $value }”. Did you mean “{ $english }” ({ $japanese })?
deck-doubled-column = Two columns are headed “{ $value }”. Rename the one that is not meant.
deck-doubled-role = Two columns cannot both be read as “{ deck-role }”. Change one.
deck-two-marks = The marks { $marks } seem to mean different things. Use ○ for a card that is needed, △ for one of several, and × for a weakness.
deck-row-too-long = The row has more cells than the { $count } headings. Put a cell that holds a comma in quotation marks.
deck-cards-count = A deck has { $low } to { $high } cards, and this one has { $count }.
deck-yaku-count = A deck has at most { $high } yaku, and this one has { $count }.

## Cells

deck-empty-cell = This needs filling in.
deck-cell-error = The cell holds the spreadsheet error { $value }.
deck-cell-unsaved = The formula { $value } was saved without its result. Open the file in a spreadsheet and save it again, or type the value.
deck-cell-date = The spreadsheet made a date or time ({ $value }) of what was typed. Format the cell as text and type it again.
deck-not-a-mark = “{ $value }” is not a mark. Use ○ for a card that is needed, △ for one of several, and × for a weakness.
deck-or-among-needed = “{ $value }” offers a choice, but every card in this column is needed. Put the alternatives under “one_of”.
deck-lost-character = A character in “{ $value }” was lost when the file was saved. Type it again.
deck-too-long = This has { $count } characters, and the limit is { $high }.
deck-not-a-choice = “{ $value }” is not one of { $english } ({ $japanese }).{ deck-guess }
deck-not-a-number = “{ $value }” is not a whole number from 0 to { $high }.
deck-dotted-number = “{ $value }” could mean { $whole } or { $plain }. Write it without the point.
deck-same-name = “{ $value }” is already the name in row { $row }.
deck-no-such-card = There is no card “{ $value }”.{ deck-guess }
deck-no-cards-in-yaku = A yaku needs at least one card.
deck-list-too-long = A list holds at most { $high } names.

## How a deck was read

deck-role = { $role ->
    [name] { $part ->
        [cards] Name
       *[yaku] Yaku name
    }
    [reading] Reading
    [english] English name
    [kind] Kind
    [group] Group
    [attribute] Attribute
    [number] Number
    [effect] Effect
    [image] Picture
    [framed] Framed
    [points] Points
    [all_of] Needs all of
    [one_of] And one of
    [weakness] Weakness
    [pattern] Pattern
    [weakness_pattern] Weakness pattern
    [marks] Marks for this card (○△×)
   *[none] Not used
}
deck-column = { $headed ->
    [yes] Column { $letter }, “{ $heading }”,
   *[no] Column { $letter }, which has no heading,
}
deck-column-guessed = { deck-column } was read as “{ deck-role }”.
deck-column-of-cards = { deck-column } names cards, but is no part of any yaku. If it should be, make it “all_of”, “one_of” or “weakness”.
deck-serial-as-number = { deck-column } also holds numbers, but “{ $serial }” was read as the cards' number. If that only counts the rows, head the right column “number”.
deck-marks-read = { $role ->
    [none] The mark { $marks } was read as a card that the yaku does not use.
   *[other] The mark { $marks } was read as “{ deck-role }”.
}
deck-read-as-either = { $role ->
    [weakness] “{ $value }” was read as “either”: any one of them steals the yaku. One that needs cards together goes under weakness_pattern.
   *[one_of] “{ $value }” was read as “either”: any one of them will do. If all are needed, put them under “all_of”.
}
deck-row-goes-on = The row has no name, so it was read as more of “{ $name }”.
deck-struck-cells = { $count ->
    [1] Text that is struck through in cell { $cell } was read too. Delete it if it is not wanted.
   *[other] Text that is struck through was read too, in { $count } cells from { $cell } on. Delete what is not wanted.
}
deck-hidden-rows = { $count ->
    [1] Row { $row } is hidden, and was read too.
   *[other] { $count } hidden rows were read too, from row { $row } on.
}
deck-unused-column = { deck-column } was not used ({ $count ->
    [1] “{ $sample }”
   *[other] { $count } cells, such as “{ $sample }”
}).
deck-unused-cell = “{ $value }” in cell { $cell } was not used.
deck-unused-cells = { $count ->
    [1] Nor was cell { $first }.
   *[other] Nor were { $count } more cells, from { $first } to { $last }.
}
deck-unused-far = { $count ->
    [1] Cell { $cell } lies too far out, and was not read.
   *[other] { $count } cells, such as { $cell }, lie too far out and were not read.
}
deck-unused-sheet = It has no headings of cards or yaku, so { $count ->
    [1] its one filled cell was
   *[other] its { $count } filled cells were
} not used.
deck-unused-hidden-sheet = The sheet is hidden, so it was not read.
deck-unused-file = It was not read, since the tables were found in other files.

## Warnings

deck-warn-no-yaku = There are no yaku, so every hand in { -yaku-game } is a buta.
deck-warn-numbers-never-cross = No number occurs in two attributes. In { -effect-game } only a wild can then change the attribute, and games drag.
deck-warn-attribute-apart = No number of { $attributes } occurs in another attribute. In { -effect-game } only a wild leads there or away.
deck-warn-lost-character = “{ $value }” holds a question mark, which is what Excel's plain CSV makes of a rare character. “CSV UTF-8” and .xlsx keep them.
deck-warn-date = “{ $value }” looks like a date, which is what Excel makes of a name such as 1-2. If so, type it again.
deck-warn-too-many-cards = { $name } cannot be made: it needs { $count } cards, and a hand has { $high }.
deck-warn-needs-copies = { $name } cannot be made from one set: it needs the same card twice, or the deck is smaller than a hand.
deck-warn-below-buta = { $name } is worth { $points }, less than the best buta's { $buta }.
deck-warn-own-weakness = { $name } cannot be stolen with one set: its weakness is among its own cards.

## The commands

deck-size = { $pictures } cards, { $count } yaku
deck-with-yaku = { $held } of the { $hands } five-card hands hold a yaku ({ $percent }).
deck-best-buta = The best buta scores { $points }.
deck-heading-yaku = Yaku
deck-heading-points = Points
deck-heading-hands = Hands
deck-heading-chance = Chance
deck-heading-one-in = One in
deck-heading-column = Column
deck-heading-heading = Heading
deck-heading-read-as = Read as
deck-heading-samples = Such as
deck-table-title = The { deck-part }, in { $file }
deck-role-guessed = { deck-role } (a guess)
deck-how-to-correct = To correct a column, change its heading to one of { $english } ({ $japanese }).
deck-warning = Warning: { $text }
deck-no-warnings = Nothing to warn of.
deck-written = Wrote { $path }

deck-warn-misfit = The yaku “{ $name }” is dealt { $times } times as often as “{ $rare }”, yet is worth { $points } to its { $less }.

deck-image-too-large = The image is too large. The most is { $megabytes } MB.
deck-image-too-many-pixels = The image has too many pixels. Scale it down to { $megapixels } megapixels or fewer.
deck-image-unreadable = It cannot be read as an image. Use a JPEG, PNG, WebP, GIF or BMP file.
deck-image-needs-cropping = Add this image on the deck page, with “Choose many pictures”.
deck-several-backs = There are several pictures for the back. “{ $file }” was used.
deck-image-missing = The image “{ $value }” has not been given. Until it is, the card has its drawn face.
deck-bad-zip = It cannot be opened as a zip file. It is damaged, or has a password.
