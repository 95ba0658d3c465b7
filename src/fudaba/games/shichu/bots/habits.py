"""Exchanging by rules of thumb, as people do, reading nothing into the opponent's discards."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from fudaba.games.shichu.bots.goals import Goal, Goals, draws_one
from fudaba.games.shichu.options import HAND

Cards = tuple[int, ...]

# What things are worth to `normal`, where the cheapest yaku that cannot be stolen is worth 1.
_DEAREST = 0.7
"""More, for the dearest yaku."""
_EXPOSED = 0.9
"""Less, at most, for the chance that the opponent has a weakness card."""
_THIEF = 1.2
"""A card that would steal every yaku that the opponent could make."""
_HIGHEST = 0.2
"""The highest number, for a ブタ."""
_DRAW = 0.02


@lru_cache(maxsize=1 << 14)
def weighed(goals: Goals, hand: Cards, gone: Cards, most: int, stake: float) -> Cards:
    """What `normal` throws. It weighs a yaku's chance, points and safety against cards that steal.

    `stake` is the share of a yaku that a steal takes.
    """
    mine = goals.mask(hand)
    unseen = goals.everything & ~goals.mask(gone, mine)
    left = [(copies & unseen).bit_count() for copies in goals.copies]
    worth = _worth_of_cards(goals, left, stake)
    fresh = _DRAW + sum([w * n for w, n in zip(worth, left, strict=True)]) / (sum(left) or 1)
    least_first = sorted(goals.bits(hand), key=lambda each: worth[each[0]])
    best, thrown = 0.0, []
    for goal, needed, prize in _plans(goals, mine, left, stake):
        spare = [card for card, bit in least_first if not bit & needed][:most]
        gain = 0.0
        for count in range(len(spare) + 1):
            gain += fresh - worth[spare[count - 1]] if count else 0
            value = gain + (prize * goals.chance(goal, mine, unseen, count) if goal else 0)
            if value > best:
                best, thrown = value, spare[:count]
    return tuple(sorted(thrown))


def _worth_of_cards(goals: Goals, left: list[int], stake: float) -> list[float]:
    """By picture, apart from any yaku of one's own."""
    threats, total = [0.0] * goals.pictures, 0.0
    if stake:
        out = sum([1 << card for card, count in enumerate(left) if not count])
        share = min(HAND / (sum(left) or 1), 1)
        for goal in goals.all:
            if not goal.all_of & out and (goal.one_of & ~out or not goal.one_of):
                chance = share ** (goal.all_of.bit_count() + 2 * bool(goal.pattern))
                total += chance
                for card in goals.deck.yaku[goal.yaku].weakness:
                    threats[card] += chance
    numbers = [card.number for card in goals.deck.cards]
    thief, high = stake * _THIEF / (total or 1), _HIGHEST / (max(numbers) or 1)
    return [thief * threat + high * n for threat, n in zip(threats, numbers, strict=True)]


def _plans(
    goals: Goals, mine: int, left: list[int], stake: float
) -> Iterator[tuple[Goal | None, int, float]]:
    """Each yaku that is well begun, with the cards to keep for it and its worth. First, none."""
    yield None, 0, 0
    for goal in goals.all:
        if (goal.all_of & ~mine).bit_count() <= 2 and (part := goals.part(goal, mine)):
            prize = 1 + _DEAREST * bisect_left(goals.points, goal.points) / len(goals.points)
            thieves = sum([left[card] for card in goals.deck.yaku[goal.yaku].weakness])
            prize -= stake * min(2 * draws_one(thieves, sum(left), HAND), _EXPOSED)
            yield goal, part | (goal.weakness & mine if stake else 0), prize


def hopeful(goals: Goals, hand: Cards, most: int) -> Cards:
    """What `easy` throws: nothing once it has a yaku, and else all but its dearest near one."""
    mine = goals.mask(hand)

    def appeal(goal: Goal) -> tuple[float, int]:
        return -goals.away(goal, mine), goal.points

    if goals.held(mine):
        return ()
    needed = goals.part(max(goals.all, key=appeal), mine) if goals.all else 0
    return tuple([card for card, bit in goals.bits(hand) if not bit & needed][:most])
