"""Stores that are copied by hand, read-only, frozen, old or oddly set up."""

import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event, text

import fudaba
from fudaba.store import Store, StoreDown, board, database_url, log
from fudaba.store.backup import back_up
from fudaba.store.database import checkpoint, copy_log
from tests.support.server import play_out, take_turn, wait_until


def value(store, statement):
    return store.call(lambda connection: connection.scalar(text(statement)))


def copy_of(store, folder):
    """What someone has who copies the database file alone."""
    folder.mkdir()
    # By another process: closing the file in this one would drop SQLite's locks on it.
    subprocess.run(["cp", store.url.database, folder], check=True)
    return closing(Store(database_url(folder)))


def test_once_play_pauses_the_file_alone_holds_everything(servers, tmp_path, monkeypatch):
    monkeypatch.setattr("fudaba.store.upkeep.IDLE_SECONDS", 0.01)
    server = servers()
    players, store = server.party(), server.services.store
    play_out(server, players)
    wait_until(lambda: not Path(f"{store.url.database}-wal").stat().st_size)
    with copy_of(store, tmp_path / "copy") as copy:
        assert copy.call(log.find_record, players[0].code, 1)


def test_at_exit_too_though_another_program_has_it_open(tmp_path):
    store = Store(database_url(tmp_path), serving=True)
    with closing(sqlite3.connect(store.url.database)) as other:
        other.execute("SELECT * FROM rooms").fetchall()
        store.call(log.create_room, "A", b"")
        store.close()
        with copy_of(store, tmp_path / "copy") as copy:
            assert copy.call(log.heads, ["A"]) == {"A": 1}


def test_a_checkpoint_gives_way_to_a_reader_and_commits_reach_the_drive(tmp_path):
    with closing(Store(database_url(tmp_path))) as store:
        with closing(sqlite3.connect(store.url.database)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM rooms").fetchall()
            store.call(log.create_room, "A", b"")
            store.call(checkpoint)
            assert store.call(log.create_room, "B", b"")
        assert value(store, "PRAGMA busy_timeout") == 5000
        assert value(store, "PRAGMA fullfsync") == 1


def test_a_read_only_store_is_unhealthy_and_recovers_by_itself(servers, database, monkeypatch):
    server = servers(database)
    players, store = server.party(), server.services.store
    assert server.http.get("/healthz").status_code == 200

    def read_only(driver, _record):
        """For as long as the connection lasts, as with a file's mode or a database's setting."""
        is_sqlite = database.startswith("sqlite")
        driver.execute(
            "PRAGMA query_only=1" if is_sqlite else "SET default_transaction_read_only=1"
        )
        driver.commit()

    event.listen(store.engine, "connect", read_only)
    store.engine.dispose()
    with monkeypatch.context() as later:
        later.setattr("fudaba.store.upkeep.TRUST_SECONDS", 0)
        assert server.http.get("/healthz").status_code == 503
    assert players[0].ask("chat", text="hello?")["code"] == "server-store-down"
    assert server.http.get(f"/r/{players[0].code}").status_code == 200
    assert server.http.get("/healthz").status_code == 503
    event.remove(store.engine, "connect", read_only)
    assert server.http.get("/healthz").status_code == 200
    assert take_turn(players)
    assert value(store, "SELECT count(*) FROM decks") == 0


def test_making_the_database_file_writable_again_is_enough(tmp_path):
    with closing(Store(database_url(tmp_path))) as store, closing(Store(database_url(tmp_path))):
        index = tmp_path / "fudaba.db-shm"
        index.chmod(0o444)
        with pytest.raises(StoreDown):
            value(store, "SELECT * FROM nowhere")
        assert index.stat().st_mode & 0o777 == 0o644


def test_a_frozen_postgres_refuses_everyone_and_recovers(servers, postgres, monkeypatch):
    server = servers(postgres.new_database())
    hosts = [server.host() for _ in range(3)]
    with monkeypatch.context() as hurried, postgres.frozen(), ThreadPoolExecutor(23) as crowd:
        hurried.setattr("fudaba.store.postgres.PATIENCE_SECONDS", 0.3)
        hurried.setattr("fudaba.store.database._SLOW_SECONDS", 0.2)
        chats = [crowd.submit(host.ask, "chat", text="hello?") for host in hosts]
        checks = [crowd.submit(server.http.get, "/healthz") for _ in range(20)]
        assert {chat.result()["code"] for chat in chats} == {"server-store-down"}
        assert {check.result().status_code for check in checks} == {503}
    wait_until(lambda: server.http.get("/healthz").status_code == 200)
    for host in hosts:
        host.do("chat", text="back")


def test_an_sql_ascii_database_keeps_japanese(postgres):
    with closing(Store(postgres.new_database("-ESQL_ASCII", "-Ttemplate0"))) as store:
        store.call(board.add_post, board.Content("aien", "", "𠮷田屋の夜", "", ""), "", 0)
        found, _ = store.call(board.search_posts, words="田屋")
    assert [post.title for post in found] == ["𠮷田屋の夜"]


def test_a_urls_own_options_are_added_to_ours_and_reach_a_backup(postgres, tmp_path):
    url = f"{postgres.new_database()}?options=-c%20work_mem%3D7MB&application_name=a%20b"
    with closing(Store(url)) as store:
        assert [value(store, f"SHOW {n}") for n in ("work_mem", "lock_timeout")] == ["7MB", "5s"]
    with closing(Store(url.replace("work_mem%3D7MB", "lock_timeout%3D2s"))) as store:
        assert value(store, "SHOW lock_timeout") == "2s"
    if not shutil.which("pg_dump"):
        pytest.skip("pg_dump is not on the PATH")
    back_up(url, tmp_path / "backup")
    assert (tmp_path / "backup").read_bytes().startswith(b"PGDMP")


def test_nothing_needs_what_came_after_sqlite_3_34():
    """Debian 11 and Red Hat 9 have it, and Python uses the system's."""
    for path in Path(fudaba.__file__).parent.rglob("*.py"):
        code = path.read_text(encoding="utf-8")
        assert not [n for n in (".returning(", " RETURNING ", "op.drop_column(") if n in code], path


def test_under_steady_play_the_log_starts_again_and_loses_nothing(servers, monkeypatch):
    monkeypatch.setattr("fudaba.store.upkeep._LONG_LOG_PAGES", 10)
    server = servers()
    players, store = server.party(), server.services.store
    play_out(server, players)
    assert store.call(copy_log) > 10
    server.run(server.services.upkeep.shorten_log())
    players[0].do("chat", text="もう一戦")
    assert store.call(copy_log) < 10
    assert store.call(log.find_record, players[0].code, 1)
