"""Hints with reasons, the look back on a match, the daily exchange and its drill, in Chromium."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from fudaba.engine import Action
from fudaba.games.shichu.daily_page import lesson_of as daily_lesson
from fudaba.games.shichu.lesson import lesson_of
from tests.support.browser import SMALL_PHONE, assert_accessible, assert_fits, double_tap
from tests.support.ledgers import kept
from tests.support.playing import deal, play_to_end, play_until, seat_of
from tests.support.solving import TINY
from tests.support.tables import DECK

pytestmark = pytest.mark.browser

NOON_IN_JAPAN = datetime(2027, 1, 5, 3, tzinfo=UTC)
DAY = (NOON_IN_JAPAN - datetime(1970, 1, 1, tzinfo=UTC)).days


def answer(page, cards):
    for card in cards:
        page.locator(".appraisal-hand").get_by_role("button", name=DECK.cards[card].name).click()
    double_tap(page.locator(".appraisal > .button.primary"))


def own_turn(server, page, game, query=""):
    deal(server, [page], game, query)
    seat = seat_of(page)
    return seat, play_until(
        server, [page], lambda match: match.wait.kind != "pause" and len(match.legal(seat)) > 1
    )


@pytest.mark.parametrize(("query", "basis"), [("", "厳密解"), ("rule.exchanges=2", "推定")])
def test_a_hint_says_why_and_opens_the_ranking(server, devices, query, basis):
    page = devices.open(SMALL_PHONE)
    seat, match = own_turn(server, page, "shichu", query)
    page.get_by_role("button", name="ヒントをもらう").click()
    best = lesson_of(match.observe(seat)).choices[0]
    expect(page.locator(".table-advice .reason")).to_have_attribute("data-reason", best.reason.code)
    assert_fits(page)
    page.locator(".table-advice [data-key=more]").click()
    expect(page.locator("[data-basis] .badge")).to_have_text(basis)
    expect(page.locator("[data-figure=win]").first).to_have_text(f"{best.win:.0%}")
    assert_fits(page)
    page.get_by_role("button", name="全26通りを見る").click()
    expect(page.locator("[data-figure=win]")).to_have_count(26)
    assert_accessible(page)


def test_a_hint_in_another_game_shows_its_card_in_the_reason(server, phone):
    own_turn(server, phone, "aien")
    phone.get_by_role("button", name="ヒントをもらう").click()
    expect(phone.locator(".table-advice .reason-cards").first).to_be_visible()
    assert_fits(phone)


def test_a_mistake_is_counted_tried_again_and_brought_back_by_the_drill(server, phone):
    seat, match = own_turn(server, phone, "shichu", "rule.games=1")
    lesson = lesson_of(match.observe(seat))
    best, worst = lesson.choices[0], lesson.choices[-1]
    for card in worst.cards:
        phone.locator(f".table-held[data-key='{card}.0']").click()
    play_until(server, [phone], lambda match: match.wait.name == "declare")
    assert Action("exchange", worst.cards) in [step.action for step in match.steps]
    play_to_end(server, [phone])
    expect(phone.locator(".debrief-accuracy")).to_contain_text("0%悪手1回")
    assert_fits(phone)
    phone.get_by_role("button", name="振り返る").click()
    expect(phone.locator("[data-part=exchanges] dd")).to_have_text(f"−{worst.loss:.2f}勝")
    assert_fits(phone)
    phone.get_by_role("button", name="もう一度考える").click()
    answer(phone, best.cards)
    expect(phone.locator(".appraisal-verdict")).to_have_attribute("data-grade", "best")
    assert_accessible(phone)

    phone.goto(f"{server.url}/trainer#exchange")
    phone.get_by_role("button", name="始める").click()
    expect(phone.locator(".trainer-score b")).to_be_visible()
    assert_fits(phone)
    answer(phone, best.cards)
    phone.locator(".appraisal > .button.primary").click()
    expect(phone.locator(".appraisal-asking")).to_be_visible()
    assert [each["right"] for each in kept(phone, "shichu.drill.").values()] == [True]
    assert_accessible(phone)


def test_the_daily_exchange_is_answered_once_and_keeps_a_streak(site, devices):
    page = devices.open(SMALL_PHONE)
    for days, place, streak in (0, 0, 1), (1, -1, 2), (3, 0, 1):
        page.clock.set_fixed_time(NOON_IN_JAPAN + timedelta(days=days))
        page.goto(f"{site.url}/daily")
        choice = daily_lesson(DAY + days).choices[place]
        answer(page, choice.cards)
        expect(page.locator("#streak")).to_contain_text(str(streak))
        page.reload()
        expect(page.locator(".appraisal-verdict")).to_have_attribute("data-grade", choice.grade)
    page.locator(".daily-share button").click()
    shared = page.locator(".daily-share textarea").input_value()
    assert "◎△・◎" in shared
    assert not any(card.name in shared for card in (*DECK.cards, *DECK.yaku))
    assert_fits(page)
    assert_accessible(page)
    page.goto(site.url)
    expect(page.locator("#next")).to_be_visible()
    assert_fits(page)


def test_an_owner_solves_their_deck_from_its_page(server, phone, tmp_path, monkeypatch):
    monkeypatch.setenv("FUDABA_DATA", str(tmp_path))
    server.run(server.services.decks.save(TINY))
    address = f"{server.url}/deck?deck={TINY.digest()}"
    phone.goto(address)
    phone.locator("#yaku-tab").click()
    expect(phone.locator("[data-solving=declined]")).to_contain_text("交換が1枚まで")
    phone.goto(f"{address}&game=shichu&rule.exchange_size=1")
    phone.locator("#yaku-tab").click()
    double_tap(phone.get_by_role("button", name="解析を始める"))
    expect(phone.locator("[data-solving=working] progress")).to_be_visible()
    assert_fits(phone)
    expect(phone.locator("[data-solving=solved]")).to_contain_text("親の勝率は", timeout=60_000)
    assert len(list((tmp_path / "solutions").iterdir())) == 1
    assert_accessible(phone)
