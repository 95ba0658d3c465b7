"""Playing from a solution, and appraising exchanges against it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

from fudaba.engine import Setup
from fudaba.games.shichu.options import HAND, Options
from fudaba.games.shichu.prospects import Appraisal, Prospect
from fudaba.games.shichu.solution.contest import (
    ROBBED,
    STEALS,
    WIN_BITS,
    WINS,
    Contest,
    mask_of,
)
from fudaba.games.shichu.solution.numbering import place_of, throws
from fudaba.games.shichu.solution.scope import most_thrown
from fudaba.games.shichu.solution.tables import TIED, TREMBLE, WIN_STEPS, Tables

Cards = tuple[int, ...]
Chances = Mapping[int, float]
"""By mask."""


class Solution:
    """`thrown` is what the dealer threw, or None if the hand is the dealer's."""

    def __init__(self, setup: Setup[Options], tables: Tables) -> None:
        self.tables = tables
        self._contest = Contest(setup.options, setup.deck)
        self._cards, self._most = len(setup.deck.cards), most_thrown(setup.options)
        self._choices = len(throws(self._most))
        self._dealer_mix = lru_cache(maxsize=None)(self._read_dealer_mix)
        self._appraise = lru_cache(maxsize=256)(self._work_out)

    def mix(self, hand: Sequence[int], thrown: Sequence[int] | None) -> Mapping[Cards, float]:
        """Each exchange that the solution makes here, with its chance."""
        own = tuple(sorted(hand))
        if thrown is None:
            return self._dealer_mix(own)
        listed, position = self.tables.listed, self._position(own, thrown)
        if listed[position]:
            return self._row(self.tables.second, listed.count(1, 0, position), own, power=1)
        prospects = self.appraise(own, thrown).prospects
        best = [each.cards for each in prospects if each.win >= prospects[0].win - TIED]
        return dict.fromkeys(best, 1 / len(best))

    def appraise(self, hand: Sequence[int], thrown: Sequence[int] | None) -> Appraisal:
        """Against an opponent who plays the solution."""
        seen = None if thrown is None else tuple(sorted(thrown))
        return self._appraise(tuple(sorted(hand)), seen)

    def _work_out(self, hand: Cards, thrown: Cards | None) -> Appraisal:
        unseen = [card for card in range(self._cards) if card not in (*hand, *(thrown or ()))]
        if thrown is None:
            rivals = _evenly(map(mask_of, combinations(unseen, HAND)))
            prospects = self._as_dealer(hand, unseen)
        else:
            rivals = self._reading(unseen, thrown)
            prospects = self._as_second(hand, unseen, rivals)
        # Of equals, the likeliest to make a yaku is the easiest to explain.
        prospects.sort(key=lambda each: (-round(each.win / TIED), -round(each.yaku, 9)))
        holds = [
            sum([chance for rival, chance in rivals.items() if rival >> card & 1], 0.0)
            for card in range(self._cards)
        ]
        return Appraisal(True, prospects, holds, self._yaku_in(rivals)[1])

    def _exchanges(self, hand: Cards) -> list[Cards]:
        return [some for size in range(self._most + 1) for some in combinations(hand, size)]

    def _row(self, table: bytes, row: int, hand: Cards, power: int) -> dict[Cards, float]:
        weights = [each**power for each in table[row * self._choices : (row + 1) * self._choices]]
        pairs, total = zip(self._exchanges(hand), weights, strict=True), sum(weights)
        return {cards: weight / total for cards, weight in pairs if weight}

    def _yaku_in(self, hands: Chances) -> tuple[float, tuple[tuple[int, float], ...]]:
        """The chance of any yaku, and of each."""
        by_yaku, some = defaultdict[int, float](float), 0.0
        for hand, chance in hands.items():
            if held := self._contest.holding(hand).worth:
                some += chance
                for yaku in held:
                    by_yaku[yaku] += chance
        return some, tuple(sorted(by_yaku.items(), key=lambda item: (-round(item[1], 9), item[0])))

    # The dealer's exchanges are in the tables.

    def _read_dealer_mix(self, hand: Cards) -> dict[Cards, float]:
        return self._row(self.tables.dealer, place_of(hand, self._cards), hand, power=2)

    def _as_dealer(self, hand: Cards, unseen: list[int]) -> list[Prospect]:
        tables, prospects = self.tables, []
        start = place_of(hand, self._cards) * self._choices
        for cell, cards in enumerate(self._exchanges(hand), start):
            kept = mask_of(hand) - mask_of(cards)
            finals = _evenly(kept | mask_of(drawn) for drawn in combinations(unseen, len(cards)))
            some, makes = self._yaku_in(finals)
            win = (4 * tables.win[cell] + tables.win_rest[cell]) / WIN_STEPS
            robbed, steals = tables.robbed[cell] / 100, tables.steals[cell] / 100
            prospects.append(Prospect(cards, win, some, robbed, steals, makes))
        return prospects

    # The second player's are worked out from the dealer's strategy.

    def _position(self, hand: Cards, thrown: Sequence[int]) -> int:
        cards, size = self._cards, len(thrown)
        before = sum([comb(cards, fewer) * comb(cards - fewer, HAND) for fewer in range(size)])
        among_the_rest = [card - sum([gone < card for gone in thrown]) for card in hand]
        discard = place_of(sorted(thrown), cards) * comb(cards - size, HAND)
        return before + discard + place_of(among_the_rest, cards - size)

    def _reading(self, unseen: list[int], thrown: Cards) -> Chances:
        """The hands that the dealer may hold, after throwing those."""
        weights = defaultdict[int, float](float)
        for kept in combinations(unseen, HAND - len(thrown)):
            weight = self._dealer_mix(tuple(sorted(kept + thrown))).get(thrown, 0) + TREMBLE
            mask, stock = mask_of(kept), [card for card in unseen if card not in kept]
            for drawn in combinations(stock, len(thrown)):
                weights[mask | mask_of(drawn)] += weight
        total = sum(weights.values())
        return {hand: weight / total for hand, weight in weights.items()}

    def _as_second(self, hand: Cards, unseen: list[int], rivals: Chances) -> list[Prospect]:
        contest, prospects = self._contest, []
        for size in range(self._most + 1):
            ways = comb(len(unseen) - HAND, size)
            draws = []
            for drawn in map(mask_of, combinations(unseen, size)):
                others = [rival for rival in rivals if not rival & drawn]
                weights = [rivals[rival] / ways for rival in others]
                draws.append((drawn, list(map(contest.holding, others)), weights, sum(weights)))
            for cards in combinations(hand, size):
                kept, chances = mask_of(hand) - mask_of(cards), [0.0] * (2 * STEALS)
                for drawn, holdings, weights, _ in draws:
                    endings = contest.endings(contest.holding(kept | drawn), holdings)
                    for ending, weight in zip(endings, weights, strict=True):
                        chances[ending] += weight
                some, makes = self._yaku_in({kept | drawn: total for drawn, *_, total in draws})
                win, robbed, steals = (
                    sum([chance * (ending & bits) for ending, chance in enumerate(chances)]) / whole
                    for bits, whole in ((WIN_BITS, WINS), (ROBBED, ROBBED), (STEALS, STEALS))
                )
                prospects.append(Prospect(cards, win, some, robbed, steals, makes))
        return prospects


def _evenly(hands: Iterable[int]) -> Chances:
    listed = list(hands)
    return dict.fromkeys(listed, 1 / len(listed))
