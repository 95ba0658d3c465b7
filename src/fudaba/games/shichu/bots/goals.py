"""Yaku as bit masks, and the likeliest one to chase.

A hand's mask has one bit for the first copy of each picture, another for the second, and so on.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import ceil, comb
from typing import NamedTuple

from fudaba.decks import Deck
from fudaba.decks.patterns import Pattern
from fudaba.games.shichu.options import HAND


class Goal(NamedTuple):
    all_of: int
    one_of: int
    """The further copy that each of these cards must be."""
    any_copy: int
    """Every copy of the `one_of` cards."""
    weakness: int
    points: int
    yaku: int
    pattern: Pattern | None

    def lacks_one(self, hand: int) -> bool:
        return bool(self.one_of) and not self.one_of & hand


class Goals:
    """The yaku of a deck that fit in a hand."""

    def __init__(self, deck: Deck, sets: int) -> None:
        self.deck, self.sets, self.pictures = deck, sets, len(deck.cards)
        self.everything = (1 << self.pictures * sets) - 1
        first_picture = self.mask([0] * sets)
        self.copies = [first_picture << card for card in range(self.pictures)]
        self.all: list[Goal] = []
        self._thieves: list[tuple[Pattern, int]] = []
        for index, yaku in enumerate(deck.yaku):
            if len(yaku.all_of) + bool(yaku.one_of) <= HAND:
                cards = set(yaku.one_of)
                one_of = sum([1 << c + self.pictures * yaku.all_of.count(c) for c in cards])
                any_copy = sum([self.copies[card] for card in cards])
                weakness = sum([1 << card for card in set(yaku.weakness)])
                all_of = self.mask(yaku.all_of)
                pattern = deck.pattern(yaku.pattern) if yaku.pattern else None
                if yaku.weakness_pattern:
                    bit = self.everything + 1 << len(self._thieves)
                    self._thieves.append((deck.pattern(yaku.weakness_pattern), bit))
                    weakness |= bit
                goal = Goal(all_of, one_of, any_copy, weakness, yaku.points, index, pattern)
                self.all.append(goal)
        self.patterns = len(self._thieves) + sum([bool(goal.pattern) for goal in self.all])
        self.points = sorted(goal.points for goal in self.all)
        self.dearness = [bisect_left(self.points, goal.points) / len(self.all) for goal in self.all]
        """For each, the share of the list that is cheaper."""

    def mask(self, cards: Iterable[int], mask: int = 0) -> int:
        """`mask` with these cards added."""
        for card in cards:
            bit = 1 << card
            while mask & bit:
                bit <<= self.pictures
            mask |= bit
        return mask

    def bits(self, cards: Iterable[int]) -> list[tuple[int, int]]:
        """Each card, with its bit in their mask."""
        found, mask = [], 0
        for card in cards:
            bit = self.mask((card,), mask) ^ mask
            mask |= bit
            found.append((card, bit))
        return found

    def held(self, hand: int) -> list[Goal]:
        lacks = ~hand
        held = [g for g in self.all if not g.all_of & lacks and (g.one_of & hand or not g.one_of)]
        return [goal for goal in held if not goal.pattern or goal.pattern.holds(self.cards(hand))]

    def cards(self, hand: int) -> list[int]:
        found, hand = [], hand & self.everything
        while hand:
            bit = hand.bit_length() - 1
            hand ^= 1 << bit
            found.append(bit % self.pictures)
        return found

    def threats(self, hand: Sequence[int]) -> int:
        """Beyond the bits of its cards, one for each pattern by which it would steal."""
        return sum([bit for pattern, bit in self._thieves if pattern.holds(hand)])

    def part(self, goal: Goal, hand: int) -> int:
        """The cards of the hand that count towards it."""
        further = goal.one_of & hand
        part = goal.all_of & hand | further & -further
        return part | self.mask(goal.pattern.used(self.cards(hand))) if goal.pattern else part

    def away(self, goal: Goal, hand: int) -> float:
        """About how many more cards it takes."""
        away = (goal.all_of & ~hand).bit_count() + goal.lacks_one(hand)
        return away + goal.pattern.away(self.cards(hand)) if goal.pattern else away

    def chase(self, hand: Sequence[int], gone: Sequence[int], most: int) -> tuple[int, ...]:
        """Up to `most` cards to throw for the likeliest yaku, and none once one is held.

        `gone` cannot be drawn.
        """
        if self.held(self.mask(hand)):
            return ()
        spare, order = self.rank(hand, gone, most)
        return tuple(sorted(order[: min(spare, most)]))

    def rank(self, hand: Sequence[int], gone: Sequence[int], draws: int) -> tuple[int, list[int]]:
        """How many cards the likeliest yaku can spare, and the hand from least useful to most."""
        mine = self.mask(hand)
        unseen = self.everything & ~self.mask(gone, mine)
        prospects = []
        for goal in self.all:
            if (goal.all_of & ~mine).bit_count() <= draws:
                part = self.part(goal, mine)
                size = min(draws, HAND - part.bit_count())
                if chance := self.chance(goal, mine, unseen, size):
                    prospects.append((chance, goal.points, part))
        core = max(prospects)[2] if prospects else 0
        uses = []
        for card, bit in self.bits(sorted(hand)):
            use = sum([chance for chance, _, part in prospects if part & bit])
            uses.append((bool(core & bit), use, card))
        return len(hand) - core.bit_count(), [card for *_, card in sorted(uses)]

    def chance(self, goal: Goal, hand: int, unseen: int, draws: int) -> float:
        return draws_each(self.outs(goal, hand, unseen), unseen.bit_count(), draws)

    def outs(self, goal: Goal, hand: int, unseen: int) -> tuple[int, ...]:
        """For each card that it lacks, how many unseen ones would do."""
        outs, missing = [], goal.all_of & ~hand
        if goal.pattern:
            outs += [(cards & unseen).bit_count() for cards in self._nearer(goal.pattern, hand)]
        while missing:
            bit = missing & -missing
            missing ^= bit
            outs.append((self.copies[(bit.bit_length() - 1) % self.pictures] & unseen).bit_count())
        if goal.one_of and not goal.one_of & hand:
            outs.append((goal.any_copy & unseen).bit_count())
        return tuple(outs)

    def _nearer(self, pattern: Pattern, hand: int) -> list[int]:
        """For each card that it lacks, all that would bring it nearer."""
        cards = self.cards(hand)
        if not (away := pattern.away(cards)):
            return []
        used = pattern.used(cards)
        spare = [card for card in cards if card not in used] or cards
        rests = [[*cards[:at], *cards[at + 1 :]] for at in {cards.index(each) for each in spare}]
        nearer = (
            copies
            for card, copies in enumerate(self.copies)
            if any(pattern.away([*rest, card]) <= max(away - 1, 0) for rest in rests[:2])
        )
        return [sum(nearer)] * min(ceil(away), HAND)


@lru_cache(maxsize=4096)
def draws_each(outs: tuple[int, ...], cards: int, draws: int) -> float:
    chance = 1.0
    for drawn, each in enumerate(outs):
        chance *= draws_one(each, cards - drawn, draws - drawn)
    return chance


@cache
def draws_one(outs: int, cards: int, draws: int) -> float:
    if min(outs, cards, draws) <= 0:
        return 0.0
    draws = min(draws, cards)
    return 1 - comb(max(cards - outs, 0), draws) / comb(cards, draws)


goals_of = lru_cache(maxsize=16)(Goals)
