"""The smallest table that has an exchange, which is solved in a moment."""

from fudaba.decks import Deck, Yaku
from tests.support.tables import DECK

TINY_RULES = {"exchange_size": 1}
TINY = Deck(
    DECK.cards[:12],
    (
        Yaku(name="甲", points=40, all_of=(0, 1), weakness=(2,)),
        Yaku(name="乙", points=60, all_of=(3, 4), one_of=(5, 6), weakness=(7,)),
        Yaku(name="丙", points=90, all_of=(7, 8, 9), weakness=(0, 10)),
        Yaku(name="丁", points=25, all_of=(2, 11), weakness=(4,)),
    ),
)
