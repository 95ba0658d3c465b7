"""What a seat sees of Aien Kien."""

from msgspec import Struct

from fudaba.engine import Observation, Rng
from fudaba.engine.piles import take, unseen
from fudaba.games.aien.effects import Doing
from fudaba.games.aien.matching import matching
from fudaba.games.aien.options import Options
from fudaba.games.aien.rules import AienKien
from fudaba.games.aien.table import Peek


class View(Struct, frozen=True, omit_defaults=True):
    hand: list[int]
    counts: list[int]
    stock: int
    discards: list[int]
    """Face up, the top card last."""
    effects: tuple[str | None, ...]
    """By picture. House rules can make them differ from the deck's, or be invented ones."""
    dealer: int
    turn: int
    direction: int
    """1 is clockwise."""
    named: str | None
    penalty: int
    drawn: int | None
    missed_call: int | None
    finished: list[int]
    passes: int
    turns: int
    doing: Doing | None = None
    """The effect that is waiting for a choice."""
    peeks: tuple[Peek, ...] = ()
    """This seat's own."""


def view(state: AienKien, seat: int | None) -> View:
    return View(
        hand=[] if seat is None else sorted(state.hands[seat]),
        counts=list(map(len, state.hands)),
        stock=len(state.stock),
        discards=state.discards[:],
        effects=state.matching.effects,
        dealer=state.dealer,
        turn=state.turn,
        direction=state.direction,
        named=state.named,
        penalty=state.penalty,
        drawn=state.drawn if seat == state.turn else None,
        missed_call=state.missed_call,
        finished=state.finished[:],
        passes=state.passes,
        turns=state.turns,
        doing=state.doing,
        peeks=tuple([peek for peek in state.peeks if peek.seat == seat]) if state.peeks else (),
    )


def sample(seen: Observation[Options, View], rng: Rng) -> AienKien:
    state, known = seen.blank(AienKien, rng), seen.view
    state.matching = matching(state.options, state.deck, known.effects)
    state.stock = unseen(state.deck.sets(state.options.sets), known.hand, known.discards)
    rng.shuffle(state.stock)
    state.hands = [
        known.hand[:] if seat == seen.seat else take(state.stock, count)
        for seat, count in enumerate(known.counts)
    ]
    state.discards, state.finished = known.discards[:], known.finished[:]
    state.dealer, state.turn, state.direction = known.dealer, known.turn, known.direction
    state.named, state.penalty, state.missed_call = known.named, known.penalty, known.missed_call
    state.passes, state.turns, state.drawn = known.passes, known.turns, known.drawn
    state.doing, state.peeks = known.doing, list(known.peeks)
    if seen.wait.name == "drawn" and known.drawn is None:
        state.drawn = state.hands[state.turn][-1]
    return state
