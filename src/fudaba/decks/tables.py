"""The rows under a table's headings, each as the text of its cells by role."""

import re
from dataclasses import dataclass, field

from fudaba.decks.columns import Column, Columns
from fudaba.decks.headings import part_named, role_named
from fudaba.decks.marks import Legend
from fudaba.decks.model import MAX_NAME
from fudaba.decks.names import CardNames
from fudaba.decks.sheets import Place, address
from fudaba.decks.values import number_in
from fudaba.decks.vocabulary import (
    COLUMNS,
    LISTS,
    PATTERNS,
    Part,
    fold,
    japanese,
    meaning,
    tidy,
    word_key,
)
from fudaba.problems import Problem

RULED_LINE = re.compile(r"[-=:\s]*")
_ORDINAL = re.compile(r"[1-9一二三四五](枚目|st|nd|rd|th)?")
_DITTO = ("〃", "同上")
_TOTALS = frozenset({"total", "totals", "sum", "合計", "計", "総計"})
_REMARK = re.compile(r"[#※＊*■□◆◇▼●<＜(（]|```|//|(注|備考|メモ|notes?)\W|以上$|.*[。：]", re.I)


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: dict[str, str]
    """By role. The names in a list may be on separate lines."""
    flawed: set[str] = field(default_factory=set)
    """The roles whose trouble is already among the table's problems."""


@dataclass
class Table:
    part: Part
    label: str = ""
    headings: dict[str, str] = field(default_factory=dict)
    """Each role that is there, as its heading was typed."""
    rows: list[Row] = field(default_factory=list)
    head: range = range(0)
    """The rows of the sheet that hold its headings."""
    columns: list[Column] = field(default_factory=list)
    """How each column of the sheet was understood, used or not."""
    problems: list[Problem] = field(default_factory=list)
    """What is wrong with its layout."""
    notes: list[Problem] = field(default_factory=list)
    """What was guessed."""

    def within(self, problem: Problem) -> Problem:
        return Problem("deck-in", file=self.label, problem=problem)

    def at_row(self, row: int, problem: Problem) -> Problem:
        return Problem("deck-at-row", file=self.label, row=row, problem=problem)

    def at_cell(self, row: int, role: str, problem: Problem) -> Problem:
        column = self.headings.get(role, role)
        return Problem("deck-at-cell", file=self.label, row=row, column=column, problem=problem)


class TableReader:
    """Takes the rows of one region, and marks on the sheet each cell that it uses."""

    def __init__(self, columns: Columns, names: CardNames) -> None:
        self._region, self._sheet, self._names = columns.region, columns.region.sheet, names
        self._columns = columns
        self._used = [column for column in columns.all if column.role]
        self._table = Table(columns.part, self._sheet.label, columns=columns.all)
        self._rows = self._entries()
        marks = [self._sheet.text(row, c.index) for row in self._rows for c in columns.of("marks")]
        self._legend = Legend(marks, has_weakness=bool(columns.of("weakness")))

    def read(self) -> Table:
        table, head = self._table, self._region.head
        table.problems = [table.at_row(head.start + 1, p) for p in self._columns.problems]
        table.notes = [table.within(note) for note in self._columns.notes]
        self._take_headings()
        if head and not self._sheet.title:
            self._check_separators()
        for row in self._rows:
            self._take(row)
        table.notes += [table.within(note) for note in self._legend.notes()]
        if doubt := self._legend.doubt():
            table.problems.append(table.within(doubt))
        if hidden := [row + 1 for row in self._rows if row in self._sheet.hidden_rows]:
            note = Problem("deck-hidden-rows", row=hidden[0], count=len(hidden))
            table.notes.append(table.within(note))
        cells = ((row, column.index) for row in self._rows for column in self._used)
        if struck := [place for place in cells if place in self._sheet.struck]:
            note = Problem("deck-struck-cells", cell=address(struck[0]), count=len(struck))
            table.notes.append(table.within(note))
        return table

    def _take_headings(self) -> None:
        table = self._table
        table.head = self._region.head
        for column in self._used:
            if column.role != "marks":
                table.headings.setdefault(column.role, column.heading or column.letter)
            for row in table.head:
                text = tidy(self._sheet.text(row, column.index))[:MAX_NAME]
                is_known = role_named(text, table.part) or _ORDINAL.fullmatch(fold(text))
                if is_known or text in (column.heading, column.card):
                    self._sheet.used.add((row, column.index))
        if table.part == "yaku" and not self._columns.problems:
            # Marks may fill any of the lists.
            table.headings = {
                role: japanese(COLUMNS["yaku"], role) for role in LISTS
            } | table.headings

    def _typed(self, row: int) -> list[tuple[str, str]]:
        """The role and text of each used cell that is filled in this very row."""
        if not self._sheet.rows[row]:
            return []
        own = (c for c in self._used if (row, c.index) not in self._sheet.covered)
        cells = ((c.role, self._sheet.text(row, c.index).strip()) for c in own)
        return [(role, text) for role, text in cells if not RULED_LINE.fullmatch(text)]

    def _entries(self) -> dict[int, None]:
        """The rows that are cards or yaku, finished or not, and no title, remark or total."""
        typed = {row: self._typed(row) for row in self._region.body}
        typed = {row: cells for row, cells in typed.items() if cells and not _is_total(cells)}
        last = next((row for row in reversed(typed) if self._is_entry(typed[row])), None)
        entries: dict[int, None] = {}
        for row, cells in typed.items():
            first = cells[0][1]
            is_aside = (last is not None and row > last) or bool(_REMARK.match(first))
            if len(cells) == 1:
                is_apart = row - 1 not in entries and row != self._region.body.start
                is_title = any((row, c.index) in self._sheet.covered for c in self._used[1:2])
                is_aside = is_aside or is_apart or is_title or bool(part_named(first))
            if not is_aside or self._is_entry(cells):
                entries[row] = None
        return entries

    def _is_entry(self, cells: list[tuple[str, str]]) -> bool:
        """Whether a row is surely meant as a card or a yaku, whatever mistakes it has."""
        if len(cells) == 1:
            role, text = cells[0]
            listed = self._names.listed(text if role in LISTS else "")
            return bool(listed.cards) and not listed.unknown
        return len(cells) > 3 or any(
            (role in ("kind", "attribute") and meaning(role, text))
            or (role == "points" and number_in(text) is not None)
            or (role in LISTS and self._names.listed(text).cards)
            for role, text in cells
        )

    def _take(self, row: int) -> None:
        table, sheet = self._table, self._sheet
        goes_on = row - 1 in self._rows and self._goes_on(row)
        if not goes_on:
            table.rows.append(Row(row + 1, dict.fromkeys(table.headings, "")))
        for column in self._used:
            origin = sheet.origin(row, column.index)
            text = sheet.text(*origin).strip()
            if sheet.text(row, column.index).strip() == text:
                sheet.used.add((row, column.index))
            # A merged cell counts once for each entry that it touches, and for each marked card.
            is_counted = (goes_on and origin[0] < row) or (
                origin[1] < column.index and not column.card
            )
            if text and not is_counted:
                sheet.used.add(origin)
                self._add(row, column, origin, text)

    def _add(self, row: int, column: Column, origin: Place, text: str) -> None:
        entry = self._table.rows[-1]
        problem = self._sheet.flaws.get(origin)
        if text in _DITTO and column.role != "name" and len(self._table.rows) > 1:
            text = self._table.rows[-2].cells.get(column.role, text)
        pieces = [(column.role, text)]
        if column.card:
            try:
                pieces = [(role, column.card) for role in self._legend.read(text, column.role)]
            except Problem as unknown:
                problem, pieces = problem or unknown, []
        if problem:
            entry.flawed.add(column.role)
            where = column.card or column.role
            self._table.problems.append(self._table.at_cell(row + 1, where, problem))
        for role, piece in pieces:
            entry.cells[role] = f"{entry.cells.get(role, '')}\n{piece}".strip()

    def _goes_on(self, row: int) -> bool:
        """Whether a row holds more of the entry above, as when a yaku has a row for each card."""
        names = (column.index for column in self._used if column.role == "name")
        if any(self._sheet.origin(row, at)[0] < row for at in names):
            return True
        if all(role in LISTS for role, _ in self._typed(row)):
            name = tidy(self._table.rows[-1].cells.get("name", ""))
            if name:
                self._table.notes.append(
                    self._table.at_row(row + 1, Problem("deck-row-goes-on", name=name))
                )
            return bool(name)
        return False

    def _check_separators(self) -> None:
        """In CSV, a stray quotation mark swallows rows, and a stray comma shifts cells."""
        table, rows = self._table, self._sheet.rows
        width = len(rows[self._region.head.start])
        for row in self._region.body:
            tall = (cell for cell in rows[row] if cell.count("\n") > 2)
            if any(max(map(cell.count, ",\t")) > 2 * width for cell in tall):
                table.problems.append(table.within(Problem("deck-open-quote", row=row + 1)))
            elif row in self._rows and self._sheet.is_typed and self._is_too_long(row, width):
                too_long = Problem("deck-row-too-long", count=width)
                table.problems.append(table.at_row(row + 1, too_long))

    def _is_too_long(self, row: int, width: int) -> bool:
        """A pattern's own comma may push only an empty cell out, and its rest into the next."""
        rows = self._sheet.rows
        if "".join(rows[row][width:]).strip():
            return True
        may_have_spilt = len(rows[row]) > width and any(
            all(self._sheet.text(row, column.index + step).strip() for step in (0, 1))
            for column in self._used
            if column.role in PATTERNS
        )
        return may_have_spilt and any(len(rows[other]) == width for other in self._rows)


def _is_total(cells: list[tuple[str, str]]) -> bool:
    words = [text for _, text in cells if not text.replace(",", "").replace(".", "").isdigit()]
    return len(words) == 1 and word_key(words[0]) in _TOTALS
