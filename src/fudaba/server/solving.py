"""Solving visitors' decks in the background, one at a time: each takes a gigabyte."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

from fudaba.engine import Setup
from fudaba.kit import solutions
from fudaba.kit.solutions import Solver
from fudaba.problems import Problem
from fudaba.processes import prepare_worker
from fudaba.server.limits import TooMuch
from fudaba.server.turns import Allowance, Turns

_MOST_WAITING = 8
_MOST_FAILURES = 100


@dataclass
class Attempt:
    ticket: asyncio.Event
    share: float = 0.0


class Solving:
    """By the name of a solution. Work goes on when its page is closed."""

    def __init__(self, most_kept: int, on_solved: Callable[[], None]) -> None:
        self._most_kept, self._on_solved = most_kept, on_solved
        self._turns, self._allowance = Turns(1), Allowance(_MOST_WAITING)
        self._tasks: set[asyncio.Task[None]] = set()
        self.attempts: dict[str, Attempt] = {}
        self.failures: dict[str, Problem] = {}

    def place_of(self, attempt: Attempt) -> int:
        return self._turns.place_of(attempt.ticket)

    def start(self, solver: Solver, setup: Setup[Any], address: str) -> None:
        if (name := solver.name(setup)) in self.attempts:
            return
        if len([*solutions.make_room().iterdir(), *self.attempts]) >= self._most_kept:
            raise TooMuch("solve-full")
        held = ExitStack()
        held.enter_context(self._allowance.hold(address))
        self.attempts[name] = Attempt(held.enter_context(self._turns.ticket(address)))
        held.callback(self.attempts.pop, name)
        self.failures.pop(name, None)
        task = asyncio.create_task(self._in_turn(solver, setup, name, held))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _in_turn(self, solver: Solver, setup: Setup[Any], name: str, held: ExitStack) -> None:
        with held:
            await self.attempts[name].ticket.wait()
            try:
                solutions.keep(name, await _apart(solver, setup, self.attempts[name]))
                self._on_solved()
            except Problem as problem:
                self.failures[name] = problem
                if len(self.failures) > _MOST_FAILURES:
                    del self.failures[next(iter(self.failures))]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _apart(solver: Solver, setup: Setup[Any], attempt: Attempt) -> bytes:
    """In a process of its own, which can be stopped midway and gives its memory back."""
    spawn = multiprocessing.get_context("spawn")
    news, told = spawn.Pipe(duplex=False)
    process = spawn.Process(target=_solve, args=(solver, setup, told), daemon=True)
    try:
        with told:
            process.start()
        while not isinstance(latest := await asyncio.to_thread(news.recv), bytes):
            attempt.share = latest
        return latest
    except (EOFError, OSError):
        logging.getLogger(__name__).warning("The solver ended with no result")
        raise Problem("solve-stopped") from None
    finally:
        if process.pid:
            process.kill()
            process.join()


def _solve(solver: Solver, setup: Setup[Any], told: Connection) -> None:
    prepare_worker(low_priority=True)
    told.send(solver.solve(setup, solutions.GAP, 1, told.send))
