"""Finding the cards and the yaku among a file's rows, by their headings and never by position."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from fudaba.decks.model import MAX_NAME
from fudaba.decks.sheets import Sheet
from fudaba.decks.vocabulary import (
    COLUMNS,
    LISTS,
    OPTIONAL,
    PARTS,
    Part,
    fold,
    guess,
    japanese,
    spellings,
    tidy,
    word_key,
)
from fudaba.problems import Problem

_HEADINGS = {part: spellings(columns) for part, columns in COLUMNS.items()}
_MOST_HEADS = 50
_SHARED = {"name", "reading", "english"}
_TOTALS = frozenset({"total", "totals", "sum", "合計", "計", "総計"})
_REMARK = re.compile(r"[#※＊*]|```|//")
_RULED_LINE = re.compile(r"[-=:\s]*")


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: dict[str, str]
    """By column. The names in a list may be on separate lines."""


@dataclass
class Table:
    part: Part
    label: str = ""
    headings: dict[str, str] = field(default_factory=dict)
    """Each column that is there, as its heading was typed."""
    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """What is wrong with its layout."""

    def note(self, row: int, problem: Problem) -> None:
        self.problems.append(Problem("deck-at-row", file=self.label, row=row, problem=problem))


def count_headings(row: list[str]) -> int:
    return max(len(_columns(row, part)) for part in COLUMNS)


def part_named(name: str) -> Part | None:
    """The part that a file or a tab is named after."""
    word = spellings(PARTS).get(word_key(name))
    return next((part for part in COLUMNS if part == word), None)


def find_tables(sheet: Sheet) -> Iterator[Table]:
    """Each table runs from its headings to the next row of headings. Titles above are left."""
    found = ((at, parts) for at, row in enumerate(sheet.rows) if (parts := _heads(row)))
    starts = list(islice(found, _MOST_HEADS))
    ends = [at for at, _ in starts[1:]] + [len(sheet.rows)]
    for (start, parts), end in zip(starts, ends, strict=False):
        for part in parts:
            yield _table(sheet, part, start, end)


@lru_cache(maxsize=1024)
def _heading_key(cell: str) -> str:
    return word_key(re.sub(r"\(.*\)", "", fold(cell)))


def _columns(row: list[str], part: Part) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for at, cell in enumerate(row):
        if cell and len(cell) <= MAX_NAME and not cell.isdigit():
            key = _heading_key(cell)
            column = _HEADINGS[part].get(key)
            # A list may be spread over 必須1, 必須2 and so on.
            if not column and (spread := _HEADINGS[part].get(key.rstrip("0123456789"))) in LISTS:
                column = spread
            if column:
                found.setdefault(column, []).append(at)
    return found


def _heads(row: list[str]) -> list[Part]:
    """The tables whose headings this row holds."""
    found = {part: _columns(row, part).keys() for part in COLUMNS}
    own = {part: len(columns - _SHARED) for part, columns in found.items()}
    # A group card's own row says "group", so one telling word is not enough.
    best = max(own, key=own.__getitem__)
    return [
        part
        for part, columns in found.items()
        if own[part] >= 3 or (part == best and (own[part] >= 2 or len(columns) >= 3))
    ]


def _table(sheet: Sheet, part: Part, start: int, end: int) -> Table:
    table = Table(part, sheet.label)
    head = sheet.rows[start]
    columns = _columns(head, part)
    _check_headings(table, start + 1, head, columns)
    table.headings = {column: tidy(head[places[0]]) for column, places in columns.items()}
    for number, row in enumerate(sheet.rows[start + 1 : end], start + 2):
        cells = {
            column: "\n".join(row[at] for at in places if at < len(row)).strip()
            for column, places in columns.items()
        }
        if _is_aside(cells):
            continue
        if any(cell.count("\n") > 2 and cell.count(",") > 2 * len(head) for cell in row):
            table.problems.append(
                Problem("deck-in", file=table.label, problem=Problem("deck-open-quote", row=number))
            )
        elif any(cell.strip() for cell in row[len(head) :]):
            table.note(number, Problem("deck-row-too-long", count=len(head)))
        table.rows.append(Row(number, cells))
    return table


def _check_headings(table: Table, row: int, head: list[str], columns: dict[str, list[int]]) -> None:
    """Settle each column on one place, and note those that are missing, doubled or misspelt."""
    likeliest = list(_HEADINGS[table.part])
    known = {at for places in columns.values() for at in places}
    unknown = [tidy(cell) for at, cell in enumerate(head) if at not in known and cell.strip()]
    for column in COLUMNS[table.part]:
        names = {"english": column, "japanese": japanese(COLUMNS[table.part], column)}
        if column not in columns:
            cutoff = 0.8 if column in OPTIONAL else 0.6
            near = [cell for cell in unknown if guess(cell, names.values(), cutoff)["guess"]]
            if near:
                table.note(row, Problem("deck-misspelt-column", value=near[0][:MAX_NAME], **names))
            elif column not in OPTIONAL:
                table.note(row, Problem("deck-missing-column", **names))
        elif column not in LISTS:
            # Beside 数字, a column headed 番号 is only a serial number.
            rank = {at: likeliest.index(_heading_key(head[at])) for at in columns[column]}
            first, *others = sorted(rank, key=rank.__getitem__)
            if others and rank[others[0]] == rank[first]:
                table.note(row, Problem("deck-doubled-column", value=tidy(head[first])))
            columns[column] = [first]


def _is_aside(cells: dict[str, str]) -> bool:
    """An empty row, a ruled line, a remark or a total."""
    filled = [cell for cell in cells.values() if not _RULED_LINE.fullmatch(cell)]
    if len(filled) == 1 and (_REMARK.match(filled[0]) or part_named(filled[0])):
        return True
    words = [cell for cell in filled if not cell.replace(",", "").replace(".", "").isdigit()]
    return not filled or (len(words) == 1 and word_key(words[0]) in _TOTALS)
