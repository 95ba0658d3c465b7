"""Answering a typed question, in its language."""

from functools import lru_cache

from fudaba.games.rabbit.bots.hands import proves_a_card
from fudaba.games.rabbit.hearing import Claim, Question, word_claim
from fudaba.games.rabbit.hearing.facts import Amount, possible
from fudaba.text import LANGUAGES, Language, say


def allowed(question: Question, answer: Claim) -> Claim | None:
    """The answer, or a vaguer one in place of a count that would give a card away."""
    if not proves_a_card(answer.hands):
        return answer
    if question.kind != "count" or question.of is None or question.of in ("top", "bottom"):
        return None
    every = possible(question.of)
    if isinstance(question.of, frozenset):
        ranges = [every - {0}]
    else:
        # From each end, the least that proves nothing.
        ends = sorted(every), sorted(every, reverse=True)
        ranges = [frozenset(end[:size]) for size in range(len(every) // 2) for end in ends]
    vaguer = (Claim((Amount(question.of, values),)) for values in ranges)
    true = (each for each in vaguer if not answer.hands & ~each.hands)
    return next((each for each in true if not proves_a_card(each.hands)), None)


def worded(question: Question, answer: Claim, lang: Language) -> str:
    words = word_claim(answer, lang)
    if question.kind != "whether":
        return words
    reply = "yes" if answer == question.answers[0] else "no"
    return say(lang, f"rabbit_voice-{reply}", words=words)


@lru_cache(maxsize=256)
def own_answers(question: Question) -> dict[str, Claim]:
    """All that a bot may answer, by its words, which another bot then need not read."""
    answers = [allowed(question, each) for each in question.answers if each.hands]
    return {worded(question, each, lang): each for each in answers if each for lang in LANGUAGES}
