import json

import pytest

from fudaba import cli
from fudaba.engine import Rng
from fudaba.games import GAMES
from fudaba.text import LANGUAGES, Narrator, say
from tests.support.cli import run_fudaba
from tests.support.records import NAMES, edited, finished, mangled, of_older_rules


@pytest.fixture
def replay(tmp_path, capsys, monkeypatch):
    """Runs `fudaba replay` on a file of those bytes. Returns the status, output and errors."""
    app = cli.build()
    monkeypatch.setattr(cli, "build", lambda: app)

    def run(data, *flags, lang="en"):
        file = tmp_path / "record.json"
        if data is not None:
            file.write_bytes(data)
        return run_fudaba(capsys, "replay", file, "--lang", lang, *flags)

    return run


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_event_of_a_game_is_told_in_order(replay, game, lang):
    record = finished(game)
    status, told, errors = replay(record.encode(), lang=lang)
    assert (status, errors) == (0, "")
    narrator, place = Narrator(lang, game, record.deck, record.names), 0
    for event in [*record.opening, *(event for step in record.steps for event in step.events)]:
        place = told.index(narrator.event(event), place) + 1
    assert told.endswith(say(lang, "replay-checked", steps=len(record.steps)) + "\n")


def test_one_seat_is_told_only_its_own_cards(replay):
    record = finished("aien")
    narrator = Narrator("en", "aien", record.deck, record.names)
    hands = [narrator.event(event) for event in record.opening if event.code == "dealt"]
    assert f"({NAMES[2]}) {hands[2]}" in replay(record.encode())[1]
    told = replay(record.encode(), "--seat", "2")[1]
    assert [hand in told for hand in hands] == [False, True, False, False]
    assert replay(record.encode(), "--seat", "5") == (1, "", "This game has 4 seats.\n")


def test_json_has_the_verdict_and_the_story(replay):
    record = finished("shichu")
    found = json.loads(replay(record.encode(), "--json")[1])
    assert (found["game"], found["names"], found["reproduced"]) == ("shichu", NAMES[:2], True)
    assert found["outcome"]["ranks"] == list(record.outcome.ranks)
    assert found["story"][-1]["step"] == len(record.steps)


def test_a_record_of_older_rules_is_told_all_the_same(replay):
    record = finished("kaiko")
    status, told, errors = replay(of_older_rules(record))
    assert status == 0
    assert told.splitlines() == replay(record.encode())[1].splitlines()[:-1]
    assert errors.startswith(say("en", "replay-other-rules"))


def test_an_event_that_has_lost_its_words_is_given_as_stored(replay):
    def age(tree):
        tree["rules_version"] = 0
        tree["opening"].append({"code": "retired", "args": {"seat": 1}})

    assert 'retired {"seat":1}' in replay(edited(finished("aien"), age))[1]


@pytest.mark.parametrize(
    "change",
    [
        lambda tree: tree["outcome"]["ranks"].reverse(),
        lambda tree: tree["steps"].pop(3),
        lambda tree: tree["steps"][0].update(seat=40),
        lambda tree: tree.update(seed="luckier"),
    ],
)
def test_an_altered_record_fails_the_check(replay, change):
    status, told, errors = replay(edited(finished("aien"), change))
    assert status == 1
    assert errors.startswith(say("en", "replay-altered"))
    assert "Checked" not in told


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "Cannot read"),
        (b"", "record"),
        (b"[" * 100_000, "record"),
        (b'{"format": 3}', "3"),
        (edited(finished("aien"), lambda tree: tree.update(game="poker")), "poker"),
        (edited(finished("aien"), lambda tree: tree.update(game="\x1b[2J")), "“\ufffd[2J”"),
    ],
    ids=["missing", "empty", "nested", "newer", "other game", "escape"],
)
def test_a_file_that_is_no_record_gets_one_line(replay, data, cause):
    status, told, errors = replay(data)
    assert (status, told, errors.count("\n")) == (1, "", 1)
    assert cause in errors


@pytest.mark.parametrize("game", GAMES)
def test_a_mangled_record_never_crashes_or_reaches_the_terminal(replay, game):
    record, statuses = finished(game), set()
    for seed in range(40):
        status, told, errors = replay(mangled(record, Rng(seed, game)))
        statuses.add(status)
        assert errors or "Checked" in told
        assert errors.count("\n") <= 1
        assert not {"\x1b", "\u202e"} & {*told, *errors}
    assert 1 in statuses


def test_names_cannot_command_the_terminal(replay):
    record = edited(finished("shichu"), lambda tree: tree.update(names=["\x1b[2Ja", "b\u202e\r"]))
    status, told, _ = replay(record)
    assert status == 0
    assert not {"\x1b", "\u202e", "\r"} & set(told)
