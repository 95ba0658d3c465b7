"""Cards and yaku as data, and the files that people keep them in."""

from fudaba.decks.builtin import default_deck
from fudaba.decks.model import ATTRIBUTES, EFFECTS, Attribute, Card, Deck, Effect, Kind, Yaku
from fudaba.decks.reading import read_deck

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
    "read_deck",
]
