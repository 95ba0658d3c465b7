"""The meanings of our own phrases."""

from functools import cache

from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.hearing.facts import HANDS, SCALES, Amount, Numbers
from fudaba.games.rabbit.hearing.meaning import Claim, Question


def _subject(phrase: str) -> Numbers | str:
    name = phrase.split("-")[0]
    return phrases.TRAITS.get(name, name)


@cache
def phrase_claim(statement: str) -> Claim:
    of = _subject(statement)
    values = {
        SCALES[of](hand) if isinstance(of, str) else len(of.intersection(hand))
        for hand in HANDS
        if phrases.is_true(statement, hand)
    }
    return Claim((Amount(of, frozenset(values), cost=phrases.cost(statement)),))


@cache
def phrase_question(question: str) -> Question:
    answers = tuple(map(phrase_claim, phrases.questions()[question]))
    if question.endswith("-any"):
        return Question.whether(answers[0])
    if question.endswith("-count"):
        return Question.how_many(_subject(question))
    return Question("size", answers, _subject(question))
