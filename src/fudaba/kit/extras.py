"""What only some games have, as data and pure functions: cards, pages and sheets of their own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from fudaba.decks import Card, Deck
from fudaba.kit.arranged import Arranged
from fudaba.text import Language

BodyT = TypeVar("BodyT")

Drawing = Callable[[Language], str]
"""Gives an SVG document."""


@dataclass(frozen=True, kw_only=True)
class OwnCards:
    """They are served as the drawings `GAME-ID` and `GAME-back`."""

    ids: Sequence[int]
    """One set, in the order of printing."""
    face: Callable[[int, Language], str]
    back: Callable[[], str]
    label: Callable[[int, Language], str]
    fan: Sequence[int]
    """To adorn the title of the printed rules."""


@dataclass(frozen=True)
class Call(Generic[BodyT]):
    """What a page's script may ask: JSON of the shape `body` in, and JSON out."""

    name: str
    body: type[BodyT]
    answer: Callable[[Arranged, Language, BodyT], Any]
    slow: bool = False
    """On a large deck it may take seconds."""
    thinks: bool = False
    """On any deck it may take long enough to hold up the tables."""


class NoBody(Struct):
    """For a call whose address says everything."""


@dataclass(frozen=True)
class Page:
    """It is at `/NAME`, from `templates/NAME.html`. Menus show `NAME-title` and `NAME-note`."""

    name: str
    section: Literal["play", "real"]
    """Where the menu lists it: for learning, or for a table with real cards."""
    context: Callable[[Arranged, Language], dict[str, Any]]
    """For the template, which also gets `arrangement`."""
    calls: Sequence[Call[Any]] = ()
    """Each is at `/NAME/CALL`."""
    follows_rules: bool = True
    """If not, it takes only the deck from its address."""
    in_header: bool = False


class Typesetting(Protocol):
    def picture(self, svg: str) -> int:
        """The number by which a layout places this card."""

    def face(self, card: Card, slot: int, small: bool) -> str:
        """With its own image, if it has one."""

    def prose(self, text: str) -> list[str]:
        """For a layout's `prose`, which ends lines only between phrases."""


@dataclass(frozen=True)
class OwnSheet:
    """It is `fudaba print NAME`, called `NAME-sheet`, and described by `NAME-sheet-note`."""

    name: str
    layout: Path
    """A Typst file. It may import `style.typ`, and finds the content and `foot` in `data.json`."""
    content: Callable[[Arranged, Language, Typesetting], dict[str, Any]]
    entries: Callable[[Deck], int]
    """How many things it would list. With none, it is not offered."""
