"""Cards and yaku as data, and the files that people keep them in."""

from fudaba.decks.builtin import default_deck
from fudaba.decks.model import ATTRIBUTES, EFFECTS, Attribute, Card, Deck, Effect, Kind, Yaku

__all__ = [
    "ATTRIBUTES",
    "EFFECTS",
    "Attribute",
    "Card",
    "Deck",
    "Effect",
    "Kind",
    "Yaku",
    "default_deck",
]
