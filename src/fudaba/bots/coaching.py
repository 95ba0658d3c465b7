"""The bots' judgement, lent to people: a hint in play, and marks in a replay."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct

from fudaba.bots.levels import find_coach
from fudaba.engine import READY, Action, Game, Observation, Record, Rng
from fudaba.engine.match import replay
from fudaba.kit.bots import Advice


class Mark(Struct, frozen=True):
    """A move for which a clearly better one existed."""

    step: int
    """The index in `Record.steps`."""
    seat: int
    better: Action | None
    """None if it was better to do nothing."""
    gain: float
    unit: str


class Review(Struct, frozen=True):
    marks: list[Mark]
    resume: int | None
    """The `start` of the next piece, or None after the last."""


def hint(seen: Observation[Any, Any], rng: Rng) -> Action | None:
    """The move to recommend: one of `seen.legal`, or None if it is best to do nothing."""
    return advise(seen, rng).action


def advise(seen: Observation[Any, Any], rng: Rng) -> Advice:
    """The hint, with its reason."""
    if seen.wait.kind == "pause":
        return Advice(READY if READY in seen.legal else None)
    return find_coach(seen.game).advise(seen, rng) if seen.legal else Advice(None)


def review(
    game: Game[Any, Any],
    record: Record,
    *,
    seats: Collection[int] | None = None,
    start: int = 0,
    limit: int = 8,
) -> Review:
    """Judge up to `limit` choices from step `start` on, each from what its seat could see.

    The marks are the same however the record is cut into pieces. Raises a `Problem` if today's
    rules play the record out differently.
    """
    coach = find_coach(game.name)
    marks: list[Mark] = []
    judged = 0
    for index, (step, match) in enumerate(zip(record.steps, replay(game, record), strict=False)):
        seat = step.seat
        if index < start or seat is None or (seats is not None and seat not in seats):
            continue
        if match.wait.kind == "pause" or len(match.legal(seat)) < 2:
            continue
        if judged >= max(limit, 1):
            return Review(marks, index)
        judged += 1
        if better := coach.improve(match.observe(seat), step.action, Rng(index, "review")):
            marks.append(Mark(index, seat, better.action, round(better.gain, 1), better.unit))
    return Review(marks, None)
