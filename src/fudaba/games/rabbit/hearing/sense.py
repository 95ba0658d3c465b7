"""From clauses to the facts that they state, and to what each costs by the source's rule: one for
a kind of card, and one more for how many."""

from dataclasses import dataclass, field, replace

from fudaba.games.rabbit.hearing.clauses import Cards, Clause, Count, Unclear
from fudaba.games.rabbit.hearing.facts import (
    EVERY_CARD,
    Amount,
    Either,
    Fact,
    Numbers,
    all_of,
    negated,
    possible,
)
from fudaba.games.rabbit.hearing.measures import amount, compared, measured, overall, product, runs
from fudaba.games.rabbit.hearing.vocabulary import AMOUNTS, span
from fudaba.games.rabbit.phrases import HAND

_NONE, _SOME = frozenset({0}), span(1)


@dataclass
class Context:
    """What a clause may lean on."""

    last: Numbers | str | None = None
    """The cards or the scale last spoken of."""
    whole: bool = False
    """The line speaks of the hand as a whole."""
    japanese: bool = True
    facts: list[Fact] = field(default_factory=list)
    """Those of the line so far."""
    counted: Numbers = frozenset()
    """The cards that the line has spoken of, which "the rest" are not."""


def facts_of(clauses: list[Clause], context: Context) -> tuple[Fact, ...]:
    if any(clause.alternative for clause in clauses):
        if not all(clause.alternative for clause in clauses[1:]):
            raise Unclear
        choices = tuple([tuple(stated(clause, context)) for clause in clauses])
        return (Either(choices, cost=max(sum(f.cost for f in facts) for facts in choices)),)
    for clause in clauses:
        facts, before = stated(clause, context), context.facts
        # "I have odds. Four of them" is one kind and one count.
        if before and isinstance(last := before[-1], Amount) and last.of == context.last:
            if not last.hands & all_of(facts):
                raise Unclear
            if not all_of(facts) & ~last.hands:
                before.pop()
        before += facts
    return tuple(context.facts)


def stated(clause: Clause, context: Context) -> list[Fact]:
    facts = _undenied(clause, context)
    if clause.denials % 2:
        return [replace(negated(tuple(facts)), cost=sum(fact.cost for fact in facts))]
    return facts


def _undenied(clause: Clause, context: Context) -> list[Fact]:
    if clause.form == "fragment":
        clause = _completed(clause, context)
    match clause.form:
        case "compared":
            return compared(clause)
        case "product":
            return product(clause)
        case "measured":
            context.last = clause.scale or None
            return measured(clause)
        case "overall":
            return overall(clause)
    if any(cards and cards.run for cards in (clause.subject, clause.predicate)):
        context.last = "run"
        return runs(clause)
    return _tally(clause, context)


def _completed(clause: Clause, context: Context) -> Clause:
    """A fragment takes what it lacks from what came before it."""
    last, cards = context.last, clause.predicate
    is_first = not context.facts
    if cards and isinstance(last, str) and last != "run" and is_first:
        return replace(clause, form="measured", scale=last)
    if cards and (cards.run or (cards.listed and len(cards.numbers) == len(cards.listed))):
        return replace(clause, form="tally", subject=cards, predicate=None)
    if cards and cards.size and (is_first or context.whole):
        return replace(clause, form="overall")
    if cards and context.whole and is_first:
        return replace(clause, form="tally", every=Count("all"))
    if (
        cards
        or last is None
        or (context.facts and not (clause.count or clause.every or clause.words))
    ):
        raise Unclear
    if isinstance(last, str) and last != "run":
        return replace(clause, form="measured", scale=last)
    subject = Cards(EVERY_CARD, EVERY_CARD, run=1) if last == "run" else _plain(last)
    return replace(clause, form="tally", subject=subject)


def _plain(numbers: Numbers | str) -> Cards:
    if isinstance(numbers, str):
        raise Unclear
    return Cards(numbers, numbers)


def _referred(cards: Cards, context: Context) -> Cards:
    if cards.refers == "THOSE" and cards.traits:
        return cards
    if cards.refers == "REST" and context.counted:
        numbers = cards.numbers - context.counted
    elif cards.refers == "THOSE" and isinstance(context.last, frozenset):
        numbers = context.last
    else:
        raise Unclear
    return replace(cards, numbers=numbers, loosely=numbers)


def _tally(clause: Clause, context: Context) -> list[Fact]:
    subject, predicate, every = clause.subject, clause.predicate, clause.every
    if subject and subject.refers:
        subject = _referred(subject, context)
    elif every and predicate and not subject:
        subject = _all_of_what(every, context)
    if subject and predicate:
        facts = _among(clause, subject, predicate, context)
        context.counted |= subject.numbers & predicate.numbers
        context.last = subject.numbers & EVERY_CARD
        return facts
    cards = subject or predicate
    if cards is None or not cards.numbers & EVERY_CARD:
        raise Unclear
    if cards is subject and clause.subject and clause.subject.refers == "REST" and not clause.count:
        raise Unclear
    facts = _of_the_hand(clause, cards, context)
    context.last = None if cards.listed else cards.numbers & EVERY_CARD
    if any(not isinstance(fact, Amount) or fact.values != _NONE for fact in facts):
        context.counted |= cards.numbers
    return facts


def _all_of_what(every: Count, context: Context) -> Cards | None:
    """None for the whole hand. "Both" and "all three" are of the cards last spoken of."""
    last = context.facts[-1] if context.facts else None
    if every.word == "both" or (every.values and every.values != {HAND}):
        if context.last is None:
            raise Unclear
        return replace(_plain(context.last), traits=0)
    if not every.values and isinstance(last, Amount) and isinstance(last.of, frozenset):
        # "I have evens, and they are all high."
        if last.values == possible(last.of) - _NONE:
            return replace(_plain(last.of), traits=0)
        if last.values == {3}:
            raise Unclear
    return None


def _of_the_hand(clause: Clause, cards: Cards, context: Context) -> list[Fact]:
    words, count, every = clause.words, clause.count, clause.every
    negative = (clause.negations + ("SHIKA" in words)) % 2 == 1
    only = "ONLY" in words or "SHIKA" in words
    if "SHIKA" in words and not clause.negations:
        raise Unclear
    if clause.but is not None:
        if negative or (count and count.word == "none"):
            return [amount(cards, {clause.but}, 2)]
        return [amount(cards, {HAND - clause.but}, 2)]
    is_of_each = cards.listed and not only and (clause.subject or not every)
    if is_of_each and not (count and count.word in ("nothing_but", "most", "many")):
        return _each(clause, cards, context)
    if "HALVES" in words or "MIXED" in words or "EACH" in words:
        raise Unclear
    if every and clause.subject and "HAVE" in words:
        return [amount(cards, {len(cards.numbers & EVERY_CARD)}, 2)]
    if every or (only and not count):
        return _all(clause, cards, negative, context)
    if count is None:
        return [amount(cards, _NONE if negative else _SOME, 1)]
    # "Two are not odd" denies the kind, where "I do not have two odds" denies the count.
    if words.get("NOT") == "after":
        cards, negative = _plain(EVERY_CARD - cards.numbers), not negative
    return [_counted(clause, cards, count, negative)]


def _each(clause: Clause, cards: Cards, context: Context) -> list[Fact]:
    words, count = clause.words, clause.count
    if "HALVES" in words:
        count = Count("exact", frozenset({HAND // 2}))
    elif count and count.values and not {"EACH", "MO"} & words.keys():
        raise Unclear
    if "NOT" in words or "ISNT" in words:
        raise Unclear
    kept = {kind: "" for kind in words if kind not in ("HALVES", "MIXED", "EACH")}
    each = replace(clause, count=count, every=None, words=kept)
    facts: list[Fact] = []
    for kind in cards.listed:
        one = replace(each, subject=kind, predicate=None)
        facts += runs(one) if kind.run else _of_the_hand(one, kind, context)
    if count and count.values and cards.numbers >= EVERY_CARD and len(facts) == 2:
        facts[1] = replace(facts[1], cost=0)
    return facts


def _both_kinds(cards: Cards) -> Cards:
    """Of "all are odd and low", though not of "all are low and middle"."""
    shared = frozenset.intersection(*[kind.numbers for kind in cards.listed]) & EVERY_CARD
    return Cards(shared, shared, cards.traits) if shared else cards


def _all(clause: Clause, cards: Cards, negative: bool, context: Context) -> list[Fact]:
    every = clause.every
    if every and cards.listed and not context.japanese:
        cards = _both_kinds(cards)
    if every and (cards.negated or clause.words.get("NOT") == "after" or "LACK" in clause.words):
        # 「全部奇数じゃない」 and "all are not odd" are said for both "none" and "not all".
        kind = _plain(EVERY_CARD - cards.numbers) if cards.negated else cards
        if every.word == "not_all":
            return [amount(kind, span(0, HAND - 1), 1)]
        if every.word == "each" or "LACK" in clause.words:
            return [amount(kind, _NONE, 1)]
        raise Unclear
    if negative:
        return [amount(cards, span(0 if every else 1, HAND - 1), 1)]
    if len(cards.numbers & EVERY_CARD) == 1:
        raise Unclear
    return [amount(cards, {HAND}, 2)]


def _counted(clause: Clause, cards: Cards, count: Count, negative: bool) -> Fact:
    words, word = clause.words, count.word
    if word in AMOUNTS:
        if word == "any" and not negative:
            raise Unclear
        if negative and "ISNT" not in words and word in ("many", "most"):
            word, negative = "few", False
        elif word == "few" and "LACK" in words:
            raise Unclear
        values, loosely = AMOUNTS[word]
        if word == "many" and len(cards.numbers & EVERY_CARD) < HAND:
            values = loosely
        if word == "none" and "LACK" in words:
            negative = False
        fact = amount(cards, values, 2 if word == "nothing_but" else 1)
        if negative:
            return fact.negated()
        return fact.vague(fact.of, loosely) if loosely != values else fact
    if word not in ("exact", "bound"):
        raise Unclear
    values = count.values
    if word == "exact" and "AT_LEAST" in words:
        values = span(min(values))
    elif word == "exact" and negative and "ISNT" not in words and values != _NONE:
        # 「2枚もない」 is fewer than two.
        if "LACK" not in words and "HAVE" in words and values != {1}:
            raise Unclear
        values = span(min(values)) if "LACK" in words or "HAVE" in words else values
    fact = amount(cards, values, 2)
    fact = fact.negated() if negative else fact
    is_bare = fact.values in (_NONE, possible(fact.of) - _NONE) and (word, negative) != ("exact", 0)
    return replace(fact, cost=fact.cost - (is_bare or fact.values == _NONE))


def _among(clause: Clause, subject: Cards, predicate: Cards, context: Context) -> list[Fact]:
    """How many of the subject are also the predicate."""
    if subject.listed or (subject.refers and not (predicate.numbers & EVERY_CARD)):
        raise Unclear
    if predicate.listed and not context.japanese:
        predicate = _both_kinds(predicate)
    words, count, every = clause.words, clause.count, clause.every
    negative = (clause.negations + ("SHIKA" in words)) % 2 == 1
    group = subject.numbers & EVERY_CARD
    both = Cards(group & predicate.numbers, group & predicate.loosely, subject.traits + 1)
    others = _plain(group - predicate.numbers)
    held = clause.held or (min(every.values) if every and every.values else None)
    if every and every.word == "both":
        held = 2
    if count and subject.refers == "REST" and count.word == "exact":
        # "The other two are even" is all of the rest.
        held, count = min(count.values), None
    if (not both.numbers and not count) or group == predicate.numbers & EVERY_CARD:
        raise Unclear
    if clause.but is not None:
        return [amount(others, {clause.but}, 3), amount(both, _SOME, 0)]
    if count and count.word in ("most", "majority", "many", "nothing_but"):
        if negative:
            raise Unclear
        return compared(Clause(subject=both, predicate=others, words={"MORE": "many"}))
    if count and words.get("NOT") == "after":
        return [_counted(clause, others, count, not negative)]
    if count:
        return [_counted(clause, both, count, negative)]
    if "HAVE" in words or "LACK" in words:
        return [amount(both, _NONE if negative else _SOME, 1)]
    is_known = not subject.traits
    there = amount(subject, {held} if held else _SOME, 0 if is_known else 1 + bool(held))
    if every and (negative or predicate.negated) and every.word not in ("each", "both"):
        if every.word != "not_all" and words.get("NOT") != "":
            raise Unclear
        return [there, amount(both if predicate.negated else others, _SOME, 1)]
    stray = both if negative else others
    if not stray.numbers:
        return [there]
    if held and not negative:
        return [replace(there, cost=0), amount(replace(both, traits=1), {held}, there.cost + 1)]
    return [there, amount(replace(stray, traits=1), _NONE, 1)]
