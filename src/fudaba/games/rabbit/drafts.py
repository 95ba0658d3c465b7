"""What the table shows the writer of a line that has not been sent."""

from typing import cast

from msgspec import Struct

from fudaba.games.rabbit.hearing import word_claim
from fudaba.games.rabbit.minutes import Minutes, minutes
from fudaba.games.rabbit.referee import referee
from fudaba.games.rabbit.speech import Part
from fudaba.kit.referee import Proceedings
from fudaba.text import Language

_MOST_SUGGESTED = 5


class Preview(Struct, frozen=True):
    kind: str = "unknown"
    about: int | None = None
    understood: str = ""
    cost: int | None = None
    warnings: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    """For an empty draft, ways to answer the question that was asked."""


def preview(heard: Proceedings, seat: int, text: str, target: int | None) -> Preview:
    part = cast(Part, heard.wait.name.removesuffix("_order"))
    if part == "answer" and seat not in heard.wait.seats:
        part = "question"
    taken = minutes(heard.events, heard.names)
    if not text:
        return Preview(answers=_answers(taken, heard.lang) if part == "answer" else ())
    context = taken.context(seat, part, target)
    ruling = referee(text, lang=heard.lang, part=part, told=taken.told(seat), **context)
    reading = ruling.reading
    return Preview(reading.kind, reading.about, ruling.understood, ruling.cost, ruling.warnings)


def _answers(taken: Minutes, lang: Language) -> tuple[str, ...]:
    question = taken.asked and taken.asked[1].question
    if not question or len(question.answers) > _MOST_SUGGESTED:
        return ()
    return tuple(word_claim(claim, lang) for claim in question.answers if not claim.proves)
