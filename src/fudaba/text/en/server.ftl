## Requests

server-no-such-page = There is no page at this address.
server-bad-request = This address does not take that kind of request.
server-malformed = That could not be read: { $cause }
server-too-large = That is too large: the limit is { $kilobytes } KB.
server-too-fast = That was too many in a short time. Wait a moment, then try again.
server-busy = The server is busy. Wait a moment, then try again.
server-will-retry = Stay on this page: it tries again by itself every few seconds.
server-bad-host = The host name in this address is not valid.
server-cross-site = That came from another site, so it was refused. Open Fudaba's own page and try again.
server-fault = Something went wrong on the server. Please try again.
server-store-down = The server cannot save just now, so nothing was changed. Try again in a moment.
server-no-such-deck = This server does not have that deck. Check that the link is complete.
server-too-many-decks = This server has no room for more decks. Please tell whoever runs it.
server-no-such-record = There is no such record. A game has one once it is over.

## Coming and going

server-no-such-room = There is no such room. Check the code: rooms that go unused are deleted in time.
server-room-damaged = This room's saved data cannot be read. Please make a new room.
server-room-full = The room is full: it holds { $high }, counting bots.
server-unknown-token = This device no longer has a place in the room. Join again with your name.
server-bad-handoff = That code is wrong, used or too old. Get a new one on the other device.
server-hello-first = The first message must be “hello”.
server-removed = The host removed you from the room.
server-left = You left the room.
server-moved = Your seat moved to another device.
server-too-many-tabs = This room is open in too many of your tabs, so this one was disconnected.
server-too-many-connections = There are too many connections just now. Trying again shortly.
server-silent = The connection went quiet. Reconnecting.
server-reconnect = Reconnecting to the room.
server-screen-name = Table screen
server-screen-only-shows = A table screen cannot play or chat.
server-too-many-screens = A room takes { $high } screens at most.
server-door-closed = The host has closed this room to newcomers.
server-turned-away = The host did not let you in.
server-not-admitted = You are not in this room yet.
server-name-taken = There is already a “{ $name }” in this room.
server-no-such-knock = That person is no longer waiting.
server-new-code = The room has a new code. Moving there.
server-code-changed = This room has a new code. Ask the host for a new invitation.

## What has happened in a room

server-news-left = { $name } left the room.
server-news-removed = The host removed { $name } from the room.
server-news-screen-came = A screen is now showing the table.
server-news-screen-left = A screen has stopped showing the table.
server-news-screen-removed = The host removed a table screen.
server-news-renamed = { $old } is now called { $name }.
server-news-benched = The host has { $name } sit out.
server-news-host = { $name } is now the host.
server-news-stand-in = { $absent } is offline, so { $name } stands in as host.
server-news-host-back = { $name } is back, and is the host again.
server-news-game-ended = { $name } ended the game. It was not scored.
server-news-door-open = Anyone with the invitation can now come in.
server-news-door-ask = Newcomers now need the host to let them in.
server-news-door-closed = The room is now closed to newcomers.
server-news-new-code = The room has a new code. Earlier invitations no longer work.

## In a room

server-default-name = Player
server-name-length = A name has at most { $high } characters.
server-host-only = Only the host can do that.
server-host-will-return = You only stand in as host, so you cannot remove or replace the host who is away.
server-benched = The host has you sitting out. Ask them for a seat.
server-no-such-member = That player is no longer in the room.
server-not-a-bot = That player is not a bot.
server-bot-cannot-host = A bot cannot be the host.
server-game-on = A game is still on. Finish it or clear the table first.
server-no-game = No game is on.
server-game-too-long = This game has reached the limit on moves. The host can clear the table and deal again.
server-paused = The game is paused.
server-nobody-seated = Someone has to take a seat before the deal.
server-no-hints = Hints are for your own move, when all the other players are bots.
server-game-lost = The last game could not be continued, because its data was damaged or the server met a fault. It was not scored.
server-rules-reset = This server can no longer play the house rules or deck that were set, so the standard game is set instead.

## Running a server

server-serving = Fudaba is open at { $url }
server-serving-lan = Others on this network can join at { $url }
server-serving-public = Invitations will point to { $url }
server-serving-stop = Press Ctrl+C to stop. Games in progress carry on at the next start.
server-no-lan = This machine seems to have no network address, so only it can connect.
server-cannot-listen = Cannot listen on port { $port }: { $cause }. Choose another with --port.
server-bad-public-url = --public-url needs an address with no path, such as https://cards.example.com, not “{ $value }”.
server-no-such-limit = There is no limit “{ $name }”.{ $guessed ->
    [yes] { " " }Did you mean “{ $guess }”?
   *[no] { "" }
}
server-bad-limit = Limit { $name } is a whole number above 0, not “{ $value }”.
server-store-url = --database needs an address such as postgresql://user@host/name or sqlite:///path/fudaba.db.
server-store-driver = PostgreSQL needs an extra: pip install 'fudaba[postgres]'
server-store-unopened = Cannot open the database { $url }: { $cause }
server-store-in-use = Another Fudaba server is using { $path }. Stop it, or give this one its own --data.
server-store-newer = This database has schema { $found }, and this Fudaba knows up to { $known }. It was left untouched. Please update Fudaba.
server-store-cause = { $fault ->
    [version] pg_dump must be at least as new as the server: { $said }
   *[other] { $said }
}
server-backup-done = Backed up to { $path }
server-backup-no-store = There is no database at { $path }.
server-backup-exists = { $path } already exists. Choose a new name.
server-backup-no-pg-dump = Backing up PostgreSQL needs pg_dump, which was not found.
server-backup-unwritten = { $path } cannot be written ({ $cause })
server-backup-failed = The backup failed: { $cause }

server-image-removed = This image was removed by the server’s operator, and cannot be used.
server-too-many-images = This server has no room for more images.
