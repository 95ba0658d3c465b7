"""The order in which a solution lists hands, exchanges and discards."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb

from fudaba.games.shichu.options import HAND


@cache
def throws(most: int, cards: int = HAND) -> list[tuple[int, ...]]:
    """Every choice of up to `most` among so many places, fewest first."""
    return [some for size in range(most + 1) for some in combinations(range(cards), size)]


def place_of(chosen: Sequence[int], cards: int) -> int:
    """Where these sorted cards come among the `combinations` of so many."""
    after = sum([comb(cards - 1 - card, len(chosen) - n) for n, card in enumerate(chosen)])
    return comb(cards, len(chosen)) - 1 - after
