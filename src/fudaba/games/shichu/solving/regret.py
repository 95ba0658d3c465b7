"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), taking turns."""

import numpy as np

from fudaba.games.shichu.solution.tables import TREMBLE
from fudaba.games.shichu.solving.layout import Reals
from fudaba.games.shichu.solving.tree import Subgame, Tree

_LATER_COUNTS_MORE = 3
"""A step counts in the averages as its number to this power."""


class Learner:
    """One decision with every hand. Each array is `[choice, hand]`."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self._regrets = np.zeros(shape, np.float32)
        self._values = np.zeros(shape, np.float32)
        self.strategy = np.full(shape, 1 / shape[0], np.float32)
        self.played = np.zeros(shape, np.float32)

    def learn(self, values: Reals, step: int, share: float) -> float:
        """Gives the total value of the best reply to the other player's average strategy. Values
        are linear in that strategy, so their average is all that it takes.
        """
        self._values += share * (values - self._values)
        self._regrets += values
        self._regrets -= np.einsum("ij,ij->j", values, self.strategy)
        wished = np.maximum(self._regrets, 0)
        self._regrets *= 0.5
        self._regrets += (step**1.5 / (step**1.5 + 1) - 0.5) * wished
        wished += 1e-30
        self.strategy = wished / wished.sum(axis=0)
        return float(self._values.max(axis=0).sum(dtype=float))

    def count_strategy(self, share: float) -> None:
        self.played += share * (self.strategy - self.played)


class Learning:
    def __init__(self, tree: Tree) -> None:
        self._tree, self._steps, self._weight = tree, 0, 0
        self._dealer = Learner(tree.shape)
        self._second = [Learner((tree.shape[0], len(each.hands))) for each in tree.subgames]

    def step(self) -> float:
        """Gives the gap between the average strategies' two bounds."""
        tree, dealer = self._tree, self._dealer
        self._steps += 1
        weight = self._steps**_LATER_COUNTS_MORE
        self._weight += weight
        share = weight / self._weight

        def reply(subgame: Subgame, second: Learner, finals: Reals) -> tuple[float, Reals]:
            values = subgame.layout.second_values(subgame.leads, -finals)
            best = second.learn(values, self._steps, share)
            second.count_strategy(share)
            return best, subgame.layout.dealer_values(subgame.leads, second.strategy)

        dealer.count_strategy(share)
        finals = tree.final_hands(dealer.strategy + TREMBLE)
        replies = list(tree.map(reply, tree.subgames, self._second, finals))
        values = tree.dealer_values([values for _, values in replies])
        leads = dealer.learn(values, self._steps, share) * tree.rivals
        return (leads + sum([best for best, _ in replies])) / tree.deals / 2

    def strategies(self) -> tuple[Reals, list[Reals]]:
        """The dealer's average strategy, and the second player's in each subgame."""
        return self._dealer.played, [second.played for second in self._second]
