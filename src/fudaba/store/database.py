"""Opening SQLite or PostgreSQL, keeping its schema current, and using it off the event loop."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from fudaba.problems import Problem

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = 4
_MIGRATION_LOCK = 0x667564616261
_log = logging.getLogger(__name__)


class StoreDown(Problem):
    """The store cannot be reached, or is full. It is tried afresh each time."""


def database_url(data: Path | None = None, database: str | None = None) -> str:
    """What `--data` and `--database` mean together."""
    folder = data.expanduser() if data else platformdirs.user_data_path("fudaba")
    return database or URL.create("sqlite", database=str(folder / "fudaba.db")).render_as_string()


class Store:
    def __init__(self, url: str, *, serving: bool = False) -> None:
        """Open the store and bring its schema up to date. One SQLite file has one server."""
        self.url = read_url(url)
        self._claim: sqlite3.Connection | None = None
        self._threads = ThreadPoolExecutor(_THREADS, "store")
        self.engine = _engine(self.url)
        try:
            if path := sqlite_path(self.url):
                path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                self._claim = _claim(path) if serving else None
            _migrate(self.engine)
        except (Problem, OSError, sqlite3.Error, exc.DBAPIError) as error:
            self.close()
            if isinstance(error, Problem):
                raise
            raise Problem("server-store-unopened", url=str(self.url), cause=cause(error)) from None

    def call(
        self, work: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `work(connection, …)` in one transaction, and commit it."""
        with _outages(), self.engine.begin() as connection:
            return work(connection, *args, **kwargs)

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`call`, on a thread."""
        job = partial(self.call, work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()
        if self._claim:
            self._claim.close()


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


def cause(error: Exception) -> str:
    """The driver's own first line, which holds neither the statement nor its values."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError:
        raise
    except (exc.DBAPIError, exc.TimeoutError) as error:
        _log.error("store failed", extra={"cause": cause(error)})
        raise StoreDown("server-store-down") from error


def _engine(url: URL) -> Engine:
    shared: dict[str, Any] = {"hide_parameters": True, "pool_size": _THREADS + 1}
    if url.drivername == "sqlite":
        engine = create_engine(url, **shared)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    # Without these, a database that has gone silent would hold up every room for minutes.
    patience = {"connect_timeout": "3", "tcp_user_timeout": "5000"}
    try:
        url = url.set(query={**patience, "options": "-c lock_timeout=5s", **url.query})
        return create_engine(url, pool_pre_ping=True, **shared)
    except ImportError:
        raise Problem("server-store-driver") from None


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    # A checkpoint holds up moves, and rewrites the same page of each busy room however long ago
    # the last one was. This makes it every 40 MB of log instead of every 4.
    connection.execute("PRAGMA wal_autocheckpoint = 10000")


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
