"""Where things lie in the arrays of a subgame: all that follows one discard by the dealer.

Without the discarded cards, the rest are numbered afresh. So every discard of one size has the same
layout, and its sums over hands and draws become products of dense matrices.
"""

from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from fudaba.games.shichu.options import HAND
from fudaba.games.shichu.solution.contest import mask_of
from fudaba.games.shichu.solution.numbering import throws

Index = NDArray[np.intp]
Reals = NDArray[np.floating]


def subsets(cards: int, *sizes: int) -> Index:
    """As masks, in the order of `combinations`."""
    chosen = (mask_of(some) for size in sizes for some in combinations(range(cards), size))
    return np.fromiter(chosen, np.intp)


def places(masks: Index, cards: int) -> Index:
    """The inverse of a list of masks."""
    found = np.zeros(1 << cards, np.intp)
    found[masks] = np.arange(len(masks))
    return found


def members(masks: Index, cards: int) -> Index:
    """The cards of each mask, which are equally many, as a row."""
    return np.nonzero(masks[:, None] >> np.arange(cards) & 1)[1].reshape(len(masks), -1)


def spread(local: Index, within: Index, cards: int) -> Index:
    """`[w, l]` is the cards of `within[w]` that `local[l]` picks by their order."""
    bits = 1 << members(within, cards)
    picks = local[None, :] >> np.arange(bits.shape[1])[:, None] & 1
    return np.asarray(bits.astype(float) @ picks, np.intp)


def inclusion(cards: int, drawn: int) -> NDArray[np.float32]:
    """`[kept, hand]` is 1 where drawing so many could make that hand."""
    kept, hands = subsets(cards, HAND - drawn), subsets(cards, HAND)
    return np.asarray(kept[:, None] & ~hands == 0, np.float32)


class Exchanges:
    """The exchanges of one size, as `[thrown, kept]`, from the hands of so many cards."""

    def __init__(self, cards: int, size: int, most: int) -> None:
        hands, self.thrown = subsets(cards, HAND), subsets(cards, size)
        rest = (1 << cards) - 1 - self.thrown
        self.finals = spread(subsets(cards - size, HAND), rest, cards)
        """`[thrown, final]`: the hands that it could end with."""
        self.draws = inclusion(cards - size, size) if size else None
        self._ways = comb(cards - 2 * HAND, size)
        before = spread(subsets(cards - size, HAND - size), rest, cards) | self.thrown[:, None]
        hand = places(hands, cards)[before]
        each = spread(np.array([mask_of(some) for some in throws(most)]), hands, cards)
        choice = (each[hand] == self.thrown[:, None, None]).argmax(axis=2)
        self.cells = choice * len(hands) + hand
        """`[thrown, kept]`: its place in a strategy, which is `[choice, hand]`."""

    def after(self, strategy: Reals) -> Reals:
        """`[thrown, final]`: the chance of each, summed over the hands that it could come from."""
        chosen: Reals = strategy.take(self.cells)
        return chosen if self.draws is None else (chosen / self._ways) @ self.draws

    def before(self, values: Reals, into: Reals) -> None:
        """From `[thrown, final]`, write the value of each exchange into `[choice, hand]`."""
        worth = values if self.draws is None else (values @ self.draws.T) / self._ways
        into.reshape(-1)[self.cells] = worth


class Layout:
    """A pair of final hands is `[second's, dealer's among the cards that leaves]`."""

    def __init__(self, cards: int, most: int) -> None:
        self.hands = hands = subsets(cards, HAND)
        self.choices = len(throws(most))
        number, rest, others = places(hands, cards), (1 << cards) - 1 - hands, cards - HAND
        rivals, thrown = subsets(others, HAND), subsets(others, *range(most + 1))
        self.rivals = number[spread(rivals, rest, cards)]
        self._by_rival = np.argsort(self.rivals, axis=None, kind="stable").reshape(len(hands), -1)
        self._apart = (rivals[:, None] & thrown == 0).astype(np.float32)
        self._exchanges = [Exchanges(cards, size, most) for size in range(most + 1)]
        # `[final, thrown among the other cards]` and `[thrown, final]` list the same things.
        keys = (hands[:, None] << cards | spread(thrown, rest, cards)).ravel()
        order = np.argsort(keys)
        self._spots = [
            order[np.searchsorted(keys[order], each.finals << cards | each.thrown[:, None])]
            for each in self._exchanges
        ]

    def second_values(self, payoffs: NDArray[np.int8], dealer: Reals) -> Reals:
        """`[choice, hand]`: the payoff of each of the second player's exchanges, summed over the
        dealer's final hands with the weights `dealer`.
        """
        weighted = dealer.take(self.rivals)
        weighted *= payoffs
        finals = weighted @ self._apart
        values = np.empty((self.choices, len(self.hands)), dealer.dtype)
        for exchanges, spots in zip(self._exchanges, self._spots, strict=True):
            exchanges.before(finals.take(spots), values)
        return values

    def dealer_values(self, payoffs: NDArray[np.int8], second: Reals) -> Reals:
        """The payoff of each of the dealer's final hands, summed over the second player's hands
        as the strategy `second` plays them.
        """
        finals = np.empty((len(self.hands), self._apart.shape[1]), second.dtype)
        for exchanges, spots in zip(self._exchanges, self._spots, strict=True):
            finals.reshape(-1)[spots] = exchanges.after(second)
        met = finals @ self._apart.T
        met *= payoffs
        values: Reals = met.take(self._by_rival) @ np.ones(met.shape[1], met.dtype)
        return values
