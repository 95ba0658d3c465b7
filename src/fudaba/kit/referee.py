"""For a game that is played in the players' own words. It reads them in a worker, off the loop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fudaba.engine import Event, Wait
from fudaba.text import Language


@dataclass(frozen=True)
class Proceedings:
    """A game as a watcher has followed it, so nothing that is made of it can give a hand away."""

    events: Sequence[Event]
    names: Sequence[str]
    wait: Wait
    lang: Language
    """Of whoever asks."""


@dataclass(frozen=True)
class Referee:
    """What these return goes as JSON to the game's own scripts. No rule may depend on it."""

    draft: Callable[[Proceedings, int, str, int | None], object]
    """How a seat's unsent words, to this other seat if any, would be understood."""
    account: Callable[[Proceedings], object]
    """What the talk came to, once the game is over."""
