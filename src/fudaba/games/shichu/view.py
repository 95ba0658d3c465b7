"""What a seat sees of Shichū Kyūkatsu."""

from functools import lru_cache
from itertools import combinations
from math import ceil

from msgspec import Struct

from fudaba.decks import Deck
from fudaba.engine import Observation, Rng
from fudaba.engine.piles import take, unseen
from fudaba.games.shichu.options import HAND, Options
from fudaba.games.shichu.rules import ShichuKyukatsu
from fudaba.games.shichu.scoring import Showdown

CHOOSING = ("keep", "exchange")
_MOST_HINTS = 8


class Near(Struct, frozen=True, omit_defaults=True):
    """A yaku that the hand holds or nearly holds."""

    yaku: int
    missing: tuple[int, ...]
    needs_one_of: bool
    needs_pattern: bool = False


class View(Struct, frozen=True):
    hand: list[int]
    shown: list[list[int]]
    """Each seat's cards that everyone can see: those dealt face up, and all after the call."""
    counts: list[int]
    stock: int
    discards: list[list[int]]
    dealer: int
    game: int
    exchanged: int
    bonus_card: int | None
    declared: int | None
    """This seat's own sealed declaration."""
    near: tuple[Near, ...]
    """Hints, nearest first. A table that declares from the whole list has none."""
    showdowns: list[Showdown]
    timed_out: list[tuple[int, ...]]
    """For each showdown, the seats whose time to declare ran out."""
    winners: list[int | None]
    totals: tuple[int, int]
    duel_left: int
    duel_turned: list[tuple[int, int]]


def view(state: ShichuKyukatsu, seat: int | None) -> View:
    hand = [] if seat is None else sorted(state.hands[seat])
    choosing = state.wait.name in CHOOSING
    hinted = choosing and hand and state.options.declare_from == "held"
    return View(
        hand=hand,
        shown=[sorted(cards) for cards in (state.face_up if choosing else state.hands)],
        counts=[len(cards) for cards in state.hands],
        stock=len(state.stock),
        discards=[cards[:] for cards in state.discards],
        dealer=state.dealer,
        game=state.game,
        exchanged=state.exchanged,
        bonus_card=state.bonus_card,
        declared=None if seat is None else state.declared[seat],
        near=_near(state.deck, tuple(hand)) if hinted else (),
        showdowns=state.showdowns[:],
        timed_out=state.timed_out[:],
        winners=state.winners[:],
        totals=state.totals,
        duel_left=len(state.duel_piles[0]) if state.duel_piles else 0,
        duel_turned=state.duel_turned[:],
    )


@lru_cache(maxsize=8192)
def _near(deck: Deck, hand: tuple[int, ...]) -> tuple[Near, ...]:
    found = []
    for index, yaku in enumerate(deck.yaku):
        rest, missing = list(hand), []
        for card in yaku.all_of:
            if card in rest:
                rest.remove(card)
            else:
                missing.append(card)
        needs_one_of = bool(yaku.one_of) and not any(card in yaku.one_of for card in rest)
        size, away = len(yaku.all_of) + bool(yaku.one_of), len(missing) + needs_one_of
        short = 0
        if yaku.pattern:
            # Of a larger deal, only five will be shown.
            short = ceil(min(map(deck.pattern(yaku.pattern).away, combinations(hand, HAND))))
        if size <= HAND and (away + short <= 1 if yaku.pattern else away <= min(2, size - 1)):
            near = Near(index, tuple(missing), needs_one_of, short > 0)
            found.append((away + short, -yaku.points, index, near))
    return tuple([near for *_, near in sorted(found)[:_MOST_HINTS]])


def sample(seen: Observation[Options, View], rng: Rng) -> ShichuKyukatsu:
    state, known = seen.blank(ShichuKyukatsu, rng), seen.view
    state.hands = [cards[:] for cards in known.shown]
    state.hands[seen.seat] = known.hand[:]
    everything = state.deck.sets(state.options.sets)
    state.stock = unseen(everything, *state.hands, *known.discards, *known.duel_turned)
    rng.shuffle(state.stock)
    for hand, count in zip(state.hands, known.counts, strict=True):
        hand += take(state.stock, count - len(hand))
    if known.duel_left or known.duel_turned:
        state.duel_piles = [take(state.stock, known.duel_left) for _ in state.hands]
    state.face_up = [cards[:] for cards in known.shown]
    state.discards = [cards[:] for cards in known.discards]
    state.dealer, state.game, state.exchanged = known.dealer, known.game, known.exchanged
    state.showdowns, state.winners = known.showdowns[:], known.winners[:]
    state.timed_out = known.timed_out[:]
    state.bonus_card, state.duel_turned = known.bonus_card, known.duel_turned[:]
    state.declared[seen.seat] = known.declared
    other = 1 - seen.seat
    if seen.wait.name == "declare" and other not in seen.wait.seats:
        state.declared[other] = state.scorer.best_declaration(state.hands, other)
    return state
