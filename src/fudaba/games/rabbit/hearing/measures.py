"""The facts in clauses that do more than count: comparisons, sums, spread and runs."""

from collections.abc import Iterable
from dataclasses import replace

from fudaba.games.rabbit.hearing.clauses import Cards, Clause, Unclear
from fudaba.games.rabbit.hearing.facts import (
    EVERY_CARD,
    Amount,
    Comparison,
    Fact,
    Numbers,
    possible,
)
from fudaba.games.rabbit.hearing.vocabulary import EVERY_NUMBER, KINDS, bounded, sized, span
from fudaba.games.rabbit.phrases import HAND, TRAITS


def amount(cards: Cards, values: Iterable[int], cost: int) -> Amount:
    """`cost` is that for one trait. Each further one, as in "a high odd", costs one more."""
    of, values = cards.numbers & EVERY_CARD, frozenset(values)
    cost += max(cards.traits - 1, 0) if cost else 0
    fact = Amount(of, values & possible(of), cost=cost)
    loosely = cards.loosely & EVERY_CARD
    return fact.vague(loosely, values) if loosely != of else fact


def _on(scale: str, values: Numbers, loosely: Numbers | None = None, cost: int = 1) -> Amount:
    fact = Amount(scale, values & possible(scale), cost=cost)
    return fact.vague(scale, loosely) if loosely and loosely != values else fact


def _signed(fact: Amount | Comparison, clause: Clause) -> list[Fact]:
    return [fact.negated() if (clause.negations + ("SHIKA" in clause.words)) % 2 else fact]


def opposite(cards: Numbers) -> Numbers:
    ends = {TRAITS["low"]: TRAITS["high"], TRAITS["high"]: TRAITS["low"]}
    return ends.get(cards, EVERY_CARD - cards)


def sides(clause: Clause) -> tuple[Numbers, Numbers]:
    first, second = clause.subject, clause.predicate
    if not first or any(c and (c.run or c.refers or c.listed) for c in (first, second)):
        raise Unclear
    cards = first.numbers & EVERY_CARD
    return cards, second.numbers & EVERY_CARD if second else opposite(cards)


def compared(clause: Clause) -> list[Fact]:
    words, count = clause.words, clause.count
    way = words.get("MORE") or words.get("AMOUNT") or ("many" if "OUTNUMBER" in words else "")
    if "SAME" in words:
        if "NOT" in words and "HAVE" in words:
            raise Unclear  # "Not as many" is fewer, and "not the same number" is either.
        leads = frozenset({0})
    elif way not in ("many", "few"):
        raise Unclear
    elif count and count.word == "none":
        leads = frozenset(range(-HAND, 1))
    else:
        leads = (count.values if count and count.values else span(1)) & span(1, HAND)
    if way == "few":
        leads = frozenset({-lead for lead in leads})
    return _signed(Comparison(*sides(clause), leads), clause)


def _extent(scale: str, cards: Cards) -> tuple[Numbers, Numbers]:
    if cards.run or cards.listed:
        raise Unclear
    if cards.size:
        values, loosely = sized("sum" if scale == "mean" else scale, cards.size, cards.degree)
        return (EVERY_NUMBER - values,) * 2 if cards.negated else (values, loosely)
    if scale != "mean":
        return cards.numbers, cards.loosely
    if cards.bound is None:
        raise Unclear
    figure, bound = cards.bound
    return bounded(HAND * figure, bound)


def measured(clause: Clause) -> list[Fact]:
    words, scale, cards, count = clause.words, clause.scale, clause.predicate, clause.count
    if "SCATTERED" in words:
        wide = _signed(_on("spread", span(7), span(6)), clause)
        return wide if clause.negations else [*wide, _on("run", span(1, 2), span(1, 3), cost=0)]
    if "BUNCHED" in words:
        return _signed(_on("spread", span(0, 5), span(0, 6)), clause)
    if "MIXED" in words and not clause.negations:
        low, high = (Amount(TRAITS[end], span(1, HAND), cost=1) for end in ("low", "high"))
        return [low, high]
    if count and count.word in ("many", "few") and scale in ("sum", "spread"):
        cards = Cards(EVERY_NUMBER, EVERY_NUMBER, size="high" if count.word == "many" else "low")
    elif count and count.values and count.word != "pairs":
        cards = Cards(count.values, count.values)
    if not (scale and cards):
        raise Unclear
    values, loosely = _extent(scale, cards)
    if len(values) == 1 and "LACK" in words and "SHIKA" not in words:
        values = loosely = span(min(values))  # 「20もない」 is under 20.
    fact = _on("sum" if scale == "mean" else scale, values, loosely)
    if not fact.values and not clause.negations and scale in ("top", "bottom"):
        raise Unclear
    return _signed(fact, clause)


def overall(clause: Clause) -> list[Fact]:
    """ "My cards are on the low side" is about the sum."""
    cards = clause.predicate
    assert cards
    if cards.size == "middle":
        return _signed(Amount(TRAITS["middle"], span(2, 3)).vague(TRAITS["middle"], {1}), clause)
    values, loosely = sized("sum", cards.size, cards.degree or "rather")
    fact = _on("sum", values, loosely)
    return _signed(fact.negated() if cards.negated else fact, clause)


def product(clause: Clause) -> list[Fact]:
    assert clause.predicate
    parity = clause.predicate.numbers
    if parity not in (KINDS["odd"], KINDS["even"]):
        raise Unclear
    evens = frozenset({0}) if parity == KINDS["odd"] else span(1, HAND)
    return [Amount(TRAITS["even"], evens)]


def runs(clause: Clause) -> list[Fact]:
    words, count = clause.words, clause.count
    cards = clause.subject or clause.predicate
    if (clause.subject and clause.predicate) or clause.but is not None or not cards:
        raise Unclear
    only = "ONLY" in words or "SHIKA" in words
    negative = (clause.negations + ("SHIKA" in words) + cards.negated) % 2 == 1
    word = count.word if count else "some"
    if clause.every and negative and clause.every.word != "not_all" and words.get("NOT") != "":
        fact, negative = _on("run", span(1, 1)), False
    elif clause.every:
        fact = _on("run", span(HAND), cost=2)
    elif count and word == "pairs" and not negative:
        return _pairs(count.values, only)
    elif count and word in ("exact", "bound") and count.values == {0}:
        fact = _on("run", span(1, 1))
    elif count and word in ("exact", "bound") and cards.run == 1:
        if count.values == {1} and not negative:
            return _pairs(count.values, only)
        is_open = word == "exact" and not only
        values = span(max(min(count.values), 2)) if is_open else count.values
        values -= {1} if 0 not in values else frozenset()
        fact = _on("run", values, cost=1 if values >= span(2, HAND) else 2)
    elif word in ("some", "any", "some_two", "couple", "none", "none_two"):
        length = max(cards.run, 2)
        fact = _on("run", span(length, length if only else HAND), cost=1 + (length > 2))
        negative ^= word.startswith("none") and "LACK" not in words
    else:
        raise Unclear
    return [fact.negated() if negative else fact]


def _pairs(values: Numbers, only: bool) -> list[Fact]:
    if values == {2}:
        # Three in a row might be called two pairs too.
        apart = _on("run", span(2, 2), span(2))
        return [_on("pairs", values, span(2), cost=2), replace(apart, cost=0)]
    return [_on("pairs", values, None if only else span(min(values)), cost=2)]
