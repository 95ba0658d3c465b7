"""What the lab measures in any game. A game's own module adds to it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from fudaba.engine import Action, Event, Outcome, State
from fudaba.engine.options import Value

StateT = TypeVar("StateT", bound=State[Any])

Counts = dict[str, tuple[int, int]]
"""One game's part in each figure: so many, out of so many.

A figure is the sum of the first numbers over the sum of the second. A name that ends in `_rate`
is a share of a whole, and `NAME:ITEM` is one of a series. Every game of a table gives the same
names, with (0, 0) where it has no part.
"""


class Played(Struct, Generic[StateT], gc=False):
    """A finished game, as the lab saw it."""

    state: StateT
    outcome: Outcome
    order: Sequence[int]
    """The seats, from the one that began."""
    standings: list[Sequence[int]]
    events: list[Event]
    verbs: list[str]
    """Of every move made, in no set order."""
    notes: list[Any]
    seconds: float
    """On the virtual clock."""

    def told(self, code: str) -> list[dict[str, Any]]:
        """The details of each event of one kind."""
        return [event.args for event in self.events if event.code == code]


class General(Generic[StateT]):
    thinking_seconds = 6
    """How long a person is assumed to take over a move."""
    standing_every = 1
    """How many waits pass between looks at who is ahead."""
    needs_events = True
    """Events cost as much as the rules do, so figures that can do without them should."""
    watched = ""
    """The name of the turn at which `note` is called."""
    has_teams = False
    """Several winners are then no tie."""
    headline: tuple[str, ...] = ("tie_rate",)
    """The figures that say most about this game, after its length."""
    skill = ("skill_win_rate", "bot_win_rate:1")
    """The figure for how much skill matters, and which one of the `skill_table` it is."""
    wishes: tuple[str, ...] = ("fair", "skill", "comebacks")
    """What a host can ask for here, besides a length."""
    knobs: ClassVar[Mapping[str, Sequence[Value]]] = {}
    """The house rules that the lab may change to grant a wish, and the values that it tries."""

    @property
    def has_yaku(self) -> bool:
        return "yaku" in self.wishes

    def skill_table(self, bot: str, players: int) -> tuple[str, ...]:
        return (bot, *["random"] * (players - 1))

    def assumptions(self, bots: Sequence[str]) -> list[tuple[str, dict[str, Any]]]:
        """What else the figures rest on, as messages and their variables."""
        return []

    def order(self, state: StateT) -> Sequence[int]:
        """The seats of a game just dealt, from the one that begins."""
        dealer = getattr(state, "dealer", 0)
        return [*range(dealer, state.players), *range(dealer)]

    def standing(self, state: StateT) -> Sequence[int]:
        """How well each seat is doing, more being better. Empty where nobody is ever ahead."""
        return ()

    def halfway(self, played: Played[StateT]) -> Sequence[int]:
        """The standing from which a comeback is judged."""
        return played.standings[len(played.standings) // 2]

    def note(self, state: StateT, action: Action | None) -> Any:
        """What to remember of a watched turn, just before its move is made."""

    def turns(self, played: Played[StateT]) -> int:
        return len(played.verbs)

    def own(self, played: Played[StateT]) -> Counts:
        return {}

    def by_yaku(self, played: Played[StateT]) -> Counts:
        """`held_rate`, `made_rate`, `stolen_rate` and `won_rate`, by yaku's number, or None."""
        return {}
