"""Reading one flip: who is strongest, and whether it is a Restoration."""

from collections.abc import Sequence
from functools import lru_cache

from fudaba.decks import ATTRIBUTES, Deck
from fudaba.games.setsugetsu.options import Options


def strongest(options: Options, deck: Deck, flipped: Sequence[int], restored: bool) -> list[int]:
    """Rule 3: the winner alone, or everyone in the tie."""
    cards = [deck.cards[card] for card in flipped]
    if len(cards) == 2 and not options.by_number:
        # Each attribute beats the next one round the ring.
        first, second = (ATTRIBUTES.index(card.attribute) for card in cards)
        ahead = (first - second if restored else second - first) % len(ATTRIBUTES)
        return {1: [0], 3: [1]}.get(ahead, [0, 1])
    best = (min if restored else max)(card.number for card in cards)
    return [seat for seat, card in enumerate(cards) if card.number == best]


def is_restoration(options: Options, deck: Deck, flipped: Sequence[int]) -> bool:
    """Rule 6, and variation ①'s other triggers."""
    return options.restoration and deck.pattern(options.restores_on(len(flipped))).holds(flipped)


@lru_cache(maxsize=4096)
def read_flip(
    options: Options, deck: Deck, flipped: tuple[int, ...], restored: bool
) -> tuple[bool, tuple[int, ...]]:
    """Whether it is a Restoration, and else who contends: that comes before a win or a tie."""
    if is_restoration(options, deck, flipped):
        return True, ()
    return False, tuple(strongest(options, deck, flipped, restored))
