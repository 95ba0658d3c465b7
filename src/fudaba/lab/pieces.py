"""Cutting a study into pieces that each take a moment, however fast its bots are."""

import time

from fudaba.lab.study import Study
from fudaba.lab.tally import Tally

_PIECE_SECONDS = 0.25
_MOST_GAMES = 2000


class Pieces:
    """Hands out game numbers in order, and adds up what comes back in any order."""

    def __init__(self, games: int) -> None:
        self.games = games
        self.tally = Tally()
        self._given = 0
        self._size = 1

    def take(self) -> range:
        """The next stretch to play. It is empty once all have been handed out."""
        start, self._given = self._given, min(self._given + self._size, self.games)
        return range(start, self._given)

    def give_back(self, tally: Tally, seconds: float) -> None:
        self.tally.merge(tally)
        fitting = int(tally.games * _PIECE_SECONDS / max(seconds, 1e-6))
        self._size = max(1, min(fitting, 4 * self._size, _MOST_GAMES))


def play_piece(
    study: Study, numbers: range, cpu_seconds: float | None = None
) -> tuple[Tally, float]:
    """The job that a worker runs: what `Pieces.give_back` takes."""
    began = time.perf_counter()
    return study.play(numbers, cpu_seconds), time.perf_counter() - began
