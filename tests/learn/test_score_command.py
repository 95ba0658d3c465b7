"""`fudaba score`."""

import json

import pytest
from msgspec.structs import replace

from fudaba.decks import Deck
from fudaba.decks.writing import write_deck
from tests.support.cli import run_fudaba
from tests.support.tables import DECK

ALLIANCE = "桂小五郎,大久保利通,坂本龍馬,中岡慎太郎,小娘"
THIEF = "新選組,岡田以蔵,長州藩,藤堂平助,乾退助"
BUTA = "寺田屋逗留組,岡田以蔵,長州藩,藤堂平助,乾退助"


def run(capsys, *args):
    return run_fudaba(capsys, "score", *args, "--lang", "en")


def scored(capsys, *args):
    code, out, err = run(capsys, *args, "--json")
    assert (code, err) == (0, "")
    return json.loads(out)


def test_each_declares_as_well_as_possible(capsys):
    assert scored(capsys, ALLIANCE, BUTA) == {
        "scores": [130, 13],
        "winner": 0,
        "yaku": ["薩長同盟", None],
        "robbed": [False, False],
    }
    assert scored(capsys, THIEF, ALLIANCE)["scores"] == [60, 0]
    assert scored(capsys, THIEF, ALLIANCE, "--rule", "weakness=false")["scores"] == [13, 130]


def test_a_bonus_card_and_further_cards_raise_a_yaku(capsys):
    rules = ["--rule", "extras=add", "--rule", "bonus=double"]
    assert scored(capsys, ALLIANCE, BUTA, *rules)["scores"] == [150, 13]
    assert scored(capsys, ALLIANCE, BUTA, *rules, "--bonus", "the girl")["scores"] == [300, 13]
    halved = scored(capsys, ALLIANCE, THIEF, *rules, "--bonus", "小娘", "--rule", "half_steal=on")
    assert (halved["scores"], halved["winner"]) == ([150, 150], 0)


def test_names_are_read_as_people_type_them(capsys):
    typed = " katsura kogoro、ｵｵｸﾎﾞﾄｼﾐﾁ，さかもと　りょうま, NAKAOKA SHINTARŌ,［小娘］,"
    assert scored(capsys, typed, BUTA)["scores"] == [130, 13]


def test_a_name_may_hold_a_comma(tmp_path, capsys):
    cards = [replace(face, name="小娘,姫") if face.name == "小娘" else face for face in DECK.cards]
    write_deck(Deck(tuple(cards)), tmp_path / "deck.xlsx", in_japanese=True, replace=False)
    deck = ["--deck", str(tmp_path / "deck.xlsx")]
    assert scored(capsys, ALLIANCE + ",姫", BUTA, *deck)["scores"] == [30, 13]


def test_two_sets_allow_two_copies(capsys):
    assert scored(capsys, BUTA, BUTA, "--rule", "sets=2")["winner"] is None


def test_the_text_shows_the_arithmetic(capsys):
    lines = [line.strip() for line in run(capsys, THIEF, ALLIANCE)[1].splitlines()]
    assert "+60  Shinsengumi steals Ōmiya" in lines
    assert lines[-1] == "Hand 1 wins, 60 to 0"


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (
            [ALLIANCE.replace("龍馬", "竜馬"), BUTA],
            "Hand 1: this deck has no card called “坂本竜馬”. Did you mean “坂本龍馬”?",
        ),
        ([BUTA, "ryoma"], "Did you mean “Sakamoto Ryōma”?"),
        ([BUTA, "小娘"], "Hand 2 has 1 card."),
        (["", BUTA], "Hand 1 has 0 cards."),
        ([BUTA, THIEF], "“岡田以蔵” appears 2 times, but one set has only one."),
        ([ALLIANCE, BUTA, "--bonus", "小娘"], "needs --rule bonus=add"),
        ([ALLIANCE, BUTA, "--rule", "bonus=add", "--bonus", "小娘さん"], "Did you mean “小娘”?"),
    ],
)
def test_bad_input_is_one_clear_message(args, words, capsys):
    code, out, err = run(capsys, *args, "--json")
    assert (code, out, len(err.splitlines())) == (1, "", 1)
    assert words in err
