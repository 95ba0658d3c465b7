"""A room while it is in memory, and what one input makes of it."""

import math
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass

from msgspec import Struct, field
from msgspec.structs import replace

from fudaba.decks import Deck
from fudaba.engine import Event
from fudaba.kit.cast import Character, Moment
from fudaba.problems import Illegal, Problem
from fudaba.room.bot_seats import BotSeats
from fudaba.room.entries import Change, Entry, Finished
from fudaba.room.live_game import Countdown
from fudaba.room.protocol import Hello, Outbound, Waiting
from fudaba.room.signals import Connection, Effect, Send
from fudaba.room.state import Room, apply


@dataclass(frozen=True)
class Terms:
    """What a shell sets for all its rooms."""

    new_seed: Callable[[], str]
    members: int
    moves_a_game: int


class Agenda(Struct):
    """When things are next due. It is worked out again after each input, so it is never undone."""

    bots: BotSeats = field(default_factory=BotSeats)
    absences: dict[int, float] = {}
    wait: float | None = None
    rest: float | None = None


class Knock(Struct, frozen=True):
    """A newcomer at the door."""

    id: int
    connection: Connection
    hello: Hello
    token: str
    """The one that they will have."""
    claims: int = 0
    """The member whom they say they are."""
    told: Waiting | None = None
    device: int = 0
    """The member whose device they would share. Then `connection` is that of whoever asked."""


class Spoken(Struct, frozen=True):
    """One of a character's lines, in no language yet."""

    seat: int
    character: Character
    moment: Moment
    line: int


class OpenRoom(Room, kw_only=True):
    """Adds what is not stored, because it ends with the connections or the process."""

    code: str
    terms: Terms
    connections: tuple[Connection, ...] = ()
    """A member may have several, so a reload never has to wait for its old socket to close."""
    returning_until: float = -math.inf
    """The room was cut off, as by a restart, so until then its people are on their way back."""
    screens: tuple[Connection, ...] = ()
    """Screens' connections, whose `member` is the screen's id."""
    knocks: tuple[Knock, ...] = ()
    knocked: int = 0
    """The id of the latest knock."""
    missed: Mapping[int, list[Event]] = {}
    """By member, the fleeting events of this game that they are not known to have received."""
    countdown: Countdown = Countdown()
    misses: Mapping[int, int] = {}
    """By member, timeouts in a row in this game."""
    handoffs: Mapping[int, tuple[str, float]] = {}
    """By member, the hashed code that moves their seat, and when it runs out."""
    remarked: tuple[Spoken, ...] = ()
    """In this game."""
    remarked_at: float = -math.inf
    updates: int = 0
    """How many have been sent out."""
    agenda: Agenda = field(default_factory=Agenda)
    uncommitted: "Decision | None" = None

    @property
    def online(self) -> set[int]:
        return {connection.member for connection in self.connections}

    def present(self, now: float) -> set[int]:
        """Who may be dealt in. A deal that was sent again must not overtake those who reconnect."""
        returning = self.roster.members if now < self.returning_until else ()
        return self.online | {member.id for member in returning if not member.away}

    @property
    def screens_on(self) -> set[int]:
        return {connection.member for connection in self.screens}

    @property
    def audience(self) -> tuple[Connection, ...]:
        """Those who are shown the room and its table."""
        return self.connections + self.screens

    @property
    def everyone(self) -> tuple[Connection, ...]:
        if not self.knocks:
            return self.audience
        return (*self.audience, *(knock.connection for knock in self.knocks if not knock.device))

    def hear_from(self, connection: Connection) -> None:
        if connection.member in self.missed and connection in self.connections:
            self.missed = {m: events for m, events in self.missed.items() if m != connection.member}

    def forgive(self, member: int) -> None:
        """They have shown that they are here, so their timeouts no longer count."""
        if self.misses.get(member):
            self.misses = {**self.misses, member: 0}


class Decision:
    """The shell commits `entries` and `finished` together, and only then carries out `effects`."""

    __slots__ = (
        "_before",
        "_steps",
        "cause",
        "effects",
        "entries",
        "finished",
        "new_code",
        "now",
        "refusal",
        "room",
    )

    def __init__(self, room: OpenRoom, now: float) -> None:
        self.room = room
        self.now = now
        self.entries: list[Entry] = []
        self.finished: Finished | None = None
        self.new_code: str | None = None
        """To move the room's log to, in the same commit."""
        self.effects: list[Effect] = []
        self.refusal: Problem | None = None
        """Why the input changed nothing. The shell tells whoever sent it."""
        self.cause: tuple[int, str] | None = None
        """The member and the command to note on the first entry."""
        self._before = copy(room)
        self._steps: int | None = None

    def write(self, entry: Entry, deck: Deck | None = None) -> None:
        room = self.room
        if self.cause and not self.entries:
            entry = replace(entry, by=self.cause[0], command=self.cause[1])
        played = self._steps
        if isinstance(entry, Change) and entry.action and room.game and played is None:
            self._steps = len(room.game.match.steps)
        try:
            apply(room, entry, deck)
        except Illegal:
            self._steps = played  # It changed nothing, so there is no need to play the game again.
            raise
        self.entries.append(entry)

    def send(self, connection: Connection, message: Outbound) -> None:
        self.effects.append(Send(connection, message))

    def tell_all(self, message: Outbound) -> None:
        self.effects += [Send(connection, message) for connection in self.room.connections]

    def undo(self) -> None:
        """Put the room back as it was before the input."""
        room, before = self.room, self._before
        for name in room.__struct_fields__:
            setattr(room, name, getattr(before, name))
        if before.game and self._steps is not None:
            room.game = before.game = before.game.rewound(self._steps)
        self.entries, self.effects = [], []
        self.finished = self.new_code = self._steps = None
