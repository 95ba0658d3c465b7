"""The yaku trainer's questions. Exactly one choice is right in each, whatever the deck."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from msgspec import Struct

from fudaba.decks import Deck, Yaku
from fudaba.engine import Rng
from fudaba.games.shichu.hands import cards_for
from fudaba.games.shichu.options import HAND
from fudaba.games.shichu.scoring import held_yaku

CHOICES = 4
_FILLINGS = 6


class Question(Struct, frozen=True):
    cards: list[int]
    """What is shown."""
    choices: list[int | None]
    """Cards, or for `name`, yaku. None is "no yaku"."""
    answer: int
    """The right one's place in `choices`."""


def _name(deck: Deck, index: int, rng: Rng) -> Question | None:
    """Name the yaku in a hand. It may hold others too, but they are not among the choices."""
    cards = cards_for(deck, deck.yaku[index], rng)
    if not _fits_a_hand(cards):
        return None
    others = [card for card in deck.sets(1) if card not in cards]
    fillings = [(cards + rng.shuffled(others) + cards)[:HAND] for _ in range(_FILLINGS)]
    hand = min(fillings, key=lambda hand: len(held_yaku(deck, hand)))

    def lacking(other: int) -> int:
        yaku = deck.yaku[other]
        spare = set(hand).difference(yaku.all_of).intersection(yaku.one_of)
        return len(set(yaku.all_of).difference(hand)) + bool(yaku.one_of and not spare)

    held = held_yaku(deck, hand)
    taken = {name for each in held for name in _names(deck.yaku[each])}
    wrong: list[int | None] = []
    # Near misses make the player look at every card.
    for other in sorted(rng.shuffled(range(len(deck.yaku))), key=lacking):
        if len(wrong) < CHOICES - 1 and taken.isdisjoint(_names(deck.yaku[other])):
            wrong.append(other)
            taken |= _names(deck.yaku[other])
    return _question(rng.shuffled(hand), index, [*wrong, None], rng)


def _weakness(deck: Deck, index: int, rng: Rng) -> Question | None:
    """Pick the card that steals a yaku."""
    yaku = deck.yaku[index]
    cards = cards_for(deck, yaku, rng)
    if not (yaku.weakness and _fits_a_hand(cards)):
        return None
    harmless = [card for card in rng.shuffled(deck.sets(1)) if not yaku.thieves_in([card], deck)]
    return _question(cards, rng.choice(yaku.weakness), _unshown_first(harmless, cards), rng)


def _missing(deck: Deck, index: int, rng: Rng) -> Question | None:
    """Pick the card that completes a yaku."""
    yaku = deck.yaku[index]
    cards = cards_for(deck, yaku, rng)
    if not _fits_a_hand(cards):
        return None
    missing = cards.pop(rng.below(len(cards)))
    useless = [
        card for card in rng.shuffled(deck.sets(1)) if not yaku.held_by([*cards, card], deck)
    ]
    return _question(cards, missing, _unshown_first(useless, cards), rng)


DRILLS: dict[str, Callable[[Deck, int, Rng], Question | None]] = {
    "name": _name,
    "weakness": _weakness,
    "missing": _missing,
}


@lru_cache(maxsize=32)
def askable(deck: Deck) -> dict[str, list[int]]:
    """By drill, the yaku that it has questions on, the cheapest first."""
    rng = Rng("askable")
    ordered = sorted(range(len(deck.yaku)), key=lambda index: deck.yaku[index].points)
    playable = [index for index in ordered if _fits_a_hand(cards_for(deck, deck.yaku[index], rng))]
    return {
        "name": playable,
        "weakness": [index for index in playable if _weakness(deck, index, rng)],
        # Where any card at all would do, some draws leave nothing to get wrong.
        "missing": [
            index
            for index in playable
            if len(set(deck.yaku[index].one_of)) < len(deck.cards) and not deck.yaku[index].pattern
        ],
    }


def _fits_a_hand(cards: list[int]) -> bool:
    return 0 < len(cards) <= HAND


def _names(yaku: Yaku) -> set[str]:
    return {yaku.name, yaku.english or yaku.name}


def _unshown_first(cards: list[int], shown: list[int]) -> list[int]:
    return sorted(cards, key=lambda card: card in shown)


def _question(
    cards: list[int], right: int, wrong: Iterable[int | None], rng: Rng
) -> Question | None:
    choices = rng.shuffled([right, *wrong][:CHOICES])
    return Question(cards, choices, choices.index(right)) if len(choices) > 1 else None
