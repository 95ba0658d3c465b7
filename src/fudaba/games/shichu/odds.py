"""How often a yaku is dealt, under the house rules."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from math import comb

from fudaba.decks import Yaku
from fudaba.decks.odds import count_hands
from fudaba.engine import Rng, Setup
from fudaba.games.shichu.options import HAND, Options

_SAMPLED_HANDS = 6000


def all_deals(setup: Setup[Options]) -> int:
    return comb(len(setup.deck.cards) * setup.options.sets, setup.options.deal)


def deals_with(setup: Setup[Options], yaku: Yaku) -> int:
    """How many of those deals have five cards that hold the yaku, before any exchange."""
    if len(yaku.all_of) + bool(yaku.one_of) > HAND:
        return 0
    if yaku.pattern:
        return _by_pattern(setup, yaku)
    needed = Counter(yaku.all_of)
    enough = {card: range(count, setup.options.sets + 1) for card, count in needed.items()}
    if not yaku.one_of:
        return _deals(setup, enough)
    none_further = {card: [needed[card]] for card in yaku.one_of}
    return _deals(setup, enough) - _deals(setup, {**enough, **none_further})


def _by_pattern(setup: Setup[Options], yaku: Yaku) -> int:
    """Estimated, unless five cards are dealt from one set."""
    deck, options = setup.deck, setup.options
    if (options.sets, options.deal) == (1, HAND):
        return count_hands(deck).per_yaku[deck.yaku.index(yaku)]
    deals = _sampled(tuple(deck.sets(options.sets)), options.deal)
    held = sum(any(yaku.held_by(h, deck) for h in combinations(deal, HAND)) for deal in deals)
    return round(all_deals(setup) * held / len(deals))


@lru_cache(maxsize=1)
def _sampled(stock: tuple[int, ...], deal: int) -> list[list[int]]:
    """Shuffling takes far longer than checking, so every yaku has the same deals."""
    rng = Rng("odds")
    return [rng.shuffled(stock)[:deal] for _ in range(_SAMPLED_HANDS // comb(deal, HAND))]


def _deals(setup: Setup[Options], copies: Mapping[int, Iterable[int]]) -> int:
    """The deals in which each of these pictures comes one of so many times."""
    sets, deal = setup.options.sets, setup.options.deal
    ways = Counter({0: 1})  # By the number of cards dealt so far.
    for counts in copies.values():
        before, ways = ways, Counter()
        for count in counts:
            for dealt, so_far in before.items():
                ways[dealt + count] += so_far * comb(sets, count)
    others = (len(setup.deck.cards) - len(copies)) * sets
    return sum(so_far * comb(others, deal - n) for n, so_far in ways.items() if n <= deal)
