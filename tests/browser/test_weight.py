"""Every page stays light enough for a phone on a poor connection."""

import pytest
from playwright.sync_api import expect

from fudaba.games import GAMES
from tests.support.browser import assert_light
from tests.support.server import InlinePool, play_out

pytestmark = pytest.mark.browser

PAGES = ["/", "/deck", "/board", "/print", "/yaku", "/trainer", "/showdown", "/scorepad"]
PAGES += ["/replay", "/a/aien", "/rules/shichu", "/lab/shichu", "/progress"]


def test_no_page_or_table_is_over_150_kilobytes(server, phone):
    server.services.jobs.run = InlinePool().run
    players = server.party("shichu")
    play_out(server, players)
    rooms = [{"game": g, "people": [], "at": 0, **server.create(g, start=True)} for g in GAMES]
    # The heaviest of each way to share a device.
    rooms += [server.create(game, start=True, people=["B"]) for game in ("aien", "rabbit")]
    phone.goto(f"{server.url}/healthz")
    phone.evaluate("rooms => localStorage.setItem('fudaba.rooms', JSON.stringify(rooms))", rooms)
    tables = [f"/r/{players[0].code}/games/1", *(f"/r/{room['code']}" for room in rooms)]
    # In tabs of their own, so that they all fall quiet at once.
    tabs = {path: phone.context.new_page() for path in PAGES + tables}
    for path, tab in tabs.items():
        assert tab.goto(server.url + path).ok
        # What only WebKit needs counts too.
        tab.evaluate("fetch('/text/phrases.json').then((model) => model.text()).then(Boolean)")
    for path in tables:
        expect(tabs[path].locator(".table")).to_be_visible()
    for tab in tabs.values():
        assert_light(tab, server.url)
