"""Every yaku of a deck, cheapest first, with pictures of its cards."""

from collections.abc import Sequence
from functools import cache

from fudaba.art.faces import small_face
from fudaba.art.links import shown_card
from fudaba.games import Arrangement
from fudaba.paper.margins import foot
from fudaba.paper.press import Paper, Press, Sheet
from fudaba.problems import Problem
from fudaba.text import Language, say
from fudaba.text.narrator import name_of

YAKU_GAME = "shichu"
"""The game that is played with yaku."""
_MOST_PICTURES = 5000
"""Ten for each yaku of the largest deck. It bounds the work that one link can ask for."""


def yaku_sheet(
    arrangement: Arrangement, lang: Language, paper: Paper, public_url: str | None = None
) -> Sheet:
    """Another game's arrangement gives only its deck."""
    deck = arrangement.deck
    if not deck.yaku:
        raise Problem("print-no-yaku")
    if sum(len(y.all_of + y.one_of + y.weakness) for y in deck.yaku) > _MOST_PICTURES:
        raise Problem("print-too-many-pictures", high=_MOST_PICTURES)
    if arrangement.game_name != YAKU_GAME:
        arrangement = Arrangement.of(YAKU_GAME, deck=deck)
    steals = arrangement.options.values()["weakness"]
    press = Press(lang, paper)

    @cache
    def picture(card: int) -> int:
        return press.picture(small_face(shown_card(deck, card, lang, None), card, lang))

    def pictures(cards: Sequence[int]) -> list[int]:
        return [picture(card) for card in cards]

    entries = [
        {
            "name": name_of(yaku, lang),
            "aside": yaku.reading if name_of(yaku, lang) == yaku.name else yaku.name,
            "points": f"{yaku.points:,}",
            "all_of": pictures(yaku.all_of),
            "one_of": pictures(yaku.one_of),
            "weakness": pictures(yaku.weakness if steals else ()),
        }
        for yaku in sorted(deck.yaku, key=lambda yaku: yaku.points)
    ]
    key = ["print-key-all", "print-key-one"] + (["print-key-weakness"] if steals else [])
    return press.print(
        "yaku",
        title=say(lang, "print-yaku"),
        game=say(lang, f"{YAKU_GAME}-name"),
        key=[say(lang, line) for line in key],
        words={word: say(lang, f"print-word-{word}") for word in ("points", "one-of", "weakness")},
        yaku=entries,
        foot=foot(arrangement, lang, public_url),
    )
