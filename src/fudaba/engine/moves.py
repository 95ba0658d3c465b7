"""What passes between the rules and the world: waits, actions, events and the outcome."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

MAX_TEXT = 200

WaitKind = Literal["turn", "sealed", "race", "floor", "pause", "over"]


class Wait(Struct, frozen=True, gc=False):
    """What the game is waiting for. A move is stale only when `id` has moved on.

    - turn: one seat owes a move.
    - sealed: each of `seats` owes one hidden choice, in any order.
    - race: each of `seats` may press once, with its reaction time. Silence is normal.
    - floor: `seats` may act as often as they like, or not at all.
    - pause: time to look. It ends early once all of `seats` have sent `READY`.

    A seat that is not awaited may still have legal actions, such as catching a missed call.
    """

    id: int
    name: str
    kind: WaitKind
    seats: tuple[int, ...]
    seconds: float
    strict: bool = False
    """The clock is part of the game, so it also runs for a person alone with bots."""


class Action(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A move, by its meaning. Legal actions leave `text` and `ms` for the mover to fill in."""

    verb: str
    cards: tuple[int, ...] = ()
    target: int | None = None
    choice: str = ""
    number: int | None = None
    text: str = ""
    ms: int = 0
    """In a race, the time from seeing the cards to the press."""


READY = Action("ready")


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened, as a code and ids. `fudaba.text` turns it into a sentence."""

    code: str
    args: dict[str, Any]
    only: int | None = None
    """The one seat that may see it, if it is not public."""
    fleeting: bool = False
    """To be remembered: shown as it happens, then left out of the live log."""

    def seen_by(self, seat: int | None) -> bool:
        return self.only is None or self.only == seat


class Outcome(Struct, frozen=True, omit_defaults=True):
    ranks: tuple[int, ...]
    """By seat, 1 for a winner. Equal results share a rank."""
    scores: tuple[int, ...]
    """By seat, in the game's own unit: games won, points or cards."""
    reason: str
    next_rules: dict[str, str] = {}
    """House rules that this game changes for a rematch."""


def ranks_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Ranks in which the greatest merit is first, and equals share a rank."""
    best_first = sorted(merits, reverse=True)
    return tuple([best_first.index(merit) + 1 for merit in merits])
