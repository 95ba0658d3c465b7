"""A finished match is entered in the device's ledger, once."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import deal, play_to_end, seat_of
from tests.support.rooms import join

pytestmark = [pytest.mark.browser, pytest.mark.slow]

KEPT = "Object.values(JSON.parse(localStorage.getItem('fudaba.ledger.matches') ?? '{}'))"


def kept(page, count):
    page.wait_for_function(f"() => {KEPT}.length >= {count}")
    page.wait_for_load_state("networkidle")
    return page.evaluate(KEPT)


def test_a_match_counts_once_for_its_player_and_not_for_a_watcher(server, devices, phone):
    host = deal(server, [phone], "shichu", "rule.games=1")
    watcher = devices.open()
    join(watcher, server.url, host.code, "W")
    outcome = play_to_end(server, [phone])
    [match] = kept(phone, 1)
    rank = outcome.ranks[seat_of(phone)]
    assert match.pop("at") > 0
    assert match == {
        "game": "shichu",
        "query": "rule.games=1",
        "preset": None,
        "deck": None,
        "opponents": ["normal"],
        "rank": rank,
        "shared": False,
        "result": "won" if rank == 1 else "lost",
    }
    expect(watcher.locator(".table-result")).to_be_visible()
    assert kept(watcher, 0) == []
    host.do("remove", member=host.sync().room["members"][-1]["id"])
    watcher.close()

    phone.reload()
    expect(phone.locator(".table-result")).to_be_visible()
    assert len(kept(phone, 1)) == 1
    host.do("start")
    expect(phone.locator(".table-result")).to_have_count(0)
    play_to_end(server, [phone])
    assert len(kept(phone, 2)) == 2
