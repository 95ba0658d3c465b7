"""What a seat sees of Kaikō Sōgū."""

from collections import Counter

from msgspec import Struct

from fudaba.engine import Observation, Rng
from fudaba.engine.piles import unseen
from fudaba.games.kaiko.options import Options
from fudaba.games.kaiko.rules import KaikoSogu
from fudaba.games.kaiko.scoring import Tally

_RANDOM_TRIES = 8


class Reveal(Struct, frozen=True):
    wanted: int
    catchers: list[int]
    hands: list[list[int]]


class View(Struct, frozen=True):
    hand: list[int]
    counts: list[int]
    pairs: list[list[int]]
    tallies: list[Tally]
    """The Catchers and the Wanted count once they are turned."""
    face_down: int
    chosen: int | None
    """The card that this seat is about to pass."""
    dealer: int
    direction: int
    rounds: int
    pairless: int
    rounds_until_blind: int
    reveal: Reveal | None


def view(state: KaikoSogu, seat: int | None) -> View:
    turned = state.hidden if state.outcome else []
    hands = [sorted(hand) for hand in state.hands] if turned else []
    return View(
        hand=[] if seat is None else sorted(state.hands[seat]),
        counts=list(map(len, state.hands)),
        pairs=[pairs[:] for pairs in state.pairs],
        tallies=state.tallies(turned),
        face_down=len(state.hidden),
        chosen=None if seat is None else state.chosen[seat],
        dealer=state.dealer,
        direction=state.direction,
        rounds=state.rounds,
        pairless=state.pairless,
        rounds_until_blind=state.rounds_until_blind,
        reveal=Reveal(turned[0], turned[1:], hands) if turned else None,
    )


def sample(seen: Observation[Options, View], rng: Rng) -> KaikoSogu:
    state, known = seen.blank(KaikoSogu, rng), seen.view
    everything = state.deck.sets(state.options.sets)
    copies = Counter(unseen(everything, known.hand, *known.pairs, *known.pairs))
    sizes = [0 if seat == seen.seat else count for seat, count in enumerate(known.counts)]
    tries = 0
    while not state.hands:
        pictures = rng.shuffled(list(copies))
        # Hiding the most plentiful pictures always leaves a deal, so it is the last resort.
        plenty = sum(map(bool, sizes)) if tries < _RANDOM_TRIES else 0
        pictures.sort(key=lambda card: min(plenty - copies[card], 0))
        state.hidden = rng.shuffled(pictures[: known.face_down])
        state.hands = _deal_without_pairs(copies - Counter(state.hidden), sizes, rng)
        tries += 1
    state.hands[seen.seat] = known.hand[:]
    state.chosen = [
        rng.choice(hand) if hand and seen.wait.seats and seat not in seen.wait.seats else None
        for seat, hand in enumerate(state.hands)
    ]
    state.chosen[seen.seat] = known.chosen
    state.pairs = [pairs[:] for pairs in known.pairs]
    state.dealer, state.direction = known.dealer, known.direction
    state.rounds, state.pairless = known.rounds, known.pairless
    return state


def _deal_without_pairs(copies: Counter[int], sizes: list[int], rng: Rng) -> list[list[int]]:
    """Hands of these sizes that hold no picture twice, or none if there are no such hands."""
    hands = []
    for size in sizes:
        left = sorted(rng.shuffled(list(+copies)), key=lambda card: -copies[card])
        if len(left) < size:
            return []
        hands.append(left[:size])
        copies.subtract(left[:size])
    # That deal gave the plentiful pictures to the first seats; trades even it out.
    held = [hand for hand in hands if hand]
    for _ in range(2 * sum(sizes) if len(held) > 1 else 0):
        one, other = rng.choice(held), rng.choice(held)
        i, j = rng.below(len(one)), rng.below(len(other))
        if one[i] not in other and other[j] not in one:
            one[i], other[j] = other[j], one[i]
    return hands
