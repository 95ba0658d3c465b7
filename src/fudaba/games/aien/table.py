"""What lies on an Aien Kien table, and how turns and the stock go round. The rules build on it."""

from dataclasses import dataclass, field

from msgspec import Struct

from fudaba.engine import Outcome, State, Wait, ranks_by
from fudaba.engine.piles import take
from fudaba.games.aien.matching import Matching
from fudaba.games.aien.options import Options

_UNDEALT = Matching()


class Peek(Struct, frozen=True):
    """A hand as a player saw it. They are shown it until they next play."""

    seat: int
    target: int
    cards: tuple[int, ...]


@dataclass(slots=True, eq=False)
class Table(State[Options]):
    matching: Matching = _UNDEALT
    stock: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    dealer: int = 0
    turn: int = 0
    direction: int = 1
    named: str | None = None
    """The attribute that a wild card named."""
    penalty: int = 0
    drawn: int | None = None
    """The card just drawn, while the player may still play it."""
    missed_call: int | None = None
    """Who can be caught until the next move."""
    finished: list[int] = field(default_factory=list)
    passes: int = 0
    turns: int = 0
    peeks: list[Peek] = field(default_factory=list)

    def _end_turn(self, steps: int = 1) -> None:
        self.drawn = None
        self.turns += 1
        while steps:
            self.turn = (self.turn + self.direction) % self.players
            if self.hands[self.turn]:
                steps -= 1
        if self.passes >= self.players - len(self.finished):
            self._rank("blocked")
        elif self.turns >= self.options.turn_limit:
            self._rank("turn_limit")
        elif self.missed_call is None:
            self._ask("stack" if self.penalty else "turn")
        else:
            others = tuple(self._others(self.missed_call))
            self.wait_for("catch", "floor", others, self.options.catch_seconds, strict=True)

    def _begin_turn(self) -> None:
        self._ask("stack" if self.penalty else "turn")

    def _ask(self, name: str) -> None:
        self.wait = Wait(self.wait.id + 1, name, "turn", (self.turn,), self.options.turn_seconds)

    def _others(self, seat: int) -> list[int]:
        """Those still playing, in turn order after `seat`."""
        others, other = [], seat
        while (other := (other + self.direction) % self.players) != seat:
            if self.hands[other]:
                others.append(other)
        return others

    def _can_draw(self) -> bool:
        return bool(self.stock) or len(self.discards) > 1

    def _from_stock(self, count: int) -> list[int]:
        if len(self.stock) < count and len(self.discards) > 1:
            self.stock[:0] = self.rng.shuffled(self.discards[:-1])
            del self.discards[:-1]
            self.announce("refilled")
        return take(self.stock, count)

    def _give(self, seat: int, cards: list[int], why: str) -> None:
        self.hands[seat] += cards
        if self.events is not None:
            self.announce("drew", seat=seat, count=len(cards), why=why)
            if cards:
                self.tell(seat, "took", cards=cards)

    def _rank(self, reason: str) -> None:
        counts = tuple([len(hand) for hand in self.hands])
        merits = [-count for count in counts]
        for place, seat in enumerate(self.finished):
            merits[seat] = self.players - place
        self.finish(Outcome(ranks_by(merits), counts, reason))
