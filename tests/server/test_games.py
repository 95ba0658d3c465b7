"""Whole games through real sockets."""

import pytest

from fudaba.engine import Record
from fudaba.engine.match import replay
from fudaba.games import GAMES
from fudaba.store.log import find_record
from tests.support.server import play_out

SHORT = {"setsugetsu": "rule.flip_limit=20"}


@pytest.mark.parametrize("game", GAMES)
def test_one_person_plays_to_the_end_against_bots(server, game):
    host = server.host(game, start=True, level="easy", query=SHORT.get(game, ""))
    assert host.room["phase"] == "playing"
    assert len(host.table["seats"]) == GAMES[game].usual_players
    outcome = play_out(server, [host])
    assert host.room["phase"] == "over"
    assert host.room["results"][0]["ranks"] == outcome["ranks"]
    record = Record.decode(server.house.store.call(find_record, host.code, 1))
    *_, match = replay(GAMES[game], record)
    assert list(match.outcome.ranks) == outcome["ranks"]
