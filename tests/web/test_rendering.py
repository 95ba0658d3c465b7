"""Languages, assets, drawings and PDFs over HTTP."""

import re
from dataclasses import replace

import pytest
from starlette.requests import Request

from fudaba.games import GAMES
from fudaba.web.rendering import STATIC, language, static
from tests.support.server import ROOMY
from tests.support.sheets import card_boxes, deck_of, pages_of, size_in_mm, text_of

FOREVER = "public, max-age=31536000, immutable"
CARD = "kind=person&attribute=snow&number=3"


@pytest.mark.parametrize(
    ("query", "cookie", "accepted", "expected"),
    [
        ("", "", "", "ja"),
        ("", "", "en-GB,en;q=0.9,ja;q=0.8", "en"),
        ("", "", "en;q=0.3, JA-jp", "ja"),
        ("", "", "fr,en;q=0.5", "en"),
        ("", "", "en;q=0", "ja"),
        ("", "", "fr;q=x,;;", "ja"),
        ("", "lang=ja", "en", "ja"),
        ("lang=en", "lang=ja", "ja", "en"),
        ("lang=../x", "lang=de", "en", "en"),
    ],
)
def test_language_comes_from_the_link_then_the_cookie_then_the_browser(
    query, cookie, accepted, expected
):
    headers = [(b"cookie", cookie.encode()), (b"accept-language", accepted.encode())]
    request = Request({"type": "http", "query_string": query.encode(), "headers": headers})
    assert language(request) == expected


def test_only_the_current_version_of_an_asset_is_cached_for_ever(site):
    current = site.http.get(static("js/lib/dom.js"))
    assert current.headers["cache-control"] == FOREVER
    assert current.headers["content-type"].startswith("text/javascript")
    stale = site.http.get("/static/older/js/lib/dom.js")
    assert (stale.text, stale.headers["cache-control"]) == (current.text, "no-cache")
    again = site.http.get(stale.url, headers={"If-None-Match": stale.headers["etag"]})
    assert again.status_code == 304


def test_messages_are_served_compiled(site):
    assert site.http.get("/text/en/card.json").json()["card-joker"] == ["Joker"]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/static/any/nothing.js", 404),
        ("/static/any/%2e%2e/rendering.py", 404),
        ("/static/any/games/aien/rules.py", 404),
        ("/static/any/games/aien/web/%2e%2e/rules.py", 404),
        ("/static/any/games/nothing/web/table.js", 404),
        ("/static/any/a%00b", 404),
        ("/text/fr/card.json", 404),
        ("/text/ja/nothing.json", 404),
        ("/art/any/ja/rabbit-12.svg", 404),
        ("/art/any/ja/face.svg", 400),
        (f"/art/any/ja/face.svg?name={'長' * 61}&{CARD}", 400),
        (f"/art/any/ja/face.svg?name=猫&slot=-1&{CARD}", 400),
        (f"/art/any/ja/face.svg?name=猫&{CARD}", 200),
        ("/print/other.pdf", 404),
        ("/print/cards.pdf?paper=b5", 400),
        ("/print/cards.pdf?sets=many", 400),
        ("/print/rules.pdf?game=aien&rule.nothing=1", 400),
    ],
)
def test_what_is_asked_for_is_checked(site, path, status):
    assert site.http.get(path).status_code == status


def test_every_picture_on_a_page_is_served_and_cached(site):
    page = "".join(site.http.get(path).text for path in ("/", *(f"/rules/{g}" for g in GAMES)))
    sources = set(re.findall(r'src="(/art/[^"]+)"', page))
    assert len(sources) >= 16 + 12
    for source in sources:
        response = site.http.get(source.replace("&amp;", "&"))
        assert response.headers["content-type"] == "image/svg+xml"
        assert response.headers["cache-control"] == FOREVER


def test_pdfs_come_from_plain_urls_within_a_limit(servers):
    server = servers(public_url="https://cards.example", limits=replace(ROOMY, pdfs_a_minute=2))
    response = server.http.get("/print/rules.pdf?game=shichu&rule.games=5&paper=a4&lang=en")
    assert response.headers["content-type"] == "application/pdf"
    assert "fudaba-shichu-rules-a4-en.pdf" in response.headers["content-disposition"]
    (page,) = pages_of(response.content)
    assert size_in_mm(page) == (210, 297)
    assert "5(standard:3)" in text_of(page)
    link = page["/Annots"][0].get_object()["/A"]["/URI"]
    assert link == "https://cards.example/a/shichu?rule.games=5"

    digest = server.run(server.services.decks.save(deck_of(["猫🐈", "犬", "鳥", "魚", "虫"])))
    cards = server.http.get(f"/print/cards.pdf?deck={digest}&sets=２&backs=true")
    assert [len(card_boxes(page)) for page in pages_of(cards.content)] == [10, 10]
    assert "U+1F408" in server.http.get(f"/print?deck={digest}").text

    statuses = [server.http.get("/print/cards.pdf?sets=0").status_code for _ in range(3)]
    assert 429 in statuses


def test_scripts_are_sent_without_their_comments_and_keep_their_line_numbers(site):
    for script in STATIC.parents[1].rglob("*.js"):
        if "vendor" in script.parts:
            continue
        home = STATIC if script.is_relative_to(STATIC) else STATIC.parents[1]
        sent = site.http.get(static(script.relative_to(home).as_posix())).text.splitlines()
        for line, written in zip(sent, script.read_text("utf-8").splitlines(), strict=True):
            uncast = re.sub(r"(?<=\S)( ?)/\*\* @.*?\*/ ", r"\1", written)
            assert uncast.endswith(line), script
            assert not line.lstrip().startswith(("/*", "//")), script
            assert line.count("`") % 2 == 0, f"a template in {script} spans lines"
