"""What the replay page is given of a record. Each part is a short job for a worker process.

A frame is the table after a step that showed something. The page asks for them a window at a
time, so a long game costs no more to open than a short one.
"""

import time
from bisect import bisect_right
from typing import Any

import msgspec
from msgspec import Struct

from fudaba import bots
from fudaba.engine import Record
from fudaba.engine.match import replay
from fudaba.games.checking import discrepancy, is_of_other_rules
from fudaba.games.registry import MANIFESTS, find_game
from fudaba.kit.referee import Proceedings
from fudaba.problems import NotFound, Problem
from fudaba.text import Language, explain, say
from fudaba.text.story import Story, moments

WINDOW = 100
MOST_STEPS = 50_000
_MOST_EVENTS = 200
"""In one step. The rules make a few dozen at a full table."""
_REVIEW_SECONDS = 1.0


class Asked(Struct, frozen=True):
    lang: Language
    seat: int = 0
    open: bool = False
    """Whether every hand is shown."""
    start: int = 0
    """The first frame, or for a review or a debrief the first step."""


def outline(data: bytes, asked: Asked) -> bytes:
    """What holds for the whole game. With a `warning` there is only the story, and no table."""
    record = _read(data, asked)
    found: dict[str, Any] = {name: getattr(record, name) for name in ("game", "names", "deck")}
    found |= {
        "title": say(asked.lang, f"{record.game}-name"),
        "frames": len(moments(record)),
        "window": WINDOW,
    }
    if problem := discrepancy(record):
        verdict = "replay-other-rules" if is_of_other_rules(record) else "replay-altered"
        found["warning"] = f"{say(asked.lang, verdict)} {explain(problem, asked.lang)}"
    else:
        setup = find_game(record.game).setup(len(record.names), record.options, record.deck)
        found["options"] = setup.options.values()
        found["debriefs"] = MANIFESTS[record.game].bots().debrief is not None
    return msgspec.json.encode(found)


def frames(data: bytes, asked: Asked) -> bytes:
    """A window of frames. Each has its `lines`, and its `table` as far as the rules agree."""
    record = _read(data, asked)
    story = Story(record, asked.lang)
    seats = range(len(record.names)) if asked.open else [asked.seat]
    window = dict(list(moments(record).items())[asked.start : asked.start + WINDOW])
    tables = _tables(record, asked, set(window))
    return msgspec.json.encode(
        [
            {"lines": story.lines(events[:_MOST_EVENTS], seats), "table": tables.get(step)}
            for step, events in window.items()
        ]
    )


def _tables(record: Record, asked: Asked, steps: set[int]) -> dict[int, msgspec.Raw]:
    tables: dict[int, msgspec.Raw] = {}
    manifest = MANIFESTS[record.game]
    try:
        for step, match in enumerate(replay(find_game(record.game), record)):
            if step in steps:
                events = match.steps[-1].events if step else match.opening
                table = {
                    "view": match.view(asked.seat),
                    "wait": match.wait,
                    "outcome": match.outcome,
                    "events": [event for event in events if event.seen_by(asked.seat)],
                    **({"hands": match.state.hands} if asked.open else {}),
                }
                if match.outcome and manifest.has_referee:
                    heard = Proceedings(match.history(None), record.names, match.wait, asked.lang)
                    table["account"] = manifest.referee().account(heard)
                # Encoded now, because the next step changes the hands in place.
                tables[step] = msgspec.Raw(msgspec.json.encode(table))
            if len(tables) == len(steps):
                break
    except Problem:
        pass  # The outline has said why.
    return tables


def review(data: bytes, asked: Asked) -> bytes:
    """About a second's worth of a seat's better moves, and the step to go on from, if any."""
    record = _read(data, asked)
    story, steps = Story(record, asked.lang), list(moments(record))
    game, deadline = find_game(record.game), time.monotonic() + _REVIEW_SECONDS
    marks = []
    resume: int | None = asked.start
    while resume is not None and time.monotonic() < deadline:
        judged = bots.review(game, record, seats=[asked.seat], start=resume, limit=4)
        resume = judged.resume
        marks += [
            {
                "frame": bisect_right(steps, mark.step) - 1,
                "made": story.move(record.steps[mark.step].action),
                "better": story.move(mark.better),
                "gain": story.gain(mark.gain, mark.unit),
            }
            for mark in judged.marks
        ]
    return msgspec.json.encode({"marks": marks, "resume": resume, "steps": len(record.steps)})


def debrief(data: bytes, asked: Asked) -> bytes:
    """A piece of the game's own look back at a seat's match, with each move at its frame."""
    record = _read(data, asked)
    look_back = MANIFESTS[record.game].bots().debrief
    if look_back is None:
        raise NotFound("replay-no-debrief")
    piece, steps = look_back(record, asked.seat, asked.start), list(moments(record))
    moves = [
        {"step": step, "frame": bisect_right(steps, step) - 1, "move": move}
        for step, move in piece.moves.items()
    ]
    return msgspec.json.encode({"moves": moves, "tally": piece.tally, "resume": piece.resume})


def _read(data: bytes, asked: Asked) -> Record:
    record = Record.decode(data)
    find_game(record.game)
    if len(record.steps) > MOST_STEPS:
        raise Problem("replay-too-long", high=MOST_STEPS)
    if asked.seat >= len(record.names):
        raise Problem("replay-no-such-seat", high=len(record.names))
    return record
