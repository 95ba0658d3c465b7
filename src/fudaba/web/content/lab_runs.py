"""Lab work for the page: in short pieces in the low-priority pool, and bounded in every way."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from functools import partial
from typing import cast
from weakref import WeakValueDictionary

import msgspec
from msgspec import Struct

from fudaba.lab import Result
from fudaba.lab.balance import Sheet, Weighed
from fudaba.lab.document import as_document, as_fragment
from fudaba.lab.offers import Offers
from fudaba.lab.pieces import Effort, Inquiry, Pieces, Round, Rounds, play_piece
from fudaba.lab.plots import Plots
from fudaba.lab.report import Report
from fudaba.lab.searching import Found
from fudaba.lab.spreadsheet import as_csv, sweep_as_csv
from fudaba.lab.study import Study
from fudaba.lab.sweeping import Swept
from fudaba.lab.tally import Tally
from fudaba.server.turns import Allowance, Shared, Turns
from fudaba.server.workers import Pool, asker
from fudaba.text import Language

_MOST_RUNS = 4
_MOST_LONG_RUNS = 2
_LONG_SECONDS = 30
_TELL_SECONDS = 0.25
_KEPT = 128
_PIECE_CPU_SECONDS = 15


class Measure(Struct, frozen=True):
    """One arrangement, or a comparison."""

    study: Study

    def rounds(self, effort: Effort) -> Rounds:
        began, of_skill = time.monotonic(), self.study.of_skill()
        tally, *skill = yield Round([self.study, *filter(None, [of_skill])], effort)
        seconds = time.monotonic() - began
        return partial(Result.of, self.study, tally, next(iter(skill), None), seconds)


class Waiting(Struct, frozen=True):
    place: int
    """In line, from 1."""


Finding = Result | Swept | Found | Weighed
Step = Waiting | float | Finding
"""A float is the share that is done."""


@dataclass(eq=False)
class _Run:
    inquiry: Inquiry
    effort: Effort
    turns: Turns
    ticket: asyncio.Event | None = None
    share: float = 0.0

    def step(self) -> Step:
        place = self.turns.place_of(self.ticket) if self.ticket else 0
        return Waiting(place) if place else min(self.share, 1.0)


class LabRuns:
    """A few runs at a time, and the rest in line. Those who ask the same share one run."""

    def __init__(self, pool: Pool, backlog: int) -> None:
        self._pool = pool
        # All runs together take half of the pool's backlog, and leave the rest to PDFs and decks.
        self._width = max(min(pool.size, backlog // (2 * (_MOST_RUNS + _MOST_LONG_RUNS))), 1)
        self._allowance, self._shared = Allowance(backlog), Shared[Finding]()
        self._short, self._long = Turns(_MOST_RUNS), Turns(_MOST_LONG_RUNS)
        self._runs = WeakValueDictionary[tuple[Inquiry, Effort], _Run]()
        self._kept: dict[tuple[Inquiry, int], Result] = {}
        """Recent results, by their number of games. Any other can be played again."""

    async def run(self, inquiry: Inquiry, effort: Effort) -> AsyncGenerator[Step]:
        """Yields how it stands, and last the result. The work stops when all have closed it."""
        if result := self._kept.get((inquiry, effort.games)):
            yield 1.0
            yield result
            return
        turns = self._long if effort.seconds > _LONG_SECONDS else self._short
        run = self._runs.setdefault((inquiry, effort), _Run(inquiry, effort, turns))
        with self._shared.join(run, partial(self._in_turn, run)) as task:
            await asyncio.sleep(0)
            if task.done():
                task.result()  # A refusal comes before the first step.
            yield 0.0
            while not task.done():
                yield run.step()
                await asyncio.wait([task], timeout=_TELL_SECONDS)
            yield task.result()

    async def _in_turn(self, run: _Run) -> Finding:
        run.share = 0.0
        with self._allowance.hold(asker.get()), run.turns.ticket(asker.get()) as run.ticket:
            await run.ticket.wait()
            found = await self._inquire(run)
        if isinstance(found, Result):
            self._kept[run.inquiry, found.games] = found
            if len(self._kept) > _KEPT:
                del self._kept[next(iter(self._kept))]
        return found

    async def _inquire(self, run: _Run) -> Finding:
        rounds, tallies = run.inquiry.rounds(run.effort), None
        while True:
            # Choosing the next round's settings checks each, which is too slow for the loop.
            step = await asyncio.to_thread(_advance, rounds, tallies)
            if not isinstance(step, Round):
                return await self._pool.run(step)
            tallies = await self._play(run, step)

    async def _play(self, run: _Run, this: Round) -> list[Tally]:
        """Out of time, it finishes the games begun, so its tallies are of the first so many."""
        studies, effort = this.studies, this.effort
        pieces, began = Pieces(effort.games, len(studies), this.first), time.monotonic()
        before, share = run.share, 0.0
        out: set[asyncio.Task[tuple[list[Tally], float]]] = set()
        try:
            while True:
                while share < 1 and len(out) < self._width and (numbers := pieces.take()):
                    job = self._pool.run(play_piece, studies, numbers, _PIECE_CPU_SECONDS)
                    out.add(asyncio.create_task(job))
                if not out:
                    return pieces.tallies
                done, _ = await asyncio.wait(out, timeout=1, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    out.remove(task)
                    pieces.give_back(*task.result())
                seconds = time.monotonic() - began
                share = max(pieces.played / effort.games, seconds / effort.seconds)
                run.share = before + (this.done - before) * min(share, 1)
        finally:
            for task in out:
                if not task.cancel():
                    task.exception()  # The first failure has been raised, and one is enough.


def _advance(rounds: Rounds, tallies: list[Tally] | None) -> Round | Callable[[], Finding]:
    try:
        return next(rounds) if tallies is None else rounds.send(tallies)
    except StopIteration as end:
        return cast(Callable[[], Finding], end.value)


def fragment(found: Finding, lang: Language) -> str:
    """A job for the pool. It lives here so that a worker need not import the whole site."""
    match found:
        case Swept():
            return as_fragment(Plots.of(found, lang))
        case Found():
            return as_fragment(Offers.of(found, lang))
        case Weighed():
            return as_fragment(Sheet.of(found, lang))
    return as_fragment(Report.of(found, lang))


def written(found: Result | Swept, form: str, lang: Language) -> bytes:
    """Also a job for the pool."""
    if form == "json":
        return msgspec.json.encode(found.as_json())
    if isinstance(found, Swept):
        return sweep_as_csv(found) if form == "csv" else as_document(Plots.of(found, lang)).encode()
    report = Report.of(found, lang)
    return as_csv(report) if form == "csv" else as_document(report).encode()
