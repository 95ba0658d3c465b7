"""A program at a live table."""

import json
import os
import signal
import subprocess
import sys
from functools import partial

import msgspec
import pytest
from msgspec.structs import replace

from fudaba.bots import make_bot
from fudaba.games import GAMES
from fudaba.outside.line import read_message
from fudaba.outside.sitter import Sitter
from tests.support.cli import run_fudaba
from tests.support.server import PATIENCE, wait_until

SHORT = {
    "aien": "rule.turn_limit=30",
    "kaiko": "rule.sets=2&rule.patience=0",
    "setsugetsu": "rule.flip_limit=12",
    "shichu": "rule.games=1",
}


class Program:
    """A `Sitter` on a test's socket and the server's own clock."""

    def __init__(self, server, code):
        self.server, self.sitter = server, Sitter(partial(make_bot, level="normal"))
        self.player, self._read = server.connect(code, name="Robo", program=True), 0

    def reconnect(self):
        self.player.close()
        self.player, self._read = self.server.connect(self.player.code, token=self.player.token), 0

    def step(self):
        now, moves = self.server.clock.now(), []
        for message in self.player.sync().messages[self._read :]:
            moves.append(self.sitter.hear(read_message(json.dumps(message)), now))
        self._read = len(self.player.messages)
        if self.sitter.due is not None and self.sitter.due <= now:
            moves.append(self.sitter.act(now))
        for move in filter(None, moves):
            self.player.send(msgspec.json.encode(move).decode())
        return any(moves)


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_a_game_and_sees_what_a_bot_would_also_after_reconnecting(server, game):
    host = server.host(game, query=SHORT.get(game, ""))
    host.do("seat", member=host.member, seated=False)
    program = Program(server, host.code)
    host.do("start")
    match = server.match(host.code)
    for turn in range(3000):
        if turn % 25 == 24:
            program.reconnect()
        if program.step():
            continue
        seen = program.sitter.seen()
        true = match.observe(seen.seat)
        assert replace(seen, names=(), history=list(seen.history)) == replace(
            true, history=list(true.history)
        )
        if match.outcome:
            break
        due = program.sitter.due
        server.advance(
            min(server.clock.next_in(), 60 if due is None else due - server.clock.now()) + 1e-6
        )
    assert match.outcome
    assert [step for step in match.steps if step.seat == seen.seat]
    assert not host.sync().info(program.player.member)["away"]
    assert "refused" not in [message["type"] for message in program.player.messages]


def test_it_is_marked_waits_at_the_door_and_never_hosts(server):
    host = server.host()
    host.do("setdoor", door="ask")
    program = server.connect(host.code, name="Robo", program=True)
    (knock,) = host.sync().room["knocks"]
    assert program.waiting and knock["program"]
    host.do("admit", knock=knock["id"], answer="yes")
    assert program.sync().info(program.member)["program"]
    assert host.ask("makehost", member=program.member)["code"] == "server-bot-cannot-host"
    host.ask("remove", member=host.member)
    assert program.sync().room["host"] != program.member


@pytest.mark.slow
def test_the_command_outlasts_a_restart_of_either_side_and_leaves_on_ctrl_c(server, tmp_path):
    (tmp_path / "mybot.py").write_text(
        "from fudaba.bots import Bot\n"
        "class First(Bot):\n"
        "    def choose(self, seen, rng): return seen.legal[0]\n"
    )
    host = server.host("kaiko")
    command = [sys.executable, "-m", "fudaba", "join", f"{server.url}/r/{host.code}"]
    environment = {**os.environ, "XDG_STATE_HOME": str(tmp_path), "HOME": str(tmp_path)}

    def started():
        return subprocess.Popen(
            [*command, "--bot", "mybot:First"],
            cwd=tmp_path,
            env=environment,
            # Tests that run in the background would hand on its deafness to Ctrl+C.
            preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
        )

    def programs():
        return [(m["name"], m["online"]) for m in host.sync().room["members"] if m["program"]]

    first = second = started()
    try:
        wait_until(lambda: programs() == [("First", True)])
        host.do("newcode")
        host = server.connect(host.until("moved")["code"], token=host.token)
        wait_until(lambda: programs() == [("First", True)])
        wait_until(lambda: len(list(tmp_path.rglob("seats/*"))) == 2)
        command[-1] = f"{server.url}/r/{host.code}"
        first.kill()
        first.wait()
        wait_until(lambda: programs() == [("First", False)])
        second = started()
        wait_until(lambda: programs() == [("First", True)])
        server.restart()
        host = server.connect(host.code, token=host.token)
        wait_until(lambda: programs() == [("First", True)])
        host.do("start", players=2)
        wait_until(lambda: server.match(host.code).steps)
        second.send_signal(signal.SIGINT)
        assert second.wait(PATIENCE) == 0
        wait_until(lambda: not programs())
    finally:
        second.kill()


@pytest.mark.parametrize(
    ("path", "bot", "said"),
    [
        ("/r/ZZZZZZ", "easy", "room"),
        ("/board", "easy", "invitation"),
        ("/r/ZZZZZZ", "best", "hard"),
    ],
)
def test_what_cannot_be_joined_is_explained(site, capsys, path, bot, said):
    code, _, error = run_fudaba(capsys, "join", site.url + path, "--bot", bot, "--lang", "en")
    assert code == 1 and said in error


def test_the_version_is_told(capsys):
    code, told, _ = run_fudaba(capsys, "--version")
    assert code == 0 and told.startswith("fudaba 0.")
