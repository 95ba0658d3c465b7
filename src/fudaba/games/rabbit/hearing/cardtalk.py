"""Reading talk about a hand, as a claim or as a question."""

from dataclasses import replace
from functools import lru_cache

from fudaba.games.rabbit.hearing.clauses import Cards, Clause, Count, Unclear
from fudaba.games.rabbit.hearing.facts import EVERY_CARD, Amount, Comparison, Numbers, all_of
from fudaba.games.rabbit.hearing.folding import is_japanese
from fudaba.games.rabbit.hearing.lexicon import Word, words_of
from fudaba.games.rabbit.hearing.meaning import Claim, Question
from fudaba.games.rabbit.hearing.measures import sides
from fudaba.games.rabbit.hearing.parsing import clauses_of
from fudaba.games.rabbit.hearing.sense import Context, facts_of, stated
from fudaba.games.rabbit.hearing.stock import phrase_question
from fudaba.games.rabbit.hearing.tidying import tidied
from fudaba.games.rabbit.hearing.vocabulary import span
from fudaba.games.rabbit.phrases import HAND
from fudaba.text import Language


@lru_cache(maxsize=512)
def _parsed(text: str) -> tuple[list[Clause], set[str], Language] | None:
    lang: Language = "ja" if is_japanese(text) else "en"
    if not (words := words_of(text, lang)):
        return None
    is_cut_short = [word.kind for word in words[-2:]] == ["WA", "ASK"]
    words, marks = tidied(words, lang)
    if lang == "en" and words and words[0].kind == "IS" and text.startswith(("is ", "are ")):
        marks.add("ASK")
    if is_cut_short and words and words[-1].kind not in ("HOWMANY", "COUNT"):
        words.append(Word("HOWBIG"))  # 「合計は？」
    if {"HOWMANY", "HOWBIG", "WHICH"} & {word.kind for word in words}:
        marks.add("ASK")
    try:
        return clauses_of(words, lang), marks, lang
    except Unclear:
        return None


def marks_of(text: str) -> set[str]:
    parsed = _parsed(text)
    return parsed[1] if parsed else set()


def understand(text: str, asking: bool, last: Numbers | str | None) -> Claim | Question | None:
    """`last` is the cards or the scale that a fragment would be about."""
    if not (parsed := _parsed(text)):
        return None
    clauses, marks, lang = parsed
    context = Context(last, "HAND" in marks, lang == "ja")
    try:
        return _question(clauses, context) if asking else Claim(facts_of(clauses, context))
    except Unclear:
        return None


def _question(clauses: list[Clause], context: Context) -> Question:
    clause = clauses[-1]
    words, cards = clause.words, clause.predicate
    is_open = "HOWMANY" in words or "HOWBIG" in words or clause.count == Count("asked")
    if is_open:
        if len(clauses) > 1 and clauses[0].count == Count("asked"):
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
        if scale == "sum" and "HOWBIG" in clause.words:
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
