"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from fudaba.engine import Action, Observation, Record, Rng, Wait


class Bot(ABC):
    """Chooses for one seat. It keeps nothing between calls, so it can take over at any moment."""

    @abstractmethod
    def choose(self, seen: Observation[Any, Any], rng: Rng) -> Action | None:
        """One of `seen.legal`, or None to do nothing.

        A bot is asked when its seat is awaited, except in a pause. In a race it is asked once,
        and sets the action's `ms` to its reaction time. On an open floor it is asked again
        whenever something has happened. Doing nothing on a turn lets the time run out.
        """


class ReflexBot(Bot):
    """Needs only the legal actions, so a simulation can skip building its view and history."""

    @abstractmethod
    def pick(self, wait: Wait, legal: list[Action], rng: Rng) -> Action | None:
        """As `choose`. `legal` is never empty."""

    def choose(self, seen: Observation[Any, Any], rng: Rng) -> Action | None:
        return self.pick(seen.wait, seen.legal, rng) if seen.legal else None


class RandomBot(ReflexBot):
    def pick(self, wait: Wait, legal: list[Action], rng: Rng) -> Action | None:
        return rng.choice(legal)


class Better(Struct, frozen=True):
    action: Action | None
    gain: float
    unit: str
    """Of `gain`. It is worded by `GAME-gain-UNIT`, or else by `bots-gain-UNIT`."""


class Reason(Struct, frozen=True):
    """One line, worded by `GAME_coach-CODE`. Arguments are named as an event's are.

    Those named `card` or `cards`, or that end in `_card` or `_cards`, are drawn as pictures.
    """

    code: str
    args: dict[str, Any] = {}


class Advice(Struct, frozen=True):
    action: Action | None
    """None if it is best to do nothing."""
    reason: Reason | None = None
    appraisal: Any = None
    """A fuller account, which the game's `web/appraisal.js` draws."""


class Coach(Bot):
    """A game's best judgement. What it chooses is the hint."""

    def explain(self, seen: Observation[Any, Any], action: Action | None) -> Reason | None:
        """Why `action`, which this coach chose, is good, from what the seat can see."""
        return None

    def advise(self, seen: Observation[Any, Any], rng: Rng) -> Advice:
        """The hint and its reason. Override it where one search gives both."""
        action = self.choose(seen, rng)
        return Advice(action, self.explain(seen, action))

    @abstractmethod
    def improve(self, seen: Observation[Any, Any], played: Action, rng: Rng) -> Better | None:
        """A move that was clearly better than the one played, if there was one."""


class Debrief(Struct, frozen=True):
    """A piece of one seat's match, looked back on. The game's `web/debrief.js` draws it."""

    moves: Mapping[int, Any]
    """By their index in `Record.steps`."""
    tally: Any
    resume: int | None
    """The step at which the next piece starts, or None after the last."""


Mover = Callable[[int, Rng], Action | None]
"""Gives a seat's move."""


class Bots(Struct, frozen=True):
    levels: Mapping[str, Bot]
    coach: Coach
    debrief: Callable[[Record, int, int], Debrief] | None = None
    """Given a record, a seat, and the step to start at."""
    quick: Callable[[Any], Mover] | None = None
    """For the lab: `normal`, on the state of one game, without a view for each move. A test
    holds that it plays exactly as `normal` does, so it uses nothing that a seat cannot see."""
