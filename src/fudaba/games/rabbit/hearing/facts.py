"""What can be said of a hand. A set of hands is a mask, in which bit i stands for `HANDS[i]`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_

from fudaba.games.rabbit.phrases import HAND, NUMBERS

Hand = tuple[int, ...]
Numbers = frozenset[int]

HANDS: tuple[Hand, ...] = tuple(combinations(NUMBERS, HAND))
EVERY_HAND = (1 << len(HANDS)) - 1
EVERY_CARD = frozenset(NUMBERS)


def _longest_run(hand: Hand) -> int:
    """Sorted numbers of one run all stand the same distance from their places."""
    offsets = [number - place for place, number in enumerate(hand)]
    return max(map(offsets.count, offsets))


SCALES: dict[str, Callable[[Hand], int]] = {
    "sum": sum,
    "spread": lambda hand: hand[-1] - hand[0],
    "top": max,
    "bottom": min,
    "run": _longest_run,
    "pairs": lambda hand: sum([number + 1 in hand for number in hand]),
}


def hands_where(test: Callable[[Hand], bool]) -> int:
    return sum([1 << index for index, hand in enumerate(HANDS) if test(hand)])


def listed(hands: int) -> list[Hand]:
    return [hand for index, hand in enumerate(HANDS) if hands >> index & 1]


@lru_cache(maxsize=512)
def _by_value(what: Numbers | str) -> dict[int, int]:
    """The hands, by how many of these cards they hold, or by their value on this scale."""
    hands: dict[int, int] = {}
    for index, hand in enumerate(HANDS):
        value = SCALES[what](hand) if isinstance(what, str) else len(what.intersection(hand))
        hands[value] = hands.get(value, 0) | 1 << index
    return hands


def possible(what: Numbers | str) -> Numbers:
    return frozenset(_by_value(what))


def _any(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


@dataclass(frozen=True, kw_only=True)
class _Fact:
    cost: int = field(default=1, compare=False)
    """By the source's rule, which goes by the wording."""
    stretch: int = field(default=0, compare=False)
    """For vague words, the further hands of which someone might say them."""


@dataclass(frozen=True)
class Amount(_Fact):
    """How many of some cards a hand holds, or its value on one of `SCALES`."""

    of: Numbers | str
    values: Numbers

    @property
    def hands(self) -> int:
        return _any(hands for value, hands in _by_value(self.of).items() if value in self.values)

    def is_true_of(self, numbers: Hand) -> bool:
        if isinstance(self.of, frozenset):
            return len(self.of.intersection(numbers)) in self.values
        every = possible(self.of)
        return min(max(SCALES[self.of](numbers), min(every)), max(every)) in self.values

    def negated(self) -> "Amount":
        return Amount(self.of, possible(self.of) - self.values, cost=self.cost)

    def vague(self, of: Numbers | str, values: Iterable[int]) -> "Amount":
        return replace(self, stretch=self.stretch | Amount(of, frozenset(values)).hands)


@dataclass(frozen=True)
class Comparison(_Fact):
    """How many more of the first cards a hand holds than of the second."""

    first: Numbers
    second: Numbers
    leads: Numbers

    @property
    def hands(self) -> int:
        firsts, seconds = _by_value(self.first).items(), _by_value(self.second).items()
        return _any(x & y for a, x in firsts for b, y in seconds if a - b in self.leads)

    def is_true_of(self, numbers: Hand) -> bool:
        lead = len(self.first.intersection(numbers)) - len(self.second.intersection(numbers))
        return lead in self.leads

    def negated(self) -> "Comparison":
        return replace(self, leads=frozenset(range(-HAND, HAND + 1)) - self.leads)


@dataclass(frozen=True)
class Either(_Fact):
    choices: tuple[tuple["Fact", ...], ...]

    @property
    def hands(self) -> int:
        return _any(all_of(facts) for facts in self.choices)

    def is_true_of(self, numbers: Hand) -> bool:
        return any(all(fact.is_true_of(numbers) for fact in facts) for facts in self.choices)

    def negated(self) -> "Either":
        opposites = tuple([negated(facts) for facts in self.choices])
        return Either((opposites,), cost=self.cost)


Fact = Amount | Comparison | Either


def all_of(facts: Iterable[Fact]) -> int:
    hands = EVERY_HAND
    for fact in facts:
        hands &= fact.hands
    return hands


def negated(facts: tuple[Fact, ...]) -> Fact:
    if len(facts) == 1:
        return facts[0].negated()
    return Either(tuple([(fact.negated(),) for fact in facts]))
