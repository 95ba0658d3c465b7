"""Rooms on the built site, where Python runs in the browser and the host may be gone."""

import json
import os
import signal
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import TimeoutError, expect

from fudaba.engine import Match, Record
from fudaba.games import GAMES
from fudaba.text import say
from scripts.site.build import MOST_BYTES, Publisher, build, compressed_size
from scripts.site.runtime import PACKS
from tests.support.browser import (
    PHONE,
    assert_accessible,
    assert_fits,
    launch_options,
    process_group,
)
from tests.support.format_1 import FORMAT_2
from tests.support.static_site import OPEN_ROOM, PLAY, STORED, keep_for_flight

pytestmark = pytest.mark.browser

WISHES = {
    "aien": {"query": "rule.turn_limit=20", "level": "hard", "players": 3},
    "kaiko": {"query": "rule.sets=2&rule.patience=0", "level": "normal", "players": 3},
    "setsugetsu": {"query": "rule.flip_limit=5", "level": "easy", "players": 2},
    "shichu": {"query": "rule.games=1", "level": "hard", "guided": True},
    "rabbit": {"level": "random"},
}
LONG_GAME = {"game": "aien", "start": True, "players": 2}
HAND = "() => [...document.querySelectorAll('.table-held')].map((card) => card.ariaLabel)"
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def open_room(page, wish):
    with page.expect_navigation():
        page.evaluate(OPEN_ROOM, wish)


def play(page, moves=None):
    page.evaluate(PLAY, moves)
    with suppress(TimeoutError):
        stopped = "() => played || document.querySelector('#door-notice')"
        page.wait_for_function(stopped, timeout=40_000)
    assert page.evaluate("played"), f"{page.url}: {page.inner_text('body')}"


def position(page):
    """Once the person is to move."""
    play(page, 0)
    return page.locator(".table").get_attribute("data-wait-id"), page.evaluate(HAND)


def assert_same_on_cpython(stored):
    """The seed and the moves alone give the browser's record again, byte for byte."""
    record = Record.decode(stored["body"].encode())
    game = GAMES[record.game]
    match = Match(game, game.setup(len(record.names), record.options), record.seed)
    for step in record.steps:
        match.redo(step.seat, step.action)
    assert match.outcome
    assert match.record(record.names).encode().decode() == stored["body"]
    return record


def assert_waits_while_hidden(page):
    page.evaluate(HIDE, True)
    page.workers[-1].evaluate("idle(5)")
    log = page.evaluate(STORED, "entries")
    page.workers[-1].evaluate("idle(60)")
    assert page.evaluate(STORED, "entries") == log
    page.evaluate(HIDE, False)


def test_the_whole_site_fits_its_limit_and_has_its_licences(built_site):
    assert compressed_size(built_site) <= MOST_BYTES == 9_000_000
    licences = next(built_site.glob("runtime/*/licences.txt")).read_text(encoding="utf-8")
    for name in ("Pyodide", "Python", *" ".join(p.distributions for p in PACKS.values()).split()):
        assert f"===== {name} " in licences


def test_every_game_is_played_to_its_end_with_the_host_gone(static_site, phone):
    static_site.hurry()
    keep_for_flight(phone, static_site.url)
    static_site.stop()
    for game in GAMES:
        open_room(phone, {"game": game, "start": True, **WISHES.get(game, {})})
        play(phone, 1)
        seat = int(phone.locator(".table").get_attribute("data-seat"))
        assert_waits_while_hidden(phone)
        play(phone)
        [stored] = [row for row in phone.evaluate(STORED, "records") if row["room"] in phone.url]
        record = assert_same_on_cpython(stored)
        assert record.game == game
        assert [step for step in record.steps if step.seat == seat]
        expect(phone.locator(".table-rank")).to_have_count(len(record.names))


def test_a_game_is_played_to_its_end_in_webkit(static_site, webkit):
    static_site.hurry()
    webkit.goto(static_site.url)
    webkit.find("html[data-kept]")
    static_site.stop()
    webkit.run(OPEN_ROOM, {"game": "shichu", "start": True, "query": "rule.games=1"})
    webkit.find(".table[data-wait]")
    webkit.run(PLAY, None)
    webkit.find(".table-result")
    [stored] = webkit.run(STORED, "records")
    assert_same_on_cpython(stored)


@contextmanager
def until_killed(chromium, profile):
    settings = {**launch_options(), **PHONE, "locale": "ja", "reduced_motion": "reduce"}
    context = chromium.browser_type.launch_persistent_context(profile, **settings)
    try:
        yield context.pages[0]
    finally:
        with context.expect_event("close"):
            os.killpg(process_group(profile), signal.SIGKILL)


def test_a_game_goes_on_after_the_browser_was_killed_and_after_an_update(
    static_site, chromium, tmp_path
):
    static_site.hurry()
    with until_killed(chromium, tmp_path / "profile") as page:
        keep_for_flight(page, static_site.url)
        open_room(page, LONG_GAME)
        play(page, 2)
        room, before = page.url, position(page)
        edition = page.locator("html").get_attribute("data-version")

    with until_killed(chromium, tmp_path / "profile") as page:
        page.goto(room)
        assert position(page) == before
        play(page, 1)
        before = position(page)

        build(tmp_path / "next", Publisher(server="https://fudaba.example"))
        static_site.folder = tmp_path / "next"
        static_site.hurry()
        page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
        }""")
        assert position(page) == before
        page.goto(static_site.url)
        page.wait_for_selector(f"html[data-kept]:not([data-version='{edition}'])")
        static_site.stop()
        with page.expect_navigation():
            page.click("#recent-rooms a")
        assert position(page) == before
        play(page, 1)
        assert position(page) != before


@pytest.fixture
def online(devices):
    """A phone that does not spend time on keeping the whole site."""
    return devices.open(service_workers="block")


def test_a_game_follows_its_player_between_tabs(static_site, online):
    phone = online
    static_site.hurry()
    phone.goto(static_site.url)
    open_room(phone, LONG_GAME)
    before = position(phone)
    second = phone.context.new_page()
    second.goto(phone.url)
    assert position(second) == before
    expect(phone.locator("#door-notice")).to_have_text(say("ja", "offline-other-tab"))
    assert_accessible(phone)
    second.click(".table [data-key=hint]")
    expect(second.locator(".table-hinted").first).to_be_visible()
    play(second, 1)
    after = position(second)
    phone.click("[data-key=offline-take-back]")
    assert position(phone) == after != before
    expect(second.locator("[data-key=offline-take-back]")).to_be_visible()


def test_what_keeps_python_from_starting_is_said_plainly(static_site, devices, online):
    devices.allow("503", "pyodide.asm.wasm")
    page = online
    static_site.changed["table.pack"] = None
    page.goto(static_site.url)
    open_room(page, {"game": "aien"})
    notice = page.locator("#door-notice")
    expect(notice).to_have_text(say("ja", "offline-not-downloaded"))
    assert_fits(page)

    static_site.changed = {"pyodide.asm.wasm": b"\0asm cut short"}
    with page.expect_navigation():
        page.click("[data-key=offline-try-again]")
    expect(notice).to_have_text(say("ja", "offline-not-downloaded"))

    static_site.changed, static_site.knows_wasm = {}, False
    page.click("[data-key=offline-try-again]")
    expect(page.locator("#lobby-start button")).to_be_visible(timeout=60_000)
    expect(page.locator(".room-ticket, .room-invitation")).to_have_count(0)

    page.add_init_script("delete window.DecompressionStream")
    page.reload()
    expect(notice).to_have_text(say("ja", "offline-unsupported"))
    expect(page.locator("[data-key=offline-try-again]")).to_have_count(0)


class Keeper:
    """One site's storage, through the menu."""

    def __init__(self, page, url):
        self.page, self.url = page, url

    def _open(self):
        self.page.goto(self.url)
        self.page.click(".site-menu summary")
        self.page.click("#backup")

    def export(self):
        self._open()
        with self.page.expect_download() as download:
            self.page.click("#offline-export")
        return json.loads(download.value.path().read_bytes())

    def take(self, backup):
        """What the dialog then says."""
        self._open()
        text = backup if isinstance(backup, str) else json.dumps(backup)
        file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
        self.page.set_input_files("dialog input[type=file]", file)
        expect(self.page.locator("#backup-result p").first).to_be_visible()
        return self.page.locator("#backup-result p").all_text_contents()


def test_a_backup_carries_everything_to_another_site_and_destroys_nothing(static_site, online):
    phone = online
    static_site.hurry()
    here, there = Keeper(phone, static_site.url), Keeper(phone, static_site.other_url)
    phone.goto(here.url)
    open_room(phone, LONG_GAME)
    play(phone, 1)
    before, backup = position(phone), here.export()
    backup["keys"] |= {"name": "龍馬", "decks": [{"digest": "ab", "label": "札", "at": 1}]}
    backup["stores"]["decks"] = [{"digest": "ab", "body": "{}"}]
    entries = backup["stores"]["entries"]

    def having(entries):
        return backup | {"stores": backup["stores"] | {"entries": entries}}

    # The two sites lie on one origin, and see nothing of each other.
    nothing = there.export()
    assert not any(nothing["stores"].values())
    assert "rooms" not in nothing["keys"]
    for bad, why in (
        ("札,数\n", "not-ours"),
        (json.dumps(backup)[:-9], "damaged"),
        (having(entries[1:]), "damaged"),
        (backup | {"keys": {"rooms": [{"code": 1}]}}, "damaged"),
        (backup | {"version": 2}, "newer"),
    ):
        assert there.take(bad) == [say("ja", f"offline-backup-{why}")]
    assert there.export() == nothing

    # An older backup, and then a later one of the same game.
    assert there.take(having(entries[:2])) == [
        say("ja", "offline-backup-added", rooms=1, decks=1, others=1)
    ]
    there.take(backup)
    assert there.take(having(entries[:2])) == [say("ja", "offline-backup-nothing-new")]
    assert there.export() == backup
    assert_accessible(phone)

    other_way = having([*entries[:-1], entries[-1] | {"body": "{}"}])
    other_way["keys"] = backup["keys"] | {"name": "以蔵"}
    kept = [say("ja", f"offline-backup-{what}", count=1) for what in ("copies", "differing")]
    assert there.take(other_way)[1:] == kept
    assert there.take(other_way) == [say("ja", "offline-backup-nothing-new"), kept[1]]
    phone.goto(there.url)
    expect(phone.locator("#recent-rooms a")).to_have_count(2)
    phone.click(f"#recent-rooms a[href$='{entries[0]['room']}']")
    assert position(phone) == before


def test_a_backup_of_format_2_brings_its_game_deck_and_pictures(static_site, phone):
    backup = json.loads((FORMAT_2 / "backup.json").read_bytes())
    static_site.hurry()
    Keeper(phone, static_site.url).take(backup)
    phone.goto(static_site.url)
    phone.click("#recent-rooms a")
    assert position(phone)[1] == json.loads((FORMAT_2 / "expected.json").read_bytes())["device"]
    phone.wait_for_function(
        "() => document.querySelector(\"img[src*='images/']\")?.naturalWidth > 1"
    )
