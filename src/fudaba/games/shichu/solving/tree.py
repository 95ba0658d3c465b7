"""One game as arrays: what each player's exchanges are worth against a strategy of the other."""

from collections.abc import Callable, Iterator
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fudaba.games.shichu.options import HAND
from fudaba.games.shichu.solution.contest import WIN_BITS, Contest
from fudaba.games.shichu.solving.layout import (
    Exchanges,
    Index,
    Layout,
    Reals,
    places,
    spread,
    subsets,
)


class Subgame(NamedTuple):
    """All that follows one discard by the dealer."""

    layout: Layout
    hands: Index
    """The number in the whole game of each of the layout's hands."""
    leads: NDArray[np.int8]
    """For each pair of final hands, 1 if the dealer wins and -1 if the second player does."""


class Tree:
    def __init__(
        self, contest: Contest, most: int, each: Callable[..., Iterator[Any]] = map
    ) -> None:
        self.map = each
        """`map`, perhaps on several threads."""
        cards = len(contest.deck.cards)
        hands = subsets(cards, HAND)
        self.rivals = comb(cards - HAND, HAND)
        """How many hands can face one hand."""
        self.deals = len(hands) * self.rivals
        self._exchanges = [Exchanges(cards, size, most) for size in range(most + 1)]
        number = places(hands, cards)
        self._endings = _endings(contest, hands, number)
        self.subgames: list[Subgame] = []
        for size, exchanges in enumerate(self._exchanges):
            layout = Layout(cards - size, most)
            for numbers in number[exchanges.finals]:
                leads = (self._pairs(layout, numbers) & WIN_BITS) - 1
                self.subgames.append(Subgame(layout, numbers, leads))
        self.shape = layout.choices, len(hands)
        """Of the dealer's strategy."""

    def _pairs(self, layout: Layout, numbers: Index) -> NDArray[np.int8]:
        return self._endings.take(numbers[layout.rivals] * len(self._endings) + numbers[:, None])

    def has(self, bit: int, subgame: Subgame) -> NDArray[np.int8]:
        """For each pair of final hands, whether the dealer's ending has this bit."""
        return (self._pairs(subgame.layout, subgame.hands) & bit > 0).astype(np.int8)

    def final_hands(self, dealer: Reals) -> list[Reals]:
        """For each subgame, the weight of each hand that the dealer's strategy ends with."""
        return [row for exchanges in self._exchanges for row in exchanges.after(dealer)]

    def dealer_values(self, by_subgame: list[Reals]) -> Reals:
        """`[choice, hand]`, from the values of the final hands in each subgame."""
        values, start = np.empty(self.shape, by_subgame[0].dtype), 0
        for exchanges in self._exchanges:
            end = start + len(exchanges.thrown)
            exchanges.before(np.array(by_subgame[start:end]), values)
            start = end
        return values / self.rivals

    def by_subgame(self, table: Reals) -> Reals:
        """The sum of `[choice, hand]` over the exchanges that lead to each subgame."""
        return np.concatenate([table.take(each.cells).sum(axis=1) for each in self._exchanges])


def _endings(contest: Contest, hands: Index, number: Index) -> NDArray[np.int8]:
    """`[dealer's, second's]`, for hands that can meet."""
    cards = len(contest.deck.cards)
    holdings = [contest.holding(hand) for hand in hands.tolist()]
    rivals = number[spread(subsets(cards - HAND, HAND), (1 << cards) - 1 - hands, cards)]
    endings = np.zeros((len(hands), len(hands)), np.int8)
    for row, holding, others in zip(endings, holdings, rivals, strict=True):
        row[others] = contest.endings(holding, [holdings[other] for other in others.tolist()])
    return endings
