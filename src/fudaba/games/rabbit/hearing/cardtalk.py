"""Reading talk about a hand, as a claim or as a question."""

from dataclasses import replace
from functools import lru_cache

from fudaba.games.rabbit.hearing.clauses import Cards, Clause, Count, Unclear
from fudaba.games.rabbit.hearing.cues import cues_of
from fudaba.games.rabbit.hearing.facts import EVERY_CARD, Amount, Comparison, Numbers, all_of
from fudaba.games.rabbit.hearing.folding import language_of
from fudaba.games.rabbit.hearing.lexicon import Word, words_of
from fudaba.games.rabbit.hearing.meaning import Claim, Question
from fudaba.games.rabbit.hearing.measures import sides
from fudaba.games.rabbit.hearing.sense import Context, facts_of, stated
from fudaba.games.rabbit.hearing.stock import phrase_question
from fudaba.games.rabbit.hearing.tidying import tidied
from fudaba.games.rabbit.hearing.vocabulary import span
from fudaba.games.rabbit.phrases import HAND

_MOST_UNKNOWN = 3
_ASKED = (Count("asked"), Count("how_big"))
_OF_CARDS = ("TRAIT", "SIZE", "RUN", "SCALE", "MULTIPLE", "COUNTER", "COUNT", "PAIRS", "AMOUNT")


def marks_of(text: str) -> set[str]:
    return _tidy(text)[1]


def seems_of_cards(text: str) -> bool:
    """Whether it has a word for cards or counts, among words that are mostly known."""
    words = words_of(text, language_of(text))
    unknown = sum([len(word.value) for word in words if word.kind == "UNKNOWN"])
    return unknown < len(text) / 3 and any(word.kind in _OF_CARDS for word in words)


@lru_cache(maxsize=512)
def _tidy(text: str) -> tuple[list[Word], set[str]]:
    """No words, if one that is unknown might matter."""
    lang, cues = language_of(text), cues_of(text)
    words = words_of(text, lang)
    unknown = [word.value for word in words if word.kind == "UNKNOWN"]
    if len(unknown) > _MOST_UNKNOWN or any(map(cues.weighty.search, unknown)):
        return [], set()
    if unknown and cues.unsettling.search(text):
        return [], set()
    words, marks = tidied([word for word in words if word.kind != "UNKNOWN"], lang)
    if {"HOWMANY", "HOWBIG", "WHICH"} & {word.kind for word in words}:
        marks.add("ASK")
    if unknown:
        marks.add("UNKNOWN")
    return words, marks


@lru_cache(maxsize=512)
def understand(text: str, asking: bool, last: Numbers | str | None) -> Claim | Question | None:
    """`last` is the cards or the scale that a fragment would be about."""
    from fudaba.games.rabbit.hearing.parsing import clauses_of  # Most games never need Lark.

    (words, marks), lang = _tidy(text), language_of(text)
    unbroken = [word for word in words if word.kind != "BREAK"]
    is_whole = "UNKNOWN" not in marks
    for each in filter(None, [words, unbroken] if is_whole and unbroken != words else [words]):
        try:
            clauses = clauses_of(each, lang)
            # With words left out, a lone "small" is more likely about something else.
            if not is_whole and all(clause.form == "fragment" for clause in clauses):
                return None
            context = Context(last, "HAND" in marks, lang == "ja")
            if asking:
                return _question(clauses, context)
            claim = Claim(facts_of(clauses, context))
            # "I have two cats" would be the 2.
            return claim if is_whole or (claim.hands and not claim.proves) else None
        except Unclear:
            continue
    return None


def _question(clauses: list[Clause], context: Context) -> Question:
    clause = clauses[-1]
    words, cards = clause.words, clause.predicate
    is_open = "HOWMANY" in words or "HOWBIG" in words or clause.count in _ASKED
    if is_open:
        if len(clauses) > 1 and clauses[0].count in _ASKED:
            raise Unclear
        facts_of(clauses[:-1], context)
        return _how_many(clause, context)
    if "WHICH" in words and clause.form == "compared":
        leads = (span(1, HAND), frozenset({0}), frozenset(range(-HAND, 0)))
        return _which([Claim((Comparison(*sides(clause), each),)) for each in leads])
    choices = (cards, clause.subject) if "WHICH" in words else cards.choices if cards else ()
    if len(clauses) == 1 and choices and clause.form in ("measured", "fragment"):
        each = [replace(clause, predicate=choice, subject=None) for choice in choices]
        return _which([Claim(tuple(stated(one, replace(context)))) for one in each])
    if clause.alternative and len(clauses) == 2:
        return _which([Claim(tuple(stated(one, context))) for one in clauses])
    if len(clauses) > 1 and all(each.form == "fragment" for each in clauses[1:]):
        raise Unclear
    return Question.whether(Claim(facts_of(clauses, context)))


def _how_many(clause: Clause, context: Context) -> Question:
    if clause.form == "measured":
        scale = clause.scale or "sum"
        if scale == "sum" and ("HOWBIG" in clause.words or clause.count == Count("how_big")):
            return phrase_question("sum-size")
        if scale == "mean":
            raise Unclear
        return Question.how_many(scale)
    cards: Cards | None = clause.subject or clause.predicate
    if cards and cards.run:
        return Question.how_many("run")
    if clause.negations > ("NOT" in clause.words) or (cards and cards.listed):
        raise Unclear
    if not cards and isinstance(context.last, str):
        return Question.how_many(context.last)
    fact, *more = stated(replace(clause, count=Count("exact", frozenset({1}))), context)
    if more or not isinstance(fact, Amount) or fact.of == EVERY_CARD:
        raise Unclear
    return Question.how_many(fact.of)


def _which(choices: list[Claim]) -> Question:
    """With "neither" as a further answer, where some hand needs it."""
    first, second = choices[0], choices[-1]
    if first.hands & second.hands:
        raise Unclear
    neither = Claim(tuple([claim.negated().facts[0] for claim in choices]))
    answers = [*choices, neither] if all_of(neither.facts) else choices
    return Question("which", tuple(answers), getattr(first.facts[-1], "of", None))
