"""Yaku and weaknesses by pattern, at the table and in the album."""

import pytest
from playwright.sync_api import expect

from fudaba.decks import Deck, Yaku
from tests.support.browser import SMALL_PHONE, assert_fits
from tests.support.playing import deal, play_until, seat_of
from tests.support.tables import DECK, card

pytestmark = pytest.mark.browser

OWN = Yaku(
    name="型",
    points=40,
    all_of=(),
    pattern="same_attribute:3:any",
    weakness_pattern="have:1:name=土方歳三,have:1:name=沖田総司",
)
PAIR = Yaku(name="対", points=50, all_of=(), pattern="have:2:name=小娘/新選組/長州藩")


@pytest.fixture
def query(server):
    deck = Deck(DECK.cards, (OWN, PAIR))
    server.run(server.services.decks.save(deck))
    return f"deck={deck.digest()}"


def test_a_hint_words_a_pattern_across_its_row(server, devices, query):
    phone = devices.open(SMALL_PHONE, "en")
    deal(server, [phone], "shichu", query, 2)
    play_until(server, [phone], lambda match: seat_of(phone) in match.wait.seats)
    words = phone.locator(".shichu-part.weak:visible > :last-child").first
    expect(words).not_to_have_text("…")
    box = words.bounding_box()
    assert box["height"] < box["width"]
    assert_fits(phone)


def test_the_album_filters_by_the_cards_that_a_pattern_names(server, phone, query):
    phone.goto(f"{server.url}/yaku?{query}")
    found = phone.locator("#list > li:visible h2")
    phone.click("#filters summary")
    phone.click(f"[data-pick='{card('小娘')}']")
    expect(found).to_have_text(["対"])
    phone.click("#clear")
    phone.locator("#filters label:has([value=weakness])").click()
    phone.click(f"[data-pick='{card('土方歳三')}']")
    expect(found).to_have_text(["型"])
