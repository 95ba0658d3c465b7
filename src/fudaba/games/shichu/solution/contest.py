"""Who wins a showdown of two hands from one set, when both declare as well as they can.

`Scorer.best_showdown` says the same with every term, but a solution needs millions of them.
A hand is a mask here, with a bit for each card.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fudaba.decks import Deck
from fudaba.games.shichu.options import Options
from fudaba.games.shichu.scoring import Scorer, held_yaku

LOSES, TIES, WINS = 0, 1, 2
"""In halves of a win."""
WIN_BITS, ROBBED, STEALS = 3, 4, 8
"""An ending is one of those, with these bits added."""


def mask_of(cards: Iterable[int]) -> int:
    return sum([1 << card for card in cards])


def cards_of(mask: int) -> tuple[int, ...]:
    return tuple([card for card in range(mask.bit_length()) if mask >> card & 1])


class Declaration(NamedTuple):
    kept: int
    lost: int = 0
    robbed: bool = False
    buta: bool = False


Stance = tuple[Declaration, ...]
"""What a hand could declare against another, in the order that `Scorer` tries, the sound one
(its best safe yaku, else its cheapest) standing last once more."""


class Holding(dict[int, int]):
    """Its stance's number, by the mask of its yaku that the other hand would steal."""

    __slots__ = ("_contest", "number_sum", "threats", "worth", "yaku")

    def __init__(self, contest: "Contest", cards: tuple[int, ...]) -> None:
        deck, scorer = contest.deck, Scorer(contest.options, contest.deck)
        self._contest = contest
        self.worth = {i: scorer.claim(cards, (), i).value for i in held_yaku(deck, cards)}
        self.yaku = mask_of(self.worth)
        self.number_sum = sum([deck.cards[card].number for card in cards])
        self.threats = 0
        for card in cards:
            self.threats |= contest.stolen_by[card]
        for index, yaku in enumerate(deck.yaku):
            if yaku.weakness_pattern and contest.options.weakness and yaku.thieves_in(cards, deck):
                self.threats |= 1 << index

    def __missing__(self, stolen: int) -> int:
        self[stolen] = number = self._contest.number_of(self._stance(stolen))
        return number

    def _stance(self, stolen: int) -> Stance:
        options = self._contest.options
        share = 2 if options.half_steal else 1
        each = [
            Declaration(value - value // share, value // share, robbed=True)
            if stolen >> yaku & 1
            else Declaration(value)
            for yaku, value in self.worth.items()
        ]
        safe = max((one for one in each if not one.robbed), default=None)
        silence = Declaration(self.number_sum, buta=True)
        if each and not safe and not options.silence_escapes:
            silence = min(each, key=lambda one: one.kept + one.lost)
        worth_trying = [one for one in each if one.robbed or one == safe]
        return (*dict.fromkeys([*worth_trying, silence]), safe or silence)


class Contest:
    def __init__(self, options: Options, deck: Deck) -> None:
        self.options, self.deck = options, deck
        self.stolen_by = [
            mask_of(i for i, yaku in enumerate(deck.yaku) if card in yaku.weakness)
            * options.weakness
            for card in range(len(deck.cards))
        ]
        self._holdings: dict[int, Holding] = {}
        self._stances: list[Stance] = []
        self._numbers: dict[Stance, int] = {}
        self.ending_of = lru_cache(maxsize=1 << 18)(self._ending_of)
        """By the numbers of two stances, for the first."""

    def holding(self, hand: int) -> Holding:
        if (found := self._holdings.get(hand)) is None:
            found = self._holdings[hand] = Holding(self, cards_of(hand))
        return found

    def number_of(self, stance: Stance) -> int:
        if stance not in self._numbers:
            self._numbers[stance] = len(self._stances)
            self._stances.append(stance)
        return self._numbers[stance]

    def endings(self, mine: Holding, others: Iterable[Holding]) -> list[int]:
        """For the first hand, against each of the others."""
        ending, yaku, threats = self.ending_of, mine.yaku, mine.threats
        return [ending(mine[yaku & it.threats], it[it.yaku & threats]) for it in others]

    def _ending_of(self, first: int, second: int) -> int:
        mine, theirs = self._stances[first], self._stances[second]
        own, other = self._best(mine, theirs[-1]), self._best(theirs, mine[-1])
        merit, rival = self._merit(own, other), self._merit(other, own)
        result = WINS if merit > rival else LOSES if merit < rival else TIES
        return result | ROBBED * own.robbed | STEALS * other.robbed

    def _best(self, stance: Stance, other: Declaration) -> Declaration:
        def margin(own: Declaration) -> tuple[int, bool, int]:
            merit, rival = self._merit(own, other), self._merit(other, own)
            return merit[0] - rival[0], merit > rival, merit[0]

        return max(stance[:-1], key=margin) if len(stance) > 2 else stance[0]

    def _merit(self, own: Declaration, other: Declaration) -> tuple[int, bool]:
        """The score, and whether it wins a tie."""
        gives_up_sum = own.buta and other.robbed and not self.options.buta_keeps_sum
        score = other.lost + (0 if gives_up_sum else own.kept)
        return score, own.robbed and other.buta and self.options.half_steal
