"""One game on a virtual clock: whom to ask next, and what happens when they have answered."""

from collections.abc import Generator, Sequence
from typing import Any

from fudaba.engine import Action, Event, Game, Observation, Rng, Setup, State, Wait

LOOKING_SECONDS = 5
"""How long people take over a pause that they can end."""
SPEAKING_SECONDS = 4
"""How long one action on an open floor takes."""
MOST_WAITS = 100_000
"""A game that is still going after so many is taken to be endless."""

Asking = Generator[int, Action | None, None]
"""Yields each seat that is to be asked, and is sent its legal move, or None for no move."""


class Sitting:
    __slots__ = (
        "_histories",
        "_key",
        "_streams",
        "game",
        "seconds",
        "setup",
        "state",
        "thoughts",
        "verbs",
    )

    def __init__(
        self, game: Game[Any, Any], setup: Setup[Any], state: State[Any], key: str
    ) -> None:
        self.game, self.setup, self.state, self._key = game, setup, state, key
        self.verbs: list[str] = []
        """Of every move made."""
        self.seconds = 0.0
        """Spent on what the rules time, and on looking and speaking."""
        self.thoughts = 0
        """How many times the table has waited for someone to think."""
        self._streams: dict[str, Rng] = {}
        self._histories: dict[int, tuple[list[Event], int]] = {}

    def stream(self, name: str) -> Rng:
        if name not in self._streams:
            self._streams[name] = Rng(self._key, name)
        return self._streams[name]

    def observe(self, seat: int) -> Observation[Any, Any]:
        """Its history is one list that grows, so that a long game is not read over and over."""
        state, events = self.state, self.state.events or []
        history, read = self._histories.get(seat) or ([], 0)
        history += [event for event in events[read:] if event.seen_by(seat)]
        self._histories[seat] = history, len(events)
        view, legal = self.game.view(state, seat), [] if state.outcome else state.legal(seat)
        return Observation(self.game.name, self.setup, seat, state.wait, view, legal, history)

    def settle(self) -> Asking:
        """See the current wait through. A turn takes one move, and may then go on."""
        wait = self.state.wait
        if wait.kind == "pause":
            self.look()
        elif wait.kind == "floor":
            yield from self._open_floor(wait)
        else:
            answers = []
            for seat in wait.seats:
                answers.append((yield seat))
            self.take(answers)

    def look(self) -> None:
        wait = self.state.wait
        self.seconds += min(wait.seconds, LOOKING_SECONDS) if wait.seats else wait.seconds
        self.state.timeout()

    def take(self, answers: Sequence[Action | None]) -> None:
        """One from each awaited seat. All have answered before anyone's answer can be seen."""
        wait = self.state.wait
        if wait.kind == "race" and not any(answers):
            return self.expire()
        given = zip(wait.seats, answers, strict=True)
        moves = [(seat, move) for seat, move in given if move and move.ms <= wait.seconds * 1000]
        return (self._race if wait.kind == "race" else self._choices)(wait, moves)

    def expire(self) -> None:
        wait = self.state.wait
        if wait.kind in ("turn", "sealed"):
            self.state.announce("timeout", seats=list(wait.seats))
        self.seconds += wait.seconds
        self.state.timeout()

    def apply(self, seat: int, action: Action) -> None:
        self.state.apply(seat, action)
        self.verbs.append(action.verb)

    def _choices(self, wait: Wait, moves: list[tuple[int, Action]]) -> None:
        for seat, action in moves:
            self.apply(seat, action)
        if len(moves) < len(wait.seats):
            self.expire()
        else:
            self.thoughts += 1

    def _race(self, wait: Wait, moves: list[tuple[int, Action]]) -> None:
        """It lasts until a press has won it, everyone has pressed, or time is up."""
        state, ends = self.state, [wait.seconds * 1000]
        for seat, action in sorted(moves, key=lambda move: move[1].ms):
            self.apply(seat, action)
            if state.wait.id != wait.id:
                ends.append(action.ms)
            elif (claimed := state.race_claimed_at()) is not None:
                ends.append(claimed)
        self.seconds += min(ends) / 1000
        if state.wait.id == wait.id:
            state.timeout()

    def _open_floor(self, wait: Wait) -> Asking:
        """Go round the seats in an order drawn by lot, until all are silent or time is up."""
        order = self.stream("floor").shuffled(wait.seats) if wait.seats[1:] else wait.seats
        spent = silent = asked = 0
        while silent < len(order) and spent < wait.seconds:
            seat = order[asked % len(order)]
            asked += 1
            action = (yield seat) if seat in self.state.wait.seats else None
            if action is None:
                silent += 1
                continue
            self.apply(seat, action)
            spent, silent = spent + SPEAKING_SECONDS, 0
            if self.state.wait.id != wait.id:
                self.seconds += min(spent, wait.seconds)
                return
        self.expire()
