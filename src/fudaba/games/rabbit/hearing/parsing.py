"""From words to clauses, by the grammars in `languages/`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from lark import Lark, Token, Transformer, Tree
from lark.exceptions import LarkError
from lark.grammar import Rule
from lark.lexer import Lexer

from fudaba.games.rabbit.hearing.clauses import Cards, Clause, Count, Unclear
from fudaba.games.rabbit.hearing.facts import Numbers
from fudaba.games.rabbit.hearing.lexicon import FOLDER, LARGEST, Word
from fudaba.games.rabbit.hearing.vocabulary import EVERY_NUMBER, KINDS, bounded, sized
from fudaba.games.rabbit.phrases import NUMBERS
from fudaba.text import Language

_MOST_WORDS, _MOST_KINDS = 30, 10
"""Three pieces of information take about twenty, and parsing slows as their cube."""


class _Ready(Lexer):
    """The words come already cut. The grammar marks with "_" those that it does not keep."""

    def __init__(self, settings: Any) -> None:
        pass

    def lex(self, words: Any) -> Iterator[Token]:  # type: ignore[override]
        yield from words


class _Parser:
    def __init__(self, lang: Language) -> None:
        grammar = (FOLDER / f"{lang}.lark").read_text(encoding="utf-8")
        self._lark = Lark(grammar, lexer=_Ready, maybe_placeholders=False)
        self._names = set(grammar.split())
        self._earley = self._lark.parser.parser
        self._predictions: dict[Any, list[Rule]] = self._earley.predictions
        self._needs = {
            id(rule): {symbol.name for symbol in rule.expansion if symbol.is_term}
            for rules in self._predictions.values()
            for rule in rules
        }

    def parse(self, words: list[Word]) -> Tree[Token]:
        tokens = [Token(f"_{k}" if f"_{k}" in self._names else k, value) for k, value in words]
        kinds = {token.type for token in tokens}
        usable = {rule for rule, needs in self._needs.items() if needs <= kinds}
        # Lark has no option for leaving out the rules that need another word. It is far quicker.
        self._earley.predictions = {
            name: [rule for rule in rules if id(rule) in usable]
            for name, rules in self._predictions.items()
        }
        return self._lark.parse(tokens)


_parser = cache(_Parser)


def clauses_of(words: list[Word], lang: Language) -> list[Clause]:
    kinds = sum(word.kind in ("TRAIT", "SIZE", "SMALL", "NUMBER") for word in words)
    if len(words) > _MOST_WORDS or kinds > _MOST_KINDS:
        raise Unclear
    try:
        clauses: list[Clause] = _Builder().transform(_parser(lang).parse(words))
    except LarkError as error:
        if not isinstance(getattr(error, "orig_exc", Unclear()), Unclear):
            raise
        raise Unclear from error
    return clauses


def _values(parts: list[Any], *kinds: str) -> list[str]:
    return [part.value for part in parts if part.type in kinds]


def _figures(parts: list[Any]) -> list[int]:
    return [int(value) for value in _values(parts, "SMALL", "NUMBER", "COUNT")]


def _bounds(parts: list[Token]) -> list[str]:
    return _values(parts, "FROM", "BOUND")


def _exactly(numbers: Numbers) -> Cards:
    return Cards(numbers, numbers)


def _span(parts: list[Token]) -> Numbers:
    first, last = _figures(parts)
    if first >= last:
        raise Unclear
    return frozenset(range(first, last + 1))


def _between(parts: list[Token]) -> Numbers:
    first, second = map(bounded, _figures(parts), _bounds(parts))
    return first[0] & second[0]


class _Builder(Transformer[Token, Any]):
    """A method for each rule of the grammars."""

    def start(self, parts: list[Any]) -> list[Clause]:
        for before, clause in pairwise(parts):
            if isinstance(before, Tree):
                clause.alternative = True
        return [part for part in parts if isinstance(part, Clause)]

    def clause(self, parts: list[Any]) -> Clause:
        clause = Clause()
        self._fill(clause, parts)
        return clause

    def _fill(self, clause: Clause, parts: list[Any]) -> None:
        for part in parts:
            match part:
                case Count() if clause.count is None:
                    clause.count = part
                case Token(type="LACK" | "NOT" | "ISNT"):
                    clause.negations += 1
                    clause.words[part.type] = "after" if clause.count or clause.every else ""
                case Token(type="DENY"):
                    clause.denials += 1
                case Token():
                    clause.words[part.type] = part.value
                case Tree(data="subject" | "predicate", children=[cards]):
                    setattr(clause, part.data, cards)
                case Tree(data="held" | "but"):
                    setattr(clause, part.data, _figures(part.children)[0])
                case Tree(data="every"):
                    word = [*_values(part.children, "ALL"), "each"][0]
                    clause.every = Count(word, frozenset(_figures(part.children)))
                case Tree(data="scale"):
                    *ends, clause.scale = _values(part.children, "SCALE")
                    if ends and clause.scale != "spread":
                        raise Unclear
                case Tree(data="at_least"):
                    clause.words |= {"AT_LEAST": "", "HAVE": ""}
                case Tree(data="which_more"):
                    clause.form, clause.words["WHICH"] = "compared", ""
                    self._fill(clause, part.children)
                case Tree():
                    clause.form = str(part.data)
                    self._fill(clause, part.children)
                case Cards():
                    if clause.subject and clause.predicate:
                        raise Unclear
                    setattr(clause, "subject" if clause.predicate else "predicate", part)
                case _:
                    raise Unclear

    # Kinds of card.

    def trait(self, parts: list[Token]) -> Cards:
        return _exactly(KINDS[parts[0].value])

    def size(self, parts: list[Token]) -> Cards:
        size, degree = parts[-1].value, parts[0].value if len(parts) > 1 else ""
        return Cards(*sized("card", size, degree), size=size, degree=degree)

    def glossed(self, parts: list[Cards]) -> Cards:
        return parts[1]

    def multiple(self, parts: list[Token]) -> Cards:
        if not (step := _figures(parts)[0]):
            raise Unclear
        return _exactly(frozenset(range(step, LARGEST + 1, step)))

    def extreme(self, parts: list[Token]) -> Cards:
        """The lowest card that there is."""
        if parts[0].value not in ("top", "bottom"):
            raise Unclear
        return _exactly(frozenset({NUMBERS[-1 if parts[0].value == "top" else 0]}))

    def run(self, parts: list[Token]) -> Cards:
        return Cards(EVERY_NUMBER, EVERY_NUMBER, run=1)

    def run_of(self, parts: list[Token]) -> Cards:
        return Cards(EVERY_NUMBER, EVERY_NUMBER, run=_figures(parts)[0])

    def bounded(self, parts: list[Token]) -> Cards:
        bounds = [bound for bound in _bounds(parts) if bound != "eq"] or ["eq"]
        if len(set(bounds) - {"about"}) > 1:
            raise Unclear
        bound = _figures(parts)[0], max(bounds)
        return Cards(*bounded(*bound), bound=bound)

    def between(self, parts: list[Token]) -> Cards:
        return _exactly(_between(parts))

    def span(self, parts: list[Token]) -> Cards:
        return _exactly(_span(parts))

    def inside(self, parts: list[Token]) -> Cards:
        """Between 4 and 6 there is only the 5, but between 3 and 8 may be the 3."""
        first, last = _figures(parts)
        return _exactly(frozenset({first + 1}) if last - first == 2 else _span(parts))

    def up_to(self, parts: list[Token]) -> Cards:
        return Cards(*bounded(_figures(parts)[0], "le"))

    def article(self, parts: list[Any]) -> Any:
        return parts[1]

    def other(self, parts: list[Any]) -> Cards:
        cards = next(part for part in parts if isinstance(part, Cards))
        rest = EVERY_NUMBER - cards.numbers
        is_denied = any(isinstance(part, Token) for part in parts)
        if cards.run and not is_denied:
            raise Unclear
        return replace(cards, numbers=rest, loosely=rest, negated=is_denied != cards.negated)

    def kinds(self, parts: list[Cards]) -> Cards:
        if len(parts) == 1:
            return parts[0]
        first, second = parts
        numbers = first.numbers & second.numbers
        if first.run or second.run or not numbers:
            raise Unclear
        traits = first.traits + second.traits
        return Cards(numbers, first.loosely & second.loosely, traits, negated=second.negated)

    def cards(self, parts: list[Cards]) -> Cards:
        return parts[0]

    def union(self, parts: list[Any]) -> Cards:
        first, second = parts[0], parts[-1]
        if first.run or second.run or first.negated != second.negated:
            raise Unclear
        choices = (*(first.choices or (first,)), second)
        return Cards(
            first.numbers | second.numbers, first.loosely | second.loosely, choices=choices
        )

    def those(self, parts: list[Any]) -> Cards:
        cards = parts[1] if len(parts) > 1 else Cards(EVERY_NUMBER, EVERY_NUMBER, traits=0)
        return replace(cards, refers=parts[0].type)

    def listed(self, parts: list[Any]) -> Cards:
        listed = tuple([part for part in parts if isinstance(part, Cards)])
        numbers = frozenset[int]().union(*[cards.numbers for cards in listed])
        return Cards(numbers, numbers, len(listed), listed=listed)

    # Counts.

    def counted(self, parts: list[Token]) -> Count:
        word = "bound" if set(_bounds(parts)) - {"about"} else "exact"
        unhedged = [part for part in parts if part.value != "about"]
        return Count(word, self.bounded(unhedged).numbers)

    def counted_up_to(self, parts: list[Token]) -> Count:
        return Count("bound", self.up_to(parts).numbers)

    def counted_between(self, parts: list[Token]) -> Count:
        return Count("bound", _between(parts))

    def counted_span(self, parts: list[Token]) -> Count:
        return Count("bound", _span(parts))

    def counted_either(self, parts: list[Token]) -> Count:
        return Count("bound", frozenset(_figures(parts)))

    def counted_than(self, parts: list[Token]) -> Count:
        if parts[1].value not in ("many", "few"):
            raise Unclear
        bound = "gt" if parts[1].value == "many" else "lt"
        return Count("bound", bounded(_figures(parts)[0], bound)[0])

    def pairs(self, parts: list[Token]) -> Count:
        return Count("pairs", self.bounded(parts).numbers) if _figures(parts) else Count("some")

    def amount(self, parts: list[Token]) -> Count:
        first = parts[0]
        if first.type in ("HOWMANY", "HOWBIG"):
            return Count("asked" if first.type == "HOWMANY" else "how_big")
        if first.type == "VERY":
            return Count("a_little" if first.value == "slightly" else "many")
        if figures := _figures(parts):
            # "No two in a row".
            if figures != [2] or first.value not in ("none", "some"):
                raise Unclear
            return Count(f"{first.value}_two")
        return Count(first.value or "some")
