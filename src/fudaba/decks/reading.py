"""A deck from files: a folder of CSV, a workbook, or the same uploaded."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from fudaba.decks.entries import Entries
from fudaba.decks.model import Deck
from fudaba.decks.sheets import MAX_BYTES, Sheet, read_sheets
from fudaba.decks.tables import Table, count_headings, find_tables, part_named
from fudaba.decks.vocabulary import COLUMNS, OPTIONAL, Part, japanese, shown
from fudaba.problems import Problem

MAX_FILES = 8
MAX_LISTED = 500

File = tuple[str, bytes]
"""A name and its contents."""

_TEXT = (".csv", ".tsv", ".txt")
_WORKBOOK = (".xlsx", ".xlsm")


def read_deck(path: str | Path) -> Deck:
    """The deck in a folder with `cards.csv` and `yaku.csv`, or in a workbook with both sheets.

    Raises one `Problem` that lists every mistake by file, row and column.
    """
    try:
        files = [(file.name, _start_of(file)) for file in _files_at(Path(path).expanduser())]
    except OSError as error:
        where = shown(error.filename or path)
        raise Problem("deck-cannot-read", path=where, cause=error.strerror or "") from error
    return read_files(files)


def read_files(files: Iterable[File]) -> Deck:
    """As `read_deck`, for files that are already in memory."""
    return deck_from(*read_tables(files))


def deck_from(tables: dict[Part, Table], unread: list[Problem]) -> Deck:
    """The deck in what `read_tables` found."""
    problems = list(unread) or [_no_table(p, "absent") for p in COLUMNS if p not in tables]
    entries = Entries(*(tables.get(part, Table(part)) for part in COLUMNS))
    problems += [problem for table in tables.values() for problem in table.problems]
    problems += entries.problems + [mistake.located() for mistake in entries.mistakes]
    if problems:
        raise all_at_once(problems)
    return entries.deck()


def all_at_once(problems: list[Problem]) -> Problem:
    listed = problems[:MAX_LISTED]
    if len(problems) > MAX_LISTED:
        listed.append(Problem("deck-more-mistakes", count=len(problems) - MAX_LISTED))
    return Problem("deck-mistakes", count=len(problems), problems=listed)


def read_tables(files: Iterable[File]) -> tuple[dict[Part, Table], list[Problem]]:
    """The tables that the files hold, and what kept a file or a sheet from being read."""
    tables: dict[Part, Table] = {}
    problems = []
    for count, (name, data) in enumerate(files):
        if count == MAX_FILES:
            raise Problem("deck-too-many-files", high=MAX_FILES)
        file = shown(name)
        try:
            sheets = read_sheets(file, data, count_headings)
        except Problem as problem:
            problems.append(Problem("deck-in", file=file, problem=problem))
            continue
        for sheet in sheets:
            problems += _gather(sheet, tables)
    return tables, problems


def _gather(sheet: Sheet, tables: dict[Part, Table]) -> Iterator[Problem]:
    found = False
    for table in find_tables(sheet):
        found = True
        first = tables.setdefault(table.part, table)
        if first is table:
            continue
        if (first.label, first.headings) == (table.label, table.headings):
            # The headings were repeated part of the way down.
            first.rows += table.rows
            first.problems += table.problems
        else:
            yield Problem("deck-two-tables", part=table.part, first=first.label, second=table.label)
            return
    # Any other sheet of a workbook may be notes.
    if not found and (part := part_named(sheet.title or PurePath(sheet.file).stem)):
        yield Problem("deck-in", file=sheet.label, problem=_no_table(part, "headless"))


def _no_table(part: Part, why: str) -> Problem:
    needed = [column for column in COLUMNS[part] if column not in OPTIONAL]
    in_japanese = [japanese(COLUMNS[part], column) for column in needed]
    return Problem(f"deck-table-{why}", part=part, english=needed, japanese=in_japanese)


def _files_at(path: Path) -> list[Path]:
    if not path.exists():
        raise Problem("deck-no-such-path", path=shown(path))
    if not path.is_dir():
        # cards.csv alone stands for its folder.
        is_half = path.suffix.lower() in _TEXT and part_named(path.stem)
        return _files_at(path.parent) if is_half else [path]
    # Excel and macOS leave files of their own beside the real ones.
    files = [
        f for f in sorted(path.iterdir()) if f.is_file() and not f.name.startswith(("~$", "."))
    ]
    texts = [file for file in files if file.suffix.lower() in _TEXT]
    named = [file for file in texts if part_named(file.stem)]
    if len(named) >= len(COLUMNS):
        return named
    workbooks = [file for file in files if file.suffix.lower() in _WORKBOOK]
    if found := named + [f for f in texts if f not in named and f.suffix != ".txt"] or workbooks:
        return found[: MAX_FILES + 1]
    raise Problem("deck-no-files", path=shown(path))


def _start_of(file: Path) -> bytes:
    """Enough of a file to know that it is too large."""
    with file.open("rb") as opened:
        return opened.read(MAX_BYTES + 1)
