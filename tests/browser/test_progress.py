"""The courses, the 役図鑑 and the home page's next step, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE, assert_accessible, assert_fits, double_tap
from tests.support.ledgers import keep
from tests.support.playing import play_to_end, play_until, seat_of
from tests.support.tables import cards, yaku

pytestmark = pytest.mark.browser


def won(preset, against, **more):
    match = {"at": 1, "game": "shichu", "result": "won", "shared": False}
    return {**match, "preset": preset, "opponents": [against], **more}


@pytest.mark.slow
def test_a_step_that_is_won_is_passed_and_its_yaku_are_stamped(server, devices):
    page = devices.open(SMALL_PHONE)
    page.goto(f"{server.url}/progress")
    expect(page.locator("[aria-current=step] h3")).to_have_text("入門1：役を作る")
    double_tap(page.locator("[data-step=step3] button"))
    page.wait_for_selector(".table[data-wait]")
    seat = seat_of(page)
    match = play_until(server, [page], lambda match: match.wait.seats == (seat,))
    state = match.state
    assert state.options.half_steal
    # The last exchange of the last game.
    state.game, state.winners, state.exchanged = 3, [seat, seat], 1
    state.hands[seat] = cards("高杉晋作 長州藩 新選組 乾退助 沖田総司")
    state.hands[1 - seat] = cards("坂本龍馬 中岡慎太郎 岡田以蔵 土方歳三 小娘")
    play_to_end(server, [page])
    expect(page.locator(".toast")).to_contain_text("（2役）")
    page.reload()
    page.get_by_role("link", name="合格！ コースの続きへ").click()
    expect(page.locator(".course li:has(.seal) h3")).to_have_text(["入門3：弱点に慣れる"])
    assert_fits(page)
    assert_accessible(page)

    page.get_by_role("link", name="作った役 1・奪った役 1").click()
    for deed, name in (("made", "奇兵隊"), ("stolen", "近江屋")):
        stamped = page.locator(f"#list > li:has(.{deed}) [data-yaku]")
        expect(stamped).to_have_attribute("data-yaku", str(yaku(name)))
    assert_fits(page)

    page.goto(server.url)
    page.locator("#next").get_by_role("button", name="本番のルール").click()
    page.wait_for_selector(".table[data-wait]")
    assert server.match(page.url.rpartition("/")[2]).setup.options.half_steal is False


def test_only_a_fair_win_passes_a_step_and_only_a_returning_player_is_led_on(site, phone):
    phone.goto(site.url)
    expect(phone.locator("[data-start=bots]").first).to_be_enabled()
    expect(phone.locator("#next")).to_have_count(0)

    phone.goto(f"{site.url}/progress")
    matches = [
        won("step1", "hard"),
        won("step2", None),
        won("step3", "easy", result="drawn"),
        won("step3", None, shared=True),
        won("step3", "easy", game="setsugetsu"),
        won("standard", "easy", at=2),
        "damaged",
    ]
    keep(phone, "matches", dict(enumerate(matches)))
    passed = phone.locator(".course li:has(.seal) h3")
    expect(passed).to_have_text(["入門1：役を作る", "入門2：本来の配り方"])
    phone.goto(site.url)
    expect(phone.locator("#next button")).to_contain_text("入門3：弱点に慣れる")
    assert_accessible(phone)
    keep(phone, "matches", {"last": won("expert", "normal")})
    expect(phone.locator("#next button")).to_have_count(0)
