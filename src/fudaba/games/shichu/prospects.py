"""What each exchange may lead to. A solution gives it exactly, and a search estimates it."""

from msgspec import Struct


class Prospect(Struct, frozen=True):
    """Chances are from 0 to 1, with both players declaring as well as they can."""

    cards: tuple[int, ...]
    """Those thrown, in order."""
    win: float
    """A tie counts half."""
    yaku: float
    robbed: float
    steals: float
    makes: tuple[tuple[int, float], ...]
    """Each yaku that the hand may then hold, with its chance, likeliest first."""
    error: float = 0.0
    """For an estimate, the standard error of how far `win` is below the best."""


class Appraisal(Struct, frozen=True):
    exact: bool
    prospects: list[Prospect]
    """One for each exchange, best first."""
    holds: list[float]
    """By picture, the chance that the opponent holds it now."""
    holds_yaku: tuple[tuple[int, float], ...]
    """Each yaku that the opponent may hold now, with its chance, likeliest first."""
