from pathlib import Path

import pytest
from playwright.sync_api import expect

from fudaba.decks import default_deck, read_deck
from tests.support.browser import DESKTOP, assert_accessible, assert_fits

pytestmark = pytest.mark.browser

SAMPLES = Path(__file__).parents[1] / "decks" / "as_typed"


def downloaded(page, tmp_path):
    page.click("#download")
    with page.expect_download() as download:
        page.get_by_role("link", name="deck.xlsx").click()
    download.value.save_as(tmp_path / "deck.xlsx")
    page.keyboard.press("Escape")
    return read_deck(tmp_path / "deck.xlsx")


def test_typing_a_deck_from_nothing(site, devices, tmp_path):
    page = devices.open(DESKTOP, "en")
    page.goto(site.url + "/deck")
    expect(page.locator("#cards img")).to_have_count(16)
    page.click("#blank")
    for number, name in enumerate(["新選組", "=西郷", "勝", "お龍", "<i>榎本</i>", "伊藤"], 1):
        page.keyboard.insert_text(name)
        # The Enter that confirms a conversion goes nowhere.
        page.locator("#cell-name").dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
        expect(page.locator("#cell-name")).to_be_focused()
        page.keyboard.press("Enter")
        page.keyboard.insert_text(str(number))
        if name == "勝":
            page.check("[name=attribute][value=moon]")
            expect(page.locator(".editor-preview .card")).to_have_attribute(
                "aria-label", "勝 (Moon 3)"
            )
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#cards li")).to_have_count(6)
    expect(page.locator("#remarks")).to_contain_text("No number occurs in two attributes")

    page.click("#yaku-tab")
    page.click("#add-yaku")
    page.fill("#cell-name", "江戸開城")
    page.fill("#cell-points", "5")
    picks = page.locator(".editor-picks button")
    picks.nth(1).click()
    picks.nth(2).click()
    page.check("[name=list][value=weakness]")
    picks.nth(0).click()
    expect(page.locator(".editor-odds")).to_contain_text("4 of 6 hands")
    expect(page.locator(".editor-odds")).to_contain_text("less than the best buta's 19")
    assert_accessible(page)
    page.keyboard.press("Escape")

    # The draft outlasts a reload, and a yaku follows its card's new name.
    page.reload()
    page.locator("#cards button").nth(2).click()
    page.fill("#cell-name", "勝海舟")
    page.keyboard.press("Escape")
    deck = downloaded(page, tmp_path)
    assert [card.name for card in deck.cards][1:5] == ["=西郷", "勝海舟", "お龍", "<i>榎本</i>"]
    assert deck.cards[0] == default_deck().cards[0]
    assert (deck.yaku[0].all_of, deck.yaku[0].weakness) == ((1, 2), (0,))

    page.click("#restore")
    expect(page.locator("#cards li")).to_have_count(16)
    page.click("#undo")
    expect(page.locator("#cards li")).to_have_count(6)
    page.click("#use")
    page.get_by_role("link", name="Shichū Kyūkatsu").click()
    expect(page.locator(".rules-summary")).to_contain_text("Own deck (6 cards, 1 yaku)")


def test_files_with_mistakes_are_mended_on_a_phone(site, phone, tmp_path):
    phone.goto(site.url + "/a/aien")
    phone.locator("summary", has_text="デッキ").click()
    phone.set_input_files("input[type=file]", list((SAMPLES / "two-mistakes").iterdir()))
    expect(phone.locator(".rules-mistakes li")).to_have_count(2)
    expect(phone.locator(".rules-mistakes")).to_contain_text("cards.csv 7行目")
    phone.get_by_role("link", name="編集画面で直す").click()

    mistakes = phone.locator(".notice.error .editor-link")
    expect(mistakes).to_have_count(2)
    assert_fits(phone)
    assert_accessible(phone)
    mistakes.nth(1).click()
    phone.get_by_role("button", name="「坂本龍馬」に直す").click()
    phone.get_by_role("button", name="完了").click()
    expect(mistakes).to_have_count(1)
    mistakes.click()
    phone.check("[name=attribute][value=moon]")
    phone.get_by_role("button", name="完了").click()
    assert downloaded(phone, tmp_path) == default_deck()
