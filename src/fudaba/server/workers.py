"""Worker processes, so that no thinking is done on the event loop."""

import asyncio
import hashlib
import multiprocessing
import pickle
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, TypeVar, cast

from fudaba.processes import cores, prepare_worker
from fudaba.server.limits import TooMuch
from fudaba.server.turns import Allowance, Shared, Turns

P = ParamSpec("P")
T = TypeVar("T")

_KEPT_BYTES = 32_000_000
_KEPT_RESULTS = 1000
_WAITING_BYTES = 256_000_000

asker: ContextVar[str] = ContextVar("asker", default="")
"""The address for which the current request, and any task that it starts, is working."""


class Pool:
    """Processes that start when first needed, and again if one dies."""

    def __init__(self, *, low_priority: bool = False) -> None:
        self.size = min(cores(), 32)
        self._low_priority = low_priority
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a module-level function in a worker. A `Problem` that it raises is raised here.

        It must have no effect but its result, as it is tried again if a worker has died.
        Cancelling drops a job that has not begun, so long work should come in short pieces.
        """
        for _ in range(2):
            if self._executor is None:
                spawn = multiprocessing.get_context("spawn")
                self._executor = ProcessPoolExecutor(
                    self.size, spawn, prepare_worker, (self._low_priority,)
                )
            executor = self._executor
            try:
                return await asyncio.wrap_future(executor.submit(partial(job, *args, **kwargs)))
            except BrokenProcessPool:
                if self._executor is executor:
                    # Not `close`, whose cancelling would keep other jobs from their second try.
                    executor.shutdown(wait=False)
                    self._executor = None
        raise TooMuch("server-fault")

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


class Jobs(Pool):
    """A pool for what visitors ask for. Each address's jobs of each kind wait in a lane of their
    own, and equal jobs share one result, which is also kept for a while.
    """

    def __init__(self, backlog: int) -> None:
        super().__init__(low_priority=True)
        self._turns, self._shared = Turns(self.size), Shared[bytes]()
        self._count, self._bytes = Allowance(backlog), Allowance(_WAITING_BYTES)
        self._kept: dict[bytes, bytes] = {}
        self._kept_bytes = 0

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """The result must depend on the arguments alone. Each caller gets a copy of it."""
        order = pickle.dumps(partial(job, *args, **kwargs))
        key = hashlib.sha256(order).digest()
        if (result := self._kept.pop(key, None)) is not None:
            self._kept[key] = result
        else:
            work = partial(self._work, getattr(job, "__qualname__", ""), key, order)
            with self._shared.join(key, work) as task:
                result = await asyncio.shield(task)
        return cast(T, pickle.loads(result))

    def forget(self) -> None:
        """For when a deck has been solved, the one other thing on which a result may depend."""
        self._kept, self._kept_bytes = {}, 0

    async def _work(self, kind: str, key: bytes, order: bytes) -> bytes:
        address = asker.get()
        with (
            self._count.hold(address),
            self._bytes.hold(address, len(order)),
            self._turns.ticket((address, kind)) as turn,
        ):
            await turn.wait()
            result = await super().run(_carry_out, order)
        self._kept[key] = result
        self._kept_bytes += len(result)
        while self._kept_bytes > _KEPT_BYTES or len(self._kept) > _KEPT_RESULTS:
            self._kept_bytes -= len(self._kept.pop(next(iter(self._kept))))
        return result


def _carry_out(order: bytes) -> bytes:
    return pickle.dumps(pickle.loads(order)())
