"""Typed rows as cards and yaku. Files and the editor both come through here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any

import msgspec

from fudaba.decks.model import (
    MAX_NAME,
    MAX_NUMBER,
    MAX_PICTURES,
    MAX_POINTS,
    MAX_YAKU,
    MIN_PICTURES,
    Card,
    Deck,
    Yaku,
    name_key,
)
from fudaba.decks.tables import Row, Table
from fudaba.decks.vocabulary import (
    COLUMNS,
    LISTS,
    OPTIONAL,
    VALUES,
    fold,
    guess,
    japanese,
    says_nothing,
    spellings,
    tidy,
    unbracketed,
    word_key,
)
from fudaba.problems import Problem

BETWEEN_NAMES = re.compile(r"([/／、､,，;；|｜・･+＋])")

_MAX_GUESSES = 200
_NO_GUESS = guess("", ())
_MEANINGS = {column: spellings(words) for column, words in VALUES.items()}
_HIGHEST = {"number": MAX_NUMBER, "points": MAX_POINTS}
_UNIT = re.compile(r"(点|pts?\.?|points?|ぽいんと)$")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,' ][0-9]{3})+")
_DOTTED = re.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3})+")
_DECIMAL = re.compile(r"\+?[0-9]+(\.[0-9]*)?(e[+-]?[0-9]{1,2})?")
_CELL_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!)")


@dataclass(frozen=True)
class Mistake:
    table: Table
    index: int
    """Which of the table's rows."""
    column: str
    problem: Problem

    def located(self) -> Problem:
        return Problem(
            "deck-at-cell",
            file=self.table.label,
            row=self.table.rows[self.index].number,
            column=self.table.headings[self.column],
            problem=self.problem,
        )


class Entries:
    """All that can be read from two tables, and every mistake in them."""

    def __init__(self, cards: Table, yaku: Table) -> None:
        self.problems: list[Problem] = []
        """What is wrong with a table as a whole."""
        self.mistakes: list[Mistake] = []
        self._guesses: dict[str, dict[str, str]] = {}
        self._names: list[str] = []
        self._ids: dict[str, int] = {}
        self._longest = 1
        """The most pieces that the separators cut a card's own name into."""
        self.cards = self._read(cards, MIN_PICTURES, MAX_PICTURES)
        """Each row's values by column, without those that are mistaken."""
        self._learn_names()
        self.yaku = self._read(yaku, 0, MAX_YAKU)

    def card(self, index: int) -> Card | None:
        """A card that can be drawn, even while other rows are unfinished."""
        try:
            return msgspec.convert(self.cards[index], Card)
        except msgspec.ValidationError:
            return None

    def names_in(self, cell: str) -> list[str]:
        """The names that a cell lists, each as its card is called if there is such a card."""
        found = ((name, self._id(name)) for name in islice(self._split(cell), MAX_PICTURES + 1))
        return [
            unbracketed(name)[:MAX_NAME] if card is None else self._names[card]
            for name, card in found
            if card is not None or not says_nothing(name)
        ]

    def deck(self) -> Deck:
        """Only for tables without a problem or a mistake."""
        cards = tuple(Card(**values) for values in self.cards)
        return Deck(cards, tuple(Yaku(**values) for values in self.yaku))

    def _read(self, table: Table, least: int, most: int) -> list[dict[str, Any]]:
        if table.headings and not least <= len(table.rows) <= most:
            size = Problem(f"deck-{table.part}-count", count=len(table.rows), low=least, high=most)
            self.problems.append(
                Problem("deck-in", file=table.label, problem=size) if table.label else size
            )
            if len(table.rows) > most:
                return []
        entries = []
        first_rows: dict[str, int] = {}
        for index, row in enumerate(table.rows):
            values: dict[str, Any] = {}
            problems = list(self._fill(values, table, row))
            if "name" in values:
                first = first_rows.setdefault(name_key(values["name"]), row.number)
                if first != row.number:
                    twice = Problem("deck-same-name", value=values["name"], row=first)
                    problems.append(("name", twice))
            self.mistakes += [Mistake(table, index, *problem) for problem in problems]
            entries.append(values)
        return entries

    def _fill(
        self, values: dict[str, Any], table: Table, row: Row
    ) -> Iterator[tuple[str, Problem]]:
        for column in COLUMNS[table.part]:
            if column not in table.headings:
                continue
            cell = row.cells.get(column, "")
            try:
                if column in LISTS:
                    values[column], unknown = self._cards_in(cell, repeats=column == "all_of")
                    yield from ((column, self._no_such_card(name)) for name in unknown)
                else:
                    values[column] = _value(column, tidy(cell), is_card=table.part == "cards")
            except Problem as problem:
                yield column, problem
        lists = (row.cells.get(column, "") for column in ("all_of", "one_of"))
        if "all_of" in table.headings and not any(map(self.names_in, lists)):
            yield "all_of", Problem("deck-no-cards-in-yaku")

    def _learn_names(self) -> None:
        """A yaku may call a card by its name, or by an English name or reading of its own."""
        self._names = [card.get("name", "") for card in self.cards]
        for column in ("reading", "english"):
            keys = [name_key(card.get(column, "")) for card in self.cards]
            self._ids |= {key: at for at, key in enumerate(keys) if keys.count(key) == 1}
        self._ids |= {name_key(name): at for at, name in enumerate(self._names)}
        self._ids.pop("", None)
        self._longest = max((len(BETWEEN_NAMES.split(key)) for key in self._ids), default=1)

    def _cards_in(self, cell: str, *, repeats: bool) -> tuple[tuple[int, ...], list[str]]:
        """The cards that a cell lists, and the names in it that are no card's."""
        cards, unknown = [], []
        for count, name in enumerate(self._split(cell)):
            if count >= MAX_PICTURES:
                raise Problem("deck-list-too-long", high=MAX_PICTURES)
            if (card := self._id(name)) is not None:
                cards.append(card)
            # Without any card's name, that is the mistake, and not each mention of one.
            elif name and any(self._names) and not says_nothing(name):
                unknown.append(name)
        return tuple(cards if repeats else dict.fromkeys(cards)), unknown

    def _id(self, name: str) -> int | None:
        return self._ids.get(name_key(name)) if len(name) <= 2 * MAX_NAME else None

    def _split(self, cell: str) -> Iterator[str]:
        for line in filter(None, map(tidy, cell.split("\n"))):
            if self._id(line) is not None or says_nothing(line):
                yield line
                continue
            pieces = BETWEEN_NAMES.split(line)
            start = 0
            while start < len(pieces):
                # A name may itself hold a separator, as ジョン・万次郎 does: the longest wins.
                ends = range(min(start + self._longest, len(pieces)), start, -2)
                joined = {end: "".join(pieces[start:end]).strip() for end in ends}
                end = next(e for e in ends if e == start + 1 or self._id(joined[e]) is not None)
                words = joined[end].split()
                spaced = len(words) > 1 and self._id(joined[end]) is None
                yield from words if spaced and None not in map(self._id, words) else [joined[end]]
                start = end + 1

    def _no_such_card(self, name: str) -> Problem:
        name = unbracketed(name)[:MAX_NAME]
        # Guessing is slow, and whoever has this many mistakes has the wrong file.
        if name not in self._guesses and len(self._guesses) < _MAX_GUESSES:
            self._guesses[name] = guess(name, filter(None, self._names))
        return Problem("deck-no-such-card", value=name, **self._guesses.get(name, _NO_GUESS))


def _value(column: str, text: str, *, is_card: bool) -> str | int | None:
    shown = text[:MAX_NAME]
    if column == "effect" and says_nothing(text):
        return None
    if not text and column not in OPTIONAL:
        raise Problem("deck-empty-cell")
    if _CELL_ERROR.fullmatch(text):
        raise Problem("deck-cell-error", value=text)
    if "\ufffd" in text:
        raise Problem("deck-lost-character", value=shown)
    if len(text) > MAX_NAME:
        raise Problem("deck-too-long", count=len(text), high=MAX_NAME)
    if column in _HIGHEST:
        return _number(text, _HIGHEST[column])
    if column in VALUES:
        if meaning := _MEANINGS[column].get(word_key(text)):
            return meaning
        words = VALUES[column]
        both = {"english": list(words), "japanese": [japanese(words, word) for word in words]}
        near = guess(text, both["english"] + both["japanese"], 0.6)
        raise Problem("deck-not-a-choice", value=shown, **both, **near)
    if column == "name" and not name_key(text):
        raise Problem("deck-empty-cell")
    if column == "group" and says_nothing(text):
        return ""
    return unbracketed(text) if is_card and column in ("name", "group") else text


def _number(text: str, high: int) -> int:
    digits = _UNIT.sub("", fold(text)).strip()
    if _DOTTED.fullmatch(digits):
        whole, plain = digits.partition(".")[0], digits.replace(".", "")
        raise Problem("deck-dotted-number", value=text, whole=whole, plain=plain)
    if _GROUPED.fullmatch(digits):
        digits = re.sub("[^0-9]", "", digits)
    if _DECIMAL.fullmatch(digits) and (number := Decimal(digits)) <= high and number % 1 == 0:
        return int(number)
    raise Problem("deck-not-a-number", value=text, high=high)
