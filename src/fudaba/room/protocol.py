"""Everything that passes between a browser and a room.

`POST /rooms` takes a `NewRoom` and answers 201 with a `Created`. The rest is JSON text on the
WebSocket `/r/CODE/socket`. A message's `type` is its class name in lower case.

1. The browser sends `Hello`. Nothing else makes it a member, so a link preview takes no seat.
   If the host has to let it in, it gets `Waiting` until they have answered.
2. The room answers `Welcome`, `Room`, and `Table` if a game has been dealt. Each replaces all
   that the browser knew, so reconnecting is nothing special.
3. From then on come `Room` when the company changes, `Table` for each new game, `Update` for each
   move, `Said` for chat and `News` for what has happened to the room.

Every command has an `id` that the browser makes up and never uses again. Exactly one message with
that id as its `ack` answers it, once the change is stored. After reconnecting, send the commands
that have no answer again, unchanged: each counts once.

Members are numbered by the room and keep their number. Seats are numbered from 0 in each game.
Actions, events and outcomes leave out fields that are empty or zero.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from fudaba.decks import Deck
from fudaba.engine import Action, Event, Outcome, Wait
from fudaba.engine.moves import MAX_TEXT
from fudaba.engine.options import Value
from fudaba.kit.bots import Reason
from fudaba.text import Language

MAX_NAME = 20
MAX_CHAT = 200
MAX_PEOPLE = 11
PING_SECONDS = 10
"""The room pings this often. Take twice that without any message as a dead socket."""

Level = Literal["random", "easy", "normal", "hard"]
Door = Literal["open", "ask", "closed"]
"""For newcomers: they walk in, the host admits each, or none gets in. Members always do."""
CommandId = Annotated[str, Meta(min_length=1, max_length=40)]
_Players = Annotated[int, Meta(ge=0, le=1000)]
_Secret = Annotated[str, Meta(max_length=100)]


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    """Makes a room whose host is the sender. A refusal is a 4xx with `{"code", "text"}`."""

    game: str
    query: str = ""
    """The house rules and deck, as `Arrangement.query()` gives them."""
    name: str = ""
    """Left empty, the room picks one."""
    start: bool = False
    """Deal against bots as soon as the host connects. Otherwise wait in the lobby."""
    players: _Players | None = None
    """With `start`, the size of the table. The default is the game's usual one."""
    level: Level = "normal"
    """Of the bots that fill empty seats."""
    guided: bool = False
    """A first game. Bots and clocks are slower, and `Room.guided` is set until it is left."""
    held: bool = False
    """The first game's clock and bots wait for `Begin`, so that its introduction can be read."""
    people: Annotated[tuple[str, ...], Meta(max_length=MAX_PEOPLE)] = ()
    """The names of others on the host's device. `start` waits until they have connected too."""


class Created(Struct, frozen=True):
    code: str
    token: str
    """Keep it on the device for `Hello`. Never put it in a URL."""


# From the browser.


class _Inbound(Struct, frozen=True, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Inbound, frozen=True):
    """With a `token`, return. With a `handoff` code, take over a seat. With neither, join."""

    name: str = ""
    """For a newcomer. An empty one is picked by the room, and one in use gets a number."""
    token: _Secret = ""
    handoff: _Secret = ""
    new_token: Annotated[str, Meta(min_length=32, max_length=100)] | None = None
    """Random. The token to issue, so that saying hello again after a lost `Welcome` returns."""
    lang: Language = "ja"
    """Of the `text` in refusals."""
    same_name: Literal["number", "ask", "me"] = "number"
    """If a person has this name: add a number to it, get `server-name-taken` so as to ask "Is this
    you?", or claim their place, which the host has to confirm."""
    screen: bool = False
    """Join, or return, as a screen on the table. It passes the door like anyone and is numbered
    like a member, but is none. It is sent what a watcher is, without the chat, and may send only
    `Probe` and its own `Remove`."""
    program: bool = False
    """Join as a program. It is shown as a bot, is never the host, and its `Table.log` is whole."""


class Pong(_Inbound, frozen=True):
    """Answer each `Ping` at once. The round trip is the allowance in a race."""

    n: int


class Command(_Inbound, frozen=True):
    id: CommandId


class Move(Command, frozen=True):
    """Play one of `Update.legal`, with `text` or `ms` filled in where the action takes them."""

    number: int
    """`Table.number`."""
    wait: int
    """`Update.wait.id`. With `number`, it keeps a late tap from landing on a later turn."""
    action: Action
    """In a race, `ms` is the whole milliseconds from painting the cards to the press."""
    sure: bool = False
    """Go ahead in spite of a `Caution`."""


class Chat(Command, frozen=True):
    text: str


class Probe(Command, frozen=True):
    """Does nothing but get an `Ack`. Send it when the page wakes, to find a dead socket."""


class Rename(Command, frozen=True):
    name: str


class Back(Command, frozen=True):
    """Take your seat back from the bot that stands in. Reconnecting or moving does so too."""


class Hint(Command, frozen=True):
    """Answered by `Hinted`. Allowed when `Room.hints` is set."""


class Draft(Command, frozen=True):
    """Ask the game's referee how words would be understood. Answered by `Consulted`.

    Nobody else learns of it. A `Move` need not come after one, and is not bound by it.
    """

    text: Annotated[str, Meta(max_length=MAX_TEXT)]
    target: int | None = None


class Recap(Command, frozen=True):
    """Ask the game's referee for an account of the game that is over. Answered by `Consulted`."""


class Handoff(Command, frozen=True):
    """Answered by `HandoffCode`."""


class Seat(Command, frozen=True):
    """Play in the next game, ahead of others who wait, or sit games out.

    Anyone may send it for themselves, which does not jump the queue. The host may for anyone,
    and only the host can seat someone whom the host has benched.
    """

    member: int
    seated: bool


class Remove(Command, frozen=True):
    """Leave, or as the host remove a person, bot or screen. A bot plays out a seat that is left.

    Removing a person or a screen turns an open door to "ask", or they could walk back in.
    """

    member: int


class Start(Command, frozen=True):
    """Deal `Room.lineup` in, from the lobby or as a rematch. Bots fill any empty seats.

    For the host. It is refused while a game is on.
    """

    players: _Players | None = None
    """A larger table than the lineup needs. The bots that it adds stay in the room."""


class Arrange(Command, frozen=True):
    """For the host, between games: change the game, house rules or deck. Goes to the lobby."""

    game: str
    query: str = ""


class Lobby(Command, frozen=True):
    """For the host: clear the table. A game that is still on is abandoned, and not scored."""


class AddBot(Command, frozen=True):
    """For the host. The bot plays from the next game, in a seat that no person wants."""

    level: Level = "normal"


class AddPerson(Command, frozen=True):
    """Add someone who shares the sender's device. From a guest, it goes through the door.

    They are a member like any other, with a connection of their own. Their token is that of the
    device's owner, a slash and their number. They cannot be host, and they leave with the owner.
    """

    name: str = ""


class Look(Command, frozen=True):
    """For a seat in `Passing.unseen`. On a device that is passed round, send it to lift the cover,
    which starts that seat's own time. Otherwise send it once the secret has been seen."""

    number: int
    wait: int
    """As in `Move`."""


class SetLevel(Command, frozen=True):
    """For the host: change a bot's level. A character of that level takes over its place."""

    member: int
    level: Level


class Pause(Command, frozen=True):
    """For the host: stop or restart the clock and the bots. Moves are refused meanwhile."""

    paused: bool


class MakeHost(Command, frozen=True):
    """For the host. It also passes on when the host leaves, and is lent while they are away."""

    member: int


class SetDoor(Command, frozen=True):
    """For the host. Opening it lets in those who wait, and closing it turns them away."""

    door: Door


class Admit(Command, frozen=True):
    """For the host: answer one of `Room.knocks`. "new" lets a claimant in as someone else."""

    knock: int
    answer: Literal["yes", "new", "no"]


class NewCode(Command, frozen=True):
    """For the host: make every invitation so far useless. Members get `Moved`."""


class Begin(Command, frozen=True):
    """End `Room.held`. A move does so too."""


RoomCommand = (
    Rename | Back | Seat | Remove | Start | Arrange | Lobby | AddBot | SetLevel | Pause | MakeHost
)
DoorCommand = SetDoor | Admit | NewCode | AddPerson
GameCommand = Move | Begin | Look | Draft | Recap
Inbound = Hello | Pong | GameCommand | Chat | Probe | Hint | Handoff | RoomCommand | DoorCommand


# To the browser.


class Outbound(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Said(Outbound, frozen=True):
    member: int
    name: str
    text: str
    number: int = 0
    """Rises by one with each `Said` and `News`, so a gap shows what was missed."""


class News(Outbound, frozen=True):
    """Something that everyone should know, such as a removal or a new host."""

    number: int
    code: str
    """A message id, with its variables in `args`."""
    args: dict[str, str]


class Waiting(Outbound, frozen=True):
    """The host has been asked. Answer pings, and send nothing else until `Welcome` or `Bye`.

    It comes again whenever it would read differently.
    """

    claim: bool
    hosts_seat: bool
    """The claim is to the host's own seat, which no stand-in may hand over."""
    host_online: bool


class Welcome(Outbound, frozen=True):
    member: int
    """Who you are."""
    token: str | None
    """A new token to keep, after joining or a handoff."""
    chat: list[Said]
    """The latest lines, oldest first."""
    news: list[News]


class MemberInfo(Struct, frozen=True):
    id: int
    name: str
    bot: Level | None
    online: bool
    away: bool
    """A bot stands in for this person in the game on the table."""
    sitting_out: bool
    games: int
    """The evening's standings: games finished, games won, and a point for each player beaten."""
    wins: int
    points: int
    benched: bool
    """They sit out because the host said so."""
    device: int | None
    """The member whose device they share."""
    character: str | None
    """A bot's. Its crest is the drawing `cast-ID`."""
    program: bool = False
    """A bot from outside. It has a connection, and no level."""


class Knock(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    claims: int | None
    """The member, present or former, whom they say they are."""
    device: int | None = None
    """The member who asks to have them on their device."""
    screen: bool = False
    program: bool = False


class ScreenInfo(Struct, frozen=True):
    id: int
    online: bool


class Result(Struct, frozen=True):
    """A finished game. Its record can be fetched by the room's code and this number."""

    number: int
    game: str
    names: tuple[str, ...]
    ranks: tuple[int, ...]
    members: tuple[int, ...]
    """By seat. Empty, as `replay` is null, in results from before they were kept."""
    replay: str | None
    """`/replay/KEY` shows the game without the room's code."""
    query: str
    preset: str | None
    """The preset that the host chose, "standard" for no house rules, or else null."""
    levels: tuple[Level | None, ...]
    """By seat, of the bot that played it to the end. Empty in older results."""


class Room(Outbound, frozen=True):
    code: str
    phase: Literal["lobby", "playing", "over"]
    """In the lobby there is no table: drop the last one."""
    host: int
    members: list[MemberInfo]
    """In order of arrival. Those who have left are not listed."""
    game: str
    """The next game. After a game, `query` and `rules` include its `Outcome.next_rules`."""
    query: str
    rules: dict[str, Value]
    """What differs from the standard game."""
    sizes: list[int]
    """The numbers of players for which the next game works."""
    lineup: list[int]
    """Who would be dealt in now, none of them offline. Those left out come first next time."""
    paused: bool
    guided: bool
    hints: bool
    """The game on the table has one person in it, who may ask for a `Hint`."""
    results: list[Result]
    """The latest finished games, oldest first."""
    notice: str | None
    """The id of a message to show in the lobby, such as why the last game was given up."""
    door: Door
    knocks: list[Knock]
    """Who waits outside. Only the host is told."""
    absent_host: int | None
    """`host` only stands in for this member, whom they cannot remove, until they are back."""
    former: list[MemberInfo]
    """Those who have left, but have games in the standings."""
    queries: dict[str, str]
    """By game, the house rules that it was last set to here, for going back to it."""
    held: bool
    screens: list[ScreenInfo]


class Shared(Struct, frozen=True):
    """For the connections of a device at which someone other than its owner was dealt in."""

    seats: tuple[int, ...]
    together: bool
    open_moves: tuple[str, ...]
    """Both as in the game's `Sharing`."""


class Passing(Struct, frozen=True):
    """What such a device needs with each `Update`."""

    serial: int
    """The same on all its connections, so that it can draw them as one."""
    public: Any
    """A watcher's view. Only the owner's connection gets it."""
    unseen: tuple[int, ...]
    """The clock waits for a `Look` from each of these seats."""
    looking: int | None
    """The seat whose own time is running."""


class Remark(Struct, frozen=True):
    """A line from a bot's character, in the connection's language."""

    seat: int
    text: str


class Update(Outbound, frozen=True):
    """All that you may see of the game now. It also comes when only the clock has changed."""

    view: Any
    """The game's own `View`."""
    legal: list[Action]
    wait: Wait
    remaining: int | None
    """Milliseconds left of the wait, or null if it is not timed. It stands still in a pause."""
    outcome: Outcome | None
    events: list[Event]
    """What happened since the last update, to animate and add to the log."""
    ack: str | None = None
    """Set when this is the answer to your own `Move`."""
    passing: Passing | None = None
    remarks: list[Remark] = []
    """On these events, or with an outcome, on that."""


class Table(Outbound, frozen=True):
    """A game: at its deal, and again on each connection."""

    number: int
    """Counts the room's games from 1."""
    game: str
    query: str
    options: dict[str, Value]
    """Every house rule, with what depends on the table filled in."""
    deck: Deck
    seats: tuple[int, ...]
    """The member in each seat."""
    names: tuple[str, ...]
    """By seat, as they were at the deal."""
    seat: int | None
    """Yours. Null if you are watching."""
    log: list[Event]
    """The latest earlier events, without the fleeting ones. At the deal it is empty."""
    update: Update
    """Where things stand. At the deal its `events` are the opening, and otherwise empty."""
    missed: list[Event]
    """Fleeting events that this seat is not known to have received."""
    shared: Shared | None = None


class Ack(Outbound, frozen=True):
    """Done. Whatever it changed has been sent already."""

    ack: str


class Refused(Outbound, frozen=True):
    """Nothing was changed. `ack` is null if the message could not be read."""

    ack: str | None
    code: str
    text: str


class Caution(Outbound, frozen=True):
    """The move was not made. Show `text`, and to go ahead send it with `sure` and a new id."""

    ack: str
    code: str
    text: str


class Hinted(Outbound, frozen=True):
    ack: str
    wait: int
    action: Action | None
    """Null if it is best to do nothing."""
    reason: Reason | None = None
    appraisal: Any = None


class Consulted(Outbound, frozen=True):
    ack: str
    answer: Any
    """The game's own."""


class HandoffCode(Outbound, frozen=True):
    """Works once, for `seconds`, in another device's `Hello`. This device then gets a `Bye`."""

    ack: str
    code: str
    seconds: int


class Ping(Outbound, frozen=True):
    n: int


class Moved(Outbound, frozen=True):
    """The room has a new code. After the `Bye` that follows, connect there with the same token."""

    code: str


class Bye(Outbound, frozen=True):
    """The socket is about to close. After a close without it, always reconnect.

    On `server-unknown-token`, `server-removed`, `server-left` and `server-moved`, forget the token.
    """

    code: str
    text: str
    retry: bool
    """Whether the cause will pass, so that the browser should reconnect by itself."""
