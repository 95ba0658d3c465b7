"""A file's bytes as rows of text, whatever saved them: a workbook, or CSV in any usual form."""

import codecs
import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass

from fudaba.decks.vocabulary import shown
from fudaba.problems import Problem

MAX_BYTES = 1_000_000
MAX_UNPACKED = 8_000_000
MAX_SHEETS = 20
MAX_ROWS = 5_000
MAX_COLUMNS = 100

Rows = list[list[str]]

FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
"""Text that a spreadsheet would run. In CSV it is kept behind one more apostrophe."""

_SEPARATORS = ",\t;|，、"
_MOST_TAGS = 300_000
_HEADER_WITHIN = 20_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What bytes turn into when they are read in the wrong one of the older encodings.
_GARBLED = re.compile(
    r"[\x80-\x9f\ue000-\uf8ff\uff61-\uff9f]|[A-Za-z][\u4e00-\u9fff]|[\u4e00-\u9fff][a-z]"
)
_NOT_WESTERN = re.compile(r"[^\x00-\x7f]{4}")


@dataclass(frozen=True)
class Sheet:
    file: str
    title: str
    """Its tab in a workbook, and empty for CSV."""
    rows: Rows

    @property
    def label(self) -> str:
        return f"{self.file} [{shown(self.title)}]" if self.title else self.file


def read_sheets(file: str, data: bytes, headings: Callable[[list[str]], int]) -> list[Sheet]:
    """`headings` counts the column names in a row, which tells one separator from another."""
    if len(data) > MAX_BYTES:
        raise Problem("deck-too-large", megabytes=MAX_BYTES // 1_000_000)
    if data.startswith(b"PK\x03\x04"):
        return _workbook(file, data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Problem("deck-old-workbook")
    text = _decode(data).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    if not text.strip():
        raise Problem("deck-empty-file")
    top = text[:_HEADER_WITHIN]
    separator = max(_SEPARATORS, key=lambda s: max(map(headings, _split(top, s)[:50]), default=0))
    rows = _split(text, separator)
    while rows and not any(rows[-1]):
        rows.pop()
    if len(rows) > MAX_ROWS:
        raise Problem("deck-too-many-rows", high=MAX_ROWS)
    return [Sheet(file, "", [[_unguarded(cell) for cell in row[:MAX_COLUMNS]] for row in rows])]


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if FORMULA.match(cell) else cell


def _split(text: str, separator: str) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows: Rows = []
    try:
        rows.extend(reader)
    except csv.Error:
        raise Problem("deck-open-quote", row=len(rows) + 1) from None
    return rows


def _decode(data: bytes) -> str:
    for encoding in _certain_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    readings = []
    # Excel's "Shift_JIS" is CP932, which has 髙, Ⅲ and ㎝.
    for encoding in ("cp932", "euc_jis_2004", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if encoding != "cp1252" or not _NOT_WESTERN.search(text):
            readings.append(text)
    if not readings:
        raise Problem("deck-encoding")
    return min(readings, key=lambda text: len(_GARBLED.findall(text)))


def _certain_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 20:
        return ["utf-16-le" if odd > even else "utf-16-be"]
    return ["iso2022_jp_ext", "utf-8"] if b"\x1b$" in data else ["utf-8"]


def _workbook(file: str, data: bytes) -> list[Sheet]:
    import warnings

    from openpyxl import load_workbook

    try:
        _check_package(data)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    # A file's own idea of its size may be a million rows, or one.
                    cells = sheet.iter_rows(1, MAX_ROWS, 1, MAX_COLUMNS, values_only=True)
                    sheets.append(Sheet(file, sheet.title, [_texts(row) for row in cells]))
            return sheets
    except Problem:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each raise their own kinds
        raise Problem("deck-damaged-workbook") from error


def _check_package(data: bytes) -> None:
    """Refuse what would be slow to open, before openpyxl sees it."""
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = package.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise Problem("deck-unpacks-too-large", megabytes=MAX_UNPACKED // 1_000_000)
        if "[Content_Types].xml" not in package.namelist():
            raise Problem("deck-not-a-workbook")
        sheets = tags = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Problem("deck-damaged-workbook")
            with package.open(part) as opened:
                xml = opened.read(part.file_size).replace(b"\0", b"")
            if b"<!ENTITY" in xml:
                raise Problem("deck-damaged-workbook")
            sheets += len(re.findall(rb"[<:]sheet\s", xml))
            tags += xml.count(b"<")
        if tags > _MOST_TAGS:
            raise Problem("deck-too-many-cells")
        if sheets > MAX_SHEETS:
            raise Problem("deck-too-many-sheets", high=MAX_SHEETS)


def _texts(row: tuple[object, ...]) -> list[str]:
    if row.count(None) == len(row):
        return []
    return ["" if value is None else str(value) for value in row]
