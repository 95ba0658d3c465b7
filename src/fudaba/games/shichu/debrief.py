"""A seat's match looked back on, a game at a time: each exchange, and luck parted from skill."""

from statistics import fmean

from msgspec import Struct

from fudaba.engine import Record, Rng
from fudaba.engine.match import replay
from fudaba.engine.record import Step
from fudaba.games.shichu.bots.showdowns import Seen, Showdowns, scorer_of
from fudaba.games.shichu.game import GAME
from fudaba.games.shichu.lesson import Lesson, is_plain, lesson_of
from fudaba.games.shichu.scoring import Showdown
from fudaba.games.shichu.view import CHOOSING
from fudaba.kit.bots import Debrief


class Move(Struct, frozen=True):
    game: int
    lesson: Lesson
    played: tuple[int, ...]
    plain: bool
    """Whether `lesson_at` can set it again."""
    deck: str
    """The digest."""


class Tally(Struct):
    """In wins: of games, or of the match if scores carry over. The pieces' tallies add up.

    `won` is `even + deal - exchanges - declarations`, and the rest is the luck of the draws and of
    the opponent's play.
    """

    even: float = 0
    won: float = 0
    deal: float = 0
    """How far the first hand, played at its best, was above an even chance."""
    exchanges: float = 0
    declarations: float = 0
    at_random: float = 0
    """What exchanging at random would have given away, against which accuracy is measured."""


def debrief(record: Record, seat: int, start: int) -> Debrief:
    """The game that begins at step `start`."""
    moves: dict[int, Move] = {}
    tally, game, called = Tally(), None, None
    for index, match in enumerate(replay(GAME, record)):
        if index < start:
            continue
        seen = match.observe(seat)
        view, options = seen.view, seen.setup.options
        game = game or view.game
        if called and len(view.showdowns) == game:
            tally.declarations, called = _misdeclared(called, view.showdowns[-1]), None
        if view.game > game or index == len(record.steps):
            break
        if seen.wait.name == "declare":
            called = seen
        elif seen.wait.name in CHOOSING and len(seen.legal) > 1:
            lesson, played = lesson_of(seen), _thrown(record.steps[index])
            if not moves and not (options.carry_over and game > 1):
                tally.deal = lesson.choices[0].win - 0.5
            tally.exchanges += lesson.choice(played).loss
            tally.at_random += fmean(choice.loss for choice in lesson.choices)
            moves[index] = Move(game, lesson, played, is_plain(options), seen.setup.deck.digest())
    if game is None:
        return Debrief({}, tally, None)
    if not options.carry_over and len(view.winners) >= game:
        tally.even, tally.won = 0.5, _share(view.winners[game - 1], seat)
    elif options.carry_over and match.outcome:
        ranks = match.outcome.ranks
        tally.even, tally.won = 0.5, _share(None if len(set(ranks)) == 1 else ranks.index(1), seat)
    return Debrief(moves, tally, index if view.game > game else None)


def _thrown(step: Step) -> tuple[int, ...]:
    """From what was announced, since time may have run out."""
    event = next(event for event in step.events if event.code in ("kept", "exchanged"))
    return tuple(sorted(event.args["cards"]))


def _share(winner: int | None, seat: int) -> float:
    return 0.5 if winner is None else float(winner == seat)


def _misdeclared(seen: Seen, showdown: Showdown) -> float:
    """What the seat's declaration, or its silence, gave away."""
    scorer, hands, seat = scorer_of(seen), seen.view.shown, seen.seat
    declared = [side.declared for side in showdown.sides]
    declared[seat] = scorer.best_declaration(hands, seat)
    both = scorer.showdown(hands, declared), showdown
    if seen.setup.options.carry_over:
        worth = Showdowns(seen, Rng(0)).worth
        sound, made = (worth(each.sides[seat].total - each.sides[1 - seat].total) for each in both)
    else:
        sound, made = (_share(each.winner, seat) for each in both)
    return max(sound - made, 0)
