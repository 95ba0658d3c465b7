"""What WebKit does otherwise than Chromium, away from the table's layout."""

import re
from itertools import accumulate

import budoux
import pytest

from fudaba.text import say
from tests.support.lines import LINES

pytestmark = pytest.mark.browser

PARSER = budoux.load_default_japanese_parser()
# Each page, and what shows that its script has drawn it.
PAGES = {
    "/": "[data-start]:enabled",
    "/rules/shichu": "main button:enabled",
    "/a/aien": ".rules-summary",
    "/deck": "#cards .card",
    "/board": "main",
    "/print": "main",
    "/lab/kaiko": ".rules-summary",
    "/replay": "#file",
    "/yaku": "[data-pick]",
    "/trainer": ".trainer-yaku",
    "/progress": ".course",
    "/showdown": "[data-pick]",
    "/scorepad": "[data-pick]",
}
PLAIN_PARAGRAPHS = "main :is(p, li):not(:has(> :not(wbr)))"


def assert_breaks_at_phrases(webkit, selector):
    """Returns how many breaks it has checked."""
    checked = 0
    for lines in webkit.run(LINES, selector):
        text = "".join(lines)
        phrase_ends = set(accumulate(map(len, PARSER.parse(text))))
        for end in accumulate(map(len, lines[:-1])):
            at_punctuation = re.match(r"[、。・：！？／ ].|.[（「『【]", text[end - 1 : end + 1])
            assert end in phrase_ends or at_punctuation, lines
            checked += 1
    return checked


def test_every_page_fits_and_breaks_its_lines_at_phrases(site, webkit):
    webkit.resize(320, 568)
    checked = 0
    for path, drawn in PAGES.items():
        webkit.goto(f"{site.url}{path}?lang=ja")
        webkit.find(f"[data-phrases] {drawn}")
        checked += assert_breaks_at_phrases(webkit, PLAIN_PARAGRAPHS)
        assert webkit.run("() => document.documentElement.scrollWidth") <= 320, path
        assert webkit.errors() == [], path
    assert checked > 50


def test_drawn_text_breaks_at_phrases_and_is_copied_as_it_was_written(server, webkit):
    said = (
        "今夜は一騎討ちを300回でも遊びたいところですが、明日の朝が早いのでお先に失礼します👨‍👩‍👧𠮷"
    )
    host, guest = server.party(start=False)
    webkit.sit_as(server, guest)
    webkit.click("#chat-toggle")
    host.do("chat", text=said)
    webkit.find("#chat-lines wbr")
    copied = webkit.run(
        """() => {
          getSelection().selectAllChildren(document.querySelector("#chat-lines"));
          return getSelection().toString();
        }"""
    )
    assert said in copied
    assert "一騎討ちを<wbr>300回" in webkit.run("() => document.querySelector('#chat').innerHTML")

    webkit.sit_as(server, guest)
    host.do("arrange", game="kaiko")
    tagline = say("ja", "kaiko-tagline")
    webkit.until("(words) => document.body.innerText.includes(words)", tagline)
    assert assert_breaks_at_phrases(webkit, PLAIN_PARAGRAPHS)
    webkit.click("#rules-toggle")
    webkit.find(".room-guide wbr")


def test_a_wake_lock_that_was_refused_is_asked_for_again_at_the_next_tap(server, webkit):
    host, guest = server.party(start=False)
    webkit.sit_as(server, guest)
    webkit.find("body[data-phase=lobby]")
    webkit.run(
        """() => {
          // On the prototype: WebKit may collect `navigator.wakeLock` with what was set on it.
          const { request } = WakeLock.prototype;
          window.answers = [];
          WakeLock.prototype.request = function (type) {
            const answer = request.call(this, type);
            answer.then((lock) => answers.push(lock), (error) => answers.push(error.name));
            return answer;
          };
        }"""
    )
    host.do("start")
    assert webkit.until("() => answers[0]") == "NotAllowedError"

    webkit.click("#chat-toggle")
    webkit.until("() => answers.at(-1).released === false")

    host.do("lobby")
    webkit.until("() => answers.at(-1).released && !answers.some((it) => it.released === false)")
