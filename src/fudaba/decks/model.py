"""A deck: one set of pictures, and the yaku made from them.

A card's id is its picture's index in `Deck.cards`. Copies from several sets share that id, so a
card cannot be followed once it is hidden again.
"""

import hashlib
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from fudaba.decks.patterns import Pattern, needs_in, pattern_on
from fudaba.decks.steps import steps_of

MIN_PICTURES = 4
MAX_PICTURES = 64
MAX_YAKU = 500
MAX_NAME = 60
MAX_NUMBER = 999
MAX_POINTS = 1_000_000
MAX_PATTERNS = 40
"""Yaku that have any. Their odds can only be counted hand by hand."""

Attribute = Literal["snow", "moon", "wind", "flower"]
Kind = Literal["person", "group", "heroine"]
Effect = Literal["skip", "reverse", "wild", "draw2", "draw4", "swap", "rotate", "all_draw", "again"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
EFFECTS: tuple[Effect, ...] = get_args(Effect)

_Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
_Label = Annotated[str, Meta(max_length=MAX_NAME)]
_Invention = Annotated[str, Meta(max_length=4000)]
_Image = Annotated[str, Meta(pattern=r"^([0-9a-f]{20})?\Z")]
_Cards = Annotated[tuple[int, ...], Meta(max_length=MAX_PICTURES)]


class _Digested(Struct, frozen=True):
    _first_fields: ClassVar[str]
    """Those of the first release. Never add to them: a later field counts only once it is set."""

    def contents(self) -> dict[str, Any]:
        """What a digest is made from."""
        contents = {name: getattr(self, name) for name in self._first_fields.split()}
        later = ((name, getattr(self, name), default) for name, default in self._later_fields())
        return contents | {name: value for name, value, default in later if value != default}

    @classmethod
    @cache
    def _later_fields(cls) -> list[tuple[str, object]]:
        defaults = {field.name: field.default for field in msgspec.structs.fields(cls)}
        return sorted(pair for pair in defaults.items() if pair[0] not in cls._first_fields.split())


class Card(_Digested, frozen=True, kw_only=True):
    _first_fields = "name reading english kind group attribute number effect"

    name: _Name
    reading: _Label = ""
    english: _Label = ""
    kind: Kind
    group: _Label = ""
    attribute: Attribute
    number: Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
    effect: _Invention | None = None
    """An `Effect`, or an invented one as `steps` spells it."""
    image: _Image = ""
    """The id of its own picture, as `images` keeps it."""
    framed: bool = False
    """The picture is inside our frame, and not the whole face."""

    def __post_init__(self) -> None:
        if self.effect is not None:
            steps_of(self.effect)


class Yaku(_Digested, frozen=True, kw_only=True):
    _first_fields = "name reading english points all_of one_of weakness"

    name: _Name
    reading: _Label = ""
    english: _Label = ""
    points: Annotated[int, Meta(ge=0, le=MAX_POINTS)]
    all_of: _Cards
    one_of: _Cards = ()
    weakness: _Cards = ()
    pattern: _Invention = ""
    """The hand must hold this too."""
    weakness_pattern: _Invention = ""
    """A hand that holds this steals it too."""

    def __post_init__(self) -> None:
        for text in filter(None, (self.pattern, self.weakness_pattern)):
            needs_in(text)

    def held_by(self, hand: Sequence[int], deck: "Deck | None" = None) -> bool:
        """Whether the hand has all of `all_of`, one further card from `one_of`, and any `pattern`,
        for which it takes the deck.
        """
        rest = list(hand)
        for card in self.all_of:
            if card not in rest:
                return False
            rest.remove(card)
        if self.one_of and not any(card in self.one_of for card in rest):
            return False
        if self.pattern and deck is None:
            raise TypeError(f"yaku {self.name!r} has a pattern, so held_by needs its deck")
        return not self.pattern or pattern_on(self.pattern, deck).holds(hand)

    def part_of(self, hand: Sequence[int], deck: "Deck") -> list[int]:
        """The cards that count towards it."""
        rest, used = list(hand), []
        for card in self.all_of:
            if card in rest:
                rest.remove(card)
                used.append(card)
        used += [card for card in rest if card in self.one_of][:1]
        by_pattern = deck.pattern(self.pattern).used(hand) if self.pattern else []
        return used + [card for card in by_pattern if card not in used]

    def thieves_in(self, hand: Sequence[int], deck: "Deck") -> list[int]:
        """The cards with which the hand steals it, if it does."""
        thieves = [card for card in self.weakness if card in hand]
        if thieves or not self.weakness_pattern:
            return thieves
        pattern = deck.pattern(self.weakness_pattern)
        return pattern.used(hand) if pattern.holds(hand) else []


class Deck(_Digested, frozen=True, cache_hash=True):
    _first_fields = "cards yaku"

    cards: Annotated[tuple[Card, ...], Meta(min_length=MIN_PICTURES, max_length=MAX_PICTURES)]
    yaku: Annotated[tuple[Yaku, ...], Meta(max_length=MAX_YAKU)] = ()
    back: _Image = ""

    def __post_init__(self) -> None:
        for yaku in self.yaku:
            for card in (*yaku.all_of, *yaku.one_of, *yaku.weakness):
                if not 0 <= card < len(self.cards):
                    raise ValueError(f"yaku {yaku.name!r} names card {card}, which is not there")
        if sum([bool(each.pattern or each.weakness_pattern) for each in self.yaku]) > MAX_PATTERNS:
            raise ValueError("too many yaku have patterns")

    def pattern(self, text: str) -> Pattern:
        return pattern_on(text, self)

    @property
    def has_inventions(self) -> bool:
        patterns = (each.pattern or each.weakness_pattern for each in self.yaku)
        return any(patterns) or any(card.effect not in (None, *EFFECTS) for card in self.cards)

    def images(self) -> list[str]:
        return sorted({self.back, *(card.image for card in self.cards)} - {""})

    def without_images(self) -> "Deck":
        plain = (msgspec.structs.replace(card, image="", framed=False) for card in self.cards)
        return Deck(tuple(plain), self.yaku)

    def sets(self, count: int) -> list[int]:
        """The cards of `count` identical sets."""
        return list(range(len(self.cards))) * count

    def find(self, name: str) -> int | None:
        """The card with this name, or else this English name or reading, however it is typed."""
        for card_id, card in enumerate(self.cards):
            if card.name == name:
                return card_id
        if key := name_key(name):
            for field in ("name", "english", "reading"):
                for card_id, card in enumerate(self.cards):
                    if name_key(getattr(card, field)) == key:
                        return card_id
        return None

    def digest(self) -> str:
        """An id that depends on the contents alone. Links name a deck by it."""
        cards, yaku = ([each.contents() for each in part] for part in (self.cards, self.yaku))
        encoded = msgspec.json.encode(self.contents() | {"cards": cards, "yaku": yaku})
        return hashlib.blake2b(encoded, digest_size=10).hexdigest()


def name_key(name: str) -> str:
    """What is left of a name without its width, case, spaces and enclosing brackets."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(folded.split()).strip("【】[]「」『』")
