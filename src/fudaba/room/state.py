"""A room as its log has it. `apply` is the only place where that changes, live or on loading."""

import logging
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from fudaba.decks import Deck
from fudaba.games import GAMES, Arrangement
from fudaba.kit.cast import CAST, Character
from fudaba.problems import Problem
from fudaba.room.arrangements import deck_named, read_arrangement
from fudaba.room.entries import Base, Change, Chat, Entry, Line, Note, decode
from fudaba.room.live_game import LiveGame
from fudaba.room.protocol import Level
from fudaba.room.roster import Roster

CHAT_KEPT = 50
GAME_LOST = "server-game-lost"
_COMMANDS_KEPT = 32
_log = logging.getLogger(__name__)


class Room(Struct, kw_only=True):
    """Apart from the match, a field is replaced and never changed, so a shallow copy keeps it."""

    roster: Roster
    deck: Deck | None = None
    """The one that the roster's query and the game's name, if they do."""
    game: LiveGame | None = None
    left: int | None = None
    """Milliseconds that the game's wait had left at the last entry, unless that began it."""
    bots: Mapping[int, Level] = {}
    """The seats that bots play, for themselves or for someone who is away or gone."""
    characters: Mapping[int, Character] = {}
    """By seat. A stand-in has none, nor has a bot whose level was changed since the deal."""
    people: int = 0
    """How many have a seat."""
    devices: int = 0
    """How many devices they have between them."""
    chat: tuple[Line | Note, ...] = ()
    done: Mapping[int, tuple[str, ...]] = {}
    """Each member's latest commands that were carried out, so that a retry counts once."""

    @property
    def arrangement(self) -> Arrangement:
        """Of the next game."""
        return read_arrangement(self.roster.game, self.roster.query, self.deck)

    @property
    def next_line(self) -> int:
        return self.chat[-1].number + 1 if self.chat else 1

    @property
    def playing(self) -> LiveGame | None:
        """The game on the table, unless it is over."""
        return self.game if self.game and not self.game.match.outcome else None

    @property
    def timed(self) -> bool:
        """People at one device take all the time they like, unless time is the game."""
        if not (game := self.playing) or self.awaits_a_look:
            return False
        at_once = bool(game.shared) and game.sharing.together
        return game.match.wait.strict or self.devices > 1 or at_once

    @property
    def awaits_a_look(self) -> bool:
        roster = self.roster
        if not roster.unseen or roster.looking is not None:
            return False
        return any(seat not in self.bots for seat in roster.unseen)


def apply(room: Room, entry: Entry, deck: Deck | None = None) -> None:
    """`deck` is needed when the entry names another than the room has."""
    match entry:
        case Change(action=action):
            if action:
                assert room.game
                wait = room.game.match.wait
                room.game.match.redo(entry.seat, action)
                room.left = entry.left if room.game.match.wait.id == wait.id else None
            elif room.game and entry.left is not None:
                room.left = entry.left
            if entry.roster:
                _take_roster(room, entry.roster)
        case Base(deal=deal):
            room.deck, room.game, room.left = deck or room.deck, None, None
            if deal:
                room.game = LiveGame(deal, read_arrangement(deal.game, deal.query, room.deck))
            _take_roster(room, entry.roster)
        case Chat() if line := entry.said or entry.noted:
            # The first format did not number its lines.
            line = replace(line, number=line.number or room.next_line)
            room.chat = (*room.chat, line)[-CHAT_KEPT:]
    if entry.command:
        latest = (*room.done.get(entry.by, ()), entry.command)[-_COMMANDS_KEPT:]
        room.done = {**room.done, entry.by: latest}


def _take_roster(room: Room, roster: Roster) -> None:
    room.roster = roster
    seated = [roster.find(member) for member in room.game.deal.seats] if room.game else []
    people = [seat for seat, member in enumerate(seated) if member and not member.bot]
    devices = room.game.deal.devices if room.game else ()
    room.people = len(people)
    room.devices = len({devices[seat] for seat in people} if devices else people)
    room.bots = {
        seat: (member and member.bot) or roster.level
        for seat, member in enumerate(seated)
        if member is None or member.bot or member.away
    }
    names = room.game.deal.names if room.game else ()
    room.characters = {
        seat: CAST[member.character]
        for seat, member in enumerate(seated)
        if member and member.character in CAST and member.name == names[seat]
    }


class Log:
    """The end of a room's log, from its last base or before. Each row is a kind and a body."""

    def __init__(self, rows: Sequence[tuple[str, bytes]]) -> None:
        read = [decode(kind, body) for kind, body in rows]
        base = max((at for at, (kind, _) in enumerate(rows) if kind == Base.kind), default=0)
        self._earlier = [entry for entry in read[:base] if entry]
        self._current = [entry for entry in read[base:] if entry]
        self._intact = all(read[at] or rows[at][0] == Chat.kind for at in range(base, len(rows)))
        rosters = [e.roster for e in read if isinstance(e, Base | Change) and e.roster]
        if not rosters:
            raise Problem("server-room-damaged")
        self.roster = rosters[-1]

    @property
    def deck_named(self) -> str | None:
        """The digest of the deck that `load` needs."""
        deal = next((entry.deal for entry in self._current if isinstance(entry, Base)), None)
        named = deal or self.roster
        return deck_named(named.game, named.query)

    def load(self, deck: Deck | None, check: Callable[[Room], object]) -> Room:
        """The room. A game that cannot be played again, or fails `check`, is all that is lost."""
        try:
            if not self._intact:
                raise ValueError("the log is damaged")
            room = self._apply([*map(_without_game, self._earlier), *self._current], deck)
            check(room)
        except Exception:
            _log.exception("game could not be resumed")
            room = self._apply([*map(_without_game, self._earlier + self._current)], deck)
            roster = room.roster
            was_over = bool(roster.results) and roster.results[-1].number == roster.dealt
            apply(room, Base(roster.clear_table(None if was_over else GAME_LOST)))
        try:
            _ = room.arrangement
        except Problem:
            apply(room, Change(_with_standard_rules(room.roster)))
        return room

    def _apply(self, entries: list[Entry], deck: Deck | None) -> Room:
        room = Room(roster=self.roster, deck=deck)
        for entry in entries:
            apply(room, entry)
        return room


def _without_game(entry: Entry) -> Entry:
    if isinstance(entry, Chat):
        return entry
    return replace(entry, deal=None) if isinstance(entry, Base) else replace(entry, action=None)


def _with_standard_rules(roster: Roster) -> Roster:
    game = roster.game if roster.game in GAMES else next(iter(GAMES))
    return replace(roster, game=game, query="", deal_for=0, notice="server-rules-reset")
