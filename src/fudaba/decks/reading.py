"""A deck from files or pasted cells. Every filled cell is used, or a note says that it was not."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path, PurePath

from fudaba.decks.bundles import MOST_BYTES, Album, Files, is_image, unpacked
from fudaba.decks.columns import Columns, Corrections
from fudaba.decks.delimited import read_delimited
from fudaba.decks.entries import Entries
from fudaba.decks.headings import Region, find_regions, part_named
from fudaba.decks.model import MAX_NAME, MAX_PICTURES, Deck
from fudaba.decks.names import CardNames
from fudaba.decks.sheets import MAX_BYTES, MAX_COLUMNS, SUFFIXES, Sheet, address
from fudaba.decks.tables import Table, TableReader
from fudaba.decks.unused import unused
from fudaba.decks.values import number_in
from fudaba.decks.vocabulary import COLUMNS, OPTIONAL, Part, japanese, meaning, shown, tidy
from fudaba.problems import Problem, system_cause

MAX_FILES = 8
MAX_LISTED = 500

File = tuple[str, bytes]
"""A name and its contents."""

_TEXT = (".csv", ".tsv", ".txt")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass
class Reading:
    """How some files were understood."""

    tables: dict[Part, Table] = field(default_factory=dict)
    unread: list[Problem] = field(default_factory=list)
    """What kept a file or a sheet from being read."""
    unused: list[Problem] = field(default_factory=list)
    album: Album = field(default_factory=Album)

    @cached_property
    def entries(self) -> Entries:
        return Entries(
            *(self.tables.get(part, Table(part)) for part in COLUMNS), back=self.album.back
        )

    @property
    def layout(self) -> list[Problem]:
        """What is wrong with the files themselves, which no change to a card or yaku mends."""
        return self.unread + [p for table in self.tables.values() for p in table.problems]

    @property
    def notes(self) -> list[Problem]:
        """What was guessed, and what was not used. None of it keeps the deck from being played."""
        guesses = [note for table in self.tables.values() for note in table.notes]
        notes = guesses + [doubt.located() for doubt in self.entries.doubts] + self.unused
        return _at_most(notes + self.album.notes)

    def deck(self) -> Deck:
        """Raises one `Problem` that lists every mistake by file, row and column."""
        absent = [_no_table(part, "absent") for part in COLUMNS if part not in self.tables]
        if absent:
            absent += [n for n in self.unused if n.details["problem"].code.endswith("hidden-sheet")]
        problems = ([] if self.unread else absent) + self.layout + self.entries.problems
        problems += [mistake.located() for mistake in self.entries.mistakes]
        if problems:
            raise all_at_once(problems)
        return self.entries.deck()


def read_deck(path: str | Path) -> Deck:
    """The deck in a folder with `cards.csv` and `yaku.csv`, or in a workbook with both sheets.

    Raises one `Problem` that lists every mistake by file, row and column. What was guessed or
    left unused is logged as warnings, and `fudaba deck check` puts it in words.
    """
    reading = read_path(path)
    deck = reading.deck()
    for note in reading.notes:
        logging.getLogger("fudaba.decks").warning(" ".join(map(str, note.details.values())))
    return deck


def read_files(files: Iterable[File]) -> Deck:
    """The deck alone, from files that are already in memory."""
    return read(files).deck()


def pasted(text: str, name: str) -> File:
    """Cells copied from a spreadsheet, as a file that messages call by this name."""
    return name, text.encode("utf-8-sig", "replace")


def read(
    files: Iterable[File], corrections: Corrections | None = None, card_names: Sequence[str] = ()
) -> Reading:
    """`card_names` help to understand a table of yaku that comes without its cards."""
    reading = Reading()
    loose = list(_unbundled(files, reading.unread))
    sheets = _sheets([file for file in loose if not is_image(file[0])], reading.unread)
    regions = {key: find_regions(sheet) for key, sheet in sheets.items() if not sheet.is_hidden}
    found: dict[Sheet, list[Table]] = {sheet: [] for sheet in sheets.values()}
    names = _names([{"name": name} for name in card_names])
    for part in COLUMNS:
        for key, region in _regions_of(part, sheets, regions, names):
            columns = Columns(region, key, corrections or {}, names)
            table = TableReader(columns, names).read()
            if not _is_headed(region, regions[key]) and not _is_corrected(table):
                table.problems = [table.within(_no_table(part, "headless"))]
                table.headings, table.rows = {}, []
            found[region.sheet].append(table)
            if not _join(table, reading):
                break
        if part == "cards" and part in reading.tables:
            names = _names([row.cells for row in reading.tables[part].rows])
    for sheet, tables in found.items():
        notes = unused(sheet, tables)
        reading.unused += [Problem("deck-in", file=sheet.label, problem=note) for note in notes]
    if "cards" in reading.tables:
        images = {name: partial(bytes, data) for name, data in loose if is_image(name)}
        reading.album.attach(reading.tables["cards"], images)
    return reading


def read_path(path: str | Path) -> Reading:
    """In a folder, likelier files are read first, and others only while a table is missing."""
    try:
        groups = _files_at(Path(path).expanduser())
        files: list[File] = []
        while groups:
            files += [(file.name, _start_of(file)) for file in groups.pop(0)[: MAX_FILES + 1]]
            reading = read(files)
            if reading.unread or len(reading.tables) == len(COLUMNS):
                break
        cards, beside = reading.tables.get("cards"), Path(path).expanduser()
        if cards and "image" in cards.headings and beside.suffix.lower() != ".zip":
            reading.album.attach(cards, _images_at(beside if beside.is_dir() else beside.parent))
    except OSError as error:
        where = shown(error.filename or path)
        raise Problem("deck-cannot-read", path=where, cause=system_cause(error)) from error
    others = (file for group in groups for file in group if file.suffix.lower() != ".txt")
    reading.unused += [
        Problem("deck-in", file=shown(file.name), problem=Problem("deck-unused-file"))
        for file in others
    ]
    return reading


def all_at_once(problems: list[Problem]) -> Problem:
    return Problem("deck-mistakes", count=len(problems), problems=_at_most(problems))


def _at_most(problems: list[Problem]) -> list[Problem]:
    more = len(problems) - MAX_LISTED
    return problems[:MAX_LISTED] + ([Problem("deck-more-mistakes", count=more)] if more > 0 else [])


def _unbundled(files: Iterable[File], unread: list[Problem]) -> Iterator[File]:
    for name, data in files:
        try:
            yield from (name.lower().endswith(".zip") and unpacked(data)) or [(name, data)]
        except Problem as problem:
            unread.append(Problem("deck-in", file=shown(name), problem=problem))


def _images_at(folder: Path) -> Files:
    """Beside the sheets, or one folder down."""
    found = [file for pattern in ("*/*", "*") for file in sorted(folder.glob(pattern))]
    return {f.name: partial(_start_of, f) for f in found if is_image(f.name) and f.is_file()}


def _sheets(files: Iterable[File], unread: list[Problem]) -> dict[str, Sheet]:
    """Each under a key that says which sheet of which file it is."""
    sheets: dict[str, Sheet] = {}
    for count, (name, data) in enumerate(files):
        if count == MAX_FILES:
            raise Problem("deck-too-many-files", high=MAX_FILES)
        try:
            sheets |= {f"{count}.{at}": s for at, s in enumerate(_open(shown(name), data))}
        except Problem as problem:
            unread.append(Problem("deck-in", file=shown(name), problem=problem))
    return sheets


def _open(file: str, data: bytes) -> list[Sheet]:
    if len(data) > MAX_BYTES:
        raise Problem("deck-too-large", megabytes=MAX_BYTES // 1_000_000)
    if not data.startswith(_WORKBOOK_STARTS):
        return [read_delimited(file, data)]
    from fudaba.decks.workbooks import read_workbook

    return read_workbook(file, data)


def _names(cards: list[dict[str, str]]) -> CardNames:
    rows = cards[: 2 * MAX_PICTURES]
    return CardNames([{k: tidy(cell)[:MAX_NAME] for k, cell in row.items()} for row in rows])


def _regions_of(
    part: Part, sheets: dict[str, Sheet], regions: dict[str, list[Region]], names: CardNames
) -> Iterator[tuple[str, Region]]:
    """Without known headings anywhere, a sheet that seems to be this part is offered whole."""
    headed = [(key, r) for key, found in regions.items() for r in found if r.part == part]
    # A table with nothing but 役名 and 点数 may be marks, or may be someone's sums.
    yield from [(key, region) for key, region in headed if region.is_certain] or headed
    for key, found in regions.items():
        sheet = sheets[key]
        if headed or found:
            continue
        named = part_named(sheet.title or PurePath(sheet.file).stem)
        if (named or _part_by_cells(sheet, names)) == part:
            first = next((at for at, row in enumerate(sheet.rows) if sum(map(bool, row)) > 1), 0)
            is_entry = any(
                number_in(cell) is not None for row in sheet.rows[first : first + 1] for cell in row
            )
            head = range(first, first + (bool(sheet.rows) and not is_entry))
            yield key, Region(sheet, part, head, len(sheet.rows), range(MAX_COLUMNS))
            return


def _part_by_cells(sheet: Sheet, names: CardNames) -> Part | None:
    rows = [
        row[:MAX_COLUMNS]
        for row in sheet.rows[:20]
        if any(number_in(c) is not None for c in row[:MAX_COLUMNS])
    ]
    if any(meaning("attribute", cell) and names.find(cell) is None for row in rows for cell in row):
        return "cards"
    if not names:
        return "yaku" if any(len(row) > 2 for row in rows) else None
    return "yaku" if any(names.listed(cell).cards for row in rows for cell in row) else None


def _is_headed(region: Region, headed: list[Region]) -> bool:
    return any(region is other for other in headed)


def _is_corrected(table: Table) -> bool:
    return any(column.basis == "user" for column in table.columns)


def _join(table: Table, reading: Reading) -> bool:
    """Add a table to the reading, unless it has another of the same part."""
    first = reading.tables.setdefault(table.part, table)
    if first is table:
        return True
    if first.label == table.label and _named(first) == _named(table):
        # The headings were repeated part of the way down.
        first.rows += table.rows
        first.problems += table.problems
        first.notes += table.notes
        return True
    both = {"first": first.label, "second": table.label}
    if first.label == table.label:
        both = {"first": _corner(first), "second": _corner(table)}
    reading.unread.append(Problem("deck-two-tables", part=table.part, **both))
    return False


def _corner(table: Table) -> str:
    return f"{table.label} {address((table.head.start, table.columns[0].index))}"


def _named(table: Table) -> set[str]:
    return {column.heading for column in table.columns if column.role and column.basis != "guess"}


def _no_table(part: Part, why: str) -> Problem:
    needed = [column for column in COLUMNS[part] if column not in OPTIONAL]
    in_japanese = [japanese(COLUMNS[part], column) for column in needed]
    return Problem(f"deck-table-{why}", part=part, english=needed, japanese=in_japanese)


def _files_at(path: Path) -> list[list[Path]]:
    """The files that may hold the deck, in groups, the likeliest first."""
    if not path.exists():
        raise Problem("deck-no-such-path", path=shown(path))
    if not path.is_dir():
        # cards.csv alone stands for its folder.
        is_half = path.suffix.lower() in _TEXT and part_named(path.stem)
        return _files_at(path.parent) if is_half else [[path]]
    groups: dict[int, list[Path]] = {}
    for file in sorted(path.iterdir()):
        suffix = file.suffix.lower()
        # Excel and macOS leave files of their own beside the real ones.
        if suffix in SUFFIXES and file.is_file() and not file.name.startswith(("~$", ".")):
            is_named = suffix in _TEXT and part_named(file.stem)
            rank = {".csv": 1, ".tsv": 1, ".xlsx": 2, ".xlsm": 2, ".ods": 3, ".xls": 4, ".txt": 5}
            groups.setdefault(0 if is_named else rank[suffix], []).append(file)
    if not groups:
        raise Problem("deck-no-files", path=shown(path))
    return [groups[rank] for rank in sorted(groups)]


def _start_of(file: Path) -> bytes:
    """Enough of a file to know that it is too large."""
    with file.open("rb") as opened:
        is_large = is_image(file.name) or file.suffix.lower() == ".zip"
        return opened.read((MOST_BYTES if is_large else MAX_BYTES) + 1)
