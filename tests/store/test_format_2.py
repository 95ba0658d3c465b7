"""What the second release saved: inventions, images, a program's seat, and games in progress."""

import json

import pytest

from fudaba.decks.images import id_of
from fudaba.decks.reading import read_path
from fudaba.engine import Record
from fudaba.games import GAMES
from tests.support.cli import run_fudaba
from tests.support.format_1 import FORMAT_2, open_copy
from tests.support.server import play_out

EXPECTED = json.loads((FORMAT_2 / "expected.json").read_bytes())


@pytest.fixture
def server(servers, tmp_path):
    return open_copy(servers, FORMAT_2, tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_progress_goes_on(server, game):
    room = EXPECTED["rooms"][game]
    players = [server.connect(room["code"], token=token) for token in room["tokens"]]
    assert players[0].sync().room["rules"] == room["rules"]
    assert [member["program"] for member in players[0].room["members"][:2]] == [False, True]
    for player, then in zip(players, room["views"], strict=True):
        assert then.items() <= player.update["view"].items()
    assert play_out(server, players)


def test_the_deck_opens_from_its_file_and_from_the_store_with_its_images(server):
    reading = read_path(FORMAT_2 / "deck.zip")
    assert reading.deck().digest() == EXPECTED["deck"]
    assert server.http.get(f"/yaku?deck={EXPECTED['deck']}").status_code == 200
    stored = [server.http.get(f"/images/{each}.jpg").content for each in reading.deck().images()]
    assert list(map(id_of, stored)) == sorted(reading.album.images) != []


def test_the_record_is_reproduced(capsys):
    assert Record.decode((FORMAT_2 / "record.json").read_bytes()).format == 2
    _, told, _ = run_fudaba(capsys, "replay", FORMAT_2 / "record.json", "--json")
    assert json.loads(told)["reproduced"]
