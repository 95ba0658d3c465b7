"""Exchanges to practise on. They are dealt as in a game, and then chosen for what they teach."""

from math import ceil
from typing import Literal

from fudaba.decks import Deck
from fudaba.engine import Rng, Setup
from fudaba.games.shichu.lesson import Lesson, lesson_at
from fudaba.games.shichu.options import HAND, Options
from fudaba.games.shichu.scoring import held_yaku

Level = Literal[1, 2, 3]

_MOST_DEALS = 50
_AS_DEALER, _AS_SECOND, _BY_ESTIMATE = 24, 4, 1
"""How many positions a drill chooses among. Each kind takes far longer than the one before."""
_CLEAR = 0.03
_OPEN = (0.2, 0.9)


def dealt(setup: Setup[Options], rng: Rng, *, deals: bool, has_yaku: bool) -> Lesson:
    """The second player faces the dealer's best exchange. A deck may not allow `has_yaku`."""
    for _ in range(_MOST_DEALS):
        stock = rng.shuffled(setup.deck.sets(setup.options.sets))
        hand, other = sorted(stock[:HAND]), sorted(stock[HAND : 2 * HAND])
        if bool(held_yaku(setup.deck, hand)) == has_yaku:
            break
    thrown = None if deals else lesson_at(setup, other, None).choices[0].cards
    return lesson_at(setup, hand, thrown)


def margin(lesson: Lesson) -> float:
    """The winning chance by which the best exchange beats the next."""
    return lesson.choices[1].loss


def trap(deck: Deck, lesson: Lesson) -> float:
    """What the best of the exchanges that come to mind at a glance gives away."""
    glances = at_a_glance(deck, list(lesson.hand))
    return min(choice.loss for choice in lesson.choices if tuple(choice.cards) in glances)


def at_a_glance(deck: Deck, hand: list[int]) -> set[tuple[int, ...]]:
    """Keep everything, keep the highest numbers, or keep what the nearest yaku need."""
    aims = []
    for yaku in deck.yaku:
        needed = [card for card in hand if card in yaku.all_of]
        spare = [card for card in hand if card in yaku.one_of and card not in needed]
        away = len(yaku.all_of) - len(needed) + bool(yaku.one_of and not spare)
        if yaku.pattern:
            needed = yaku.part_of(hand, deck)
            away += ceil(deck.pattern(yaku.pattern).away(hand))
        aims += [(away, [*needed, *extra]) for extra in (spare, *([card] for card in spare))]
    nearest = min((away for away, _ in aims), default=0)
    keeps = [hand, [], *(cards for away, cards in aims if away == nearest)]
    if not nearest:
        keeps.append([card for cards in keeps[2:] for card in cards])
    lowest_first = sorted(hand, key=lambda card: deck.cards[card].number)
    size = Options().exchange_size
    return {tuple(sorted([c for c in lowest_first if c not in kept][:size])) for kept in keeps}


def is_puzzle(deck: Deck, lesson: Lesson) -> bool:
    """The game is still open, one exchange is clearly best, and a glance does not find it."""
    is_open = _OPEN[0] <= lesson.choices[0].win <= _OPEN[1]
    return is_open and margin(lesson) >= _CLEAR and trap(deck, lesson) > 0


def drilled(
    setup: Setup[Options], rng: Rng, level: Level, *, deals: bool, has_yaku: bool
) -> Lesson:
    """At level 1 a glance finds the best exchange, at 2 it just misses, and at 3 it is a trap."""
    first = dealt(setup, rng, deals=deals, has_yaku=has_yaku)
    count = _BY_ESTIMATE if not first.exact else _AS_DEALER if deals else _AS_SECOND
    others = (dealt(setup, rng, deals=deals, has_yaku=has_yaku) for _ in range(count - 1))

    def fit(lesson: Lesson) -> float:
        lost, clarity = trap(setup.deck, lesson), min(margin(lesson), _CLEAR)
        return {1: margin(lesson) - 2 * lost, 2: clarity - abs(lost - _CLEAR), 3: clarity + lost}[
            level
        ]

    return max([first, *others], key=fit)
