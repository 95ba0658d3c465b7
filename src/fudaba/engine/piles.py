"""Handling piles of cards. The top of a pile is the end of its list."""

from collections.abc import Sequence


def unseen(cards: list[int], *seen: Sequence[int]) -> list[int]:
    """`cards` without one copy of each card that is in sight."""
    rest = list(cards)
    for group in seen:
        for card in group:
            rest.remove(card)
    return rest


def take(pile: list[int], count: int) -> list[int]:
    """Lift up to `count` cards off the top of a pile."""
    if count <= 0:
        return []
    cards = pile[-count:]
    del pile[-count:]
    return cards
