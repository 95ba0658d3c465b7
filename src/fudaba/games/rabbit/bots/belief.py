"""Who is the wolf? A rabbit weighs all 35 hands that the other rabbit can hold, for each seat.

A rabbit's words are true of its hand, but for the odd lie. A wolf's words are true of some other
hand: mostly its own with one imagined card, but perhaps any hand at all, or none.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from math import log2
from operator import itemgetter, mul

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
_Picker = Callable[[list[float]], Sequence[float]]


class Belief:
    """As seen from `seat` holding `hand`, which for a wolf is the one that it imagines."""

    def __init__(
        self, seat: int, hand: int, stories: tuple[Story, ...], lines: tuple[Line, ...] = ()
    ) -> None:
        self.seat, self.stories, self.pretences = seat, stories, _pretences(hand)
        self.others = [other for other in range(3) if other != seat]
        self.hand = hand
        self._reasons = {other: self._called_impossible(other, lines) for other in self.others}
        self._honest = {
            each: _as_rabbit(hand, stories[each], self._reasons[each]) for each in self.others
        }
        a, b = self.others
        first, second = sum(self._deals(a)), sum(self._deals(b))
        self.wolf = {a: first / (first + second), b: second / (first + second)}
        """By seat, the chance that it is the wolf."""

    def third(self, other: int) -> int:
        return 3 - self.seat - other

    def _called_impossible(self, seat: int, lines: tuple[Line, ...]) -> tuple[int, ...]:
        """For each time that the seat has said so of a story, the hands that fit that story."""
        said = [target for by, line, target in lines if by == seat and line == "impossible"]
        return tuple([fitting(self.stories[target]) for target in said if target is not None])

    def _deals(self, wolf: int) -> Iterator[float]:
        """For each hand of the other rabbit, in the order of `pretences`: that deal's weight."""
        lies = _as_wolf(self.hand, self.stories[wolf], self._reasons[wolf])
        return map(mul, self._honest[self.third(wolf)], lies)

    def telling_questions(self) -> dict[tuple[int, str], float]:
        """By target and question: the bits that the answer is expected to tell about the wolf."""
        worth = {}
        for target in self.others:
            as_rabbit = dict(zip(self.pretences, self._deals(self.third(target)), strict=True))
            as_wolf = self._pretended(target)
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
        lying = _weights(self.stories[wolf], self._reasons[wolf])
        honest = dict(zip(self.pretences, self._honest[self.third(wolf)], strict=True))
        anyone = sum(honest.values()) * _WILD_WOLF / len(lying)
        weights = [weight * anyone for weight in lying]
        for hand, pretences in self.pretences.items():
            for each in pretences:
                weights[each] += honest[hand] * lying[each] * (1 - _WILD_WOLF) / len(pretences)
        return weights


believe = lru_cache(maxsize=256)(Belief)


@lru_cache(maxsize=64)
def _weights(story: Story, reasons: tuple[int, ...]) -> list[float]:
    """By hand: how well a wolf that pretends to it explains this."""
    if not reasons:
        return _weights_of(tuple(sorted(story)))
    bluffs = _false_reasons(reasons[-1], _FALSE_REASON + _BLUFF)
    return list(map(mul, _weights(story, reasons[:-1]), bluffs))


@lru_cache(maxsize=256)
def _as_rabbit(hand: int, story: Story, reasons: tuple[int, ...]) -> Sequence[float]:
    """For each hand of the other rabbit: how well it explains this."""
    of_rabbits, _ = _pickers(hand)
    weights = of_rabbits(_weights(story, ()))
    for hands in reasons:
        weights = list(map(mul, weights, of_rabbits(_false_reasons(hands, _FALSE_REASON))))
    return weights


@lru_cache(maxsize=256)
def _as_wolf(hand: int, story: Story, reasons: tuple[int, ...]) -> list[float]:
    """For each hand of the other rabbit: how well a wolf with the cards left explains this."""
    lying = _weights(story, reasons)
    wild = _WILD_WOLF * sum(lying) / len(lying) + (0 if fitting(story) else _BABBLE)
    return [wild + (1 - _WILD_WOLF) * (sum(of(lying)) / count) for of, count in _pickers(hand)[1]]


@cache
def _pickers(hand: int) -> tuple[_Picker, list[tuple[_Picker, int]]]:
    """Of the other rabbit's hands, and for each of those, of the wolf's pretences."""
    pretences = _pretences(hand)
    return itemgetter(*pretences), [(itemgetter(*each), len(each)) for each in pretences.values()]


@cache
def _pretences(hand: int) -> dict[int, tuple[int, ...]]:
    """By the other rabbit's hand, those that the wolf can make with one imagined card."""
    rest = cards_of(phrases.NUMBERS) & ~CARDS[hand]
    return {each: sharing(rest & ~CARDS[each], 3) for each in _HANDS if beside(hand) >> each & 1}


@lru_cache(maxsize=256)
def _told_weights(told: Told) -> list[float]:
    hands, loosely = told
    return [1.0 if hands >> h & 1 else _STRETCH if loosely >> h & 1 else _LIE for h in _HANDS]


@lru_cache(maxsize=512)
def _weights_of(told: tuple[Told, ...]) -> list[float]:
    """Stories often begin alike."""
    if len(told) < 2:
        return _told_weights(told[0]) if told else [1.0] * len(_HANDS)
    return list(map(mul, _weights_of(told[:-1]), _told_weights(told[-1])))


@lru_cache(maxsize=512)
def _false_reasons(hands: int, weight: float) -> list[float]:
    allowed = allowing(hands)
    return [weight if allowed >> hand & 1 else 1.0 for hand in _HANDS]


def _entropy(chance: float) -> float:
    return -sum([p * log2(p) for p in (chance, 1 - chance) if p > 0])
