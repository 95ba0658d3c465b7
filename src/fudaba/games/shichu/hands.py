"""Hands from outside a game: built around a yaku to teach it, or copied from real cards."""

from collections import Counter
from collections.abc import Sequence

from fudaba.decks import Deck, Yaku
from fudaba.engine import Rng, Setup
from fudaba.games.shichu.options import HAND, Options
from fudaba.problems import Problem


def cards_for(deck: Deck, yaku: Yaku, rng: Rng, further: int = 0) -> list[int]:
    """The fewest cards that make the yaku, and `further` more from its "any one of".

    With a pattern it is a whole hand, or nothing if none can hold it.
    """
    # A card that is also in `all_of` would need a second set, so it comes last.
    optional = sorted(rng.shuffled(yaku.one_of), key=lambda card: card in yaku.all_of)
    cards = [*yaku.all_of, *optional[: 1 + further]]
    if not yaku.pattern:
        return cards
    pattern = deck.pattern(yaku.pattern)
    # The pattern may allow only some of the "any one of".
    starts = [tuple(cards), *((*yaku.all_of, card) for card in optional)]
    examples = (pattern.example(HAND, sets, start) for sets in (1, HAND) for start in starts)
    return list(next(filter(None, examples), []))


def deal_around(wanted: list[list[int]], stock: list[int], rng: Rng) -> list[list[int]] | None:
    """A full hand around each list of cards, or None if the stock cannot supply them."""
    rest = rng.shuffled(stock)
    if len(rest) < HAND * len(wanted) or any(len(cards) > HAND for cards in wanted):
        return None
    for card in (card for cards in wanted for card in cards):
        if card not in rest:
            return None
        rest.remove(card)
    return [cards + [rest.pop() for _ in range(HAND - len(cards))] for cards in wanted]


def check_hands(setup: Setup[Options], hands: Sequence[Sequence[int]]) -> None:
    """Raise a `Problem` unless these hands could meet at this table."""
    for number, hand in enumerate(hands, 1):
        if len(hand) != HAND:
            raise Problem("showdown-hand-size", hand=number, count=len(hand))
    sets = setup.options.sets
    for card, count in Counter(card for hand in hands for card in hand).items():
        if count > sets:
            raise Problem(
                "showdown-too-many", name=setup.deck.cards[card].name, count=count, sets=sets
            )
