"""All that a game brings beside its rules. The rest of Fudaba asks here, and never guesses.

A game's methods import what they return, so its rules load without its bots, pages or drawings.
Its other files are found by their place in its folder: `text/`, `templates/` and `web/`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from fudaba.engine import Game
from fudaba.engine.options import Value
from fudaba.kit.bots import Bots
from fudaba.kit.encoding import Encoding
from fudaba.kit.extras import Drawing, OwnCards, OwnSheet, Page
from fudaba.kit.figures import General
from fudaba.kit.referee import Referee
from fudaba.kit.solutions import Solver
from fudaba.kit.writer import Writer


@dataclass(frozen=True)
class Pacing:
    """What a room must know to let bots take part at a human pace."""

    conversations: tuple[str, ...] = ()
    """The names of the floors that are for talk, as against one chance to jump in."""
    final_words: tuple[str, ...] = ()
    """The verbs that end a conversation for good, so that people are heard before them."""


@dataclass(frozen=True)
class Sharing:
    """How people play on one device. By default they pass it round behind a cover."""

    together: bool = False
    """All play on one screen at once, which `web/together.js` draws. The clocks stay, but wait
    until each has looked at any secret that they are told."""
    open_moves: tuple[str, ...] = ()
    """The verbs that are offered on the cover, so being legal must say nothing about a hand."""
    rules: Mapping[str, Value] = field(default_factory=dict)
    """In place of the standard ones, when every player is at the one device."""
    most: int | None = None
    why_no_more: str | None = None
    """The id of the message that says why no more than `most` can share."""


@dataclass(frozen=True)
class Cue:
    """An event that a bot's character may remark on. Only public ones are heard."""

    event: str
    moment: Literal["call", "steal", "robbed"]
    who: Literal["seat", "target", "others", "anyone"] = "seat"
    """The seat that this argument names, those other than its `seat`, or any at all."""
    given: Mapping[str, Any] = field(default_factory=dict)
    """Arguments that it must have."""
    rare: bool = False
    """A high point, which need not wait until the table has been quiet for long."""


@dataclass(frozen=True)
class Step:
    """Of a course. It is passed by winning a match with this preset, at this level or above."""

    preset: str
    """Or "standard"."""
    level: Literal["easy", "normal", "hard"]


class Manifest(ABC):
    game: Game[Any, Any]
    pacing = Pacing()
    sharing = Sharing()
    cues: Sequence[Cue] = ()
    """The most telling first. A win and a loss need none."""
    picture: tuple[int | None, ...] = (0, 1, 2)
    """Three cards that say something about the game, for the home page. None is face down."""
    uses_effects = False
    """Whether the effects of a deck's cards mean anything in this game."""
    course: tuple[Step, ...] = ()
    has_practice = False
    """Whether `web/practice.js` lists more for a returning player to do (`js/lib/practice.js`)."""
    usual_preset: str | None = None
    """The one that the home page starts, where the standard rules are not the best way in."""
    has_referee = False

    @abstractmethod
    def bots(self) -> Bots: ...

    @abstractmethod
    def guide(self, writer: Writer[Any]) -> None:
        """Write the rule page, which is also the printed sheet."""

    @abstractmethod
    def encoding(self) -> type[Encoding[Any, Any]]: ...

    def figures(self) -> General[Any]:
        return General()

    def referee(self) -> Referee:
        """With `has_referee`. Only workers call it, as it may be slow to load."""
        raise NotImplementedError

    def solver(self) -> Solver | None:
        return None

    def own_cards(self) -> OwnCards | None:
        """For a game that does not use the deck."""
        return None

    def diagrams(self) -> Mapping[str, Drawing]:
        """By the names that the guide's sections give."""
        return {}

    def pages(self) -> Sequence[Page]:
        return ()

    def sheets(self) -> Sequence[OwnSheet]:
        return ()

    def commands(self) -> Sequence[Callable[..., None]]:
        """Each becomes `fudaba NAME`, with its signature read by Typer."""
        return ()
