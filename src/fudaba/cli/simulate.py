"""`fudaba simulate`, `compare` and `sweep`: the lab in the terminal."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fudaba.cli.common import GameArgument, progress_bar
from fudaba.games import Arrangement
from fudaba.kit.commands import (
    DeckOption,
    JsonOption,
    LangOption,
    RuleOption,
    deck_at,
    print_json,
    terminal_language,
    typed_rules,
)
from fudaba.problems import Problem, system_cause
from fudaba.text import Language, say

if TYPE_CHECKING:
    from fudaba.lab import Result
    from fudaba.lab.sweeping import Swept

_MOST_SETTINGS = 1000

_Games = Annotated[int, typer.Option("--games", help="How many whole matches to play.")]
_Players = Annotated[
    int | None,
    typer.Option("--players", help="The default is one for each of --bots, or the usual table."),
]
_Bots = Annotated[
    str,
    typer.Option(
        "--bots",
        help="random, easy, normal, hard or module:Class, joined by commas. "
        "The last fills the seats left over. Seats rotate.",
    ),
]
_Seed = Annotated[int, typer.Option("--seed", help="The same seed gives the same figures.")]
_Jobs = Annotated[
    int | None, typer.Option("--jobs", help="Worker processes. The default is one a core.")
]
_Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
]
_Csv = Annotated[Path | None, typer.Option("--csv", help="Also write the figures to this file.")]
_Html = Annotated[
    Path | None, typer.Option("--html", help="Also write a self-contained report with charts.")
]


def register(app: typer.Typer) -> None:
    app.command()(simulate)
    app.command()(compare)
    app.command()(sweep)


def simulate(
    game: GameArgument,
    games: _Games = 1000,
    players: _Players = None,
    bots: _Bots = "normal",
    rule: RuleOption = None,
    deck: DeckOption = None,
    seed: _Seed = 0,
    jobs: _Jobs = None,
    scheduler: _Scheduler = None,
    json: JsonOption = False,
    csv: _Csv = None,
    html: _Html = None,
    lang: LangOption = None,
) -> None:
    """Have bots play many games, and report the figures with 95% intervals."""
    arms = [Arrangement.of(game, typed_rules(rule), deck_at(deck, lang))]
    output = _Output(lang, json, csv, html)
    output.give(_play(arms, players, bots, seed, games, jobs, scheduler, output.lang))


def compare(
    game: GameArgument,
    rule: RuleOption = None,
    deck: DeckOption = None,
    base_rule: Annotated[
        list[str] | None,
        typer.Option("--base-rule", metavar="NAME=VALUE", help="A house rule of the baseline."),
    ] = None,
    base_deck: Annotated[
        Path | None, typer.Option(help="The baseline's deck: a path, or `default`.")
    ] = None,
    games: _Games = 1000,
    players: _Players = None,
    bots: _Bots = "normal",
    seed: _Seed = 0,
    jobs: _Jobs = None,
    scheduler: _Scheduler = None,
    json: JsonOption = False,
    csv: _Csv = None,
    html: _Html = None,
    lang: LangOption = None,
) -> None:
    """Play the same deals with and without a change, and say what it does.

    Where the rules differ, both sides play --deck. Otherwise it is compared with the default deck.
    """
    from fudaba.lab.baseline import baseline_for
    from fudaba.lab.report import DEFAULT_DECK

    subject = Arrangement.of(game, typed_rules(rule), deck_at(deck, lang))
    is_default = base_deck == Path(DEFAULT_DECK) and not Path(DEFAULT_DECK).exists()
    named = deck_at(None if is_default else base_deck, lang) if base_deck else None
    arms = [baseline_for(subject, typed_rules(base_rule), named), subject]
    output = _Output(lang, json, csv, html)
    output.give(_play(arms, players, bots, seed, games, jobs, scheduler, output.lang))


def sweep(
    game: GameArgument,
    tries: Annotated[
        list[str],
        typer.Option("--try", metavar="NAME=A,B,C", help="A house rule, and the values to try."),
    ],
    games: _Games = 1000,
    players: _Players = None,
    bots: _Bots = "normal",
    rule: RuleOption = None,
    deck: DeckOption = None,
    seed: _Seed = 0,
    jobs: _Jobs = None,
    scheduler: _Scheduler = None,
    json: JsonOption = False,
    csv: _Csv = None,
    html: _Html = None,
    lang: LangOption = None,
) -> None:
    """Play every combination of some house rules' values on the same deals."""
    from fudaba.lab.running import run_all
    from fudaba.lab.sweeping import Sweep, Swept, read_tries

    base = Arrangement.of(game, typed_rules(rule), deck_at(deck, lang))
    values = read_tries(base, (pair for each in tries for pair in typed_rules([each]).items()))
    output = _Output(lang, json, csv, html)
    planned = Sweep.of(base, values, _MOST_SETTINGS, players, _names(bots), seed)
    with progress_bar(say(output.lang, "lab-playing")) as progress:
        results = run_all(planned.studies, games, jobs, scheduler, progress)
    output.give_sweep(Swept(planned.names, results))


def _names(bots: str) -> list[str]:
    names = (name.strip() for name in bots.replace("、", ",").replace("，", ",").split(","))
    return [name for name in names if name]


def _play(
    arms: list[Arrangement],
    players: int | None,
    bots: str,
    seed: int,
    games: int,
    jobs: int | None,
    scheduler: str | None,
    lang: Language,
) -> "Result":
    from fudaba.lab.running import run
    from fudaba.lab.study import Study

    study = Study.of(arms, players, _names(bots), seed)
    with progress_bar(say(lang, "lab-playing")) as progress:
        return run(study, games, jobs, scheduler, progress)


class _Output:
    def __init__(
        self, lang: Language | None, json: bool, csv: Path | None, html: Path | None
    ) -> None:
        self.lang = lang or terminal_language()
        self._json, self._csv, self._html = json, csv, html
        # Found out now, and not after an hour's play.
        for path in (csv, html):
            if path and (path.is_dir() or not path.parent.is_dir()):
                raise Problem("lab-not-a-file-name", path=str(path))

    def give(self, result: "Result") -> None:
        from fudaba.lab.report import Report
        from fudaba.lab.terminal import print_report

        if self._json:
            print_json(result.as_json())
        else:
            print_report(Report.of(result, self.lang))
        if self._csv:
            from fudaba.lab.spreadsheet import as_csv

            self._write(self._csv, as_csv(Report.of(result, self.lang)))
        if self._html:
            from fudaba.lab.document import as_document

            self._write(self._html, as_document(Report.of(result, self.lang)).encode())

    def give_sweep(self, swept: "Swept") -> None:
        from fudaba.lab.document import as_document
        from fudaba.lab.plots import Plots
        from fudaba.lab.spreadsheet import sweep_as_csv
        from fudaba.lab.terminal import print_sweep

        if self._json:
            print_json(swept.as_json())
        else:
            print_sweep(Plots.of(swept, self.lang))
        if self._csv:
            self._write(self._csv, sweep_as_csv(swept))
        if self._html:
            self._write(self._html, as_document(Plots.of(swept, self.lang)).encode())

    def _write(self, path: Path, data: bytes) -> None:
        try:
            path.write_bytes(data)
        except OSError as error:
            raise Problem("lab-cannot-write", path=str(path), cause=system_cause(error)) from None
        print(say(self.lang, "lab-written", path=str(path)), file=sys.stderr)
