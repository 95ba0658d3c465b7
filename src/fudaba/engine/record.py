"""A game written down: enough to play it again, and to tell it even if the rules have changed."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from fudaba.decks import Deck
from fudaba.engine.moves import Action, Event, Outcome
from fudaba.engine.options import Value
from fudaba.problems import Problem, decoding_cause

FORMAT = 2
"""The latest. A record that the first release would not misread is still written as format 1."""
MAX_RECORD_BYTES = 16_000_000

TIMEOUT = Action("timeout")
INTERRUPT = Action("interrupt")


class Step(Struct, frozen=True, gc=False):
    """One input and what came of it. The clock's inputs, such as `TIMEOUT`, have no seat."""

    seat: int | None
    action: Action
    events: list[Event] = []


class Record(Struct, frozen=True, kw_only=True):
    format: int = 1
    game: str
    rules_version: int
    options: dict[str, Value]
    deck: Deck
    names: Annotated[list[str], Meta(min_length=1, max_length=64)]
    """Who sat in each seat."""
    seed: str
    opening: list[Event]
    steps: list[Step]
    outcome: Outcome | None

    def encode(self) -> bytes:
        return msgspec.json.encode(self)

    @staticmethod
    def decode(data: bytes) -> "Record":
        if len(data) > MAX_RECORD_BYTES:
            raise Problem("engine-record-too-large", megabytes=MAX_RECORD_BYTES // 1_000_000)
        try:
            # An editor may have saved it again with a byte order mark, or as UTF-16.
            text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
            if not text.strip():
                raise _damaged(Problem("engine-cause-empty"))
            found = msgspec.json.decode(text, type=_Header).format
            if found is None:
                raise _damaged(Problem("engine-cause-other-format"))
            if found > FORMAT:
                raise Problem("engine-record-newer", found=found, known=FORMAT)
            return msgspec.json.decode(text, type=Record)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise _damaged(decoding_cause(error)) from None


def _damaged(cause: Problem) -> Problem:
    return Problem("engine-record-damaged", cause=cause)


class _Header(Struct):
    format: Annotated[int, Meta(ge=1)] | None = None
