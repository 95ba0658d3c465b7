"""Who is in a room and what they will play next: all of a room that outlasts a game.

These types are stored, so a new field needs a default.
"""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fudaba.kit.cast import CAST
from fudaba.problems import Problem
from fudaba.room.codes import hashed
from fudaba.room.names import free_name, name_key
from fudaba.room.protocol import Door, Level
from fudaba.text import Language, say

_RESULTS_KEPT = 20
_FORMER_KEPT = 40


class Member(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    bot: Level | None = None
    token: str = ""
    """Hashed."""
    away: bool = False
    """A bot stands in."""
    sitting_out: bool = False
    benched: bool = False
    streak: int = 0
    """Games played in a row. When seats are short, the longest streak gives up its seat."""
    games: int = 0
    wins: int = 0
    points: int = 0
    device: int = 0
    """The member whose device they share, and whose token theirs is made from."""
    character: str = ""
    """A bot's, by its id in `CAST`. Those from the first releases have none."""
    program: bool = False

    @property
    def can_host(self) -> bool:
        return not (self.bot or self.program or self.device)

    @property
    def sits_at(self) -> int:
        return self.device or self.id


class Screen(Struct, frozen=True):
    id: int
    """Numbered along with the members."""
    token: str
    """Hashed."""


class GameResult(Struct, frozen=True, omit_defaults=True):
    number: int
    game: str
    names: tuple[str, ...]
    ranks: tuple[int, ...]
    members: tuple[int, ...] = ()
    replay: str | None = None
    query: str = ""
    preset: str | None = None
    levels: tuple[Level | None, ...] = ()


class Roster(Struct, frozen=True, omit_defaults=True):
    """Its methods give a changed copy, which takes the room's one's place through an entry."""

    game: str
    query: str
    level: Level
    """Of the bots that fill empty seats and stand in for people."""
    members: tuple[Member, ...] = ()
    joined: int = 0
    """The id of the latest member or screen."""
    host: int = 0
    dealt: int = 0
    """The number of the latest game."""
    deal_for: int = 0
    """The size of the table to deal as soon as the host connects."""
    guided: bool = False
    paused: bool = False
    notice: str | None = None
    results: tuple[GameResult, ...] = ()
    held: bool = False
    door: Door = "open"
    absent_host: int = 0
    former: tuple[Member, ...] = ()
    """Those who have left, but have games in the standings."""
    untold: tuple[str, ...] = ()
    """The hashed tokens of people who were removed while they were offline."""
    queries: dict[str, str] = {}
    unseen: tuple[int, ...] = ()
    """The seats on a shared device whose look the clock waits for."""
    looking: int | None = None
    """The seat whose own time is running."""
    screens: tuple[Screen, ...] = ()

    def find(self, member_id: int) -> Member | None:
        for member in self.members:
            if member.id == member_id:
                return member
        return None

    def member(self, member_id: int) -> Member:
        if member := self.find(member_id):
            return member
        raise Problem("server-no-such-member")

    def bearer(self, token: str) -> Member | None:
        owners, _, number = token.rpartition("/")
        by_token = {member.token: member for member in self.members}
        if owner := by_token.get(hashed(owners)):
            return next(
                (m for m in self.members if m.device == owner.id and str(m.id) == number), None
            )
        return by_token.get(hashed(token))

    def with_owner(self, member_id: int) -> list[Member]:
        """The member, and those who share their device."""
        return [member for member in self.members if member_id in (member.id, member.device)]

    def give_token(self, member_id: int, token: str) -> "Roster":
        """For another device. Those who share theirs go along, and a sharer goes alone."""
        return self.amend(member_id, token=hashed(token), device=0)

    def screen_bearing(self, token: str) -> Screen | None:
        return next((screen for screen in self.screens if screen.token == hashed(token)), None)

    def amend(self, member_id: int, **changes: Any) -> "Roster":
        old = self.member(member_id)
        members = [replace(old, **changes) if each is old else each for each in self.members]
        return replace(self, members=tuple(members))

    def mark_away(self, member_ids: Collection[int], away: bool = True) -> "Roster":
        members = [replace(m, away=away) if m.id in member_ids else m for m in self.members]
        return replace(self, members=tuple(members))

    # Coming and going.

    def names(self, besides: int = 0) -> list[str]:
        return [member.name for member in self.members + self.former if member.id != besides]

    def namesake(self, name: str, program: bool) -> Member | None:
        """A person's is a person, and a program's a program."""
        alike = (m for m in self.members + self.former if not m.bot and m.program == program)
        return next((each for each in alike if name_key(each.name) == name_key(name)), None)

    def add_person(self, name: str, lang: Language, token: str, program: bool = False) -> "Roster":
        name = free_name(name, self.names(), lang)
        return self._add(Member(self.joined + 1, name, token=hashed(token), program=program))

    def add_to_device(self, name: str, lang: Language, device: int) -> "Roster":
        name = free_name(name, self.names(), lang)
        return self._add(Member(self.joined + 1, name, device=self.member(device).id))

    def add_bot(self, level: Level, lang: Language) -> "Roster":
        """One who has left comes back to their place in the standings."""
        if back := next((m for m in self.former if m.character and m.bot == level), None):
            return self.bring_back(back.id).amend(back.id, sitting_out=False)
        character, name = self._casting(level, lang)
        return self._add(Member(self.joined + 1, name, level, character=character))

    def set_level(self, member_id: int, level: Level, lang: Language) -> "Roster":
        """A character has one level, so another takes over the place."""
        member = self.member(member_id)
        if not member.bot:
            raise Problem("server-not-a-bot")
        if member.bot == level:
            return self
        character, name = self._casting(level, lang)
        return self.amend(member_id, bot=level, name=name, character=character)

    def _casting(self, level: Level, lang: Language) -> tuple[str, str]:
        """The id and name of the level's first character who is not here, and has no namesake."""
        here = {member.character for member in self.members + self.former}
        taken = {name_key(name) for name in self.names()}
        for each in CAST.values():
            is_free = each.level == level and each.id not in here
            if is_free and name_key(each.name(lang)) not in taken:
                return each.id, each.name(lang)
        return "", free_name(say(lang, "cast-nobody"), self.names(), lang)

    def _add(self, member: Member) -> "Roster":
        host = self.host or (member.id if member.can_host else 0)
        return replace(self, members=(*self.members, member), joined=member.id, host=host)

    def remove(self, member_id: int, online: Collection[int]) -> "Roster":
        gone = self.with_owner(self.member(member_id).id)
        former = [
            *self.former,
            *(replace(m, token="", away=False, device=0) for m in gone if m.games),
        ]
        rest = replace(
            self,
            members=tuple(m for m in self.members if m not in gone),
            former=tuple(sorted(former, key=lambda m: m.points)[-_FORMER_KEPT:]),
        )
        return rest.pass_host(online) if member_id == self.host else rest

    def expel(self, member_id: int, online: Collection[int]) -> "Roster":
        """Remove a person so that they stay out, and hear of it when they next connect."""
        untold = None if member_id in online else self.member(member_id).token
        return self.remove(member_id, online).shut_out(untold)

    def shut_out(self, untold: str | None) -> "Roster":
        """After a removal. `untold` is the hashed token of one who was not there to be told."""
        door = "ask" if self.door == "open" else self.door
        tokens = (*self.untold, untold)[-_FORMER_KEPT:] if untold else self.untold
        return replace(self, door=door, untold=tokens)

    def bring_back(self, member_id: int) -> "Roster":
        back = [member for member in self.former if member.id == member_id]
        former = tuple(member for member in self.former if member not in back)
        return replace(self, members=(*self.members, *back), former=former)

    def make_host(self, member_id: int) -> "Roster":
        absent = 0 if member_id == self.absent_host else self.absent_host
        return replace(self, host=member_id, absent_host=absent)

    def pass_host(self, online: Collection[int]) -> "Roster":
        """To whoever has been here longest, of those online if there are any."""
        people = [member.id for member in self.members if member.can_host]
        otherwise = self.absent_host or min(people, default=0)
        return self.make_host(next((person for person in people if person in online), otherwise))

    # From game to game.

    def lineup(self, most: int, online: Collection[int]) -> list[int]:
        """Who gets the seats: people before bots, and those who have waited before the rest."""
        keen = [m for m in self.members if not m.sitting_out and (m.bot or m.id in online)]
        keen.sort(key=lambda m: (m.bot is not None, m.program, m.streak))
        return sorted(member.id for member in keen[:most])

    def seat_next_game(
        self, size: int, online: Collection[int], lang: Language
    ) -> tuple["Roster", list[int]]:
        """Fill a table, with new bots if need be. Also gives who sits in each seat."""
        roster, seats = self.mark_away(online, False), self.lineup(size, online)
        while len(seats) < size:
            roster = roster.add_bot(self.level, lang)
            seats.append(roster.members[-1].id)
        members = tuple(
            replace(m, streak=max(m.streak, 0) + 1 if m.id in seats else 0) for m in roster.members
        )
        roster = replace(roster.clear_table(), members=members, dealt=self.dealt + 1)
        return roster if self.dealt else replace(roster, guided=self.guided, held=self.held), seats

    def clear_table(self, notice: str | None = None) -> "Roster":
        roster = replace(self, paused=False, guided=False, held=False, deal_for=0, notice=notice)
        return replace(roster, unseen=(), looking=None)

    def set_game(self, game: str, query: str) -> "Roster":
        last = {**self.queries, self.game: self.query, game: query}
        return replace(self, game=game, query=query, queries={g: q for g, q in last.items() if q})

    def score(self, result: GameResult) -> "Roster":
        roster = replace(self, results=(*self.results, result)[-_RESULTS_KEPT:])
        for member_id, rank in zip(result.members, result.ranks, strict=True):
            if member := self.find(member_id):
                beaten = sum(other > rank for other in result.ranks)
                roster = roster.amend(
                    member_id,
                    games=member.games + 1,
                    wins=member.wins + (rank == 1 and beaten > 0),
                    points=member.points + beaten,
                )
        return roster
