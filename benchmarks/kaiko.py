"""Is there a better player of Kaikō Sōgū than `normal`? By exact play, and by a search.

Exact: with two sets of four pictures and `patience=0`, the best that any player can do against
`normal` bots, knowing how they play but seeing only what a seat sees. One picture makes a pair,
which ends the game, and whoever then holds the Wanted wins.

Search: on the standard table, successive halving among ways of weighing what a seat remembers. The
winner is measured again on fresh deals.
"""

from collections import defaultdict
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache, partial
from itertools import permutations, product
from math import prod, sqrt
from random import Random
from typing import NamedTuple

from fudaba.engine import Rng
from fudaba.games import GAMES
from fudaba.games.kaiko.bots import partners_of, quick
from fudaba.games.kaiko.rules import PASSES, KaikoSogu

Hands = tuple[tuple[int, ...], ...]
NORMAL = (1, 1 / 30, 0.5, 0.25, 0, 0, 0, 0)
"""Its weights for the terms in `weighed`."""


class World(NamedTuple):
    paired: int
    hands: Hands
    sent: Hands
    received: Hands


def ending(paired: int, hands: Hands) -> float | None:
    """Seat 0's chance of holding the Wanted, once the game is over."""
    is_over = any(hand.count(paired) == 2 for hand in hands)
    return sum(card != paired for card in hands[0]) / 3 if is_over else None


def passed(hands: Hands, cards: tuple[int, ...]) -> Hands:
    kept = ([card for card in hand if card != cards[seat]] for seat, hand in enumerate(hands))
    return tuple(tuple(sorted([*hand, cards[seat - 1]])) for seat, hand in enumerate(kept))


@cache
def blind(paired: int, hands: Hands, rounds: int = 80) -> float:
    if (over := ending(paired, hands)) is not None or not rounds:
        return over or 0.0
    ends = [blind(paired, passed(hands, cards), rounds - 1) for cards in product(*hands)]
    return sum(ends) / len(ends)


def normal(world: World, seat: int) -> list[int]:
    """The cards among which it draws lots."""
    memory = (list(world.sent[seat]), list(world.received[seat]))
    partners = partners_of(list(world.hands[seat]), 2, [], len(world.hands) - 1, *memory)
    return [card for card in partners if partners[card] == max(partners.values())]


def value(worlds: dict[World, float], rounds: int, is_best: bool) -> float:
    """Of worlds that seat 0 cannot tell apart, each times its chance."""
    if not rounds:
        return sum(chance * blind(world.paired, world.hands) for world, chance in worlds.items())
    first, values = next(iter(worlds)), []
    for own in first.hands[0] if is_best else normal(first, 0):
        total, by_sight = 0.0, defaultdict[int, dict[World, float]](lambda: defaultdict(float))
        for world, weight in worlds.items():
            options = [normal(world, seat) for seat in range(1, len(world.hands))]
            for cards in product([own], *options):
                hands, chance = passed(world.hands, cards), weight / prod(map(len, options))
                if (over := ending(world.paired, hands)) is not None:
                    total += chance * over
                    continue
                sent = tuple((cards[seat], *each) for seat, each in enumerate(world.sent))
                got = tuple((cards[seat - 1], *each) for seat, each in enumerate(world.received))
                by_sight[cards[-1]][World(world.paired, hands, sent, got)] += chance
        values.append(total + sum(value(each, rounds - 1, is_best) for each in by_sight.values()))
    return max(values) if is_best else sum(values) / len(values)


def exactly(players: int, is_best: bool) -> float:
    deals = [
        (paired, tuple(tuple(sorted(cards[place::players])) for place in places))
        for paired in range(4)
        for cards in permutations([*range(4), paired])
        for places in permutations(range(players))
    ]
    total, nothing = 0.0, ((),) * players
    by_sight = defaultdict[object, dict[World, float]](lambda: defaultdict(float))
    for paired, hands in deals:
        if (over := ending(paired, hands)) is not None:
            total += over / len(deals)
        else:
            sight = (hands[0], tuple(map(len, hands)))
            by_sight[sight][World(paired, hands, nothing, nothing)] += 1 / len(deals)
    return total + sum(value(worlds, 2 * players, is_best) for worlds in by_sight.values())


def weighed(weights: tuple[float, ...], state: KaikoSogu, passes: dict[str, list[int]]) -> int:
    sent, received = passes["sent"][:20], passes["received"][:20]
    laid, others = [card for pairs in state.pairs for card in pairs], len(state.playing) - 1

    def urge(card: int) -> float:
        held = received.index(card) if card in received else len(received)
        terms = (
            state.options.sets - 1 - 2 * laid.count(card),
            held,
            card in sent[held : held + others],
            sent.count(card) * (others > 1),
            card in sent,
            held == 0,
            card not in received,
            received.count(card),
        )
        return sum(weight * term for weight, term in zip(weights, terms, strict=True))

    return max(state.rng.clone().shuffled(state.hands[0]), key=urge)


def wins(players: int, deals: range, weights: tuple[float, ...]) -> float:
    """Seat 0's share, against `normal` bots."""
    game, won = GAMES["kaiko"], 0.0
    setup = game.setup(players)
    for number in deals:
        state, rng = game.deal(setup, f"search/{number}", []), Rng(number)
        assert isinstance(state, KaikoSogu) and state.events is not None
        move, read = quick(state), 0
        passes: dict[str, list[int]] = {"sent": [], "received": []}
        while not state.outcome:
            for event in state.events[read:]:
                if event.only == 0 and event.code in passes:
                    passes[event.code].insert(0, event.args["card"])
            read, seats = len(state.events), state.wait.seats
            for seat in seats:
                action = move(seat, rng) if seat else PASSES[weighed(weights, state, passes)]
                assert action
                state.apply(seat, action)
            if not seats:
                state.timeout()
        won += (state.outcome.ranks[0] == 1) / state.outcome.ranks.count(1)
    return won / len(deals)


def search(players: int, pool: Executor) -> None:
    rng, deals = Random(players), range(200)
    field = [tuple(w + rng.gauss(0, abs(w) or 0.3) for w in NORMAL) for _ in range(32)]
    while len(field) > 1:
        scores = dict(zip(field, pool.map(partial(wins, players, deals), field), strict=True))
        field = sorted(field, key=scores.__getitem__, reverse=True)[: -(-len(field) // 3)]
        deals = range(deals.stop, deals.stop + 2 * len(deals))
    fresh = range(10**6, 10**6 + 5000)
    found, usual = pool.map(partial(wins, players, fresh), (field[0], NORMAL))
    margin = 1.96 * sqrt(found * (1 - found) / len(fresh))
    print(f"{players} players, search: {found:.1%} ± {margin:.1%}, and normal {usual:.1%}")
    print("  weights", *(f"{weight:.2f}" for weight in field[0]))


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for players in (2, 3):
            best, usual = pool.map(partial(exactly, players), (True, False))
            print(
                f"{players} players, exact: at best {best:.2%}, and normal {usual:.2%}", flush=True
            )
        for players in (2, 4):
            search(players, pool)


if __name__ == "__main__":
    main()
