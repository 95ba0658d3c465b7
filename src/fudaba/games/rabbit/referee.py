"""What a line's writer is told before sending it. It sees no cards, so it cannot judge truth."""

from collections.abc import Sequence
from dataclasses import dataclass

from fudaba.games.rabbit.hearing import (
    EVERY_HAND,
    Claim,
    Question,
    Reading,
    read,
    word_claim,
    word_question,
)
from fudaba.games.rabbit.number_words import number_named
from fudaba.games.rabbit.rules import Part
from fudaba.text import Language, say


@dataclass(frozen=True)
class Ruling:
    reading: Reading
    understood: str
    """The reading as a sentence. Empty if the line was declined."""
    cost: int | None
    """By the source's rule. None unless it is a claim."""
    names_a_number: bool
    tells_more: bool
    """In the debate, it says something new about the speaker's cards."""
    warnings: tuple[str, ...]


def referee(
    text: str,
    *,
    lang: Language,
    part: Part = "explain",
    names: Sequence[str] = (),
    speaker: int | None = None,
    to: int | None = None,
    pending: Question | None = None,
    topic: Claim | None = None,
    told: int = EVERY_HAND,
) -> Ruling:
    """`told` is the hands that fit all that the speaker has said. The rest is as for `read`."""
    asking = part == "question"
    reading = read(
        text, names=names, speaker=speaker, to=to, asking=asking, pending=pending, topic=topic
    )
    claim, question = reading.claim, reading.question
    understood = word_question(question, lang) if question else ""
    named = number_named(text) if reading.kind == "unknown" else None
    return Ruling(
        reading,
        word_claim(claim, lang) if claim else understood,
        claim.cost if claim else None,
        bool(named),
        bool(part == "debate" and claim and told & ~claim.hands),
        (say(lang, "rabbit-names-a-number", words=named),) if named else (),
    )
