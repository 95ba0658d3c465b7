"""What the first release saved, which every later one must open."""

import json
import shutil
from pathlib import Path

import pytest

from fudaba.engine import Record
from fudaba.games import GAMES
from fudaba.store import database_url
from tests.support.cli import run_fudaba
from tests.support.server import play_out

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text())
SAME_RULES = GAMES["aien"].rules_version == EXPECTED["rules_version"]


@pytest.fixture
def server(servers, tmp_path):
    shutil.copy(FIXTURES / "fudaba.db", tmp_path)
    return servers(database_url(tmp_path), keep_days=0)


def test_the_room_has_its_people_chat_standings_and_game(server):
    players = [server.connect(EXPECTED["code"], token=token) for token in EXPECTED["tokens"]]
    host = players[0].sync()
    assert [(m["name"], m["games"]) for m in host.room["members"][:2]] == [("あき", 1), ("Ben", 1)]
    assert [said["text"] for said in host.chat] == ["こんばんは"]
    if SAME_RULES:
        assert [player.update["view"]["hand"] for player in players] == EXPECTED["hands"]
    else:
        assert host.room["notice"] == "server-game-lost"
        host.do("start")
    assert play_out(server, players)


def test_the_stored_record_and_the_post_are_served(server):
    response = server.http.get(f"/r/{EXPECTED['code']}/games/1/record.json")
    assert list(Record.decode(response.content).outcome.ranks) == EXPECTED["ranks"]
    assert "短期決戦" in server.http.get("/board").text


def test_the_rule_link_means_the_same(server):
    assert server.http.get(EXPECTED["link"]).status_code == 200
    host = server.host(query=EXPECTED["link"].partition("?")[2], start=True)
    assert host.room["rules"] == EXPECTED["rules"]
    assert len(host.table["deck"]["cards"]) == EXPECTED["pictures"]


def test_the_downloaded_record_is_told(capsys):
    code, told, _ = run_fudaba(capsys, "replay", FIXTURES / "record.json", "--lang", "en")
    assert code == 0 or not SAME_RULES
    assert "Game over" in told
