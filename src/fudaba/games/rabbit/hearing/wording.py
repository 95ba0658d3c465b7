"""A meaning, said back as a sentence."""

from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.hearing.meaning import Claim, Question
from fudaba.games.rabbit.hearing.stock import phrase_claim, phrase_question
from fudaba.text import Language, say


def word_claim(claim: Claim, lang: Language) -> str:
    same = [each for each in phrases.statements() if phrase_claim(each).hands == claim.hands]
    return say(lang, f"rabbit-phrase-{same[0]}") if same else "…"


def word_question(question: Question, lang: Language) -> str:
    same = [each for each in phrases.questions() if phrase_question(each) == question]
    return say(lang, f"rabbit-phrase-{same[0]}") if same else "…"
