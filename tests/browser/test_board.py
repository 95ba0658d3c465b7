"""A deck and rules go from one person's files, by way of the board, to another's table."""

import pytest
from playwright.sync_api import expect

from fudaba.decks import ATTRIBUTES, Card, Deck, Yaku
from fudaba.decks.writing import write_deck
from tests.support.browser import DESKTOP, PHONE, assert_accessible, assert_fits, insecure
from tests.support.playing import match_of, play_to_end

pytestmark = pytest.mark.browser


def test_upload_change_post_and_another_browser_plays_it(server, devices, tmp_path):
    cards = tuple(
        Card(name=f"志士{n}", kind="person", attribute=ATTRIBUTES[n % 4], number=10 + n // 2)
        for n in range(20)
    )
    yaku = (Yaku(name=f"組{n}", points=100, all_of=(n, n + 1), weakness=(19,)) for n in range(18))
    deck = Deck(cards, tuple(yaku))
    (workbook,) = write_deck(deck, tmp_path / "うちの札.xlsx", in_japanese=True)
    author = devices.open(DESKTOP)
    author.goto(server.url + "/board?game=shichu")
    author.get_by_role("link", name="アレンジを投稿する").click()
    author.locator("summary", has_text="デッキ").click()
    author.set_input_files("input[type=file]", workbook)
    expect(author.locator(".rules-summary")).to_contain_text("自作デッキ")
    author.check("[name=half_steal]")
    author.select_option("[name=games]", "1")
    author.click("#post")
    author.fill("[name=title]", "一発勝負 <b>ＯＫ</b>")
    author.fill("textarea", "奪われても半分は残ります。")
    author.get_by_role("button", name="投稿する", exact=True).click()
    expect(author.locator("h1")).to_have_text("一発勝負 <b>ＯＫ</b>")
    post_url = author.url
    assert_accessible(author)

    reader = devices.open(PHONE, "en")
    reader.goto(insecure(server.url) + "/board")
    reader.fill("[name=q]", "ok")
    reader.press("[name=q]", "Enter")
    reader.wait_for_url("**q=ok")
    expect(reader.locator("article")).to_contain_text("Not played yet")
    expect(reader.locator("[name=play]")).to_be_enabled()
    expect(reader.locator("[data-author]")).to_be_hidden()
    assert_fits(reader)
    assert_accessible(reader)
    reader.click("[name=play]")
    expect(reader.locator(".table[data-wait]")).to_be_visible()
    setup = match_of(server, reader).setup
    assert (setup.deck, setup.options.half_steal, setup.options.games) == (deck, True, 1)
    play_to_end(server, [reader])
    reader.goto(post_url)
    expect(reader.locator("article")).to_contain_text("Played once")

    # The author changes the rules and the title, and then removes the post from another device.
    author.get_by_role("link", name="ルールを直す").click()
    author.uncheck("[name=half_steal]")
    author.click("#update")
    author.fill("[name=title]", "一発勝負・改")
    author.get_by_role("button", name="保存する").click()
    expect(author.locator("h1")).to_have_text("一発勝負・改")
    expect(author.locator(".post-rules > div")).to_have_count(1)
    author.context.grant_permissions(["clipboard-read", "clipboard-write"])
    author.click("[name=author-link]")
    expect(author.locator("#toasts")).to_contain_text("コピーしました")
    reader.goto("about:blank")
    reader.goto(author.evaluate("navigator.clipboard.readText()"))
    reader.click("[name=remove]")
    reader.locator("dialog .primary").click()
    expect(reader.locator(".empty")).to_be_visible()
