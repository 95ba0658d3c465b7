room-title = Room { $code }
room-description = You are invited to a card table. All you need is a name.
room-entering = Connecting to the room…
room-loading = Loading…
room-not-loaded = This could not be loaded. Check your connection and try again.
room-reload = Reload

## The way in

room-name = Your name
room-door-title = Welcome to the table
room-door-help = The others in this room will see it. You can change it later.
room-door-enter = Join the room
room-door-return = Continue here
room-door-handoff = Take over your seat from another device
room-as-screen = Use this as the table screen
room-door-take-over = Take over
room-is-this-you = Is this you?
room-is-this-you-help = This room already has a place for “{ $name }”. If it is yours, the host can hand the seat and its points to this device.
room-this-is-me = Yes, that's me
room-not-me = No, I'm someone else
room-other-name = Use another name
room-you-are-called = Your name here is “{ $name }”. You can change it in the menu.
room-wait = Waiting for the host
room-wait-knock-help = You will go in as soon as the host admits you. Keep this page open.
room-wait-claim-help = You will be back in your seat once the host confirms. If you have your other device at hand, “Switch device” in its menu works too.
room-wait-host-seat-help = Only the host can hand over the host’s seat. Open this room on the device or browser that you used before, and choose “Switch device” in its menu.
room-wait-offline = The host is offline. No answer will come until they are back or another player stands in. Try sending them a message.
room-enter-as-another = Come in as someone else
room-stop-waiting = Stop waiting

## Keeping the door

room-who-enters = Who can join
room-door-open = Anyone
room-door-ask = On request
room-door-closed = Nobody
room-door-open-help = Anyone with the link or the code walks in.
room-door-ask-help = Newcomers wait until you admit them. Those already in the room can always come back.
room-door-closed-help = No newcomer gets in. Those already in the room can always come back.
room-new-code = Change the code
room-new-code-help = The old link, QR code and code will let nobody new in. Everyone here stays, and so do the game and the standings.
room-knocking = { $count } waiting
room-knocks = Waiting to join
room-knock = “{ $name }” asks to join.
room-knock-screen = A TV or tablet asks to show the table.
room-claim = Someone on another device says that they are “{ $name }”. With the seat they get its hand and its points.
room-claim-online = { $name } is still connected from their first device. Ask them before you agree.
room-claim-yours = This is your own seat. That device would also become the host.
room-claim-absent-host = That is the host’s name, but an acting host cannot hand over their seat. If it is them, let them in as someone else, then make them host.
room-admit = Let in
room-admit-claim = Hand over the seat
room-admit-new = Let in as someone else
room-turn-away = Turn away

## Inviting

room-invite = Invite
room-code = Room code
room-invite-help = { $door ->
   *[open] Send the link, or show the QR code.
    [ask] The host admits each newcomer.
    [closed] The room is closed to newcomers.
}
room-invite-needs-server = This room is on this device alone. Playing from other devices takes a server.
room-invite-where = How to play online
room-invite-link = Invitation link
room-invite-only-here = This link works only on this computer.
room-invite-not-owner = This link works only on this computer. To invite friends, first open the “owner’s link” in this browser. It is in the window where Fudaba was started.
room-qr = QR code of the link
room-to-screen = Show on a TV or tablet
room-screens = Table screen
room-copy = Copy link
room-copied = Copied
room-copy-by-hand = The link is selected. Copy it with a long press or Ctrl+C.
room-share = Share
room-handoff = Switch device
room-handoff-help = Open the QR code or the link on your other device, and your hand and standing go with you. Or type the code at the door of room { $room }.
room-handoff-code = Seat code
room-handoff-limit = It works once, within { $minutes } min. Keep it to yourself.
room-handoff-link = Link to your seat

## People

room-people = People
room-seated = Playing ({ $count })
room-watching = Watching ({ $count })
room-watching-help = Watchers see only what is public. When seats are short, they rotate in after each game.
room-absent = Not here now ({ $count })
room-absent-help = Nobody is dealt in while offline. Once back, they play from the next game.
room-watcher = Watching
room-vacant = Empty: a bot will sit here
room-add-person = Add someone on this device
room-here = This device
room-shares = On { $name }'s device
room-sharers-go-too = Those on the same device leave too: { $names }.
room-add-bot = Add a bot
room-you = You
room-host = Host
room-stand-in = Acting host
room-offline = Offline
room-away = Bot standing in
room-sitting-out = Sitting out
room-manage = Settings for { $name }
room-yourself = Name and seat
room-rename = Save
room-level = Bot strength
room-level-random = Random
room-level-easy = Easy
room-level-normal = Normal
room-level-hard = Hard
room-seat = Play from the next game
room-benched = The host has you watching. Ask them for a seat.
room-sit-out = Watch from the next game
room-make-host = Make host
room-remove = Remove from the room
room-remove-help = { $name } will leave the room. If a game is on, a bot plays their seat out.{ $door ->
    [open] { " " }So that they cannot walk back in, newcomers will need your approval.
   *[other] { "" }
}

## The next game

room-next-game = Next game
room-change-game = Change game
room-not-carried-over = So the game was changed without the deck or some of the house rules.
room-rules = How to play
room-rules-of = How to play { $game }
room-rules-page = Open in a new tab
room-your-move-return = Your move: back to the table
room-house-rules = House rules
room-edit-rules = Change the rules or deck
room-edit-rules-done = Done
room-link-lab = Measure in the lab
room-link-print = Print
room-link-arrangement = Link to these rules
room-start = Deal
room-table-size = { $size } players{ $bots ->
    [0] { "" }
    [one] , one of them a bot
   *[other] , { $bots } of them bots
}
room-you-watch = you will watch
room-absent-left-out = { $count } offline, not dealt in
room-waiting-for-host = Waiting for { $name } to deal
room-rematch = Play again
room-next-lineup = Next up: { $names }
room-next-without = Offline, so not dealt in next: { $names }
room-to-lobby = Lobby
room-replay = Replay

## Standings

room-standings = Standings
room-standings-none = Standings appear here after the first game.
room-standings-help = In each game you score a point for every player you beat.
room-standings-rank = Rank
room-standings-name = Name
room-standings-games = Games
room-standings-wins = Wins
room-standings-points = Points
room-results = Games played
room-result-winners = Won by { $names }
room-result-draw = Draw
room-has-left = Has left

## During a game

room-caution = Are you sure?
room-caution-go = Go ahead
room-pause = Pause
room-resume = Resume
room-abandon = End this game
room-abandon-help = The game stops for everyone, and you all go back to the lobby. It will not be scored.
room-abandon-go = End the game
room-leave = Leave the room
room-leave-help = You give up your seat, and a bot plays out any game that is on. Your points stay in the standings. To step away for a while, just close this page: you can come back.
room-leave-go = Leave
room-banner-offline = You are offline. Reconnecting…
room-retry = Retry
room-banner-paused = The game is paused
room-banner-away = A bot is playing for you
room-back = I'm back
room-title-your-move = ▶ Your move
room-title-their-move = { $name } to move
room-title-paused = Paused
room-title-over = Game over

## The log and the chat

room-side = Log and chat
room-log = Log
room-chat = Chat
room-chat-unread = Chat ({ $count } unread)
room-chat-empty = Nobody has said anything yet.
room-chat-text = Message
room-chat-send = Send
room-chat-sending = Sending…
room-said = { $name }: { $text }
room-quick-hello = Hello!
room-quick-nice = Well played
room-quick-wait = One sec
room-quick-thanks = Thanks
room-news-came = { $name } joined.
room-you-stand-in = You are the acting host until the host is back.
room-you-are-host = You are now the host.
room-program = Outside bot
room-knock-program = An outside bot, “{ $name }”, asks to come in.
