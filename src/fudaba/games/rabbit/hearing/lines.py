"""Reading a whole line."""

from collections.abc import Sequence

from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.hearing.meaning import Claim, Question, Reading
from fudaba.games.rabbit.hearing.stock import phrase_claim, phrase_question
from fudaba.text import LANGUAGES, say


def read(
    text: str,
    *,
    names: Sequence[str] = (),
    speaker: int | None = None,
    to: int | None = None,
    asking: bool = False,
    pending: Question | None = None,
    topic: Claim | None = None,
) -> Reading:
    """The line shows its own language.

    `names` are by seat. `to` is who "you" is, unless the line says. `asking` is for a turn to ask,
    `pending` is the question being answered, and `topic` is the claim that "those" would mean.
    """
    for lang in LANGUAGES:
        for phrase in phrases.statements():
            if text == say(lang, f"rabbit-phrase-{phrase}"):
                return Reading("claim", phrase_claim(phrase))
        for phrase in phrases.questions():
            if text == say(lang, f"rabbit-phrase-{phrase}"):
                return Reading("question", question=phrase_question(phrase), to=to)
    return Reading("unknown")
