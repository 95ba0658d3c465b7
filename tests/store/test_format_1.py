"""What the first release saved, which every later one must open, whatever its rules versions."""

import json

import msgspec
import pytest

from fudaba.decks import Deck, default_deck
from fudaba.engine import Record
from fudaba.room.codes import replay_key
from fudaba.store.log import find_shared_record
from tests.support.cli import run_fudaba
from tests.support.format_1 import BROWSER_KEYS, EVENING, FIXTURES, OWN_DECK, POST, open_copy
from tests.support.server import play_out

EXPECTED = json.loads((FIXTURES / "expected.json").read_text())
ROOMS = json.loads((EVENING / "rooms.json").read_text(encoding="utf-8"))


@pytest.fixture
def server(servers, tmp_path):
    return open_copy(servers, FIXTURES, tmp_path)


@pytest.fixture
def evening(servers, tmp_path):
    return open_copy(servers, EVENING, tmp_path)


def test_the_room_has_its_people_chat_standings_and_game(server):
    players = [server.connect(EXPECTED["code"], token=token) for token in EXPECTED["tokens"]]
    host = players[0].sync()
    assert [(m["name"], m["games"]) for m in host.room["members"][:2]] == [("あき", 1), ("Ben", 1)]
    assert [said["text"] for said in host.chat] == ["こんばんは"]
    assert [player.update["view"]["hand"] for player in players] == EXPECTED["hands"]
    assert play_out(server, players)


def test_the_stored_record_and_the_post_are_served(server):
    response = server.http.get(f"/r/{EXPECTED['code']}/games/1/record.json")
    assert list(Record.decode(response.content).outcome.ranks) == EXPECTED["ranks"]
    assert "短期決戦" in server.http.get("/board").text
    record = Record.decode(response.content)
    stored = server.services.store.call(find_shared_record, replay_key(record.seed))
    assert Record.decode(stored) == record


def test_the_rule_link_means_the_same(server):
    assert server.http.get(EXPECTED["link"]).status_code == 200
    host = server.host(query=EXPECTED["link"].partition("?")[2], start=True)
    assert host.room["rules"] == EXPECTED["rules"]
    assert len(host.table["deck"]["cards"]) == EXPECTED["pictures"]


def test_the_downloaded_record_is_told(capsys):
    code, told, _ = run_fudaba(capsys, "replay", FIXTURES / "record.json", "--lang", "en")
    assert code == 0
    assert "Game over" in told


def as_released(now, then):
    """`now` without the keys that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def assert_shown(player, then):
    now = {"member": player.member, "chat": player.chat, "room": player.room}
    assert as_released(now | {"token": player.token, "table": player.table}, then) == then


@pytest.mark.parametrize("name", [name for name in ROOMS if name != "host_not_yet_here"])
def test_each_seat_sees_what_the_release_showed_and_plays_on(evening, name):
    """A correction to the rules must leave these games, dealt before it, as they were."""
    room, players = ROOMS[name], []
    for person in room["people"]:
        players.append(evening.connect(room["code"], token=person["token"]))
        assert_shown(players[-1], person)
    host = players[0].sync()
    if host.table:
        digest = msgspec.convert(host.table["deck"], Deck).digest()
        assert digest == (OWN_DECK if "deck=" in host.table["query"] else default_deck().digest())

    finished = len(host.room["results"])
    if host.room["paused"]:
        host.do("pause", paused=False)
    if host.room["phase"] != "playing":
        host.do("start")
    play_out(evening, players)

    assert len(host.room["results"]) == finished + 1
    # Where bots play, the ending is open: they may be improved.
    if room["ending"]:
        assert as_released(host.update, room["ending"]) == room["ending"]


def test_a_room_that_was_never_entered_deals_when_its_host_comes(evening):
    room = ROOMS["host_not_yet_here"]
    (then,) = room["people"]
    host = evening.connect(room["code"], token=then["token"])
    assert as_released(host.room, then["room"]) == then["room"]
    assert play_out(evening, [host])


def test_finished_games_of_every_kind_play_out_as_recorded(evening, tmp_path, capsys):
    room = ROOMS["lobby_after_every_game"]
    results = room["people"][0]["room"]["results"]
    assert len({result["game"] for result in results}) == 5
    for result in results:
        address = f"/r/{room['code']}/games/{result['number']}"
        assert evening.http.get(address).status_code == 200
        (tmp_path / "record.json").write_bytes(evening.http.get(f"{address}/record.json").content)
        told = json.loads(run_fudaba(capsys, "replay", tmp_path / "record.json", "--json")[1])
        assert told["reproduced"]
        assert (told["names"], told["outcome"]["ranks"]) == (result["names"], result["ranks"])


def test_a_post_keeps_its_count_its_figures_and_its_author(evening):
    page = evening.http.get(f"/board/{POST}?lang=en").text
    assert "一発勝負" in page and "Played once" in page and "post-figures" in page
    secret = json.loads(BROWSER_KEYS[f"fudaba.post.{POST}"])
    evening.http.request("DELETE", f"/board/{POST}", json={"secret": secret})
    assert evening.http.get(f"/board/{POST}").status_code == 404
