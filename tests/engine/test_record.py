import json

import pytest
from msgspec.structs import replace

from fudaba.engine import Action, Record
from fudaba.engine.match import replay
from fudaba.games import GAMES
from fudaba.problems import Illegal, Problem
from fudaba.text import explain
from tests.support.tables import new_match, played_out

GAME = GAMES["shichu"]
RECORD = played_out(GAME, GAME.setup(), 1).record(["龍馬", "Sōji"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_survives_an_editor(encoding):
    text = json.dumps(json.loads(RECORD.encode()), indent=2, ensure_ascii=False)
    assert Record.decode(text.replace("\n", "\r\n").encode(encoding)) == RECORD


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "damaged"),
        (b"\xff\x00", "damaged"),
        (RECORD.encode()[:-9], "damaged"),
        (b'{"x":' + b"[" * 100_000, "damaged"),
        (b'{"format": 3, "anything": "else"}', "newer"),
        (b" " * 16_000_001, "too-large"),
    ],
    ids=["empty", "binary", "cut", "nested", "newer", "large"],
)
def test_an_unreadable_record_says_why(data, code):
    with pytest.raises(Problem, match=f"engine-record-{code}"):
        Record.decode(data)


@pytest.mark.parametrize(
    ("data", "japanese", "english"),
    [
        (b" \n", "中身が空です", "it is empty"),
        (RECORD.encode()[:-9], "途中で切れています", "cut short"),
        (RECORD.encode().partition("馬".encode())[0][:-1], "途中で切れています", "cut short"),
        (b"%PDF-1.7\xe2\xe3", "別の形式", "another format"),
        ("名前,点数".encode(), "別の形式", "another format"),
        (b"[1, 2]", "別の形式", "another format"),
        (b'{"name": "other"}', "別の形式", "another format"),
        (b'{"format": 1}', "項目「game」がありません", "“game” is missing"),
        (RECORD.encode().replace(b'"seed":"1"', b'"seed":1'), "「seed」の値", "“seed” has a wrong"),
    ],
    ids=["empty", "cut", "cut-in-a-kanji", "pdf", "csv", "list", "other", "missing", "wrong"],
)
def test_the_cause_is_in_the_readers_language(data, japanese, english):
    with pytest.raises(Problem) as refusal:
        Record.decode(data)
    assert japanese in explain(refusal.value, "ja")
    assert english in explain(refusal.value, "en")


@pytest.mark.parametrize(
    "change",
    [
        {"seed": "2"},
        {"steps": RECORD.steps[1:]},
        {"steps": RECORD.steps[:-1]},
        {"outcome": replace(RECORD.outcome, ranks=(1, 1))},
    ],
)
def test_an_altered_record_does_not_replay(change):
    with pytest.raises(Problem, match="engine-record-differs"):
        list(replay(GAME, replace(RECORD, **change)))


@pytest.mark.parametrize("extra", [{"ms": 5}, {"text": "smuggled"}])
def test_only_races_take_a_time_and_only_speech_takes_text(extra):
    match = new_match("shichu")
    with pytest.raises(Illegal):
        match.play(match.wait.seats[0], Action("exchange", **extra))


def test_cards_can_be_sent_in_any_order():
    match = new_match("shichu")
    seat = match.wait.seats[0]
    first, second, *_ = match.view(seat).hand
    assert match.play(seat, Action("exchange", (second, first))).action.cards == (first, second)
