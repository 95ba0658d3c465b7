"""An appraisal as a player is shown it: each choice graded, with its aim and its reason."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from fudaba.engine import Action, Match, Rng, Setup
from fudaba.engine.piles import take, unseen
from fudaba.games.shichu.appraisal import appraise
from fudaba.games.shichu.bots.showdowns import Seen
from fudaba.games.shichu.game import GAME
from fudaba.games.shichu.options import HAND, Options
from fudaba.games.shichu.prospects import Appraisal, Prospect
from fudaba.games.shichu.reasons import aim_of, flaw, merit
from fudaba.games.shichu.rules import ShichuKyukatsu
from fudaba.kit.bots import Reason
from fudaba.problems import Problem

Grade = Literal["best", "close", "mistake"]

_AS_GOOD = 0.01
_MISTAKE = 0.03
_STANDARD_ERRORS = 2.5
_MOST_YAKU_READ = 4


class Choice(Struct, frozen=True):
    """As a `Prospect`."""

    cards: tuple[int, ...]
    win: float
    yaku: float
    robbed: float
    steals: float
    aim: int | None
    loss: float
    """The chance of winning that it gives away. It is 0 for any that is as good as the best."""
    grade: Grade
    reason: Reason
    """What it is for if it is among the best, and otherwise where it falls short."""


class Reading(Struct, frozen=True):
    """What the opponent may hold now, likeliest first, each with its chance."""

    cards: list[tuple[int, float]]
    yaku: list[tuple[int, float]]


class Lesson(Struct, frozen=True):
    exact: bool
    hand: list[int]
    thrown: list[int] | None
    """The opponent's discards, or None before they have had a turn."""
    shown: list[int]
    """The opponent's face-up cards."""
    sizes: tuple[int, int]
    """The fewest and the most cards that may be thrown."""
    of_match: bool
    """Scores carry over, so a win is that of the match."""
    choices: list[Choice]
    reading: Reading | None
    """None while the opponent has given nothing away."""

    def choice(self, cards: Sequence[int]) -> Choice:
        return next(each for each in self.choices if sorted(each.cards) == sorted(cards))


def lesson_of(seen: Seen) -> Lesson:
    """For a seat that is to exchange, or to keep five."""
    view, other, options = seen.view, 1 - seen.seat, seen.setup.options
    # One seed for all, so that a hint, a replay and a drill never disagree on an estimate.
    appraisal = appraise(seen, Rng(0, "appraisal"))
    has_moved = view.exchanged > 0 or bool(view.discards[other])
    reading = _reading(appraisal) if view.exchanged or view.shown[other] else None
    sizes = [len(action.cards) for action in seen.legal]
    return Lesson(
        exact=appraisal.exact,
        hand=view.hand,
        thrown=sorted(view.discards[other]) if has_moved else None,
        shown=view.shown[other],
        sizes=(min(sizes), max(sizes)),
        of_match=options.carry_over,
        choices=[_choice(seen, appraisal, each, bool(reading)) for each in appraisal.prospects],
        reading=reading,
    )


def _choice(seen: Seen, appraisal: Appraisal, own: Prospect, read: bool) -> Choice:
    setup, hand, best = seen.setup, seen.view.hand, appraisal.prospects[0]
    loss = best.win - own.win
    grade: Grade = "close" if loss < _MISTAKE else "mistake"
    if loss < max(_AS_GOOD, _STANDARD_ERRORS * own.error):
        grade, loss = "best", 0
    return Choice(
        own.cards,
        win=round(own.win, 4),
        yaku=round(own.yaku, 4),
        robbed=round(own.robbed, 4),
        steals=round(own.steals, 4),
        aim=aim_of(setup.deck, unseen(hand, own.cards), own),
        loss=round(loss, 4),
        grade=grade,
        reason=merit(setup, hand, appraisal, own, read) if grade == "best" else flaw(own, best),
    )


def _reading(appraisal: Appraisal) -> Reading:
    cards = [(card, round(chance, 4)) for card, chance in enumerate(appraisal.holds) if chance]
    yaku = [(index, round(chance, 4)) for index, chance in appraisal.holds_yaku if chance >= 0.02]
    return Reading(sorted(cards, key=lambda each: -each[1]), yaku[:_MOST_YAKU_READ])


def is_plain(options: Options) -> bool:
    """Whether a hand and the dealer's discards say all that there is to know of an exchange."""
    once = options.exchanges == 1 and options.deal == HAND
    return once and not (options.face_up or options.carry_over or options.bonus != "none")


def lesson_at(setup: Setup[Options], hand: Sequence[int], thrown: Sequence[int] | None) -> Lesson:
    """For the dealer if `thrown` is None, and otherwise for the second player."""
    hand, thrown = sorted(hand), None if thrown is None else tuple(sorted(thrown))
    options, gone = setup.options, thrown or ()
    cards, in_sight = setup.deck.sets(options.sets), [*hand, *gone]
    exist = all(in_sight.count(card) <= cards.count(card) for card in in_sight)
    if not (exist and is_plain(options) and len(hand) == HAND) or len(gone) > options.exchange_size:
        raise Problem("shichu_coach-no-such-position")
    match = Match(GAME, setup, 0)
    state = match.state
    seat = match.wait.seats[0] ^ (thrown is not None)
    assert isinstance(state, ShichuKyukatsu)
    state.stock = unseen(cards, in_sight)
    state.hands[seat] = list(hand)
    state.hands[1 - seat] = [*gone, *take(state.stock, HAND - len(gone))]
    if thrown is not None:
        match.play(1 - seat, Action("exchange", thrown))
    return lesson_of(match.observe(seat))
