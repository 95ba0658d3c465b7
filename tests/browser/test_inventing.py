"""Pictures and inventions, from the editor and the form to the table."""

import re

import pytest
from playwright.sync_api import expect

from fudaba.decks import default_deck
from fudaba.decks.reading import read_path
from tests.browser.test_table_hands import tap
from tests.lab.test_inquiries import upside_down
from tests.support.browser import PHONE, SMALL_PHONE, assert_accessible, assert_fits
from tests.support.images import BLUE, RED, colour_at, photo, stored
from tests.support.playing import aien_turn, deal, play_to_end, play_until, seat_of
from tests.support.static_site import keep_for_flight
from tests.support.tables import card, cards

pytestmark = pytest.mark.browser

LOADED = "() => [...document.images].every((image) => image.complete && image.naturalWidth)"


def file(name, content):
    return {"name": name, "mimeType": "image/jpeg", "buffer": content}


def give_pictures(page, tmp_path):
    """The first card's is cropped and turned over. Others come by name. Returns their images."""
    page.locator("#cards li button").first.click()
    page.set_input_files("#card-image", file("a.jpg", b"no picture"))
    expect(page.locator(".editor-image .field-error")).to_contain_text("cannot be read")
    page.set_input_files("#card-image", file("a.jpg", photo(sideways=True)))
    for _ in range(2):
        page.get_by_role("button", name="Turn 90°").click()
    page.get_by_label("Zoom").fill("1.5")
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("button", name="Use this", exact=True).click()
    page.get_by_label("Inside our frame").check()
    expect(page.locator(".editor-preview img[src*='framed=true']")).to_be_visible()
    assert_fits(page)
    page.get_by_role("button", name="Done").click()

    names = (default_deck().cards[1].name, "back", "IMG_0001")
    page.set_input_files("#images", [file(f"{name}.jpg", photo(sideways=True)) for name in names])
    expect(page.get_by_text("IMG_0001.jpg: No card has this name.")).to_be_visible()
    page.reload()
    expect(page.locator("#cards img[src*='/images/']")).to_have_count(2)
    page.wait_for_function(LOADED)
    assert_fits(page)
    page.click("#download")
    with page.expect_download() as download:
        page.get_by_role("link", name="deck.zip").click()
    download.value.save_as(tmp_path / "deck.zip")
    reading = read_path(tmp_path / "deck.zip")
    deck, images = reading.deck(), reading.album.images
    assert deck.cards[0].framed
    tops = [images[each] for each in (deck.cards[0].image, deck.cards[1].image, deck.back)]
    assert [colour_at(image, 0.5, 0.1) for image in tops] == [BLUE, RED, RED]


def test_pictures_are_cropped_named_kept_and_exported(site, devices, tmp_path):
    page = devices.open(SMALL_PHONE, "en")
    page.goto(site.url + "/deck")
    expect(page.locator("#cards img[src*='slot=1&'][src*='group=Teradaya']")).to_have_count(1)
    give_pictures(page, tmp_path)


def test_the_same_with_no_server(static_site, devices, tmp_path):
    page = devices.open(PHONE, "en")
    keep_for_flight(page, static_site.url + "deck/")
    static_site.stop()
    give_pictures(page, tmp_path)


def test_a_table_fetches_every_image_before_play_whatever_was_dealt(server, phone):
    deck, fetched = stored(server), []
    phone.on("request", lambda request: fetched.extend(re.findall(r"/images/(\w+)", request.url)))
    deal(server, [phone], "shichu", f"deck={deck.digest()}&rule.games=1", 2)
    play_until(server, [phone], lambda match: seat_of(phone) in match.wait.seats)
    phone.wait_for_function(LOADED)
    assert sorted(set(fetched)) == deck.images()
    assert_fits(phone)
    play_to_end(server, [phone])
    phone.goto(f"{server.url}/yaku?deck={deck.digest()}")
    expect(phone.locator("main img[src*='/images/']:visible").first).to_be_visible()
    assert_fits(phone)


@pytest.mark.parametrize(
    ("game", "choices", "said"),
    [
        ("aien", {"Does what": "skip", "How many": "2"}, "2 players"),
        ("setsugetsu", {}, "together"),
        ("kaiko", {}, "+30"),
    ],
)
def test_an_invention_is_built_from_menus_and_read_back(site, devices, game, choices, said):
    page = devices.open(SMALL_PHONE, "en")
    page.goto(f"{site.url}/a/{game}")
    page.get_by_role("button").filter(has_text="Invent").click()
    for label, value in choices.items():
        page.get_by_label(label, exact=True).select_option(value)
    sentence = page.locator(".invent [role=status]")
    expect(sentence).to_contain_text(said)
    page.reload()
    expect(sentence).to_contain_text(said)
    sentence.scroll_into_view_if_needed()
    assert_fits(page)
    assert_accessible(page)


def test_a_yaku_by_pattern_is_built_in_the_editor(site, devices):
    page = devices.open(SMALL_PHONE)
    page.goto(site.url + "/deck")
    page.click("#yaku-tab")
    page.click("#add-yaku")
    page.fill("#cell-name", "三色")
    page.fill("#cell-points", "45")
    page.locator("dialog summary").first.click()
    pattern = page.locator("fieldset.editor-pattern")
    pattern.locator("[data-key=invent-add-pattern]").click()
    pattern.locator("select").first.select_option("any")
    pattern.locator("select").last.select_option("same_attribute")
    expect(page.locator(".editor-odds")).to_contain_text("3枚の属性がそろう")
    assert_fits(page)


def test_a_pattern_follows_a_card_through_its_renaming(site, phone):
    phone.goto(site.url + "/deck")
    patterns = phone.evaluate("""async () => {
      const { version } = document.documentElement.dataset;
      const { draftOf, edited, rowsOf } = await import(`/static/${version}/js/deck/draft.js`);
      const yaku = [{ pattern: "have:2:name=桂/龍,have:1:group=桂" }];
      let draft = draftOf({ cards: [{ name: "桂" }, { name: "龍" }], yaku });
      for (const name of ["", "龍", "龍/子"]) {
        draft = edited(draft, draft.cards[0].key, { cells: { name } });
      }
      return rowsOf(draft).yaku[0].pattern;
    }""")
    assert patterns == "have:2:name=龍%2F子/龍,have:1:group=桂"


def test_a_peek_and_a_gift_at_the_table(server, phone):
    effects = "rule.effects=高杉晋作/岡田以蔵|密書|chosen:look,chosen:give:1"
    _, match = aien_turn(server, phone, cards("岡田以蔵 小娘 沖田総司 土方歳三"), effects, 3)
    seat = seat_of(phone)
    tap(phone, card("岡田以蔵"))
    phone.locator(".aien-swap").first.click()
    expect(phone.locator(".aien-peek .card").first).to_be_visible()
    assert_fits(phone)
    tap(phone, card("小娘"))
    expect(phone.locator(".table-hand [data-card]")).to_have_count(2)
    assert sorted(match.state.hands[seat]) == sorted(cards("沖田総司 土方歳三"))


def test_a_new_bonus_takes_a_name_that_is_free(site, devices):
    page = devices.open(PHONE, "en")
    page.goto(f"{site.url}/a/kaiko?rule.bonuses=Bonus 2|30|have:1:kind=heroine")
    page.click("[data-key=invent-add-bonuses]")
    expect(page.locator(".invent [role=status]")).to_contain_text("Bonus 3")


def test_a_picture_finds_a_card_whose_name_has_a_dot(site, devices):
    page = devices.open(PHONE, "en")
    page.goto(site.url + "/deck")
    page.locator("#cards li button").first.click()
    page.fill("#cell-english", "St.John")
    page.get_by_role("button", name="Done").click()
    page.set_input_files("#images", file("St.John.jpg", photo()))
    expect(page.locator("#cards img[src*='/images/']")).to_have_count(1)


def test_the_labs_link_never_changes_points_that_are_typed_later(server, devices):
    deck, commonest, _ = upside_down()
    server.run(server.services.decks.save(deck))
    page = devices.open(PHONE, "en")
    for _ in range(2):  # The second time, the draft has those points already.
        page.goto("about:blank")
        page.goto(f"{server.url}/deck?deck={deck.digest()}#suggested-points")
        expect(page.locator("#overall")).not_to_be_empty()
        expect(page.locator("#yaku li").nth(commonest)).not_to_contain_text("900")
    page.click("#yaku-tab")
    page.locator("#yaku li button").nth(commonest).click()
    page.fill("#cell-points", "900")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("button", name="Use the suggested points")).to_be_visible()
    expect(page.locator("#yaku li").nth(commonest)).to_contain_text("900")


def test_an_old_draft_gives_no_leave_to_post_another_decks_pictures(server, devices):
    page = devices.open(PHONE, "en")
    page.goto(server.url + "/a/shichu?rule.games=1")
    page.click("#post")
    page.fill("[name=title]", "One game")
    page.click("dialog .primary")
    page.click("[name=edit]")
    page.fill("[name=title]", "Left half typed")
    post = page.url.rpartition("/")[2]
    page.goto(f"{server.url}/a/shichu?post={post}&deck={stored(server).digest()}")
    page.click("#update")
    expect(page.locator("[name=title]")).to_have_value("Left half typed")
    expect(page.locator("dialog [type=checkbox]")).not_to_be_checked()
