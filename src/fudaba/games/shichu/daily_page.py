"""今日の一手. The browser knows the day, and keeps the answers."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any

import msgspec

from fudaba.decks import default_deck
from fudaba.games.shichu.game import GAME
from fudaba.games.shichu.lesson import Lesson, lesson_at
from fudaba.kit.arranged import Arranged
from fudaba.kit.extras import Call, Page
from fudaba.text import Language

Position = tuple[list[int], list[int] | None]
"""A hand, and the dealer's discards unless it is the dealer's own."""


class Wish(msgspec.Struct, forbid_unknown_fields=True):
    day: Annotated[int, msgspec.Meta(ge=-(10**6), le=10**6)]


@cache
def calendar() -> list[Position]:
    """Chosen ahead by `scripts/make_daily.py`, so that no release or device finds another."""
    data = files(__package__).joinpath("daily.json").read_bytes()
    return msgspec.json.decode(data, type=list[Position])


@lru_cache(maxsize=4)
def lesson_of(day: int) -> Lesson:
    return lesson_at(GAME.setup(), *calendar()[day % len(calendar())])


def _context(arrangement: Arranged, lang: Language) -> dict[str, Any]:
    return {"deck": default_deck()}


def _lesson(arrangement: Arranged, lang: Language, wish: Wish) -> Lesson:
    return lesson_of(wish.day)


DAILY = Page(
    "daily", "play", _context, [Call("lesson", Wish, _lesson, thinks=True)], follows_rules=False
)
