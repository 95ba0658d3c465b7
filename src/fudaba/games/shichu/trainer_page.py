"""The trainer. The browser keeps the progress, and says what kind of question it wants."""

from typing import Any
from urllib.parse import parse_qsl

import msgspec

from fudaba.engine import Rng
from fudaba.games.shichu.drills import DRILLS, Question, askable
from fudaba.games.shichu.lesson import Lesson, lesson_at
from fudaba.games.shichu.options import Options
from fudaba.games.shichu.positions import Level, drilled
from fudaba.kit.arranged import RULE_PREFIX, Arranged
from fudaba.kit.extras import Call, Page
from fudaba.problems import Problem
from fudaba.text import Language


class Wish(msgspec.Struct, forbid_unknown_fields=True):
    drill: str
    yaku: int
    seed: int


class NewPosition(msgspec.Struct, forbid_unknown_fields=True):
    deals: bool
    has_yaku: bool
    level: Level
    seed: int


class Mistake(msgspec.Struct, forbid_unknown_fields=True):
    hand: list[int]
    thrown: list[int] | None
    rules: str
    """Those of the match in which it was made, as a link has them."""


def _context(arrangement: Arranged, lang: Language) -> dict[str, Any]:
    deck = arrangement.deck
    data = {
        "deck": deck,
        "digest": deck.digest(),
        "askable": askable(deck),
        "seconds": Options().declare_seconds,
    }
    return {"data": data}


def _question(arrangement: Arranged, lang: Language, wish: Wish) -> Question | None:
    deck = arrangement.deck
    if wish.yaku not in askable(deck).get(wish.drill, ()):
        raise Problem("trainer-no-question")
    return DRILLS[wish.drill](deck, wish.yaku, Rng(wish.seed))


def _exchange(arrangement: Arranged, lang: Language, wish: NewPosition) -> Lesson:
    setup, rng = arrangement.setup(), Rng(wish.seed)
    return drilled(setup, rng, wish.level, deals=wish.deals, has_yaku=wish.has_yaku)


def _position(arrangement: Arranged, lang: Language, wish: Mistake) -> Lesson:
    rules = {key.removeprefix(RULE_PREFIX): value for key, value in parse_qsl(wish.rules)}
    setup = arrangement.game.setup(None, rules, arrangement.deck)
    return lesson_at(setup, wish.hand, wish.thrown)


TRAINER = Page(
    "trainer",
    "play",
    _context,
    [
        Call("question", Wish, _question),
        Call("exchange", NewPosition, _exchange, thinks=True),
        Call("position", Mistake, _position, thinks=True),
    ],
    follows_rules=False,
    in_header=True,
)
