"""Group commit: whatever rooms append while one transaction is on its way shares the next."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from msgspec import Struct
from sqlalchemy import Connection, exc, insert

from fudaba.room.entries import Fenced, Finished
from fudaba.store.database import Store, upsert
from fudaba.store.tables import plays, records

_MOST_IN_A_GROUP = 1000
_LONGEST_COUNTED_QUERY = 2000  # PostgreSQL cannot index much more.


class Append(Struct, frozen=True, gc=False):
    room: str
    sequence: int
    kind: str
    body: bytes
    finished: Finished | None = None
    """The game that this entry ends. Its record is committed along with it."""


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        # A thread of its own, so that no page's slow query is ever ahead of a move.
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Sequence[Append], asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    def append(self, *entries: Append) -> asyncio.Future[None]:
        """Done once all are on disk. Otherwise none is, and it raises `Fenced` or `StoreDown`."""
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._waiting.append((entries, done))
        if self._task is None:
            self._task = loop.create_task(self._flush())
        return done

    async def between_commits(self, work: Callable[[Connection], object]) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._store.call, work)

    async def close(self) -> None:
        if self._task:
            await self._task
        self._thread.shutdown()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while group := self._waiting[:_MOST_IN_A_GROUP]:
            del self._waiting[: len(group)]
            errors = await loop.run_in_executor(self._thread, self._commit, [e for e, _ in group])
            for (_, done), error in zip(group, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)
        self._task = None

    def _commit(self, group: list[Sequence[Append]]) -> list[Exception | None]:
        try:
            self._store.call(insert_entries, [entry for entries in group for entry in entries])
        except exc.IntegrityError:
            if len(group) == 1:
                return [Fenced()]
            half = len(group) // 2
            return self._commit(group[:half]) + self._commit(group[half:])
        except Exception as error:
            return [error] * len(group)
        return [None] * len(group)


def insert_entries(connection: Connection, group: Sequence[Append]) -> None:
    # One statement for all rows: the driver gives up the GIL for each statement, and getting it
    # back from a busy event loop takes longer than the insert.
    row = "(?,?,?,?,?)" if connection.dialect.name == "sqlite" else "(%s,%s,%s,%s,%s)"
    now = int(time.time())
    connection.exec_driver_sql(
        "INSERT INTO entries (room, sequence, at, kind, body) VALUES "
        + ",".join([row] * len(group)),
        tuple([value for e in group for value in (e.room, e.sequence, now, e.kind, e.body)]),
    )
    ended = [(entry.room, entry.finished) for entry in group if entry.finished]
    if not ended:
        return
    rows = [{"room": room, "number": g.number, "body": g.record, "key": g.key} for room, g in ended]
    connection.execute(insert(records), rows)
    key = ["game", "query"]
    # In sorted order, so that two processes cannot deadlock.
    for (game, query), count in sorted(Counter((g.game, g.query) for _, g in ended).items()):
        if len(query) <= _LONGEST_COUNTED_QUERY:
            first = upsert(connection, plays).values(game=game, query=query, games=count)
            more = {"games": plays.c.games + count}
            connection.execute(first.on_conflict_do_update(index_elements=key, set_=more))
