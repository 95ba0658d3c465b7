"""Opening SQLite or PostgreSQL, keeping its schema current, and using it off the event loop."""

import asyncio
import logging
import sqlite3
import stat
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from fudaba.problems import Problem, Unavailable
from fudaba.store.causes import cause, worded_cause
from fudaba.store.postgres import Watchdog, with_settings

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = 4
_SLOW_SECONDS = 2.0
_REST_SECONDS = 1.0
_MIGRATION_LOCK = 0x667564616261
_log = logging.getLogger(__name__)


class StoreDown(Unavailable):
    """The store cannot be reached, or is full or read-only. It is soon tried afresh."""


def database_url(data: Path | None = None, database: str | None = None) -> str:
    """What `--data` and `--database` mean together."""
    folder = data.expanduser() if data else platformdirs.user_data_path("fudaba")
    return database or URL.create("sqlite", database=str(folder / "fudaba.db")).render_as_string()


class Store:
    def __init__(self, url: str, *, serving: bool = False) -> None:
        """Open the store and bring its schema up to date. One SQLite file has one server."""
        self.url = read_url(url)
        self.failed_at = self._rest_until = -inf
        self._claim: sqlite3.Connection | None = None
        self._watchdog: Watchdog | None = None
        self._threads = ThreadPoolExecutor(_THREADS, "store")
        self.engine = _engine(self.url)
        try:
            if path := sqlite_path(self.url):
                path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                self._claim = _claim(path) if serving else None
                _match_modes(path)
            _migrate(self.engine)
        except (Problem, OSError, sqlite3.Error, exc.DBAPIError) as error:
            self._let_go()
            if isinstance(error, Problem):
                raise
            shown = str(self.url.difference_update_query(["password"]))
            raise Problem("server-store-unopened", url=shown, cause=worded_cause(error)) from None
        if not path:
            self._watchdog = Watchdog(self.engine)  # Only now: a migration takes what it takes.

    def call(
        self, work: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `work(connection, …)` in one transaction, and commit it."""
        began = monotonic()
        if began < self._rest_until:
            raise StoreDown("server-store-down")
        try:
            with self.engine.begin() as connection:
                return work(connection, *args, **kwargs)
        except exc.IntegrityError:
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            _log.error("store failed", extra={"cause": cause(error)})
            self.failed_at = monotonic()
            if self.failed_at - began > _SLOW_SECONDS:
                # All that queued up meanwhile is refused at once, and not after a wait each.
                self._rest_until = self.failed_at + _REST_SECONDS
            self.engine.dispose()  # A connection that was opened read-only would stay so.
            if path := sqlite_path(self.url):
                _match_modes(path)
            raise StoreDown("server-store-down") from error

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`call`, on a thread."""
        job = partial(self.call, work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)

    def close(self) -> None:
        self._threads.shutdown()
        if self._claim:
            with suppress(StoreDown):
                self.call(checkpoint)
        self._let_go()

    def _let_go(self) -> None:
        self.engine.dispose()
        for held in (self._claim, self._watchdog):
            if held:
                held.close()
        self._claim = None


def checkpoint(connection: Connection) -> None:
    """Move SQLite's log into its file. Waiting for a reader would hold up moves, so it does not."""
    patience = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
    connection.exec_driver_sql("PRAGMA busy_timeout = 0")
    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {patience}")


def copy_log(connection: Connection) -> int:
    """A checkpoint that goes on beside any writer. Returns how many pages the log has."""
    return int(connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()[1])


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def read_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise Problem("server-store-url") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise Problem("server-store-url")
    return url


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database).resolve() if url.drivername == "sqlite" and url.database else None


def _engine(url: URL) -> Engine:
    shared: dict[str, Any] = {"hide_parameters": True, "pool_size": _THREADS + 1}
    if url.drivername == "sqlite":
        engine = create_engine(url, **shared)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    try:
        return create_engine(with_settings(url), **shared)
    except ImportError:
        raise Problem("server-store-driver") from None


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
    # This checkpoint would hold up a move. `Upkeep` makes its own long before.
    connection.execute("PRAGMA wal_autocheckpoint = 50000")


def _match_modes(path: Path) -> None:
    """SQLite's two other files are made read-only if the database is, and would stay so."""
    for suffix in ("-wal", "-shm"):
        with suppress(OSError):
            other = Path(f"{path}{suffix}")
            other.chmod(other.stat().st_mode | path.stat().st_mode & stat.S_IWUSR)


def _claim(path: Path) -> sqlite3.Connection:
    """Hold a lock that the system releases however this process ends, on every platform."""
    lock = sqlite3.connect(f"{path}.lock", timeout=1, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Problem("server-store-in-use", path=str(path)) from None
        raise
    return lock


def _migrate(engine: Engine) -> None:
    config = Config()
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.connect() as connection:
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in known:
            raise Problem("server-store-newer", found=found, known=known[0])
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()
