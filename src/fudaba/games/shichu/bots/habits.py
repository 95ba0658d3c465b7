"""Exchanging by rules of thumb, as people do, reading nothing into the opponent's discards."""

from functools import lru_cache
from operator import mul

from fudaba.games.shichu.bots.goals import Goal, Goals, draws_each, draws_one
from fudaba.games.shichu.options import HAND

Cards = tuple[int, ...]

# What things are worth to `normal`, where the cheapest yaku that cannot be stolen is worth 1.
_DEAREST = 0.7
"""More, for the dearest yaku."""
_EXPOSED = 0.9
"""Less, at most, for the chance that the opponent has a weakness card."""
_BY_PATTERN = 0.2
"""A guess at the chance of a weakness pattern: about that of two given cards."""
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
    mine, bits, plans = _plans(goals, hand)
    unseen = goals.everything & ~goals.mask(gone, mine)
    left = [goals.sets] * goals.pictures
    for card in hand + gone:
        left[card] -= 1
    worth, cards = _worth_of_cards(goals, left, stake), unseen.bit_count()
    fresh = _DRAW + sum(map(mul, worth, left)) / (cards or 1)
    least_first = sorted([(worth[card], card, bit) for card, bit in bits])
    thrown = [card for each, card, _ in least_first[:most] if each < fresh]
    best = without = sum([fresh - worth[card] for card in thrown])
    at_best = [draws_each((goals.sets,) * lacks, cards, most) for lacks in range(3)]
    for goal, lacks, part, dearest in plans:
        if without + dearest * at_best[lacks] <= best:
            continue
        outs = goals.outs(goal, mine, unseen)
        if without + dearest * draws_each(outs, cards, most) <= best:
            continue
        thieves = sum(map(left.__getitem__, goals.deck.yaku[goal.yaku].weakness))
        by_pattern = _BY_PATTERN if goal.weakness > goals.everything else 0
        prize = dearest - stake * min(2 * (draws_one(thieves, cards, HAND) + by_pattern), _EXPOSED)
        needed = part | (goal.weakness & mine if stake else 0)
        spare = [card for _, card, bit in least_first if not bit & needed][:most]
        gain = 0.0
        for count in range(len(spare) + 1):
            gain += fresh - worth[spare[count - 1]] if count else 0
            value = gain + prize * draws_each(outs, cards, count)
            if value > best:
                best, thrown = value, spare[:count]
    return tuple(sorted(thrown))


def _worth_of_cards(goals: Goals, left: list[int], stake: float) -> list[float]:
    """By picture, apart from any yaku of one's own."""
    threats, total = [0.0] * goals.pictures, 0.0
    if stake:
        out = sum([1 << card for card, count in enumerate(left) if not count])
        share = min(HAND / (sum(left) or 1), 1)
        for goal in [goal for goal in goals.all if not goal.all_of & out]:
            if goal.one_of & ~out or not goal.one_of:
                chance = share ** (goal.all_of.bit_count() + 2 * bool(goal.pattern))
                total += chance
                for card in goals.deck.yaku[goal.yaku].weakness:
                    threats[card] += chance
    thief = stake * _THIEF / (total or 1)
    return [thief * threat + high for threat, high in zip(threats, _heights(goals), strict=True)]


@lru_cache(maxsize=16)
def _heights(goals: Goals) -> list[float]:
    numbers = [card.number for card in goals.deck.cards]
    return [_HIGHEST * number / (max(numbers) or 1) for number in numbers]


@lru_cache(maxsize=1 << 13)
def _plans(
    goals: Goals, hand: Cards
) -> tuple[int, list[tuple[int, int]], list[tuple[Goal, int, int, float]]]:
    """The hand's mask and bits, and each yaku that is well begun: how many cards it lacks, those to
    keep for it, and its worth if safe. The nearest come first, so most need no weighing.
    """
    mine = goals.mask(hand)
    near: list[list[tuple[Goal, int, int, float]]] = [[], [], []]
    for goal, dearness in zip(goals.all, goals.dearness, strict=True):
        if (lacks := (goal.all_of & ~mine).bit_count()) <= 2 and (part := goals.part(goal, mine)):
            near[lacks].append((goal, lacks, part, 1 + _DEAREST * dearness))
    return mine, goals.bits(hand), near[0] + near[1] + near[2]


def hopeful(goals: Goals, hand: Cards, most: int) -> Cards:
    """What `easy` throws: nothing once it has a yaku, and else all but its dearest near one."""
    mine = goals.mask(hand)

    def appeal(goal: Goal) -> tuple[float, int]:
        return -goals.away(goal, mine), goal.points

    if goals.held(mine):
        return ()
    needed = goals.part(max(goals.all, key=appeal), mine) if goals.all else 0
    return tuple([card for card, bit in goals.bits(hand) if not bit & needed][:most])
