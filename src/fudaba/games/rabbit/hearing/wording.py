"""A meaning, said back as a sentence that would be read as the same."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.hearing.facts import (
    EVERY_CARD,
    Amount,
    Comparison,
    Either,
    Fact,
    Numbers,
    possible,
)
from fudaba.games.rabbit.hearing.meaning import Claim, Question
from fudaba.games.rabbit.hearing.stock import phrase_claim, phrase_question
from fudaba.games.rabbit.hearing.vocabulary import KINDS, span
from fudaba.games.rabbit.phrases import HAND, NUMBERS, TRAITS
from fudaba.text import Language, say

_KINDS = {**TRAITS, **{name: KINDS[name] & EVERY_CARD for name in ("one_digit", "two_digits")}}
_LEADS = frozenset(range(-HAND, HAND + 1))


def word_claim(claim: Claim, lang: Language) -> str:
    return _say(lang, "then").join(dict.fromkeys(_fact(fact, lang) for fact in claim.facts))


def word_question(question: Question, lang: Language) -> str:
    if same := [each for each in phrases.questions() if phrase_question(each) == question]:
        return say(lang, f"rabbit-phrase-{same[0]}")
    if question.kind == "count" and isinstance(question.of, frozenset):
        return _say(lang, "how-many", cards=_cards(question.of, lang))
    if question.kind == "count":
        return _say(lang, "what", scale=_say(lang, f"scale-{question.of}"))
    claims = question.answers[: 1 if question.kind == "whether" else None]
    quoted = [_say(lang, "quoted", words=word_claim(each, lang).rstrip("。.")) for each in claims]
    kind = "whether" if question.kind == "whether" else "which"
    return _say(lang, kind, claims=_say(lang, "or").join(quoted))


def _say(lang: Language, name: str, **words: object) -> str:
    return say(lang, f"rabbit_hearing-{name}", **words)


def _fact(fact: Fact, lang: Language) -> str:
    match fact:
        case Either():
            each = (word_claim(Claim(facts), lang).rstrip("。.") for facts in fact.choices)
            words = _say(lang, "sentence", words=_say(lang, "or-else").join(each))
        case Comparison():
            words = _comparison(fact, lang)
        case Amount():
            words = _amount(fact, lang)
    return words[0].upper() + words[1:]


def _amount(fact: Amount, lang: Language) -> str:
    if not fact.values:
        return _say(lang, "impossible")
    for statement in phrases.statements():
        if phrase_claim(statement).facts == (fact,):
            return say(lang, f"rabbit-phrase-{statement}")
    values, every = fact.values, possible(fact.of)
    if isinstance(fact.of, str):
        if fact.of == "run" and values == span(1, max(values)) & every != every:
            return _say(lang, "no-run", length=max(values) + 1)
        if fact.of == "run" and values == span(min(values), HAND):
            return _say(lang, "run", length=min(values))
        scale = _say(lang, f"scale-{fact.of}")
        if len(rest := every - values) == 1 and min(every) < min(rest) < max(every):
            return _say(lang, "scale-not", scale=scale, value=min(rest))
        return _say(lang, "scale", scale=scale, value=_values(values, every, "value", lang))
    cards = _cards(fact.of, lang)
    if len(values) > 2 and len(every - values) == 1 and values >= {min(every), max(every)}:
        return _say(lang, "count-not", cards=cards, count=min(every - values))
    for name, counts in (("none", {0}), ("some", every - {0}), ("all", {HAND})):
        if values == counts:
            return _say(lang, "card" if name == "some" and len(fact.of) == 1 else name, cards=cards)
    return _say(lang, "count", cards=cards, count=_values(values, every, "count", lang))


def _comparison(fact: Comparison, lang: Language) -> str:
    if all(lead <= 0 for lead in fact.leads) and fact.leads != {0}:
        fact = Comparison(fact.second, fact.first, frozenset({-lead for lead in fact.leads}))
    sides = {"first": _cards(fact.first, lang), "second": _cards(fact.second, lang)}
    plain = {span(1, HAND): "more", span(0, HAND): "no-fewer", span(0, 0): "same"}
    if name := {**plain, _LEADS - {0}: "differ"}.get(fact.leads):
        return _say(lang, name, **sides)
    return _say(lang, "lead", count=_values(fact.leads, _LEADS, "count", lang), **sides)


def _values(values: Numbers, every: Numbers, unit: str, lang: Language) -> str:
    low, high = min(values), max(values)
    if low < high and values == {each for each in every if low <= each <= high}:
        shape = "least" if high == max(every) else "most" if low == min(every) else "between"
        return _say(lang, f"{unit}-{shape}", low=low, high=high)
    if unit == "value" and len(values) > 2:
        for name in ("odd", "even", "prime"):
            if values == KINDS[name] & every:
                return _say(lang, f"value-{name}")
    return _say(lang, "or").join(_say(lang, f"{unit}-one", low=each) for each in sorted(values))


def _cards(numbers: Numbers, lang: Language) -> str:
    return _names(lang).get(numbers) or _say(lang, "or").join(map(str, sorted(numbers)))


@cache
def _names(lang: Language) -> dict[Numbers, str]:
    """Of sets of two cards or more. The plainest name for each stands."""
    return {cards: name for cards, name in reversed([*_every_name(lang)]) if len(cards) > 1}


def _every_name(lang: Language) -> Iterator[tuple[Numbers, str]]:
    kinds = {name: _say(lang, f"kind-{name}") for name in _KINDS}
    yield from ((_KINDS[name], words) for name, words in kinds.items())
    for size, name in product(("low", "middle", "high"), ("odd", "even", "prime")):
        yield TRAITS[size] & TRAITS[name], _say(lang, f"cards-{size}", kind=kinds[name])
    for step in (4, 5):
        yield span(step, NUMBERS[-1], step), _say(lang, "cards-multiple", step=step)
    ranges = [("least", low, NUMBERS[-1]) for low in NUMBERS]
    ranges += [("most", NUMBERS[0], high) for high in NUMBERS]
    ranges += [("between", low, high) for low in NUMBERS for high in NUMBERS[low:]]
    for name in ("any", "odd", "even", "prime", "triple"):
        among, kind = _KINDS.get(name, EVERY_CARD), _say(lang, f"kind-{name}")
        if name != "any":
            yield EVERY_CARD - among, _say(lang, "cards-other", kind=kind)
        for shape, low, high in ranges:
            words = _say(lang, f"cards-{shape}", kind=kind, low=low, high=high)
            yield among & span(low, high), words
