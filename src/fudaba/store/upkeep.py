"""Looking after a store while it is served: whether it works, and SQLite's checkpoints."""

import asyncio
import os
import secrets
from contextlib import suppress
from pathlib import Path
from time import monotonic

from sqlalchemy import Connection, delete, insert, select

from fudaba.store.database import Store, StoreDown, checkpoint, copy_log, sqlite_path
from fudaba.store.tables import decks
from fudaba.store.writer import Writer

IDLE_SECONDS = 2.0
TRUST_SECONDS = 10.0
_LONG_LOG_PAGES = 8000
_TRIAL_BYTES = 16_000  # Several pages, so that it cannot slip into a gap in one.


class Upkeep:
    def __init__(self, store: Store, writer: Writer) -> None:
        self._store, self._writer = store, writer
        self._written_at = -TRUST_SECONDS

    async def check(self) -> None:
        """Raises `StoreDown` unless the store can be read and written.

        Anyone may ask, so one trial write is trusted for a while, unless something fails.
        """
        now = monotonic()
        if max(now - TRUST_SECONDS, self._store.failed_at) < self._written_at:
            await self._store.run(_read)
        else:
            await self._store.run(_write)
            self._written_at = now

    async def shorten_log(self) -> None:
        """The log starts again only once all of it has been copied, with no commit in between.

        So copy it beside the moves, again for what they added meanwhile, and only the last few
        pages in their way.
        """
        if await self._store.run(copy_log) > _LONG_LOG_PAGES:
            for _ in range(2):
                await self._store.run(copy_log)
            await self._writer.between_commits(copy_log)

    async def checkpoint_when_idle(self) -> None:
        """Leave everything in the database file whenever play pauses, as people copy only that."""
        path, before = sqlite_path(self._store.url), None
        while path:
            written = _last_write(Path(f"{path}-wal"))
            with suppress(StoreDown):
                if written and written == before:
                    await self._store.run(checkpoint)
                elif written:
                    await self.shorten_log()
            before = written
            await asyncio.sleep(IDLE_SECONDS)


def _last_write(log: Path) -> tuple[int, int] | None:
    """None if the log is empty."""
    try:
        found = log.stat()
    except OSError:
        return None
    return (found.st_size, found.st_mtime_ns) if found.st_size else None


def _read(connection: Connection) -> None:
    connection.execute(select(decks.c.digest).limit(1)).all()


def _write(connection: Connection) -> None:
    name = f"trial-{secrets.token_hex(8)}"
    connection.execute(insert(decks).values(digest=name, body=os.urandom(_TRIAL_BYTES)))
    connection.execute(delete(decks).where(decks.c.digest == name))
