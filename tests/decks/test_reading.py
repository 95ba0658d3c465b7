"""Files as people save them give the same deck, or say what is wrong and where."""

import csv
import io
import unicodedata
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace
from openpyxl import Workbook, load_workbook

import fudaba.decks
from fudaba.decks import Deck, default_deck, read_deck
from fudaba.decks.reading import read_files
from fudaba.problems import Problem
from fudaba.text import LANGUAGES, explain

SAMPLES = Path(__file__).with_name("as_typed")
CLEAN = Path(fudaba.decks.__file__).with_name("default")
CARDS, YAKU = ((CLEAN / f"{part}.csv").read_text("utf-8") for part in ("cards", "yaku"))


def read(cards=CARDS, yaku=YAKU, encoding="utf-8"):
    return read_files([("cards.csv", cards.encode(encoding)), ("yaku.csv", yaku.encode(encoding))])


def refusal(work, *args, **kwargs):
    """The lines of the English message, after making sure that there is a Japanese one."""
    with pytest.raises(Problem) as caught:
        work(*args, **kwargs)
    words = {lang: explain(caught.value, lang).splitlines() for lang in LANGUAGES}
    assert len(words["ja"]) == len(words["en"])
    return words["en"][1:] or words["en"]


def rewritten(text, change=lambda rows: rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(list(csv.reader(io.StringIO(text)))))
    return out.getvalue()


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in csv.reader(io.StringIO(rows)):
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def with_part(package, name, change):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(package)) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return out.getvalue()


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


def test_the_default_deck_keeps_the_digest_that_links_know_it_by():
    deck = default_deck()
    assert (len(deck.cards), len(deck.yaku), deck.digest()) == (16, 24, "c33ec20e249c429fe105")


@pytest.mark.parametrize("sample", ["by-hand", "by-hand/yaku.csv", "workbook.xlsx"])
def test_samples_give_the_default_deck(sample):
    assert read_deck(SAMPLES / sample) == default_deck()


def test_excels_japanese_csv_gives_it_without_english_names():
    deck = default_deck()
    cards, yaku = (tuple(replace(e, english="") for e in part) for part in (deck.cards, deck.yaku))
    assert read_deck(SAMPLES / "excel-cp932") == Deck(cards, yaku)


def test_every_mistake_is_reported_at_once_with_its_place():
    first, second = refusal(read_deck, SAMPLES / "two-mistakes")
    assert first.startswith("cards.csv, row 7, column attribute: “星”")
    assert second == (
        "yaku.csv, row 4, column all_of: There is no card “坂本竜馬”. Did you mean “坂本龍馬”?"
    )


FORMS = {
    "old Mac line ends": lambda t: t.replace("\n", "\r"),
    "semicolons": lambda t: rewritten(t, delimiter=";"),
    "tabs": lambda t: rewritten(t, delimiter="\t"),
    "full-width commas": lambda t: t.replace(",", "，"),
    "all quoted": lambda t: rewritten(t, quoting=csv.QUOTE_ALL),
    "spaces after commas": lambda t: t.replace(",", ", "),
    "columns reversed": lambda t: rewritten(t, lambda rows: [row[::-1] for row in rows]),
    "a serial number": lambda t: rewritten(
        t, lambda rows: [[at or "No.", *row] for at, row in enumerate(rows)]
    ),
    "an absurd count": lambda t: rewritten(
        t, lambda rows: [[*row, 10**12 if at else "枚数"] for at, row in enumerate(rows)]
    ),
    "capitals": lambda t: rewritten(t, lambda rows: [[c.upper() for c in rows[0]], *rows[1:]]),
    "full-width headings": lambda t: rewritten(
        t, lambda rows: [[f"{full_width(c)}（必須）" for c in rows[0]], *rows[1:]]
    ),
    "titles": lambda t: "sep=,\nOur deck, 2nd printing\n\n" + t,
    "empty rows": lambda t: t.replace("\n", "\n,,,\n \n"),
    "headings repeated": lambda t: t + t.partition("\n")[0],
    "a remark": lambda t: t + "※ 第2版より\n",
    "a code fence": lambda t: f"```csv\n{t}```\n",
    "a Markdown table": lambda t: rewritten(
        t, lambda rows: [rows[0], ["---"] * len(rows[0]), *rows[1:]], delimiter="|"
    ),
    "decomposed accents": lambda t: unicodedata.normalize("NFD", t),
    "lists by 、": lambda t: t.replace("/", "、"),
    "lists by ・": lambda t: t.replace("/", "・"),
    "lists by spaces": lambda t: t.replace("/", "　"),
    "dashes for nothing": lambda t: t.replace(",,", ",-,"),
}


@pytest.mark.parametrize("form", FORMS)
def test_other_forms_give_the_same_deck(form):
    assert read(FORMS[form](CARDS), FORMS[form](YAKU)) == default_deck()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_encodings(encoding):
    assert read(encoding=encoding) == default_deck()


def small(*names):
    return "name,kind,attribute,number\n" + "".join(f'"{n}",person,snow,1\n' for n in names)


NO_YAKU = "name,points,all_of,weakness\n"


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp932", ["髙杉", "Ⅲ世", "5㎝", "ｻｶﾓﾄ"]),
        ("euc_jp", ["高杉", "坂本", "おりょう", "グラバー"]),
        ("iso2022_jp", ["高杉", "坂本", "おりょう", "グラバー"]),
        ("cp1252", ["Renée", "Léon", "Müller", "Glover"]),
        ("utf-8", ["𠮷田", "\ufa19戸", "👩‍💻", "Ａ　Ｂ"]),
    ],
)
def test_names_are_kept_as_typed(encoding, names):
    assert [card.name for card in read(small(*names), NO_YAKU, encoding).cards] == names


def test_a_name_may_hold_a_separator_and_a_list_may_span_columns():
    cards = small("ジョン・万次郎", "A/B", "C", "D")
    yaku = "役名,点数,必須1,必須2,弱点\n役甲,50,ジョン・万次郎・C,A/B,なし\n"
    (found,) = read(cards, yaku).yaku
    assert (found.all_of, found.weakness) == ((0, 2, 1), ())


def test_both_tables_may_share_a_sheet_and_other_sheets_are_left():
    data = workbook(notes="bought in Kyoto", deck=f"{CARDS}\n役一覧\n{YAKU}合計,,,6490")
    assert read_files([("deck.xlsx", data)]) == default_deck()


@pytest.mark.parametrize("typed", ['"1,000"', "１０００点", "1 000", "1000.0", "1.00E+03"])
def test_ways_to_write_a_thousand(typed):
    assert read(yaku=YAKU.replace(",1000,", f",{typed},")) == default_deck()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (",1000,", ",1.000,", "row 25, column points: “1.000” could mean 1 or 1000"),
        (",1000,", ",1,000,", "row 25: The row has more cells than the 7 headings"),
        (",1000,", ",-5,", "“-5” is not a whole number"),
        (",1000,", ",9e99,", "“9e99” is not a whole number"),
        (",1000,", ",,", "row 25, column points: This needs filling in"),
        ("師弟", "#REF!", "the spreadsheet error #REF!"),
        ("師弟", "奇兵隊", "row 3, column name: “奇兵隊” is already the name in row 2"),
        ("師弟", "あ" * 61, "61 characters"),
        ("師弟", "a" + "\u0301\u0316" * 60_000, "the limit is 60"),
        ("藤堂平助", "a" + "\u0301\u0316" * 6_000, "There is no card"),
        ("師弟", "師\ufffd", "was lost"),
        ("師弟", '"師弟', 'A quotation mark (") in row 3 is never closed'),
        ("高杉晋作/長州藩", "", "A yaku needs at least one card"),
        ("one_of", "one_off", "Did you mean “one_of”"),
        ("weakness", "memo", "There is no column headed “weakness”"),
        ("reading", "points", "Two columns are headed “points”"),
        (YAKU.partition("\n")[0], "", "yaku.csv: No row holds the headings"),
        (YAKU, "", "yaku.csv: The file is empty"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_wrong_or_ambiguous_is_named(old, new, cause):
    assert cause in refusal(read, yaku=YAKU.replace(old, new))[0]


def test_one_cause_is_not_reported_as_a_hundred():
    assert len(refusal(read, cards=CARDS.replace("name", "memo", 1))) == 1
    assert len(refusal(read, cards="")) == 1


def test_a_missing_or_doubled_table_is_named():
    cards = ("cards.csv", CARDS.encode())
    assert "There is no table of yaku" in refusal(read_files, [cards])[0]
    both = ("deck.xlsx", workbook(a=CARDS, b=YAKU))
    assert "in cards.csv and in deck.xlsx [a]" in refusal(read_files, [cards, both])[0]


def test_folders(tmp_path):
    assert "There is no file or folder" in refusal(read_deck, tmp_path / "lost")[0]
    assert "has neither" in refusal(read_deck, tmp_path)[0]
    (tmp_path / "うちの札 (2).CSV").write_text(CARDS, "utf-8")
    (tmp_path / "役.csv").write_text(YAKU, "utf-8")
    (tmp_path / "._役.csv").write_bytes(b"\0\5\x16\7")
    assert read_deck(tmp_path) == default_deck()


def test_limits_on_size():
    assert len(read(small(*range(64)), NO_YAKU).cards) == 64
    assert "4 to 64 cards, and this one has 65" in refusal(read, small(*range(65)), NO_YAKU)[0]
    many = [f"y{n},50,小娘,\n" for n in range(501)]
    assert len(read(yaku=NO_YAKU + "".join(many[1:])).yaku) == 500
    assert "at most 500 yaku" in refusal(read, yaku=NO_YAKU + "".join(many))[0]
    assert "limit of 1 MB" in refusal(read, yaku=YAKU + " " * 1_000_000)[0]


SHEET = "xl/worksheets/sheet2.xml"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 9_000_000, "unpacks to more than the limit of 8 MB"),
        (lambda xml: xml.replace(b"</row>", b"<c/>" * 20_000 + b"</row>"), "far more cells"),
        (lambda xml: b'<!DOCTYPE w [<!ENTITY a "a">]>' + xml, "damaged"),
        (lambda xml: xml[: len(xml) // 2], "damaged"),
    ],
)
def test_unreasonable_workbooks_are_refused(change, cause):
    data = with_part(workbook(a=CARDS, b=YAKU), SHEET, change)
    assert cause in refusal(read_files, [("deck.xlsx", data)])[0]


@pytest.mark.parametrize("size", [b"A1:XFD1048576", b"A1:A1"])
def test_a_sheets_stated_size_is_not_obeyed(size):
    package = workbook(a=CARDS, b=YAKU)
    data = with_part(package, SHEET, lambda xml: xml.replace(b"A1:H17", size))
    assert load_workbook(io.BytesIO(data), read_only=True)["a"].max_row != 17
    assert read_files([("deck.xlsx", data)]) == default_deck()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"\xd0\xcf\x11\xe0rest", "old .xls"), (b"\x81\xff\x8d\x8f\x90", "encoding")],
)
def test_other_kinds_of_file_are_named(data, cause):
    assert cause in refusal(read_files, [("deck.xls", data)])[0]
