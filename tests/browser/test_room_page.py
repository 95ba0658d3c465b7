"""From the home page to the table, and the lobby, the chat and the menu on the way."""

import re

import pytest
from playwright.sync_api import expect

from fudaba.server.settings import Limits
from fudaba.text import Narrator, say
from tests.support.browser import (
    DESKTOP,
    SMALL_PHONE,
    assert_accessible,
    assert_fits,
    assert_light,
    insecure,
)
from tests.support.playing import deal, play_until, seat_of
from tests.support.rooms import (
    chat,
    choose,
    confirm,
    expect_link,
    expect_phase,
    join,
    make_room,
    open_chat,
    press,
)
from tests.support.server import take_turn

pytestmark = pytest.mark.browser


def test_two_taps_deal_a_game_that_fills_a_small_phone(server, devices):
    page = devices.open(SMALL_PHONE)
    page.goto(server.url)
    assert_light(page, server.url)
    assert_accessible(page)
    assert_fits(page)
    page.tap("[data-game=aien][data-start=bots]")
    page.fill("dialog [name=nickname]", "千代")
    page.tap("dialog .primary")

    expect(page.locator("#table .table")).to_contain_text("かわうそ")
    assert_light(page, server.url)
    assert page.locator("#table").bounding_box()["height"] >= 568 * 0.9
    assert page.evaluate("document.documentElement.scrollHeight") == 568
    code = page.url.rpartition("/")[2]
    assert server.match(code).setup.players == 4

    page.goto(server.url)
    page.tap("[data-game=kaiko][data-start=friends]")
    expect(page.locator("dialog [name=nickname]")).to_have_value("千代")
    page.keyboard.press("Escape")
    page.tap(f"#recent a[href='/r/{code}']")
    expect_phase(page, "playing")


def test_one_tap_starts_a_guided_game(server, phone):
    phone.goto(server.url)
    phone.tap("[data-game=shichu][data-start=guided]")
    expect(phone.locator(".table[data-game=shichu]")).to_be_visible()
    assert server.match(phone.url.rpartition("/")[2]).setup.options.declare_seconds == 30
    expect(phone.locator(".table-intro")).to_be_visible()


def test_inviting_works_on_plain_http(server, devices):
    url, host, guest = insecure(server.url), devices.open(), devices.open(lang="en")
    code = make_room(host, url)
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    press(host, "room-copy")
    expect(host.locator("[data-key=room-copy]")).to_have_text(say("ja", "room-copied"))
    open_chat(host)
    host.press("#chat-text", "ControlOrMeta+v")
    expect(host.locator("#chat-text")).to_have_value(f"{url}/r/{code}")
    assert host.evaluate("document.querySelector('#lobby-invite img').naturalWidth") > 0

    guest.goto(url)
    guest.fill("[name=code]", "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower()))
    guest.press("[name=code]", "Enter")
    expect_phase(guest, "join")
    assert_accessible(guest)
    assert len(server.rooms.held[code].room.roster.members) == 1, "looking is not joining"
    guest.fill("#door-name", "<i>Ben</i>")
    guest.press("#door-name", "Enter")
    expect(host.locator("#lobby-people")).to_contain_text("<i>Ben</i>")


def test_the_host_arranges_the_room_and_the_guest_sees_it(server, devices):
    host, guest = devices.open(DESKTOP), devices.open(SMALL_PHONE, color_scheme="dark")
    code = make_room(host, server.url)
    join(guest, server.url, code, "長" * 20)
    press(host, "room-add-bot")
    press(host, "member-3")
    press(host, "room-level-hard")
    expect(guest.locator(".room-person.bot")).to_contain_text(say("ja", "room-level-hard"))
    assert_accessible(host)
    host.keyboard.press("Escape")

    press(host, "room-edit-rules")
    host.get_by_label(say("ja", "aien-option-stacking")).click()
    expect(guest.locator("#lobby-rules")).to_contain_text(say("ja", "aien-option-stacking"))
    expect(guest.locator("[data-key=room-link-lab]")).to_have_attribute(
        "href", re.compile(r"/lab/aien\?rule\.stacking=")
    )
    press(host, "room-edit-rules-done")
    press(host, "room-change-game")
    press(host, "shichu")
    expect(guest.locator("#lobby-game h2")).to_have_text(say("ja", "shichu-name"))
    expect(guest.locator("#lobby-people")).to_contain_text(say("ja", "room-watching", count=1))
    expect(guest.locator("[data-key=room-start], [data-key=member-1]")).to_have_count(0)
    assert_accessible(guest)
    assert guest.evaluate("document.querySelector('.lobby-scroll').scrollWidth") == 320

    press(host, "member-2")
    press(host, "room-remove")
    confirm(host)
    expect(guest.locator("#door-notice")).to_have_text(say("ja", "server-removed"))
    guest.click("#door-enter")
    expect_link(guest, "online")


def test_the_enter_that_confirms_ime_input_sends_nothing(server, phone):
    host = server.host()
    join(phone, server.url, host.code, "千代")
    open_chat(phone)
    phone.fill("#chat-text", "変換")
    # As Safari sends it: after compositionend, and marked only by its keyCode.
    enter = {"key": "Enter", "code": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    keys = phone.context.new_cdp_session(phone)
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    phone.keyboard.insert_text("しました")
    phone.keyboard.press("Enter")
    assert host.until("said")["text"] == "変換しました"


def test_the_game_goes_on_around_half_typed_text(server, desktop):
    host = server.host("kaiko", name="主")
    join(desktop, server.url, host.code, "千代")
    desktop.click("#chat-text")
    desktop.keyboard.insert_text("書きかけ")
    host.do("addbot")
    host.do("start")
    take_turn([host])
    server.advance(10)
    host.do("pause", paused=True)
    host.do("chat", text="<b>まだ？</b>")
    expect(desktop.locator(".chat-text")).to_have_text(["<b>まだ？</b>"])
    expect(desktop.locator("#table .table")).to_be_visible()
    expect(desktop.locator("#chat-text")).to_be_focused()
    expect(desktop.locator("#chat-text")).to_have_value("書きかけ")


def test_the_title_the_log_and_the_sheets_follow_the_game(server, devices):
    host, page = server.host("shichu", name="Aoi"), devices.open(SMALL_PHONE, lang="en")
    join(page, server.url, host.code, "Ben")
    host.do("start")
    if not host.sync().awaited:
        server.advance(host.wait["seconds"])
    expect(page).to_have_title(re.compile("^Aoi to move"))

    page.click("#rules-toggle")
    expect(page.locator(".room-guide .card").first).to_be_visible()
    take_turn([host])
    expect(page).to_have_title(re.compile("^▶ Your move"))
    press(page, "room-your-move-return")
    expect(page.locator("dialog")).to_have_count(0)

    match = server.match(host.code)
    narrator = Narrator("en", "shichu", match.setup.deck, host.table["names"])
    story = [narrator.event(event) for event in match.history(1 - host.seat)]
    expect(page.locator("#announcer")).to_contain_text(story[-1])
    page.click("#log-toggle")
    expect(page.locator("#log-lines li")).to_have_text(story)
    assert_accessible(page)
    expect(page.locator("#log-lines .private")).to_be_visible()
    page.click("#menu-toggle")
    page.locator("dialog").get_by_label(say("en", "table-hide-hand")).check()
    page.keyboard.press("Escape")
    expect(page.locator("#log-lines .private")).to_be_hidden()

    host.do("chat", text="Your go")
    expect(page.locator("#chat-toggle")).to_have_accessible_name("Chat (1 unread)")
    chat(page, "Thinking")
    expect(page.locator("#chat-count")).to_be_hidden()


def test_the_host_pauses_ends_the_game_and_leaves(server, phone):
    code = make_room(phone, server.url)
    guest = server.connect(code, name="客")
    press(phone, "room-start")
    expect_phase(phone, "playing")
    choose(phone, "room-pause")
    expect(phone).to_have_title(re.compile(say("ja", "room-title-paused")))
    assert guest.sync().room["paused"]
    press(phone, "room-resume")
    expect(phone.locator("#banner")).to_be_empty()

    phone.click("#menu-toggle")
    assert_accessible(phone)
    press(phone, "room-abandon")
    confirm(phone)
    expect_phase(phone, "lobby")
    choose(phone, "room-leave")
    confirm(phone)
    expect(phone.locator("#door-notice")).to_have_text(say("ja", "server-left"))
    assert guest.sync().room["host"] == guest.member
    phone.goto(server.url)
    expect(phone.locator("[data-start=bots]").first).to_be_enabled()
    expect(phone.locator("#recent")).to_be_hidden()


OLD_SAFARI = """
  for (const [owner, names] of [
    [window, ["structuredClone", "requestIdleCallback", "BroadcastChannel", "AudioContext"]],
    [Navigator.prototype, ["wakeLock", "vibrate", "clipboard", "locks"]],
    [HTMLDialogElement.prototype, ["showModal"]],
    [Array.prototype, ["findLast", "findLastIndex", "toSorted", "toReversed", "with"]],
    [Promise, ["withResolvers"]],
    [Object, ["hasOwn", "groupBy"]],
    [AbortSignal, ["timeout", "any"]],
  ]) for (const name of names) delete owner[name];
  Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
"""


def test_a_guest_gets_by_with_an_old_browser_that_blocks_storage(server, phone):
    host = server.host()
    phone.add_init_script(OLD_SAFARI)
    join(phone, insecure(server.url), host.code, "千代")
    host.do("start")
    expect(phone.locator("#table .table")).to_contain_text("旅人")
    choose(phone, "room-yourself")
    phone.fill("dialog input", "お千代")
    press(phone, "room-rename")
    expect(phone.locator("dialog")).to_have_count(0)
    assert host.sync().room["members"][1]["name"] == "お千代"


def test_a_hint_against_bots_marks_a_card(server, phone):
    phone.goto(server.url)
    phone.tap("[data-game=kaiko][data-start=bots]")
    phone.tap("dialog .primary")
    expect(phone.locator(".table")).to_be_visible()
    play_until(server, [phone], lambda match: match.wait.kind == "sealed")
    phone.get_by_label(say("ja", "table-hint")).click()
    expect(phone.locator(".table-held .table-hinted").first).to_be_visible()


def test_a_refused_hint_gives_no_advice(servers, phone):
    server = servers(limits=Limits(changes_a_minute=1))
    phone.goto(server.url)
    phone.tap("[data-game=kaiko][data-start=guided]")
    phone.tap(".table-intro [data-first]")
    phone.get_by_label(say("ja", "table-hint")).click()
    expect(phone.locator(".table-hinted").first).to_be_visible()
    phone.get_by_label(say("ja", "table-hint")).click()
    expect(phone.locator(".toast.error")).to_be_visible()
    assert phone.locator(".toast").count() == 1


def test_a_warning_can_be_overruled_and_a_refusal_says_why(server, phone):
    deal(server, [phone], "rabbit", "rule.talk=text")
    seat = seat_of(phone)
    match = play_until(
        server, [phone], lambda m: (m.wait.name, m.wait.seats) == ("explain", (seat,))
    )
    phone.fill(".rabbit-writer input", "7を持っています")
    expect(phone.locator(".rabbit-ruling .warning")).to_be_visible()
    phone.press(".rabbit-writer input", "Enter")
    confirm(phone)
    expect(phone.locator("#log-lines")).to_contain_text("7を持っています")
    assert match.steps[-1].action.text == "7を持っています"

    choose(phone, "room-yourself")
    phone.locator("dialog input").evaluate("(input) => input.removeAttribute('maxlength')")
    phone.fill("dialog input", "長" * 21)
    press(phone, "room-rename")
    expect(phone.locator("dialog #toasts")).to_have_text(say("ja", "server-name-length", high=20))
    expect(phone.locator("dialog input")).to_have_value("長" * 21)
    phone.keyboard.press("Escape")
    expect(phone.locator("body > #toasts")).to_be_attached()
