"""Worker processes, so that no thinking is done on the event loop."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from fudaba.processes import cores, prepare_worker
from fudaba.server.limits import TooMuch

P = ParamSpec("P")
T = TypeVar("T")


class Pool:
    """Processes that start when first needed, and again if one dies."""

    def __init__(self, *, low_priority: bool = False, backlog: int | None = None) -> None:
        self.size = min(cores(), 32)
        self._low_priority = low_priority
        self._backlog = backlog
        self._busy = 0
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a module-level function in a worker. A `Problem` that it raises is raised here.

        Cancelling drops a job that has not begun, so long work should come in short pieces.
        """
        if self._backlog is not None and self._busy >= self._backlog:
            raise TooMuch("server-busy")
        if self._executor is None:
            spawn = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(
                self.size, spawn, prepare_worker, (self._low_priority,)
            )
        executor = self._executor
        self._busy += 1
        try:
            return await asyncio.wrap_future(executor.submit(partial(job, *args, **kwargs)))
        except BrokenProcessPool:
            if self._executor is executor:
                self.close()
            raise TooMuch("server-busy") from None
        finally:
            self._busy -= 1

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None
