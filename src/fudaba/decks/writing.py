"""A deck as files that Excel opens properly and that read back the same."""

import csv
import io
from pathlib import Path

from fudaba.decks.bundles import BACKS, packed
from fudaba.decks.images import Images
from fudaba.decks.inventing import effect_in_japanese, pattern_in_japanese
from fudaba.decks.model import Card, Deck, Yaku
from fudaba.decks.names import BETWEEN_NAMES
from fudaba.decks.sheets import FORMULA
from fudaba.decks.steps import invented_name
from fudaba.decks.vocabulary import (
    COLUMNS,
    LATER,
    LISTS,
    PARTS,
    PATTERNS,
    VALUES,
    Part,
    japanese,
    shown,
)
from fudaba.problems import Problem, system_cause

Cell = str | int


def write_deck(
    deck: Deck,
    path: Path,
    *,
    in_japanese: bool,
    replace: bool = False,
    images: Images | None = None,
) -> list[Path]:
    """A workbook or a zip if the path ends so, else a folder of CSV. Returns the files written."""
    beside = _image_files(deck, images or {})
    if path.suffix.lower() == ".zip":
        files = {path: as_bundle(deck, images or {}, in_japanese=in_japanese)}
    elif path.suffix.lower() == ".xlsx":
        files = {path: as_workbook(deck, in_japanese=in_japanese)}
        files |= {path.parent / name: image for name, image in beside.items()}
    elif path.suffix.lower() in (".csv", ".tsv", ".xls", ".xlsm", ".ods"):
        raise Problem("deck-export-as", path=shown(path))
    else:
        files = {path / f"{p}.csv": as_csv(deck, p, in_japanese=in_japanese) for p in COLUMNS}
        files |= {path / name: image for name, image in beside.items()}
    try:
        for file in files:
            if not replace and file.exists():
                raise Problem("deck-file-exists", path=shown(file))
        for file, data in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
    except OSError as error:
        raise Problem("deck-cannot-write", path=shown(path), cause=system_cause(error)) from error
    return list(files)


def as_bundle(deck: Deck, images: Images, *, in_japanese: bool) -> bytes:
    sheets = {f"{part}.csv": as_csv(deck, part, in_japanese=in_japanese) for part in COLUMNS}
    return packed(sheets | _image_files(deck, images))


def _image_files(deck: Deck, images: Images) -> dict[str, bytes]:
    files = {f"images/{card.image}.jpg": card.image for card in deck.cards}
    files[f"images/{BACKS[0]}.{deck.back}.jpg"] = deck.back
    return {name: images[image] for name, image in files.items() if image in images}


def as_csv(deck: Deck, part: Part, *, in_japanese: bool) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if FORMULA.match(str(cell)) else cell for cell in row]
        for row in _rows(deck, part, in_japanese)
    )
    # Without the byte-order mark, Excel reads UTF-8 as the system's code page.
    return text.getvalue().encode("utf-8-sig")


def as_workbook(deck: Deck, *, in_japanese: bool) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.active)
    for part in COLUMNS:
        sheet = book.create_sheet(japanese(PARTS, part) if in_japanese else part)
        for row in _rows(deck, part, in_japanese):
            sheet.append([None if cell == "" else cell for cell in row])
        sheet.freeze_panes = "B2"
        for column in sheet.columns:
            column[0].font = Font(bold=True)
            widest = max(len(str(cell.value or "").encode("cp932", "replace")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(widest + 3, 70)
            for cell in column:
                if isinstance(cell.value, str):
                    # Text stays text, also after it is edited.
                    cell.data_type, cell.number_format = "s", "@"
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _rows(deck: Deck, part: Part, in_japanese: bool) -> list[list[Cell]]:
    entries, columns = getattr(deck, part), COLUMNS[part]
    # Images beside a sheet are looked for only if it has their column, and the back is one.
    kept = ("image",) if deck.back else ()
    columns = {
        column: words
        for column, words in columns.items()
        if column not in LATER or column in kept or any(getattr(entry, column) for entry in entries)
    }
    # No name holds a line break, so that parts names which hold a separator themselves.
    between = "\n" if any(BETWEEN_NAMES.search(card.name) for card in deck.cards) else "/"

    def cell(entry: Card | Yaku, column: str) -> Cell:
        value = getattr(entry, column)
        if column in LISTS:
            return between.join(deck.cards[card].name for card in value)
        if column == "image":
            return f"{value}.jpg" if value else ""
        if column == "framed":
            return ("あり" if in_japanese else "yes") if value else ""
        if value and column in PATTERNS and in_japanese:
            return pattern_in_japanese(value)
        if value and column == "effect" and invented_name(value):
            return effect_in_japanese(value) if in_japanese else str(value)
        if value and column in VALUES and in_japanese:
            return japanese(VALUES[column], value)
        return "" if value is None else value

    head: list[Cell] = [japanese(columns, c) if in_japanese else c for c in columns]
    return [head, *([cell(entry, column) for column in columns] for entry in entries)]
