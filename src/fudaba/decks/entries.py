"""Typed rows as cards and yaku. Files and the editor both come through here."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from fudaba.decks.images import id_in
from fudaba.decks.inventing import MOST_LETTERS, read_hand_pattern
from fudaba.decks.model import (
    MAX_NAME,
    MAX_PATTERNS,
    MAX_PICTURES,
    MAX_YAKU,
    MIN_PICTURES,
    Card,
    Deck,
    Yaku,
    name_key,
)
from fudaba.decks.names import CardNames
from fudaba.decks.odds import HAND
from fudaba.decks.tables import Table
from fudaba.decks.values import CELL_ERROR, value_of
from fudaba.decks.vocabulary import COLUMNS, LISTS, PATTERNS, says_nothing, tidy, word_key
from fudaba.problems import Problem

_NO = ("no", "false", "off", "0", "いいえ")


@dataclass(frozen=True)
class Mistake:
    table: Table
    index: int
    """Which of the table's rows."""
    column: str
    problem: Problem

    def located(self) -> Problem:
        return self.table.at_cell(self.table.rows[self.index].number, self.column, self.problem)


class Entries:
    """All that can be read from two tables, and every mistake in them."""

    def __init__(self, cards: Table, yaku: Table, *, back: str = "") -> None:
        self._back = id_in(back)
        self.problems: list[Problem] = []
        """What is wrong with a table as a whole."""
        self.mistakes: list[Mistake] = []
        self.doubts: list[Mistake] = []
        """Cells that were read, but perhaps not as they were meant."""
        self.cards = self._read(cards, MIN_PICTURES, MAX_PICTURES)
        """Each row's values by column, without those that are mistaken."""
        self.names = CardNames(self.cards)
        self._patterns = 0
        self.yaku = self._read(yaku, 0, MAX_YAKU)

    def card(self, index: int) -> Card | None:
        """A card that can be drawn, even while other rows are unfinished."""
        try:
            return msgspec.convert(self.cards[index], Card)
        except msgspec.ValidationError:
            return None

    def deck(self) -> Deck:
        """Only for tables without a problem or a mistake."""
        cards = tuple(Card(**values) for values in self.cards)
        yaku = tuple(Yaku(**{"all_of": (), **values}) for values in self.yaku)
        return Deck(cards, yaku, self._back)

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
            problems = list(self._fill(values, table, index))
            if "name" in values:
                first = first_rows.setdefault(name_key(values["name"]), row.number)
                if first != row.number:
                    twice = Problem("deck-same-name", value=values["name"], row=first)
                    problems.append(("name", twice))
            self.mistakes += [Mistake(table, index, *p) for p in problems if p[0] not in row.flawed]
            entries.append(values)
        return entries

    def _fill(
        self, values: dict[str, Any], table: Table, index: int
    ) -> Iterator[tuple[str, Problem]]:
        cells = table.rows[index].cells
        for column in COLUMNS[table.part]:
            if column not in table.headings:
                continue
            cell = cells.get(column, "")
            if column == "image":
                self._image(values, table, index)
                continue
            if column == "framed":
                is_no = says_nothing(cell) or word_key(cell) in _NO
                values[column] = "image" in values and not is_no
                continue
            try:
                if column in PATTERNS:
                    values[column] = self._pattern(cell)
                    continue
                if column not in LISTS:
                    values[column] = value_of(column, tidy(cell), is_card=table.part == "cards")
                    continue
                listed = self.names.listed(cell)
                if listed.is_too_long:
                    raise Problem("deck-list-too-long", high=MAX_PICTURES)
            except Problem as problem:
                yield column, problem
                continue
            is_all = column == "all_of"
            values[column] = tuple(listed.cards if is_all else dict.fromkeys(listed.cards))
            # Without any card's name, that is the mistake, and not each mention of one.
            yield from ((column, self._unknown(name)) for name in listed.unknown if self.names)
            typed = tidy(cell)[:MAX_NAME]
            if is_all and listed.says_or:
                yield column, Problem("deck-or-among-needed", value=typed)
            elif not is_all and listed.says_and:
                doubt = Problem("deck-read-as-either", value=typed, role=column)
                self.doubts.append(Mistake(table, index, column, doubt))
        if table.part == "cards":
            return
        lists = (self.names.listed(cells.get(column, "")) for column in ("all_of", "one_of"))
        is_bare = says_nothing(cells.get("pattern", "")) and not any(each.names for each in lists)
        if {"all_of", "pattern"} & table.headings.keys() and is_bare:
            yield "all_of", Problem("deck-no-cards-in-yaku")

    def _image(self, values: dict[str, Any], table: Table, index: int) -> None:
        """A file that has not come keeps no deck from being played."""
        typed = tidy(table.rows[index].cells.get("image", "")[:MOST_LETTERS])
        if image := id_in(typed):
            values["image"] = image
        elif not says_nothing(typed):
            missing = Problem("deck-image-missing", value=typed[:MAX_NAME])
            self.doubts.append(Mistake(table, index, "image", missing))

    def _pattern(self, cell: str) -> str:
        if says_nothing(cell):
            return ""
        self._patterns += 1
        if self._patterns > MAX_PATTERNS:
            raise Problem("invent-too-many-patterns", high=MAX_PATTERNS)
        faces = [card for index in range(len(self.cards)) if (card := self.card(index))]
        # A table of yaku that comes alone is checked once it has joined its cards.
        return read_hand_pattern(cell, faces, HAND) if faces else tidy(cell)

    def _unknown(self, name: str) -> Problem:
        if CELL_ERROR.fullmatch(name):
            return Problem("deck-cell-error", value=name)
        return Problem("deck-no-such-card", value=name, **self.names.nearest(name))
