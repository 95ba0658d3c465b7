"""Talking in Rabbit Fool."""

import pytest
from playwright.sync_api import expect

from fudaba.engine import Action
from tests.support.browser import PHONE, assert_accessible
from tests.support.playing import deal, match_of, play_to_end, play_until, refresh, seat_of

pytestmark = pytest.mark.browser


def reach(server, page, name):
    seat = seat_of(page)
    return play_until(server, [page], lambda m: m.wait.name == name and seat in m.wait.seats)


def test_the_wolf_is_shown_and_fetches_the_same_as_a_rabbit(server, phone):
    deal(server, [phone], "rabbit")
    match, seat = reach(server, phone, "explain"), seat_of(phone)
    seen = []
    for hand in ([1, 2, 3, 4], [0, 9, 10, 11]):
        match.state.hands[seat] = hand
        phone.reload()
        expect(phone.locator(".table-held")).to_have_count(4)
        phone.wait_for_load_state("networkidle")
        seen.append(
            phone.evaluate(
                """() => {
                  const table = document.querySelector(".table").cloneNode(true);
                  const free = ".table-clock, .table-fuse, .table-held > .card";
                  for (const each of table.querySelectorAll(free)) each.remove();
                  for (const each of table.querySelectorAll(".table-held")) delete each.dataset.key;
                  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
                  const art = new Set(fetched.filter((url) => url.includes("/rabbit-")));
                  return [table.outerHTML, [...art].sort()];
                }"""
            )
        )
    assert seen[0] == seen[1]
    assert len(seen[0][1]) == 13


def test_written_words_outlast_updates_the_ime_and_a_warning(server, phone):
    host = deal(server, [phone], "rabbit", "rule.talk=text")
    match = reach(server, phone, "explain")
    field = phone.locator(".rabbit-writer input")
    field.fill("七持ってます")
    expect(phone.locator(".rabbit-ruling .warning")).to_contain_text("7を持っている")
    steps = len(match.steps)

    refresh(host, phone)
    expect(field).to_be_focused()
    # Safari's Enter that confirms a conversion.
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    assert phone.locator("[data-sending], dialog").count() == 0

    field.press("Enter")
    expect(phone.locator("dialog")).to_contain_text("反則")
    phone.keyboard.press("Escape")
    expect(field).to_have_value("七持ってます")
    assert len(match.steps) == steps

    field.fill("奇数がふたつやで")
    expect(phone.locator(".rabbit-ruling")).to_contain_text("奇数は2枚です")
    expect(phone.get_by_role("button", name="情報2つ")).to_have_attribute("aria-pressed", "true")
    field.fill("<b>奇数</b>が2枚")
    expect(phone.locator(".rabbit-ruling")).to_have_attribute("aria-busy", "false")
    phone.get_by_role("button", name="情報2つ").tap()
    field.press("Enter")
    expect(phone.locator(".rabbit-claims li", has_text="<b>奇数</b>が2枚")).to_be_visible()
    expect(field).to_have_value("")
    assert match.steps[-1].action == Action("say", number=2, text="<b>奇数</b>が2枚")
    assert_accessible(phone)


def test_statements_to_remember_go_and_can_be_asked_for_again(server, devices):
    page = devices.open(PHONE)
    page.clock.install()
    deal(server, [page], "rabbit", "rule.remember=true")
    play_until(server, [page], lambda m: m.wait.name == "question_order")
    claims = page.locator(".rabbit-claims li")
    expect(claims.first).to_be_visible()
    page.clock.fast_forward(12_000)
    expect(claims).to_have_count(0)

    page.tap("[data-key=ask_repeat]")
    page.locator("dialog [data-move=ask_repeat]").first.tap()
    expect(page.locator(".table[data-sending], dialog")).to_have_count(0)
    play_until(server, [page], lambda m: any(event.code == "repeated" for event in m.events))
    expect(claims.first).to_be_visible()


def test_three_people_talk_aloud_and_change_the_order(server, devices):
    pages = [devices.open(PHONE) for _ in range(3)]
    deal(server, pages, "rabbit", "rule.talk=aloud")
    match = match_of(server, pages[0])
    first, second, third = match.state.order
    pages[0].locator("[data-move=order]").last.tap()
    names = [
        f"P{[seat_of(page) for page in pages].index(seat) + 1}" for seat in (first, third, second)
    ]
    expect(pages[1].locator(".rabbit-order bdi")).to_have_text(names)

    assert play_to_end(server, pages).reason != "time_up"
    assert [event.code for event in match.events].count("answer_aloud") == 3
