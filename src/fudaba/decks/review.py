"""What is allowed in a deck, but is probably not what its maker meant."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fudaba.decks.model import Card, Deck, Yaku
from fudaba.decks.odds import HAND, count_hands
from fudaba.decks.pricing import worst_misfit
from fudaba.problems import Problem

# Saving as CP932 turns 𠮷 and ō into question marks without a word.
_LOST = re.compile(r"\?\w|^\?|[^\x00-\x7f]\?")
# What a CSV holds once Excel has taken a name such as 1-2 for a date.
_DATE = re.compile(r"\d{1,2}月\d{1,2}日|\d{4}([-/])\d\d?\1\d\d?( [\d:]+)?|\d\d?-[A-Z][a-z]{2}")


@dataclass(frozen=True)
class Caution:
    problem: Problem
    yaku: int | None = None
    """The yaku that it is about, unless it is about the whole deck."""


def review(deck: Deck) -> list[Caution]:
    odds = count_hands(deck)
    cautions = [Caution(problem) for problem in _about_the_deck(deck)]
    if not odds.exact:
        cautions.append(Caution(Problem("invent-estimated")))
    for index, yaku in enumerate(deck.yaku):
        may_be_made = bool(odds.per_yaku[index] or (yaku.pattern and not odds.exact))
        problems = _about(yaku, may_be_made, odds.best_buta)
        cautions += [Caution(problem, index) for problem in problems]
    return cautions + misfit_in(deck)


def misfit_in(deck: Deck) -> list[Caution]:
    if not (misfit := worst_misfit(deck)):
        return []
    held, (common, rare) = count_hands(deck).per_yaku, (deck.yaku[at] for at in misfit)
    names = {"name": common.name, "points": common.points, "rare": rare.name, "less": rare.points}
    times = held[misfit[0]] // held[misfit[1]]
    return [Caution(Problem("deck-warn-misfit", times=times, **names), misfit[0])]


def _about_the_deck(deck: Deck) -> Iterator[Problem]:
    if not deck.yaku:
        yield Problem("deck-warn-no-yaku")
    attributes = {card.attribute for card in deck.cards}
    crossed = {
        card.attribute
        for card in deck.cards
        if any(o.number == card.number and o.attribute != card.attribute for o in deck.cards)
    }
    if len(attributes) > 1 and not crossed:
        yield Problem("deck-warn-numbers-never-cross")
    elif len(attributes) > 1 and (apart := attributes - crossed):
        yield Problem("deck-warn-attribute-apart", attributes=sorted(apart))
    entries: list[Card | Yaku] = [*deck.cards, *deck.yaku]
    names = (text for e in entries for text in (e.name, e.english))
    if lost := next(filter(_LOST.search, names), None):
        yield Problem("deck-warn-lost-character", value=lost)
    if date := next((e.name for e in entries if _DATE.fullmatch(e.name)), None):
        yield Problem("deck-warn-date", value=date)


def _about(yaku: Yaku, may_be_made: bool, best_buta: int | None) -> Iterator[Problem]:
    size = len(yaku.all_of) + bool(yaku.one_of)
    if size > HAND:
        yield Problem("deck-warn-too-many-cards", name=yaku.name, count=size, high=HAND)
    elif not may_be_made:
        yield Problem("deck-warn-needs-copies", name=yaku.name)
    if best_buta is not None and yaku.points < best_buta:
        yield Problem("deck-warn-below-buta", name=yaku.name, points=yaku.points, buta=best_buta)
    if yaku.weakness and set(yaku.weakness) <= set(yaku.all_of):
        yield Problem("deck-warn-own-weakness", name=yaku.name)
