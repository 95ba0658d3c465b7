"""The vocabulary of invention: picking cards, and patterns among the cards that someone shows.

An invention is kept as a line of text, so that it fits in a link, a flag, a cell and a record.
This is its strict form. `inventing` reads what people type, and `js/invent/spelling.js` mirrors it.

    pick     attribute=snow/moon
    pattern  have:2:name=A/B/C,run:3:any
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Self
from urllib.parse import quote, unquote

from msgspec import Struct

FIELDS = ("any", "name", "kind", "group", "attribute", "number")
ALIKE = ("same_attribute", "same_number", "same_group", "same_name")
SUMS = ("sum_from", "sum_to")
SHAPES = ("have", *ALIKE, "run", *SUMS)
ALL = 0
"""As a count: every card that is shown."""
MOST_NEEDS = 4

Faces = Sequence[Any]
"""A deck's cards."""

_RESERVED = re.compile("[%;|,:/=；｜，、：／＝]")


def escaped(word: str) -> str:
    return _RESERVED.sub(lambda mark: quote(mark[0], safe=""), word)


class Pick(Struct, frozen=True):
    """The cards whose field has any of these values."""

    field: str = "any"
    values: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        field, _, values = text.partition("=")
        if field not in FIELDS or (field == "any") == bool(values):
            raise ValueError(f"{text!r} picks no cards")
        return cls(field, tuple(map(unquote, values.split("/"))) if values else ())

    def __str__(self) -> str:
        return f"{self.field}={'/'.join(map(escaped, self.values))}" if self.values else self.field

    def among(self, faces: Faces) -> frozenset[int]:
        def is_picked(face: Any) -> bool:
            return self.field == "any" or str(getattr(face, self.field)) in self.values

        return frozenset([card for card, face in enumerate(faces) if is_picked(face)])


class Need(Struct, frozen=True):
    shape: str
    count: int
    """At least so many cards, or `ALL`. For a sum, its bound."""
    pick: Pick = Pick()

    @classmethod
    def parse(cls, text: str) -> Self:
        shape, count, pick = text.split(":")
        if shape not in SHAPES or not re.fullmatch("[0-9]{1,4}", count):
            raise ValueError(f"{text!r} is no pattern")
        return cls(shape, int(count), Pick.parse(pick))

    def __str__(self) -> str:
        return f"{self.shape}:{self.count}:{self.pick}"

    @property
    def counts_once(self) -> bool:
        """Others can be met several times over."""
        return self.count == ALL or self.shape in ("run", *SUMS)


def needs_in(text: str) -> tuple[Need, ...]:
    """Raises ValueError."""
    needs = tuple(map(Need.parse, text.split(",")))
    if len(needs) > MOST_NEEDS:
        raise ValueError(f"{text!r} has too many parts")
    return needs


def spelt(parts: Iterable[object]) -> str:
    return ",".join(map(str, parts))


class _Part:
    """A need, on one deck."""

    def __init__(self, need: Need, faces: Faces) -> None:
        self.shape, self.count, self.picked = need.shape, need.count, need.pick.among(faces)
        self._counts_once = need.counts_once
        field = need.shape.removeprefix("same_") if need.shape in ALIKE else "number"
        self.keys = [getattr(face, field) for face in faces]

    def nearest(self, shown: Sequence[int]) -> tuple[list[int], float]:
        """The cards that count towards it, and about how many more it takes."""
        cards, keys = [card for card in shown if card in self.picked], self.keys
        if self.shape in SUMS:
            total, step = sum([keys[card] for card in cards]), max(keys) or 1
            gap = self.count - total if self.shape == "sum_from" else total - self.count
            return cards, max(2 * gap / step, 0 if cards else 1)
        count = self.count or max(len(shown), 1)
        cards = self._longest(cards, count)
        return cards[:count], max(count - len(cards), 0)

    def can_be_met(self, size: int, sets: int) -> bool:
        """By itself, among so many cards. This quickly rules out most impossible patterns."""
        if self.shape in SUMS:
            return True
        count = self.count or size
        return count <= size and len(self._longest(sorted(self.picked) * sets, count)) >= count

    def _longest(self, cards: list[int], count: int) -> list[int]:
        """The most of these picked cards that go together."""
        if self.shape == "run":
            by_number = {self.keys[card]: card for card in cards}
            runs = ([by_number[n] for n in by_number if 0 <= n - low < count] for low in by_number)
            return max(runs, key=len, default=[])
        return cards if self.shape == "have" else max(self._classes(cards), key=len, default=[])

    def _classes(self, cards: list[int]) -> Iterable[list[int]]:
        classes: dict[object, list[int]] = {}
        for card in cards:
            if self.keys[card] != "":
                classes.setdefault(self.keys[card], []).append(card)
        return classes.values()

    def times(self, shown: Sequence[int]) -> int:
        if self._counts_once:
            return int(not self.nearest(shown)[1])
        cards = [card for card in shown if card in self.picked]
        alike = [cards] if self.shape == "have" else self._classes(cards)
        return sum([len(each) // self.count for each in alike])


class Pattern:
    """All of some needs, on one deck. A card may count towards several of them."""

    def __init__(self, needs: Sequence[Need], faces: Faces) -> None:
        self._parts = [_Part(need, faces) for need in needs]
        # Cards that count alike in every part need not be tried one by one.
        alike: dict[object, list[int]] = {}
        for card in range(len(faces)):
            looks = tuple(
                [(card in p.picked, p.shape == "have" or p.keys[card]) for p in self._parts]
            )
            alike.setdefault(looks, []).append(card)
        self._alike = list(alike.values())
        self.example = lru_cache(maxsize=64)(self._example)

    def holds(self, shown: Sequence[int]) -> bool:
        return not any(part.nearest(shown)[1] for part in self._parts)

    def times(self, shown: Sequence[int]) -> int:
        """How many times over it is met. A run, a sum and "all" are met once at most."""
        return min([part.times(shown) for part in self._parts])

    def away(self, shown: Sequence[int]) -> float:
        return sum([part.nearest(shown)[1] for part in self._parts])

    def used(self, shown: Sequence[int]) -> list[int]:
        """The cards that count towards it."""
        counted = [part.nearest(shown)[0] for part in self._parts]
        most = {card: max(each.count(card) for each in counted) for card in shown}
        return [card for card, copies in most.items() for _ in range(copies)]

    def _example(self, size: int, sets: int, fixed: tuple[int, ...] = ()) -> list[int] | None:
        """So many cards that hold it, `fixed` first. Found by changing a card at a time."""
        if len(fixed) > size or not all(part.can_be_met(size, sets) for part in self._parts):
            return None
        if sets > size:
            return self.example(size, size, fixed)
        for start in range(len(self._alike)):
            order = [card for cards in self._alike[start:] + self._alike[:start] for card in cards]
            spare = [card for copy in range(sets) for card in order if fixed.count(card) <= copy]
            shown = [*fixed, *spare][:size]
            while len(shown) == size and (away := self.away(shown)):
                places = self._least_missed(shown, len(fixed))
                tries = (
                    [*shown[:place], card, *shown[place + 1 :]]
                    for card in self._candidates(shown, sets)
                    for place in places
                )
                shown = next((each for each in tries if self.away(each) < away), [])
            if len(shown) == size:
                return shown
            if start >= _MOST_TRIES // (size * size):
                break
        return None

    def _least_missed(self, shown: list[int], first: int) -> list[int]:
        """A few places from `first` on, whose cards count for least."""
        places = {shown[place]: place for place in range(first, len(shown))}.values()
        return sorted(places, key=lambda at: self.away(shown[:at] + shown[at + 1 :]))[:_PLACES]

    def _candidates(self, shown: list[int], sets: int) -> list[int]:
        left = ([card for card in cards if shown.count(card) < sets] for cards in self._alike)
        return [min(cards, key=shown.count) for cards in left if cards]


_MOST_TRIES = 400
_PLACES = 5


@lru_cache(maxsize=256)
def pattern_on(text: str, deck: Any) -> Pattern:
    return Pattern(needs_in(text), deck.cards)


class Bonus(Struct, frozen=True):
    """Points for each time that a pattern is met. Several are parted by ";"."""

    name: str
    points: int
    pattern: str

    @classmethod
    def parse(cls, text: str) -> Self:
        name, points, pattern = text.split("|")
        return cls(unquote(name), int(points), pattern)

    def __str__(self) -> str:
        return f"{escaped(self.name)}|{self.points}|{self.pattern}"


def bonuses_in(text: str) -> list[Bonus]:
    return [Bonus.parse(each) for each in text.split(";") if each]
