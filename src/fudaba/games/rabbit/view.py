"""What a seat sees of Rabbit Fool. Cards are their numbers, and the joker is 0."""

from msgspec import Struct

from fudaba.engine import Observation, Rng
from fudaba.engine.piles import take, unseen
from fudaba.games.rabbit.options import Options
from fudaba.games.rabbit.phrases import HAND, JOKER, NUMBERS
from fudaba.games.rabbit.rules import RabbitFool
from fudaba.games.rabbit.speech import Said

_DEBATE_LINES = 60
_DEBATE_LETTERS = 2000


class View(Struct, frozen=True):
    hand: list[int]
    order: list[int]
    position: int
    spent: list[int]
    explained: list[int]
    asked_to_repeat: list[int]
    question: Said | None
    """The one that is waiting for its answer."""
    rephrased: int
    reword: str
    """Why the question is back with its asker, if it is: `unclear` or `number`."""
    said: list[Said]
    """Where statements must be remembered: only the debate and the explanation under way.
    Of a long debate, only its latest lines: the rest is in the seat's history."""
    accusing: list[int | None]
    confirmed: list[bool]
    spoke_freely: list[int]
    void_votes: list[tuple[int, int]]
    doubted: int | None
    shown: list[list[int]]
    """Every hand, once the game is over."""


def view(state: RabbitFool, seat: int | None) -> View:
    said = _latest(state.said)
    if state.options.remember and not state.outcome:
        said = [
            each
            for each in said
            if each.part == "debate"
            or (each.part == "explain" and each.seat not in state.explained)
        ]
    return View(
        hand=[] if seat is None else sorted(state.hands[seat]),
        order=state.order[:],
        position=state.position,
        spent=state.spent[:],
        explained=state.explained[:],
        asked_to_repeat=state.asked_to_repeat[:],
        question=state.question,
        rephrased=state.rephrased,
        reword=state.reword,
        said=said,
        accusing=state.accusing[:],
        confirmed=state.confirmed[:],
        spoke_freely=state.spoke_freely[:],
        void_votes=state.void_votes[:],
        doubted=state.doubted,
        shown=[hand[:] for hand in state.hands] if state.outcome else [],
    )


def _latest(said: list[Said]) -> list[Said]:
    """The debate is the last part, and the only one with no end to what may be said."""
    if not said or said[-1].part != "debate":
        return said[:]
    begun = next((at for at, each in enumerate(said) if each.part == "debate"), len(said))
    start = max(begun, len(said) - _DEBATE_LINES)
    letters = sum([each.letters for each in said[start:] if each.text or each.quotes])
    while letters > _DEBATE_LETTERS:
        letters, start = letters - said[start].letters, start + 1
    return said[:begun] + said[start:]


def sample(seen: Observation[Options, View], rng: Rng) -> RabbitFool:
    state, known = seen.blank(RabbitFool, rng), seen.view
    cards = rng.shuffled(unseen([JOKER, *NUMBERS], known.hand))
    state.hands = [
        known.hand[:] if seat == seen.seat else sorted(take(cards, HAND)) for seat in state.everyone
    ]
    state.order, state.position, state.spent = known.order[:], known.position, known.spent[:]
    state.explained, state.asked_to_repeat = known.explained[:], known.asked_to_repeat[:]
    state.question, state.rephrased, state.said = known.question, known.rephrased, known.said[:]
    state.reword, state.accusing = known.reword, known.accusing[:]
    state.confirmed = known.confirmed[:]
    state.spoke_freely, state.void_votes = known.spoke_freely[:], known.void_votes[:]
    return state
