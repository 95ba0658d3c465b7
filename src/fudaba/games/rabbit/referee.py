"""What a line's writer is told before sending it. It sees no cards, so it cannot judge truth."""

from collections.abc import Iterable, Sequence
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
from fudaba.games.rabbit.hearing.facts import Amount, Numbers
from fudaba.games.rabbit.number_words import number_named
from fudaba.games.rabbit.speech import Part
from fudaba.text import Language, say


@dataclass(frozen=True)
class Ruling:
    reading: Reading
    understood: str
    """The reading in words. Empty if the line was declined."""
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
    claim = reading.own_claim
    foul = _number_in(text, reading, lang)
    tells_more = bool(part == "debate" and claim and told & ~claim.loosely)
    warnings = (foul, say(lang, "rabbit_hearing-tells-more") if tells_more else "")
    understood = (_in_words(each, names, lang) for each in (reading, *reading.also))
    return Ruling(
        reading,
        " / ".join(filter(None, understood)),
        max(claim.cost, 1) if claim else None,
        bool(foul),
        tells_more,
        tuple(filter(None, warnings)),
    )


def _in_words(reading: Reading, names: Sequence[str], lang: Language) -> str:
    if reading.question:
        return word_question(reading.question, lang)
    if reading.kind == "claim" and (claim := reading.claim):
        words = word_claim(claim, lang)
        is_vague = claim.loosely != claim.hands
        return say(lang, "rabbit_hearing-roughly", words=words) if is_vague else words
    if reading.kind == "unknown":
        return ""
    name = say(lang, "rabbit_hearing-someone") if reading.about is None else names[reading.about]
    return say(lang, f"rabbit_hearing-is-{reading.kind}", name=name)


def _number_in(text: str, reading: Reading, lang: Language) -> str:
    """Why it names or asks for a number, if it does: by its meaning, or else by its look."""
    claim, question = reading.own_claim, reading.question
    if claim and claim.proves:
        return say(lang, "rabbit_hearing-proves", numbers=_listed(claim.proves, lang))
    if singled := _singled_out([claim] if claim else question.answers if question else []):
        return say(lang, "rabbit_hearing-one-card", numbers=_listed(singled, lang))
    if question and _asks_for_a_number(question):
        return say(lang, "rabbit_hearing-asks-a-number")
    named = number_named(text) if reading.kind == "unknown" else None
    return say(lang, "rabbit-names-a-number", words=named) if named else ""


def _singled_out(claims: Iterable[Claim]) -> Numbers:
    kinds = (fact.of for claim in claims for fact in claim.facts if isinstance(fact, Amount))
    return frozenset().union(*(of for of in kinds if isinstance(of, frozenset) and len(of) == 1))


def _asks_for_a_number(question: Question) -> bool:
    """A count can be answered more vaguely where it would give a card away."""
    if question.kind == "count":
        return question.of in ("top", "bottom")
    return any(answer.proves for answer in question.answers)


def _listed(numbers: Numbers, lang: Language) -> str:
    return say(lang, "engine-list-separator").join(map(str, sorted(numbers)))
