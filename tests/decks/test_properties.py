"""Whatever goes in, a deck or a message comes out, and what is exported reads back the same."""

import contextlib
import csv
import io
import zipfile

from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from fudaba.decks import ATTRIBUTES, EFFECTS, Card, Deck, Yaku, default_deck
from fudaba.decks.model import name_key
from fudaba.decks.reading import read_files
from fudaba.decks.review import review
from fudaba.decks.vocabulary import COLUMNS, tidy, unbracketed
from fudaba.decks.writing import as_csv, as_workbook
from fudaba.problems import Problem
from fudaba.text import LANGUAGES, explain

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
FILES = {f"{part}.csv": as_csv(default_deck(), part, in_japanese=False) for part in COLUMNS}
AWKWARD = [
    *("=1+1", "+81", "-x", "@a", "＝Ａ１", "'=1", "''", "a,b", 'a"b', "a/b", "a", "b", "007"),
    *("なし", "-", "合計", "name", "group", "役", "#1", "※", "<b>x</b>", "{ $x }", "𠮷", "a b"),
]


def answers(files):
    try:
        problems = [caution.problem for caution in review(read_files(files))]
    except Problem as problem:
        problems = [problem]
    for problem in problems:
        for lang in LANGUAGES:
            assert explain(problem, lang).encode()


@st.composite
def damaged(draw, data):
    pieces = st.sampled_from([b'"', b",", b"\n", b"\0", b"/", b"name", b"9" * 5000, b"\xff"])
    for _ in range(draw(st.integers(1, 5))):
        at = draw(st.integers(0, len(data)))
        data = (
            data[:at] + draw(pieces | st.binary(max_size=8)) + data[at + draw(st.integers(0, 9)) :]
        )
    return data


@seeded
@given(st.text(max_size=9), st.binary(max_size=200) | st.text().map(str.encode))
def test_any_bytes(name, data):
    answers([(name, data)])


@seeded
@given(st.data(), st.sampled_from(list(FILES)))
def test_damaged_csv(data, name):
    answers({**FILES, name: data.draw(damaged(FILES[name]))}.items())


@seeded
@given(st.sampled_from(list(FILES)), st.integers(0, 16), st.integers(0, 6), st.text())
def test_any_text_in_any_cell(name, row, column, text):
    rows = list(csv.reader(io.StringIO(FILES[name].decode())))
    rows[row][column] = text
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    answers({**FILES, name: out.getvalue().encode()}.items())


with zipfile.ZipFile(io.BytesIO(as_workbook(default_deck(), in_japanese=True))) as package:
    PARTS = {name: package.read(name) for name in package.namelist() if "docProps" not in name}


@settings(seeded, max_examples=40)
@given(st.data(), st.sampled_from(sorted(PARTS)))
def test_damaged_workbook(data, name):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as new:
        for part, content in {**PARTS, name: data.draw(damaged(PARTS[name]))}.items():
            new.writestr(part, content)
    answers([("deck.xlsx", out.getvalue())])


names = (st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=8).map(tidy)).filter(
    lambda name: name_key(name) and name == unbracketed(name) and "\ufffd" not in name
)


@st.composite
def decks(draw):
    def distinct(least):
        return draw(st.lists(names, min_size=least, max_size=6, unique_by=name_key))

    cards = tuple(
        Card(
            name=name,
            english=draw(st.just("") | names),
            kind=draw(st.sampled_from(["person", "group", "heroine"])),
            attribute=draw(st.sampled_from(ATTRIBUTES)),
            number=draw(st.integers(0, 999)),
            effect=draw(st.sampled_from([None, *EFFECTS])),
        )
        for name in distinct(4)
    )
    ids = st.integers(0, len(cards) - 1)
    some = st.lists(ids, max_size=3, unique=True).map(tuple)
    needed = st.lists(ids, min_size=1, max_size=5).map(tuple)
    yaku = tuple(
        Yaku(
            name=name,
            points=draw(st.integers(0, 10**6)),
            all_of=draw(needed),
            one_of=draw(some),
            weakness=draw(some),
        )
        for name in distinct(0)
    )
    return Deck(cards, yaku)


@seeded
@given(decks(), st.booleans())
def test_csv_reads_back_and_holds_no_formula(deck, in_japanese):
    files = [(f"{part}.csv", as_csv(deck, part, in_japanese=in_japanese)) for part in COLUMNS]
    assert read_files(files) == deck
    for _, data in files:
        assert data.startswith(b"\xef\xbb\xbf")
        cells = [cell for row in csv.reader(io.StringIO(data.decode())) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝＋－＠"))]


@settings(seeded, max_examples=25)
@given(decks(), st.booleans())
def test_a_workbook_reads_back_and_holds_no_formula(deck, in_japanese):
    data = as_workbook(deck, in_japanese=in_japanese)
    assert read_files([("deck.xlsx", data)]) == deck
    with contextlib.closing(load_workbook(io.BytesIO(data))) as book:
        assert {cell.data_type for sheet in book for row in sheet for cell in row} <= {"s", "n"}
