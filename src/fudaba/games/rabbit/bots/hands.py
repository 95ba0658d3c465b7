"""The 330 hands that a rabbit can hold, and what can truly be said of each.

A hand is its place in `HANDS`, and a set of hands is a mask with a bit for each place. A story, all
that one player has claimed, is kept by its meaning, so it is the same typed as in phrases.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from math import log
from operator import or_
from typing import NamedTuple

from fudaba.engine import Rng
from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.hearing import EVERY_HAND, HANDS, Claim, phrase_claim
from fudaba.games.rabbit.phrases import JOKER, NUMBERS
from fudaba.games.rabbit.rules import INFORMATION


class Told(NamedTuple):
    """One fact, as the hands of which it is true."""

    hands: int
    loosely: int
    """With those of which vague words might also be said."""


Story = frozenset[Told]
NO_STORY: Story = frozenset()


def cards_of(cards: Iterable[int]) -> int:
    """A mask with a bit for each number."""
    return sum([1 << card for card in cards if card != JOKER])


CARDS = tuple(map(cards_of, HANDS))
"""By hand."""
_PLACES = {cards: hand for hand, cards in enumerate(CARDS)}
_HOLDING = {n: sum([1 << at for at, hand in enumerate(HANDS) if n in hand]) for n in NUMBERS}


def hand_of(cards: Iterable[int]) -> int:
    return _PLACES[cards_of(cards)]


def story_of(claim: Claim) -> Story:
    return frozenset([Told(fact.hands, fact.hands | fact.stretch) for fact in claim.facts])


@cache
def phrased(statement: str) -> Story:
    return story_of(phrase_claim(statement))


@lru_cache(maxsize=1024)
def fitting(story: Story) -> int:
    """The hands of which the whole story could be said."""
    hands = EVERY_HAND
    for told in story:
        hands &= told.loosely
    return hands


def lies(story: Story, hand: int) -> int:
    return sum([not told.loosely >> hand & 1 for told in story])


def proves_a_card(hands: int) -> bool:
    return bool(hands) and any(not hands & ~holding for holding in _HOLDING.values())


@cache
def sharing(cards: int, least: int) -> tuple[int, ...]:
    """The hands that have at least `least` of these cards."""
    return tuple([hand for hand, held in enumerate(CARDS) if (held & cards).bit_count() >= least])


@cache
def beside(hand: int) -> int:
    """The hands that another player can hold."""
    return EVERY_HAND & ~reduce(or_, [_HOLDING[number] for number in HANDS[hand]])


@lru_cache(maxsize=1024)
def allowing(hands: int) -> int:
    """The hands beside which one of these could be held."""
    return sum([1 << hand for hand in range(len(HANDS)) if beside(hand) & hands])


def can_both_be_true(story: Story, other: Story) -> bool:
    return bool(allowing(fitting(story)) & fitting(other))


@cache
def true_answers(question: str) -> tuple[str, ...]:
    """By hand, the most exact one. A question lists its answers in that order."""
    answers = [(said, phrase_claim(said).hands) for said in phrases.questions()[question]]
    return tuple([next(s for s, hands in answers if hands >> at & 1) for at in range(len(HANDS))])


@cache
def explanation(hand: int, vagueness: int) -> tuple[str, ...]:
    """True statements, each from the `vagueness` most telling, that together prove no card."""
    rng, before, left = Rng(CARDS[hand], "explanation"), EVERY_HAND, INFORMATION
    said: list[str] = []
    while left:
        worth = {}
        for statement in phrases.statements():
            after, cost = before & phrase_claim(statement).hands, phrases.cost(statement)
            if after >> hand & 1 and cost <= left and after != before and not proves_a_card(after):
                worth[statement] = log(before.bit_count() / after.bit_count()) / cost
        if not worth:
            break
        said.append(rng.choice(sorted(worth, key=lambda each: -worth[each])[:vagueness]))
        before &= phrase_claim(said[-1]).hands
        left -= phrases.cost(said[-1])
    return tuple(said)
