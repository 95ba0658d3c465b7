"""Reading typed Japanese and English into meaning. The rules and records never depend on it."""

from fudaba.games.rabbit.hearing.facts import EVERY_HAND, HANDS, listed
from fudaba.games.rabbit.hearing.folding import language_of
from fudaba.games.rabbit.hearing.lines import read
from fudaba.games.rabbit.hearing.meaning import Claim, Question, Reading
from fudaba.games.rabbit.hearing.stock import phrase_claim, phrase_question
from fudaba.games.rabbit.hearing.wording import word_claim, word_question

__all__ = [
    "EVERY_HAND",
    "HANDS",
    "Claim",
    "Question",
    "Reading",
    "language_of",
    "listed",
    "phrase_claim",
    "phrase_question",
    "read",
    "word_claim",
    "word_question",
]
