home-title = One link, and you're at the table.
home-lead = Four games with a Bakumatsu deck, and one where you unmask a wolf. No account, no app.
home-join-label = Join with a room code
home-join-placeholder = Code
home-join = Join

home-recent = Your recent rooms
home-name-separator = { ", " }
home-just-now = just now
home-forget = Forget room { $code }
home-forgotten = Off the list. Your seat is kept.
home-undo = Undo

home-games = Games
home-suggested = Start here
home-players = { $low }–{ $high } players
home-players-exactly = { $low } players
home-bots = Play bots
home-friends-here = Play together
home-friends = With friends
home-guided = Guided game
home-rules = How to play

home-name = Your name
home-bots-title = { $game } with bots
home-table-size = Players
home-table-of = { $count } (you and { $bots ->
    [one] one bot
   *[other] { $bots } bots
})
home-deal = Deal
home-friends-title = { $game } with friends
home-friends-help = You get a room with an invitation link and a QR code. You can change the game and its rules there.
home-devices = Devices
home-own-devices = One each
home-one-device = Just this one
home-people = { $count } people{ $bots ->
    [0] { "" }
    [one] { " " }and a bot
   *[other] { " " }and { $bots } bots
}
home-person = Player { $number }
home-make-room = Make a room

home-more = More to do
home-more-board = Find a variation
home-more-board-help = Play house rules that others have posted.
home-more-deck = Make a deck
home-more-deck-help = Enter your real cards, or invent new yaku.
home-more-online = Play online
home-more-online-help = Where to find far friends, the board and printing.
home-more-print = Print
home-more-print-help = Cards and rule sheets, as PDFs.
home-more-replay = Open a record
home-more-replay-help = Step through a game that you downloaded.
