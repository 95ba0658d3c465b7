"""Cutting the lab's work into pieces that each take a moment, however fast its bots are."""

import gc
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from msgspec import Struct

from fudaba.lab.study import Study
from fudaba.lab.tally import Tally

_PIECE_SECONDS = 0.25
_MOST_GAMES = 2000


class Effort(Struct, frozen=True):
    """Work ends at whichever comes first."""

    games: int
    seconds: float


class Round(Struct, frozen=True):
    """Studies that play the same deals, side by side."""

    studies: Sequence[Study]
    effort: Effort
    first: int = 0
    """The number of the first deal."""
    done: float = 1.0
    """The share of the whole inquiry that is done after it."""


Rounds = Generator[Round, list[Tally], Callable[[], Any]]
"""Is sent a tally for each study of a round. It returns a job, which gives what it has found."""


class Inquiry(Protocol):
    """A question for the lab. Equal ones have the same answer."""

    def rounds(self, effort: Effort) -> Rounds: ...


class Pieces:
    """Hands out game numbers in order, and adds up what comes back in any order."""

    def __init__(self, games: int, studies: int = 1, first: int = 0) -> None:
        self.tallies = [Tally() for _ in range(studies)]
        self._given, self._end = first, first + games
        self._size = 1

    @property
    def played(self) -> int:
        return self.tallies[0].games

    def take(self) -> range:
        """The next stretch to play. It is empty once all have been handed out."""
        start, self._given = self._given, min(self._given + self._size, self._end)
        return range(start, self._given)

    def give_back(self, tallies: list[Tally], seconds: float) -> None:
        for so_far, tally in zip(self.tallies, tallies, strict=True):
            so_far.merge(tally)
        fitting = int(tallies[0].games * _PIECE_SECONDS / max(seconds, 1e-6))
        self._size = max(1, min(fitting, 4 * self._size, _MOST_GAMES))


def play_piece(
    studies: Sequence[Study], numbers: range, cpu_seconds: float | None = None
) -> tuple[list[Tally], float]:
    """The job that a worker runs: what `Pieces.give_back` takes."""
    began = time.perf_counter()
    with _without_collecting():
        return [study.play(numbers, cpu_seconds) for study in studies], time.perf_counter() - began


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Games make many objects and hardly a cycle, so looking for cycles can wait for a moment."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
