"""What each column of a table holds: by its owner's word, by its heading, or else by its cells."""

import re
from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct

from fudaba.decks.headings import Region, heading_key, likelihood, role_named, role_suggested
from fudaba.decks.marks import is_mark
from fudaba.decks.model import MAX_NAME, MAX_NUMBER
from fudaba.decks.names import CardNames
from fudaba.decks.sheets import letter
from fudaba.decks.values import number_in
from fudaba.decks.vocabulary import (
    COLUMNS,
    LATER,
    LISTS,
    OPTIONAL,
    VALUES,
    Part,
    guess,
    japanese,
    meaning,
    says_nothing,
    tidy,
)
from fudaba.problems import Problem

ROLES: Mapping[Part, tuple[str, ...]] = {
    "cards": (*COLUMNS["cards"], ""),
    "yaku": (*COLUMNS["yaku"], "marks", ""),
}
"""What a column can be read as. "marks" is ○ and the like under a card's name, and "" is unused."""

Corrections = Mapping[str, str]
"""The owner's own choice of role, by a column's id."""

_SEVERAL = (*LISTS, "marks")
_SERIAL = ("no", "番号")
_NO_HEADING = re.compile(r"(Unnamed: \d+|(列|Column ?)\d+)?")  # What programs call such a column.
_SAMPLES = 3
_LOOKED_AT = 70


class Column(Struct):
    id: str
    """The same whenever the same files are read."""
    index: int
    letter: str
    heading: str
    samples: list[str]
    role: str = ""
    basis: Literal["heading", "guess", "user"] = "heading"
    card: str = ""
    """The card that its marks stand for."""


class Columns:
    """The columns of one region, and what is wrong with them or was guessed."""

    def __init__(
        self, region: Region, key: str, corrections: Corrections, names: CardNames
    ) -> None:
        self.region, self.part, self._names = region, region.part, names
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []
        self._cells: dict[int, list[str]] = {}
        """The first filled cells of each column."""
        for cells in region.sheet.rows[region.body.start : region.end]:
            for at, cell in enumerate(cells[: region.columns.stop]):
                if cell and len(self._cells.setdefault(at, [])) < _LOOKED_AT:
                    self._cells[at] += filter(None, [tidy(cell[: 10 * MAX_NAME])])
        columns = (self._headed(f"{key}:{self.part}:{letter(at)}", at) for at in region.columns)
        self.all = [column for column in columns if column.heading or column.samples]
        for column in self.all:
            if (role := corrections.get(column.id)) in ROLES[self.part]:
                column.role, column.basis = role or "", "user"
                column.card = (column.card or column.heading) if role == "marks" else ""
        self._find_marks()
        self._settle_doubles()
        self._guess_by_heading()
        self._guess_by_cells()
        self._continue_lists()
        self._pass_over_serial()
        self._check_missing()
        for column in self._open():
            if self.part == "yaku" and names and self._mostly(column, self._lists_cards):
                self.notes.append(Problem("deck-column-of-cards", **described(column)))

    def of(self, role: str) -> list[Column]:
        return [column for column in self.all if column.role == role]

    def _open(self) -> list[Column]:
        return [column for column in self.of("") if column.basis != "user"]

    def _mostly(self, column: Column, fits: Callable[[str], object]) -> bool:
        cells = [cell for cell in self._cells.get(column.index, ()) if not says_nothing(cell)]
        return bool(cells) and 2 * sum(bool(fits(cell)) for cell in cells) >= len(cells)

    def _headed(self, column_id: str, at: int) -> Column:
        sheet = self.region.sheet
        lines = [sheet.text(*sheet.origin(row, at)) for row in self.region.head] or [""]
        upper, lower = lines[0], lines[-1]
        # Saved as CSV, a heading over several others stands above the first of them alone.
        if len(lines) > 1 and lower.strip() and not upper.strip():
            left = (sheet.text(self.region.head.start, c) for c in range(at, -1, -1))
            upper = next((cell for cell in left if cell.strip()), "")
            upper = upper if role_named(upper, self.part) in LISTS else ""
        heading = lower if role_named(lower, self.part) or not upper.strip() else upper
        samples = [cell[:MAX_NAME] for cell in self._cells.get(at, [])[:_SAMPLES]]
        column = Column(column_id, at, letter(at), tidy(heading)[:MAX_NAME], samples)
        column.role = role_named(heading, self.part)
        is_spread = any(sheet.origin(row, at)[1] < at for row in self.region.head[-1:])
        if is_spread and column.role not in LISTS:
            column.heading = column.role = ""
        elif column.role in LISTS and lower.strip() and lower != heading:
            is_card = self._names.find(tidy(lower)) is not None
            if is_card or self._mostly(
                column, lambda c: is_mark(c) and self._names.find(c) is None
            ):
                column.card = tidy(lower)[:MAX_NAME]
        return column

    def _find_marks(self) -> None:
        # Beside a list of the needed cards, marks would only say the same again.
        if self.part != "yaku" or any(not column.card for column in self.of("all_of")):
            return
        for column in self._open():
            is_card = self._names.find(column.heading) is not None
            is_marked = self._mostly(column, lambda cell: is_mark(cell) and not cell.isdigit())
            if column.heading and (is_card or is_marked):
                column.role, column.card = "marks", column.heading

    def _settle_doubles(self) -> None:
        """Beside 数字, a column headed 番号 is only a serial number."""

        def rank(column: Column) -> int:
            return -1 if column.basis == "user" else likelihood(column.heading, self.part)

        for role in COLUMNS[self.part]:
            if role not in _SEVERAL and len(self.of(role)) > 1:
                first, *others = sorted(self.of(role), key=rank)
                if first.basis == others[0].basis == "user":
                    self.problems.append(Problem("deck-doubled-role", part=self.part, role=role))
                elif rank(first) == rank(others[0]):
                    self.problems.append(Problem("deck-doubled-column", value=first.heading))
                for column in others:
                    if column.basis != "user":
                        column.role = ""

    def _guess(self, column: Column, role: str) -> None:
        column.role, column.basis = role, "guess"
        if column.samples:
            details = {"part": self.part, "role": role, **described(column)}
            self.notes.append(Problem("deck-column-guessed", **details))

    def _fits(self, column: Column, role: str) -> bool:
        if role in VALUES:
            return self._mostly(column, lambda cell: meaning(role, cell))
        if role in LISTS:
            return self._mostly(column, self._lists_cards) or not column.samples
        if role in ("number", "points"):
            return self._mostly(column, lambda cell: number_in(cell) is not None)
        return True

    def _lists_cards(self, cell: str) -> bool:
        listed = self._names.listed(cell)
        return not self._names or len(listed.cards) >= max(len(listed.unknown), 1)

    def _guess_by_heading(self) -> None:
        taken = {column.role for column in self.all}
        for column in self._open():
            role = role_suggested(column.heading, self.part)
            is_free = role not in taken and (role in LISTS or not self.of(role))
            if role and is_free and self._fits(column, role):
                self._guess(column, role)

    def _guess_by_cells(self) -> None:
        for role in VALUES if self.part == "cards" else ():
            fitting = [column for column in self._open() if self._fits(column, role)]
            if len(fitting) != 1 or self.of(role):
                continue
            # A column of remarks may name an effect here and there.
            cells = self._cells[fitting[0].index]
            if role not in OPTIONAL or all(meaning(role, c) or says_nothing(c) for c in cells):
                self._guess(fitting[0], role)

    def _continue_lists(self) -> None:
        """Saved as CSV, a heading merged over several columns stands above the first alone."""
        for before, column in zip(self.all, self.all[1:], strict=False):
            goes_on = before.role in LISTS and before.index + 1 == column.index
            is_bare = _NO_HEADING.fullmatch(column.heading) and column in self._open()
            if goes_on and is_bare and self._fits(column, before.role):
                self._guess(column, before.role)

    def _pass_over_serial(self) -> None:
        """No. is a card's number only if nothing else can be."""
        for serial in self.of("number"):
            numbers = [number_in(cell) for cell in self._cells.get(serial.index, ())]
            numbers = [number for number in numbers if number is not None]
            if serial.basis == "user" or not heading_key(serial.heading).endswith(_SERIAL):
                continue
            counts_rows = len(set(numbers)) == len(numbers)
            rivals = [c for c in self._open() if self._mostly(c, _is_card_number)]
            named = [c for c in rivals if role_suggested(c.heading, self.part) == "number"]
            named = [c for c in named if not heading_key(c.heading).endswith(_SERIAL)]
            if named and counts_rows:
                serial.role = ""
                self._guess(named[0], "number")
            elif named or (rivals and counts_rows):
                details = {"serial": serial.heading, **described((named or rivals)[0])}
                self.notes.append(Problem("deck-serial-as-number", **details))

    def _check_missing(self) -> None:
        has_marks = any(column.card for column in self.all)
        is_corrected = any(column.basis == "user" for column in self.all)
        unknown = [
            c.heading for c in self._open() if c.heading and not role_named(c.heading, self.part)
        ]
        for role in COLUMNS[self.part]:
            if self.of(role) or (has_marks and role in LISTS):
                continue
            if role in LATER or (role == "all_of" and self.of("pattern")):
                continue
            names = {"english": role, "japanese": japanese(COLUMNS[self.part], role)}
            cutoff = 0.8 if role in OPTIONAL else 0.6
            if near := [cell for cell in unknown if guess(cell, names.values(), cutoff)["guess"]]:
                self.problems.append(Problem("deck-misspelt-column", value=near[0], **names))
            # Someone who has looked over the columns knows that there are no weaknesses.
            elif role not in OPTIONAL and not (role == "weakness" and is_corrected):
                self.problems.append(Problem("deck-missing-column", **names))


def described(column: Column) -> dict[str, str]:
    """A problem's details on which column it is about."""
    headed = "yes" if column.heading else "no"
    return {"letter": column.letter, "heading": column.heading, "headed": headed}


def _is_card_number(cell: str) -> bool:
    return (number := number_in(cell)) is not None and number <= MAX_NUMBER
