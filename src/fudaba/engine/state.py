"""The base of every game's state. Its methods are the unchecked path; `Match` is the door."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from fudaba.decks import Deck
from fudaba.engine.chance import Rng
from fudaba.engine.moves import Action, Event, Outcome, Wait, WaitKind
from fudaba.engine.options import HouseRules
from fudaba.problems import Illegal, Problem

OptionsT = TypeVar("OptionsT", bound=HouseRules)

_JANKEN = ("rock", "scissors", "paper")  # Each beats the next.
_NOT_STARTED = Wait(0, "", "pause", (), 0)


class Setup(Struct, Generic[OptionsT], frozen=True, cache_hash=True):
    """What is fixed before the deal. `Game.setup` makes one that is known to work."""

    options: OptionsT
    deck: Deck
    players: int


@dataclass(slots=True, eq=False)
class State(ABC, Generic[OptionsT]):
    """A game in progress. Subclasses keep only lists and immutable values, so `clone` holds."""

    options: OptionsT
    deck: Deck
    players: int
    rng: Rng
    events: list[Event] | None = None
    """Where events go. Search leaves it off."""
    wait: Wait = _NOT_STARTED
    outcome: Outcome | None = None
    hands: list[list[int]] = field(default_factory=list)

    @abstractmethod
    def start(self) -> None:
        """Deal, and begin the first wait."""

    @abstractmethod
    def legal(self, seat: int) -> list[Action]:
        """Every action open to the seat. It must depend only on what the seat can see."""

    @abstractmethod
    def apply(self, seat: int, action: Action) -> None:
        """Carry out a legal action."""

    @abstractmethod
    def timeout(self) -> None:
        """Carry on after the current wait has run out."""

    @abstractmethod
    def all_cards(self) -> list[int]:
        """Every card in the game, wherever it lies."""

    def allows(self, seat: int, action: Action) -> bool:
        """A game may also allow ways of talking that are too many for `legal` to list."""
        return action in self.legal(seat)

    def why_not(self, seat: int, action: Action) -> Illegal | None:
        """The game's own reason that an action is not legal, where it has one."""
        return None

    def caution(self, action: Action) -> Problem | None:
        """A warning for the mover to see first. The action has not been checked yet."""
        return None

    def race_claimed_at(self) -> int | None:
        """Once a race has a winning press: the reaction time past which no other can matter."""
        return None

    def interrupt(self) -> None:
        """Play was halted, by a pause or a restart. Only a race needs to care."""
        return

    def clone(self) -> Self:
        """An independent copy with events off, for search."""
        twin = object.__new__(type(self))
        for name in self.__dataclass_fields__:
            value = getattr(self, name)
            if type(value) is list and name != "events":
                is_nested = value and type(value[0]) is list
                value = [inner[:] for inner in value] if is_nested else value[:]
            setattr(twin, name, value)
        twin.rng, twin.events = self.rng.clone(), None
        return twin

    # What the rules are written with.

    def announce(self, code: str, /, *, fleeting: bool = False, **args: Any) -> None:
        if self.events is not None:
            self.events.append(Event(code, args, None, fleeting))

    def tell(self, seat: int, code: str, /, **args: Any) -> None:
        if self.events is not None:
            self.events.append(Event(code, args, seat))

    def wait_for(
        self,
        name: str,
        kind: WaitKind,
        seats: tuple[int, ...],
        seconds: float,
        strict: bool = False,
    ) -> None:
        self.wait = Wait(self.wait.id + 1, name, kind, seats, seconds, strict or not seats)

    def await_only(self, seats: tuple[int, ...]) -> None:
        """Change who is awaited. The wait and its clock go on."""
        wait = self.wait
        self.wait = Wait(wait.id, wait.name, wait.kind, seats, wait.seconds, wait.strict)

    def answered(self, seat: int) -> None:
        """Stop waiting for this seat. After the last one, carry on as when time is up."""
        seats = self.wait.seats
        at = seats.index(seat)
        self.await_only(left := seats[:at] + seats[at + 1 :])
        if not left:
            self.timeout()

    def finish(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.wait_for("over", "over", (), 0)
        winners = [seat for seat, rank in enumerate(outcome.ranks) if rank == 1]
        self.announce("over", seats=winners, reason=outcome.reason)

    @property
    def everyone(self) -> tuple[int, ...]:
        return tuple(range(self.players))

    def janken(self) -> int:
        """Play janken down to one winner. The event lists the throws that put someone out."""
        left = list(range(self.players))
        throws = []
        while len(left) > 1:
            thrown = {seat: self.rng.below(3) for seat in left}
            shapes = set(thrown.values())
            if len(shapes) == 2:
                left = [seat for seat in left if (thrown[seat] + 1) % 3 in shapes]
                throws.append([[seat, _JANKEN[shape]] for seat, shape in thrown.items()])
        self.announce("janken", seat=left[0], throws=throws)
        return left[0]
