"""Who is the wolf? A rabbit weighs all 35 hands that the other rabbit can hold, for each seat.

A rabbit's words are true of its hand, but for the odd lie. A wolf's words are true of some other
hand: mostly its own with one imagined card, but perhaps any hand at all, or none.
"""

from collections import defaultdict
from functools import cache, lru_cache
from math import log2
from operator import mul

from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.bots.hands import (
    CARDS,
    Story,
    Told,
    allowing,
    beside,
    cards_of,
    fitting,
    sharing,
    true_answers,
)
from fudaba.games.rabbit.bots.talk import Line

_LIE = 0.02
"""The weight of a false statement, beside a true one."""
_STRETCH = 0.3
"""The weight of vague words that are only nearly true."""
_WILD_WOLF = 0.2
"""How often a wolf's story has nothing to do with its cards."""
_BABBLE = 0.002
"""The weight of a wolf's story that is true of no hand."""
_FALSE_REASON = 0.1
"""The weight of "given my cards, that is impossible" from a hand for which it is not."""
_BLUFF = 0.15
"""How often a wolf gives that reason whatever its story."""
_HANDS = range(len(CARDS))


class Belief:
    """As seen from `seat` holding `hand`, which for a wolf is the one that it imagines."""

    def __init__(
        self, seat: int, hand: int, stories: tuple[Story, ...], lines: tuple[Line, ...] = ()
    ) -> None:
        self.seat, self.stories, self.pretences = seat, stories, _pretences(hand)
        self.others = [other for other in range(3) if other != seat]
        self.honest = {other: self._weights(other, lines, 0.0) for other in self.others}
        """By seat and hand: how well that hand explains the seat's words, from a rabbit."""
        self.lying = {other: self._weights(other, lines, _BLUFF) for other in self.others}
        self.deals = {wolf: self._deals(wolf) for wolf in self.others}
        """By who is the wolf, then by the other rabbit's hand: that deal's weight."""
        weights = {wolf: sum(deals.values()) for wolf, deals in self.deals.items()}
        self.wolf = {wolf: weight / sum(weights.values()) for wolf, weight in weights.items()}
        """By seat, the chance that it is the wolf."""

    def third(self, other: int) -> int:
        return 3 - self.seat - other

    def _weights(self, seat: int, lines: tuple[Line, ...], bluff: float) -> list[float]:
        weights = _story_weights(self.stories[seat])
        for speaker, line, target in lines:
            if speaker == seat and line == "impossible" and target is not None:
                false = _false_reasons(fitting(self.stories[target]), _FALSE_REASON + bluff)
                weights = list(map(mul, weights, false))
        return weights

    def _deals(self, wolf: int) -> dict[int, float]:
        lying, honest = self.lying[wolf], self.honest[self.third(wolf)]
        wild = _WILD_WOLF * sum(lying) / len(lying)
        if not fitting(self.stories[wolf]):
            wild += _BABBLE
        deals = {}
        for hand, pretences in self.pretences.items():
            careful = sum(map(lying.__getitem__, pretences)) / len(pretences)
            deals[hand] = honest[hand] * (wild + (1 - _WILD_WOLF) * careful)
        return deals

    def telling_questions(self) -> dict[tuple[int, str], float]:
        """By target and question: the bits that the answer is expected to tell about the wolf."""
        worth = {}
        for target in self.others:
            as_rabbit, as_wolf = self.deals[self.third(target)], self._pretended(target)
            total = sum(as_rabbit.values()) + sum(as_wolf)
            likely = [
                (role, hand, weight / total)
                for role, weights in enumerate((as_rabbit.items(), enumerate(as_wolf)))
                for hand, weight in weights
                if weight > total / 2000
            ]
            for question in phrases.questions():
                answers: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
                true_answer = true_answers(question)
                for role, hand, chance in likely:
                    answers[true_answer[hand]][role] += chance
                left = sum([(a + b) * _entropy(a / (a + b)) for a, b in answers.values()])
                worth[target, question] = _entropy(self.wolf[target]) - left
        return worth

    def _pretended(self, wolf: int) -> list[float]:
        """The weight of each hand that this seat may be pretending to hold."""
        lying, honest = self.lying[wolf], self.honest[self.third(wolf)]
        anyone = sum([honest[hand] for hand in self.pretences]) * _WILD_WOLF / len(lying)
        weights = [weight * anyone for weight in lying]
        for hand, pretences in self.pretences.items():
            for each in pretences:
                weights[each] += honest[hand] * lying[each] * (1 - _WILD_WOLF) / len(pretences)
        return weights


believe = lru_cache(maxsize=256)(Belief)


@cache
def _pretences(hand: int) -> dict[int, tuple[int, ...]]:
    """By the other rabbit's hand, those that the wolf can make with one imagined card."""
    rest = cards_of(phrases.NUMBERS) & ~CARDS[hand]
    return {each: sharing(rest & ~CARDS[each], 3) for each in _HANDS if beside(hand) >> each & 1}


@lru_cache(maxsize=256)
def _told_weights(told: Told) -> list[float]:
    hands, loosely = told
    return [1.0 if hands >> h & 1 else _STRETCH if loosely >> h & 1 else _LIE for h in _HANDS]


@lru_cache(maxsize=256)
def _story_weights(story: Story) -> list[float]:
    weights = [1.0] * len(_HANDS)
    for told in sorted(story):
        weights = list(map(mul, weights, _told_weights(told)))
    return weights


@lru_cache(maxsize=256)
def _false_reasons(hands: int, weight: float) -> list[float]:
    allowed = allowing(hands)
    return [weight if allowed >> hand & 1 else 1.0 for hand in _HANDS]


def _entropy(chance: float) -> float:
    return -sum([p * log2(p) for p in (chance, 1 - chance) if p > 0])
