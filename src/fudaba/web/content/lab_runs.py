"""Lab work for the page: in short pieces in the low-priority pool, and bounded in every way."""

import asyncio
import time
from collections.abc import AsyncGenerator

import msgspec
from msgspec import Struct

from fudaba.lab import Result
from fudaba.lab.document import as_document, as_fragment
from fudaba.lab.pieces import Pieces, play_piece
from fudaba.lab.report import Report
from fudaba.lab.spreadsheet import as_csv
from fudaba.lab.study import Study
from fudaba.lab.tally import Tally
from fudaba.server.limits import TooMuch
from fudaba.server.workers import Pool
from fudaba.text import Language

_MOST_RUNS = 4
_KEPT = 32
_PIECE_CPU_SECONDS = 15


class Effort(Struct, frozen=True):
    """A run ends at whichever comes first."""

    games: int
    seconds: float


class LabRuns:
    def __init__(self, pool: Pool, backlog: int) -> None:
        self._pool = pool
        # All runs together take half of the pool's backlog, and leave the rest to PDFs and decks.
        self._width = max(min(pool.size, backlog // (2 * _MOST_RUNS)), 1)
        self._running = 0
        self._kept: dict[tuple[Study, int], Result] = {}

    def kept(self, study: Study, games: int) -> Result | None:
        """A recent result. Any other can be played again from its seed."""
        return self._kept.get((study, games))

    async def run(self, study: Study, effort: Effort) -> AsyncGenerator[float | Result]:
        """Yields the share that is done, and last the result. Closing it stops the work.

        Out of time, it finishes the games begun, so its result is that of the first so many.
        """
        if self._running >= _MOST_RUNS:
            raise TooMuch("server-busy")
        self._running += 1
        pieces, skill, began = Pieces(effort.games), Tally(), time.monotonic()
        out: set[asyncio.Task[tuple[Tally, Tally, float]]] = set()
        try:
            share = 0.0
            while True:
                while share < 1 and len(out) < self._width and (numbers := pieces.take()):
                    out.add(asyncio.create_task(self._pool.run(_play_both, study, numbers)))
                if not out:
                    break
                yield min(share, 1.0)
                done, _ = await asyncio.wait(out, timeout=1, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    out.remove(task)
                    tally, of_skill, seconds = task.result()
                    pieces.give_back(tally, seconds)
                    skill.merge(of_skill)
                seconds = time.monotonic() - began
                share = max(pieces.tally.games / effort.games, seconds / effort.seconds)
            found = skill if skill.games else None
            result = await self._pool.run(Result.of, study, pieces.tally, found, seconds)
        finally:
            self._running -= 1
            for task in out:
                if not task.cancel():
                    task.exception()  # The first failure has been raised, and one is enough.
        self._kept[study, result.games] = result
        if len(self._kept) > _KEPT:
            del self._kept[next(iter(self._kept))]
        yield result


def written(result: Result, form: str, lang: Language) -> bytes:
    """A job for the pool. It lives here so that a worker need not import the whole site."""
    if form == "json":
        return msgspec.json.encode(result.as_json())
    report = Report.of(result, lang)
    if form == "csv":
        return as_csv(report)
    return (as_document if form == "html" else as_fragment)(report).encode()


def _play_both(study: Study, numbers: range) -> tuple[Tally, Tally, float]:
    tally, seconds = play_piece(study, numbers, _PIECE_CPU_SECONDS)
    if of_skill := study.of_skill():
        skill, more = play_piece(of_skill, numbers, _PIECE_CPU_SECONDS)
        return tally, skill, seconds + more
    return tally, Tally(), seconds
