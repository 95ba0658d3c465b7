"""What a browser kept under `fudaba.*` after using the first release is all found again."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.format_1 import BROWSER_KEYS, EVENING, OWN_DECK, POST, open_copy

pytestmark = pytest.mark.browser


def find_seats_and_settings(page, url):
    finished, playing = (room["code"] for room in json.loads(BROWSER_KEYS["fudaba.rooms"]))
    page.goto(url)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(f'#recent a[href="/r/{finished}"]')).to_be_visible()
    page.click("[data-game=aien][data-start=bots]")
    expect(page.locator("dialog [name=nickname]")).to_have_value("あき")
    expect(page.locator("dialog [name=level]:checked")).to_have_value("easy")
    page.keyboard.press("Escape")

    page.click(f'#recent a[href="/r/{playing}"]')
    expect(page.locator(".table[data-seat] .table-held")).to_have_count(5)
    expect(page.locator("[data-key=near]")).to_have_attribute("aria-pressed", "false")
    page.click("#menu-toggle")
    switches = page.locator(".room-switches input")
    expect(switches).to_have_count(4)
    sound, vibration, hide_hand, _ = (switch.is_checked() for switch in switches.all())
    assert (sound, vibration, hide_hand) == (False, False, True)


def find_posts(page, url):
    page.goto(f"{url}/board/{POST}")
    page.click("[name=edit]")
    expect(page.locator("dialog [name=title]")).to_have_value("一発勝負・改")
    page.goto(f"{url}/a/aien")
    expect(page.locator(f'[name=deck] [value="{OWN_DECK}"]')).to_contain_text("志士0")
    page.click("#post")
    expect(page.locator("dialog [name=title]")).to_have_value("書きかけの投稿")


def find_deck_drafts(page, url):
    page.goto(f"{url}/deck")
    expect(page.locator(".notice.error .editor-link")).to_have_count(2)
    page.goto(f"{url}/deck?deck={OWN_DECK}")
    page.locator("#cards button").first.click()
    expect(page.locator("#cell-name")).to_have_value("書きかけの札")


def find_scores(page, url):
    page.goto(f"{url}/scorepad")
    expect(page.locator("#players b").first).to_have_text("10")
    expect(page.locator("#table tbody tr").first).to_contain_text("おりょう30")
    page.goto(f"{url}/showdown")
    expect(page.locator("#prompt")).to_contain_text("130対0")
    page.goto(f"{url}/trainer")
    expect(page.locator("[name=drill]:checked")).to_have_value("weakness")
    expect(page.locator("#timed")).not_to_be_checked()
    expect(page.locator(".trainer-yaku :is(.once, .missed)")).to_have_count(1)


def test_everything_that_a_browser_kept_is_on_the_pages(servers, devices, tmp_path):
    url = open_copy(servers, EVENING, tmp_path).url
    kept = [{"name": name, "value": value} for name, value in BROWSER_KEYS.items()]
    page = devices.open(storage_state={"origins": [{"origin": url, "localStorage": kept}]})
    for find in (find_seats_and_settings, find_posts, find_deck_drafts, find_scores):
        find(page, url)
