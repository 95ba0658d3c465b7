"""The interface by which everything else knows a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from msgspec import Struct

from fudaba.decks import Deck, default_deck
from fudaba.engine.chance import Rng
from fudaba.engine.moves import Action, Event, Wait
from fudaba.engine.options import Value
from fudaba.engine.state import OptionsT, Setup, State
from fudaba.problems import Problem

ViewT = TypeVar("ViewT")
StateT = TypeVar("StateT", bound=State[Any])


class Observation(Struct, Generic[OptionsT, ViewT], frozen=True):
    """All that one seat knows. It is what a bot is given, and holds no path to the state."""

    game: str
    setup: Setup[OptionsT]
    seat: int
    wait: Wait
    view: ViewT
    legal: list[Action]
    history: Sequence[Event]
    names: Sequence[str] = ()
    """By seat, in a room."""
    voice: str = ""
    """A bot's way of speaking, in a room."""

    def blank(self, state: type[StateT], rng: Rng) -> StateT:
        """An undealt state at this wait, for a game's `sample` to fill in."""
        return state(self.setup.options, self.setup.deck, self.setup.players, rng, None, self.wait)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, ViewT]):
    name: str
    rules_version: int
    """Raised whenever the same seed and inputs would play out differently."""
    earlier_rules: Mapping[int, type[State[OptionsT]]] = field(default_factory=dict)
    """By version, the rules as they were, under which a game that was dealt then goes on."""
    seats: range
    usual_players: int
    uses_deck: bool = True
    options: type[OptionsT]
    presets: Mapping[str, Mapping[str, Value]]
    guided_rules: Mapping[str, Value] = field(default_factory=dict)
    """Slower clocks for a first game, whose player is reading the guide as well as the cards."""
    resolve: Callable[[OptionsT, Deck, int], OptionsT]
    """Fills in what depends on the table, or raises why the combination cannot work."""
    state: type[State[OptionsT]]
    view: Callable[[Any, int | None], ViewT]
    """What a seat may see of the state. A spectator's seat is None."""
    sample: Callable[[Observation[OptionsT, ViewT], Rng], State[OptionsT]]
    """A whole state that fits an observation, with the unseen cards dealt at random."""

    def as_of(self, version: int) -> "Game[OptionsT, ViewT]":
        earlier = self.earlier_rules.get(version)
        return replace(self, rules_version=version, state=earlier) if earlier else self

    def setup(
        self,
        players: int | None = None,
        rules: Mapping[str, Value] | None = None,
        deck: Deck | None = None,
    ) -> Setup[OptionsT]:
        """Check a table before the deal. Raises a `Problem` with the reason if it cannot work."""
        players = self.usual_players if players is None else players
        if players not in self.seats:
            low, high = self.seats[0], self.seats[-1]
            code = "engine-exact-players" if low == high else "engine-players"
            raise Problem(code, low=low, high=high, count=players)
        if deck is None or not self.uses_deck:
            deck = default_deck()
        options = self.options.read(rules or {}, deck)
        return Setup(self.resolve(options, deck, players), deck, players)

    def deal(
        self, setup: Setup[OptionsT], seed: int | str, events: list[Event] | None = None
    ) -> State[OptionsT]:
        state = self.state(setup.options, setup.deck, setup.players, Rng(seed, "deal"), events)
        state.start()
        return state
