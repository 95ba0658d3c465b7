"""What the rooms and pages of one process share."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any

from fudaba.server.clock import Clock
from fudaba.server.deck_cache import DeckCache
from fudaba.server.limits import Limiter
from fudaba.server.metrics import Metrics
from fudaba.server.settings import Settings
from fudaba.server.solving import Solving
from fudaba.server.workers import Jobs, Pool
from fudaba.store import Store
from fudaba.store.decks import find_deck, save_deck
from fudaba.store.upkeep import Upkeep
from fudaba.store.writer import Writer


@dataclass
class Services:
    settings: Settings
    clock: Clock = field(default_factory=Clock)
    new_seed: Callable[[], str] = lambda: secrets.token_hex(16)
    thinkers: Pool = field(default_factory=Pool)
    """For bots and hints alone, so that they never wait behind other work."""

    def __post_init__(self) -> None:
        """Opens the store at once, so that a `Problem` with it comes before anything is served."""
        self.store = Store(self.settings.database, serving=True)
        """`await store.run(work, …)` calls `work(connection, …)` in a transaction, on a thread."""
        self.writer = Writer(self.store)
        self.upkeep = Upkeep(self.store, self.writer)
        self.decks = DeckCache(
            lambda digest: self.store.run(find_deck, digest),
            lambda deck: self.store.run(save_deck, deck, self.settings.limits.decks),
        )
        self.jobs = Jobs(self.settings.limits.jobs)
        """For the lab, PDFs and deck checks. Tables come first."""
        self.solving = Solving(self.settings.limits.solutions, self.jobs.forget)
        self.sockets: Counter[str] = Counter()
        """How many are open, by address."""
        self.limiter = Limiter()
        self.metrics = Metrics()
        self.tasks: set[asyncio.Task[object]] = set()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.get_running_loop().create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def close(self) -> None:
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        await self.solving.close()
        await self.writer.close()
        self.thinkers.close()
        self.jobs.close()
        self.store.close()
