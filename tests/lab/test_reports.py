import csv
import io
import json
import re
import shlex
from base64 import b64decode
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from msgspec.structs import replace

from fudaba import lab
from fudaba.cli import main
from fudaba.decks import default_deck
from fudaba.games import GAMES
from fudaba.lab.document import as_document, as_fragment
from fudaba.lab.estimates import Estimate
from fudaba.lab.report import Report
from fudaba.lab.spreadsheet import as_csv
from fudaba.lab.wording import Numbers
from fudaba.text import LANGUAGES

MANUAL = (Path(__file__).parents[2] / "docs" / "lab.md").read_text(encoding="utf-8")
AWKWARD = "=1+1<b>[/red]"


def command(capsys, line):
    with pytest.raises(SystemExit) as ended:
        main(shlex.split(line))
    return ended.value.code, *capsys.readouterr()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("games", [1, 3])
def test_every_figure_is_worded_drawn_and_in_the_manual(name, games):
    preset = next(iter(GAMES[name].presets.values()))
    for result in (lab.simulate(name, games=games), lab.compare(name, rules=preset, games=games)):
        assert all(f"`{figure.kind}" in MANUAL for figure in result.figures.values())
        for lang in LANGUAGES:
            report = Report.of(result, lang)
            rows = [row for section in report.sections for row in section.rows]
            assert all(row.label != row.figure.kind for row in rows)
            html = as_fragment(report)
            assert html.count("data-figure=") == len(rows) == len(result.shown)
            assert all(0 <= float(x) <= 100 for x in re.findall(r' c?x[12]?="([^"]*)%"', html))


def test_a_comparison_tells_change_from_noise_and_from_no_change():
    result = lab.compare("aien", rules={"stacking": False}, bots=["easy"], games=100)
    verdicts = {name: figure.verdict for name, figure in result.figures.items()}
    assert verdicts["stacks"] == verdicts["largest_penalty"] == "changed"
    assert (verdicts["seat_win_rate:2"], verdicts["tie_rate"]) == ("noise", "same")
    assert re.match(
        r"Stacks, per game: down from 0\.\d\d to 0\.00", Report.of(result, "en").findings[0]
    )


def test_a_rule_that_bots_never_meet_changes_nothing_on_the_same_deals():
    result = lab.compare("aien", rules={"turn_seconds": 60}, bots=["easy"], games=20)
    assert {figure.verdict for figure in result.shown} == {"same"}


def test_a_real_change_is_written_to_enough_places_to_show():
    before, after = Estimate(1.701), Estimate(1.712)
    numbers = Numbers.suiting("en", "aien", "minutes", [before, after], Estimate(0.011))
    assert (numbers.value(before), numbers.value(after)) == ("1.70 min", "1.71 min")


def test_a_decks_names_stay_text_and_a_yaku_on_one_side_is_not_compared():
    deck = default_deck()
    deck = replace(deck, yaku=(replace(deck.yaku[0], name=AWKWARD), *deck.yaku[1:]))
    result = lab.compare("shichu", deck=deck, games=5, bots=["random"])
    assert result.figures[f"yaku_rate:{AWKWARD}"].verdict == "not_comparable"
    report = Report.of(result, "ja")
    rows = list(csv.DictReader(io.StringIO(as_csv(report).decode("utf-8-sig"))))
    assert [row["label"] for row in rows if AWKWARD in row["figure"]] == [f"'{AWKWARD}"]
    assert float(rows[0]["baseline_value"]) == result.figures["minutes"].estimates[0].value

    html = as_document(report)
    assert AWKWARD not in html and "=1+1&lt;b&gt;" in html
    assert not re.search(r"<script|<link|src=|href=|https?:", html)
    font = TTFont(io.BytesIO(b64decode(re.search(r"base64,([^\"]+)", html)[1])))
    assert {ord(letter) for letter in html if not letter.isascii()} <= set(font.getBestCmap())


def test_a_report_names_the_command_that_repeats_it(capsys):
    rules = {"rules": {"phrase_cards": 2, "phrase": "it's dawn"}, "base_rules": {"by_number": True}}
    result = lab.compare("setsugetsu", **rules, bots=["hard", "easy"], games=2, seed=7)
    report = Report.of(result, "en")
    _, out, _ = command(capsys, report.command.removeprefix("fudaba") + " --json --jobs 1")
    assert {**json.loads(out), "seconds": 0} == {**result.as_json(), "seconds": 0}
    assert sum("reacts in" in assumption for assumption in report.assumptions) == 2


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate uno", "no game “uno”"),
        ("simulate aien --games 0", "“games” must be at least 1"),
        ("simulate aien --jobs 0", "“jobs” must be at least 1"),
        ("simulate aien --players 1", "2 to 12 players"),
        ("simulate aien --bots ,", "at least one bot"),
        ("simulate aien --bots herd", "herd"),
        ("simulate aien --bots nowhere:Bot", "nowhere"),
        ("simulate shichu --bots easy,easy,easy", "3 bots"),
        ("compare aien --rule stacking=maybe", "maybe"),
        ("compare aien --players 4 --base-rule sets=2", "at least 4 sets"),
        ("compare aien --html no/such/folder.html", "a folder that exists"),
    ],
)
def test_bad_input_gets_one_clear_message(line, words, capsys):
    code, out, err = command(capsys, f"{line} --json --lang en")
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert words in err


def test_the_manuals_examples_run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```(\w+)\n(.*?)```", MANUAL, re.DOTALL)
    assert len(blocks) == 2
    for kind, text in blocks:
        if kind == "python":
            exec(text, {})
        else:
            for line in text.splitlines():
                code, out, err = command(capsys, line.removeprefix("fudaba") + " --jobs 1")
                assert code == 0 and out, err
    assert Path("report.html").stat().st_size > Path("figures.csv").stat().st_size > 0
