board-title = The board
board-lead = House rules and decks that other players have found. Start a table from one, or copy it and change it.
board-all-games = All games
board-search = Search the board
board-search-hint = Title, rule, card or yaku
board-order = Order
board-order-new = Newest
board-order-played = Most played
board-write = Post your own
board-found = { $count ->
    [1] One post
   *[other] { $count } posts
}
board-empty = Nothing has been posted here yet. Change a rule, play it, and tell everyone how it went.
board-no-match = No post matches “{ $words }”.
board-show-all = Show every post
board-presets = Fudaba’s own presets
board-ours = By Fudaba
board-pages = Pages
board-earlier = Previous
board-later = Next
board-page = Page { $page } of { $pages }

## A post

board-anonymous = Anonymous
board-yours = Your post
board-played = { $count ->
    [0] Not played yet
    [1] Played once
   *[other] Played { $count } times
}
board-more-changes = and { $count } more
board-own-deck = Own deck
board-change = Copy and change
board-back = Back to the board
board-figures = Measured with bots
board-figures-waiting = The figures are being worked out. Look again in a moment.
board-figures-none = Games under these rules take too long to measure here.
board-figures-more = Compare with the standard game
board-sheets = Sheets to print (PDF)
board-sheet-rules = Rules
board-sheet-cards = Cards
board-sheet-more = Other sizes
board-see-yaku = See its yaku

## Writing

board-compose = Post to the board
board-edit-heading = Edit your post
board-field-title = Title
board-field-description = What it changes, and how it played
board-field-author = Your name (optional)
board-description-example = Good with beginners: games are short and nobody is left behind.
board-public = Anyone who can reach this site can read it. You can edit or remove it from this browser.
board-draft-back = This is the draft that you left.
board-draft-other = You have an earlier draft, “{ $title }”.
board-draft-take = Use it here
board-draft-discard = Discard the draft
board-draft-discard-help = What you typed cannot be brought back.
board-send = Post
board-save = Save
board-edit = Edit the text
board-edit-rules = Edit the rules
board-remove = Remove the post
board-remove-sure = It leaves the board for good. Links to its rules keep working.
board-author-link = Copy the author's link
board-author-link-help = Whoever opens the author's link can edit and remove this post. Keep it for your other devices, and because Safari forgets a site that you have not used for a week.

## Refusals

board-no-such-post = There is no such post. It may have been removed.
board-not-yours = Only its author can change this post.
board-closed = The board is not taking posts or edits at present.
board-full = The board holds its limit of { $high } posts.
board-needs-title = A post needs a title.
board-too-long = { $field }: the limit is { $high } characters, and this has { $count }.

## The commands

board-removed = Removed { $id }.
board-no-such-id = There is no post “{ $id }”, so nothing was removed.
board-now-open = The board takes posts.
board-now-closed = The board takes no posts or edits. It can still be read, and authors can still remove their posts.
board-no-store = There is no database at { $path }. Give the --data or --database that the server uses.

board-may-share = Post the cards’ pictures too. I may share them
board-may-share-help = Someone else’s art, or a photo of printed cards, needs their permission. Unless you tick this, the deck is posted without its pictures.
board-no-such-image = There is no image “{ $id }”.
