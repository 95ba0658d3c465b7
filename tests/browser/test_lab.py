import pytest
from playwright.sync_api import expect

from fudaba.web.content.lab_runs import Effort
from fudaba.web.pages.lab import ASKS, EFFORTS
from tests.lab.test_inquiries import upside_down
from tests.support.browser import SMALL_PHONE, assert_accessible, assert_fits, insecure

pytestmark = pytest.mark.browser


def test_a_link_with_house_rules_compares_at_once_and_can_be_rerun_cancelled_and_saved(
    server, devices, monkeypatch
):
    monkeypatch.setitem(EFFORTS, "quick", Effort(games=40, seconds=600))
    page = devices.open(SMALL_PHONE, lang="en", color_scheme="dark")
    page.goto(insecure(f"{server.url}/lab/aien?rule.stacking=false"))
    stacks = page.locator('[data-figure="stacks"]')
    expect(stacks).to_have_attribute("data-verdict", "changed", timeout=90_000)
    expect(page.locator(".lab-summary h2")).to_be_focused()
    assert page.locator(".lab-summary").bounding_box()["y"] < 50
    expect(page.get_by_role("img", name="Stacks, per game: down from")).to_be_visible()
    expect(page.get_by_text("The seed was 0")).to_be_hidden()
    for section in page.locator(".lab-section summary").all():
        section.click()
    expect(page.get_by_text("The seed was 0")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)

    page.get_by_label("Baseline").select_option("preset.regional")
    page.reload()
    expect(page.locator(".lab-question li")).to_have_count(5, timeout=90_000)
    page.get_by_label("Baseline").select_option("alike")
    page.get_by_label("Time to spend").select_option("thorough")
    expect(page.locator("#lab-status")).to_contain_text("settings have changed")
    page.get_by_role("button", name="Compare with the standard game").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#lab-status")).to_have_text("Stopped.")
    expect(page.locator("#lab-start")).to_be_focused()

    with page.expect_download(timeout=90_000) as saving:
        page.get_by_role("link", name="Report").click()
    offline = devices.open(SMALL_PHONE, offline=True)
    offline.set_content(saving.value.path().read_text(encoding="utf-8"))
    expect(offline.locator(".lab-summary")).to_contain_text("40 deals")
    assert_fits(offline)


def test_a_wish_gives_offers_to_play_in_one_tap(server, devices, monkeypatch):
    monkeypatch.setitem(ASKS, "wish", Effort(games=30, seconds=600))
    page = devices.open(SMALL_PHONE)
    page.goto(f"{server.url}/lab/shichu?bots=easy")
    page.get_by_role("tab", name="希望で探す").click()
    devices.allow("400")
    page.fill("[name=wish]", "もっとドラゴンを")
    page.click("#lab-start")
    expect(page.locator("#lab-error")).to_contain_text("読み取れません")
    page.fill("[name=wish]", "")
    page.get_by_role("button", name="役をできやすく").click()
    assert_fits(page)
    page.click("#lab-start")
    expect(page.locator(".lab-offer")).to_have_count(3, timeout=90_000)
    assert_fits(page)
    assert_accessible(page)
    page.locator(".lab-offer [data-play]").first.click()
    page.wait_for_url("**/r/*")


def test_a_sweep_is_plotted_and_a_yaku_list_gets_its_suggested_points(server, devices, monkeypatch):
    for ask in ("sweep", "balance"):
        monkeypatch.setitem(ASKS, ask, Effort(games=40, seconds=600))
    deck, commonest, _ = upside_down()
    server.run(server.services.decks.save(deck))
    page = devices.open(SMALL_PHONE, lang="en")
    page.goto(f"{server.url}/lab/shichu?deck={deck.digest()}&bots=easy&ask=sweep")
    page.get_by_role("button", name="Add a rule").click()
    page.get_by_label("House rule to try").last.select_option("half_steal")
    assert_fits(page)
    page.click("#lab-start")
    expect(page.locator("[data-figure=with_yaku_rate] circle")).to_have_count(8, timeout=90_000)
    assert_fits(page)
    assert_accessible(page)
    address = page.locator("[data-form=json]").get_attribute("href")
    assert len(server.http.get(address).json()["settings"]) == 8

    page.get_by_role("tab", name="Yaku").click()
    page.click("#lab-start")
    expect(page.locator(".lab-summary")).to_contain_text("yet is worth 900", timeout=90_000)
    assert_fits(page)
    page.get_by_role("link", name="Use the suggested points").click()
    expect(page.get_by_text("The harder a yaku is to make")).to_be_visible()
    expect(page.locator("#yaku li").nth(commonest)).not_to_contain_text("900")
    assert_fits(page)
