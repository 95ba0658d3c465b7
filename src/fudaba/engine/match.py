"""The checked door to a game: every input is validated, then logged."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic

from msgspec.structs import replace

from fudaba.engine.game import Game, Observation, ViewT
from fudaba.engine.moves import MAX_TEXT, Action, Event, Outcome, Wait
from fudaba.engine.record import FORMAT, INTERRUPT, TIMEOUT, Record, Step
from fudaba.engine.state import OptionsT, Setup
from fudaba.problems import Illegal, Problem

SPEECH = "say"
"""The one verb that carries a player's own words."""


class Match(Generic[OptionsT, ViewT]):
    __slots__ = ("events", "game", "opening", "seed", "setup", "state", "steps")

    def __init__(
        self, game: Game[OptionsT, ViewT], setup: Setup[OptionsT], seed: int | str
    ) -> None:
        self.game = game
        self.setup = setup
        self.seed = str(seed)
        self.events: list[Event] = []
        self.state = game.deal(setup, self.seed, self.events)
        self.opening = self.events[:]
        self.steps: list[Step] = []

    @property
    def wait(self) -> Wait:
        return self.state.wait

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def legal(self, seat: int | None) -> list[Action]:
        if seat is None or self.outcome or not 0 <= seat < self.setup.players:
            return []
        return self.state.legal(seat)

    def view(self, seat: int | None) -> ViewT:
        return self.game.view(self.state, seat)

    def history(self, seat: int | None) -> list[Event]:
        return [event for event in self.events if event.seen_by(seat)]

    def observe(self, seat: int) -> Observation[OptionsT, ViewT]:
        view, legal, history = self.view(seat), self.legal(seat), self.history(seat)
        return Observation(self.game.name, self.setup, seat, self.wait, view, legal, history)

    def check(self, seat: int, action: Action, wait_id: int | None = None) -> None:
        """Raise `Illegal`, with the reason, unless the seat may do this now."""
        if self.outcome:
            raise Illegal("engine-over")
        if wait_id is not None and wait_id != self.wait.id:
            raise Illegal("engine-stale")
        if not 0 <= seat < self.setup.players:
            raise Illegal("engine-no-seat")
        bare = replace(action, cards=tuple(sorted(action.cards)), text="", ms=0)
        if not self.state.allows(seat, bare):
            awaited = seat in self.wait.seats
            general = Illegal("engine-not-allowed" if awaited else "engine-not-your-turn")
            raise self.state.why_not(seat, bare) or general
        if action.verb == SPEECH and not 0 < len(action.text.strip()) <= MAX_TEXT:
            raise Illegal("engine-text-length", high=MAX_TEXT)
        allowed_ms = self.wait.seconds * 1000 if self.wait.kind == "race" else 0
        if (action.text and action.verb != SPEECH) or not 0 <= action.ms <= allowed_ms:
            raise Illegal("engine-not-allowed")

    def play(self, seat: int, action: Action, wait_id: int | None = None) -> Step:
        """Carry out a seat's move. A refused one raises `Illegal` and changes nothing."""
        self.check(seat, action, wait_id)
        action = replace(action, cards=tuple(sorted(action.cards)), text=action.text.strip())
        before = len(self.events)
        self.state.apply(seat, action)
        return self._log(seat, action, before)

    def expire(self) -> Step:
        """The current wait has run out."""
        if self.outcome:
            raise Illegal("engine-over")
        before, wait = len(self.events), self.wait
        if wait.kind in ("turn", "sealed"):
            self.state.announce("timeout", seats=list(wait.seats))
        self.state.timeout()
        return self._log(None, TIMEOUT, before)

    def interrupt(self) -> Step:
        """Play was halted. A race in progress is flipped again."""
        before = len(self.events)
        self.state.interrupt()
        return self._log(None, INTERRUPT, before)

    def redo(self, seat: int | None, action: Action) -> Step:
        """Carry out a logged input."""
        if seat is not None:
            return self.play(seat, action)
        if action == TIMEOUT:
            return self.expire()
        if action == INTERRUPT:
            return self.interrupt()
        raise Illegal("engine-not-allowed")

    def _log(self, seat: int | None, action: Action, before: int) -> Step:
        step = Step(seat, action, self.events[before:])
        self.steps.append(step)
        return step

    def record(self, names: Sequence[str] = ()) -> Record:
        """The game so far. It holds the seed, so nobody may have it until the game is over."""
        return Record(
            format=FORMAT if self.setup.deck.has_inventions else 1,
            game=self.game.name,
            rules_version=self.game.rules_version,
            options=self.setup.options.values(),
            deck=self.setup.deck,
            names=list(names) or [f"P{seat + 1}" for seat in range(self.setup.players)],
            seed=self.seed,
            opening=self.opening,
            steps=self.steps[:],
            outcome=self.outcome,
        )


def replay(game: Game[Any, Any], record: Record) -> Iterator[Match[Any, Any]]:
    """Play a record again, yielding the one match after the deal and after each step.

    Raises a `Problem` at the first step that today's rules play out differently.
    """
    match = Match(game, game.setup(len(record.names), record.options, record.deck), record.seed)
    if match.opening != record.opening:
        raise Problem("engine-record-differs", step=0)
    yield match
    for number, step in enumerate(record.steps, 1):
        try:
            same = match.redo(step.seat, step.action).events == step.events
        except Illegal:
            same = False
        if not same:
            raise Problem("engine-record-differs", step=number)
        yield match
    if match.outcome != record.outcome:
        raise Problem("engine-record-differs", step=len(record.steps))
