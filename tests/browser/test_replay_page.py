import pytest
from playwright.sync_api import expect

from fudaba.text import say
from fudaba.text.story import Story, moments
from tests.support.browser import SMALL_PHONE, assert_accessible, assert_fits
from tests.support.records import finished, of_older_rules
from tests.support.server import InlinePool, play_out

pytestmark = pytest.mark.browser


@pytest.fixture(autouse=True)
def inline_jobs(server):
    server.services.jobs.run = InlinePool().run


def expect_frame(page, number):
    expect(page.locator("body")).to_have_attribute("data-frame", str(number))


def upload(page, data):
    expect(page.locator("#file")).to_be_visible()
    page.set_input_files(
        "#file", {"name": "a.json", "mimeType": "application/json", "buffer": data}
    )


def test_a_finished_game_is_stepped_through_shared_and_downloaded(server, desktop):
    players = server.party("shichu")
    play_out(server, players)
    record = server.match(players[0].code).record(players[0].table["names"])
    frames = list(moments(record).values())
    desktop.goto(f"{server.url}/r/{players[0].code}/games/1?seat=1&open=0")
    expect_frame(desktop, 0)

    expect(desktop.locator(".table")).to_have_attribute("data-seat", "1")
    faces = desktop.locator("#table .card[data-card]")
    closed = faces.count()
    desktop.check("#open")
    expect(faces).to_have_count(closed + 5)
    desktop.click("#next")
    desktop.keyboard.press("ArrowRight")
    expect_frame(desktop, 2)
    expect(desktop.locator("#caption")).to_contain_text(Story(record, "ja").lines(frames[2], [])[0])

    # Both players made the first move that they were offered, so there were better ones.
    desktop.locator("#marks button").first.click()
    expect(desktop.locator("#caption .marked").first).to_contain_text("がよさそうです")
    assert_accessible(desktop)
    desktop.keyboard.press("End")
    expect_frame(desktop, len(frames) - 1)

    desktop.click("#share-toggle")
    with desktop.expect_download() as download:
        desktop.click("dialog a[download]")
    assert download.value.path().read_bytes() == record.encode()
    desktop.goto(desktop.input_value(".share-link"))
    expect_frame(desktop, len(frames) - 1)
    expect(desktop.locator("#seat")).to_have_value("1")


def test_a_kept_record_plays_by_itself_across_windows(server, devices, monkeypatch):
    monkeypatch.setattr("fudaba.web.content.replays.WINDOW", 2)
    devices.allow("400")
    page = devices.open(SMALL_PHONE, lang="en")
    page.goto(f"{server.url}/replay")
    upload(page, b"not a record")
    expect(page.locator("#failure")).to_contain_text("record")
    upload(page, finished("setsugetsu").encode())
    expect(page.locator(".table[data-game=setsugetsu]")).to_be_visible()
    page.click("#play")
    page.wait_for_function("() => document.body.dataset.frame >= 2")
    assert_fits(page)


def test_a_record_of_older_rules_is_told_without_a_table(server, phone):
    record = finished("aien")
    phone.goto(f"{server.url}/replay")
    upload(phone, of_older_rules(record))
    expect(phone.locator("#table")).to_contain_text(say("ja", "replay-other-rules"))
    first_move = Story(record, "ja").lines(record.steps[0].events, [])[0]
    expect(phone.locator("#story li").nth(1)).to_contain_text(first_move)
    assert_accessible(phone)
