"""Images on a server: storing, printing, the board, and the operator's hand."""

import io
from dataclasses import replace

import pytest
from msgspec import structs
from pypdf import PdfReader

from fudaba.decks import Deck, default_deck
from fudaba.decks.images import id_of, prepared
from fudaba.decks.reading import read
from fudaba.decks.writing import as_bundle
from tests.support.cli import run_fudaba
from tests.support.images import RED, colour_at, photo, stored
from tests.support.server import ROOMY


def test_an_image_is_stored_once_within_a_limit_until_the_operator_removes_it(
    servers, database, capsys
):
    server = servers(database, limits=replace(ROOMY, images=1))
    add = lambda given: server.http.post("/images?lang=en", content=given)  # noqa: E731
    image = add(photo()).json()["id"]
    assert add(photo()).json() == {"id": image}
    assert add(photo(top="green")).json()["code"] == "server-too-many-images"
    assert "cannot be read as an image" in add(b"GIF89a<script>").json()["text"]
    address = f"/images/{image}.jpg"
    assert server.http.get(address).content == prepared(photo())

    command = ("board", "remove-image", "--database", database)
    assert run_fudaba(capsys, *command, "0" * 20)[0] == 1
    assert run_fudaba(capsys, *command, server.url + address)[0] == 0
    assert server.http.get(address).status_code == 404
    assert add(photo()).json()["code"] == "server-image-removed"


def test_an_upload_that_is_sent_again_counts_only_the_images_that_are_new(servers):
    server = servers(limits=replace(ROOMY, images_a_minute=2))
    images = {id_of(each): each for each in (prepared(photo(top=top)) for top in ("red", "green"))}
    plain, (face, back) = default_deck(), images
    deck = Deck((structs.replace(plain.cards[0], image=face), *plain.cards[1:]), plain.yaku, back)
    files = {"files": ("deck.zip", as_bundle(deck, images, in_japanese=True))}
    for _ in range(2):
        assert server.http.post("/deck/upload?bundle", files=files).status_code == 200


def test_a_deck_leaves_as_it_came_and_is_printed_with_its_images(site):
    deck = stored(site)
    query = f"deck={deck.digest()}"
    reading = read([("deck.zip", site.http.get(f"/deck/deck.zip?{query}").content)])
    assert (reading.deck(), sorted(reading.album.images)) == (deck, deck.images())
    assert f"/images/{deck.cards[0].image}.jpg" in site.http.get(f"/rules/aien?{query}").text + (
        site.http.get(f"/?{query}").text
    )
    pdf = site.http.get(f"/print/cards.pdf?{query}&sets=1&backs=1").content
    printed = {i.data for page in PdfReader(io.BytesIO(pdf)).pages for i in page.images}
    assert len(printed) == len(deck.images())
    assert all(colour_at(each, 0.5, 0.2)[::2] == RED[::2] for each in printed)


@pytest.mark.parametrize("may_share", [False, True])
def test_images_stay_off_the_board_unless_the_poster_may_share_them(server, may_share, monkeypatch):
    monkeypatch.setattr("fudaba.web.pages.board.measure", lambda *_: None)
    deck = stored(server)
    body = {"game": "aien", "query": f"deck={deck.digest()}", "title": "写真つき"}
    post = server.http.post("/board", json=body | ({"may_share_images": True} if may_share else {}))
    pages = [server.http.get(path).text for path in ("/board", f"/board/{post.json()['id']}")]
    assert [deck.digest() in page for page in pages] == [may_share] * 2
    assert (deck.cards[0].image in pages[1]) == may_share
