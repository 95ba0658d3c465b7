"""The default deck, our reconstruction of the Bakumatsu cards."""

from functools import cache
from pathlib import Path

from fudaba.decks.model import Deck
from fudaba.decks.reading import read_deck


@cache
def default_deck() -> Deck:
    return read_deck(Path(__file__).with_name("default"))
