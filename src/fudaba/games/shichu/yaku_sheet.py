"""Every yaku of a deck, cheapest first, with pictures of its cards."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from fudaba.art.links import shown_card
from fudaba.kit.arranged import Arranged
from fudaba.kit.extras import OwnSheet, Typesetting
from fudaba.problems import Problem
from fudaba.text import Language, say
from fudaba.text.inventions import word_pattern
from fudaba.text.narrator import name_of

_MOST_PICTURES = 5000
"""Ten for each yaku of the largest deck. It bounds the work that one link can ask for."""


def _content(arrangement: Arranged, lang: Language, press: Typesetting) -> dict[str, Any]:
    deck = arrangement.deck
    if not deck.yaku:
        raise Problem("print-no-yaku")
    if sum(len(y.all_of + y.one_of + y.weakness) for y in deck.yaku) > _MOST_PICTURES:
        raise Problem("print-too-many-pictures", high=_MOST_PICTURES)
    steals = arrangement.options.values()["weakness"]

    @cache
    def picture(card: int) -> int:
        return press.picture(press.face(shown_card(deck, card, lang, None), card, True))

    def pictures(cards: Sequence[int]) -> list[int]:
        return [picture(card) for card in cards]

    def in_words(pattern: str) -> list[str]:
        return press.prose(word_pattern(pattern, deck, lang)) if pattern else []

    entries = [
        {
            "name": press.prose(name_of(yaku, lang)),
            "aside": yaku.reading if name_of(yaku, lang) == yaku.name else yaku.name,
            "points": f"{yaku.points:,}",
            "all_of": pictures(yaku.all_of),
            "one_of": pictures(yaku.one_of),
            "weakness": pictures(yaku.weakness if steals else ()),
            "pattern": in_words(yaku.pattern),
            "weakness_pattern": in_words(yaku.weakness_pattern if steals else ""),
        }
        for yaku in sorted(deck.yaku, key=lambda yaku: yaku.points)
    ]
    key = ["all", "one", "weakness"] if steals else ["all", "one"]
    return {
        "title": say(lang, "yaku-sheet"),
        "game": say(lang, "shichu-name"),
        "key": [press.prose(say(lang, f"yaku-key-{line}")) for line in key],
        "words": {
            word: say(lang, f"yaku-word-{word}") for word in ("points", "one-of", "weakness")
        },
        "yaku": entries,
    }


YAKU_SHEET = OwnSheet("yaku", Path(__file__).with_suffix(".typ"), _content, lambda d: len(d.yaku))
