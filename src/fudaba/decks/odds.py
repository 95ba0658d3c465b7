"""Exact counts of the five-card hands from one set that hold each yaku, or any."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import comb, floor, log10
from random import Random

from msgspec import Struct

from fudaba.decks.model import Deck, Yaku

HAND = 5
_SAMPLE = 6200
"""Enough for every hand of 17 cards."""


class Odds(Struct, frozen=True):
    hands: int
    with_yaku: int
    per_yaku: tuple[int, ...]
    best_buta: int | None
    """The highest number sum of a hand without a yaku, if there is such a hand."""
    exact: bool = True


def percent(count: int, total: int) -> str:
    """A share to three figures, so that one hand in millions does not show as nothing."""
    if not count:
        return "0%"
    share = 100 * count / total
    return f"{share:.{max(0, 2 - floor(log10(share)))}f}%"


def hands_with(yaku: Yaku, pictures: int) -> int:
    """How many hands hold this yaku."""
    needed = set(yaku.all_of)
    free = HAND - len(needed)
    if free < 0 or len(needed) < len(yaku.all_of):
        return 0
    others = pictures - len(needed)
    lacking = comb(others - len(set(yaku.one_of) - needed), free) if yaku.one_of else 0
    return comb(others, free) - lacking


@lru_cache(maxsize=32)
def count_hands(deck: Deck) -> Odds:
    """Walks each hand's three lowest cards, and takes all of their last two at once as bits.

    At 64 pictures that is 41,664 steps for 7,624,512 hands.
    """
    if any(yaku.pattern for yaku in deck.yaku):
        return _hand_by_hand(deck)
    size = len(deck.cards)
    numbers = [card.number for card in deck.cards]
    # In order of their sums, so that the highest bit is the best pair.
    pairs = sorted(combinations(range(size), 2), key=lambda p: numbers[p[0]] + numbers[p[1]])
    holding: dict[tuple[int, ...], int] = defaultdict(int)
    above = [0] * size
    for place, (low, high) in enumerate(pairs):
        for some in ((), (low,), (high,), (low, high)):
            holding[some] |= 1 << place
        for card in range(low):
            above[card] |= 1 << place

    # For each few low cards, the last pairs that complete a yaku with them.
    completing: dict[tuple[int, ...], int] = defaultdict(int)
    for cards in set(_smallest_holdings(deck)):
        for cut in range(max(0, len(cards) - 2), min(len(cards), 3) + 1):
            completing[cards[:cut]] |= holding[cards[cut:]]

    butas, best = 0, None
    done = completing.get
    for a, b in combinations(range(size), 2):
        so_far = done((), 0) | done((a,), 0) | done((b,), 0) | done((a, b), 0)
        for c in range(b + 1, size - 2):
            made = so_far | done((c,), 0) | done((a, c), 0) | done((b, c), 0) | done((a, b, c), 0)
            if left := above[c] & ~made:
                butas += left.bit_count()
                d, e = pairs[left.bit_length() - 1]
                total = numbers[a] + numbers[b] + numbers[c] + numbers[d] + numbers[e]
                best = max(total, best or 0)
    hands = comb(size, HAND)
    return Odds(hands, hands - butas, tuple(hands_with(yaku, size) for yaku in deck.yaku), best)


def _hand_by_hand(deck: Deck) -> Odds:
    """Of a large deck, from a sample."""
    cards, rng, total = range(len(deck.cards)), Random(0), comb(len(deck.cards), HAND)
    exact = total <= _SAMPLE
    hands = (
        combinations(cards, HAND) if exact else (rng.sample(cards, HAND) for _ in range(_SAMPLE))
    )
    counts, butas = [0] * len(deck.yaku), []
    for hand in hands:
        held = [at for at, yaku in enumerate(deck.yaku) if yaku.held_by(hand, deck)]
        for at in held:
            counts[at] += 1
        if not held:
            butas.append(sum([deck.cards[card].number for card in hand]))
    scale = 1 if exact else total / _SAMPLE
    per_yaku = [
        round(count * scale) if yaku.pattern else hands_with(yaku, len(cards))
        for yaku, count in zip(deck.yaku, counts, strict=True)
    ]
    with_yaku = total - round(len(butas) * scale)
    return Odds(total, with_yaku, tuple(per_yaku), max(butas, default=None), exact)


def _smallest_holdings(deck: Deck) -> Iterator[tuple[int, ...]]:
    """Each way to hold a yaku with no card to spare, in ascending order."""
    for yaku in deck.yaku:
        if hands_with(yaku, len(deck.cards)):
            further = [(*yaku.all_of, card) for card in yaku.one_of if card not in yaku.all_of]
            yield from (tuple(sorted(cards)) for cards in further or [yaku.all_of])
