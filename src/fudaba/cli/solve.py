"""`fudaba solve`."""

import sys
import time
from typing import Annotated

import typer

from fudaba.cli.common import DataOption, GameArgument, progress_bar
from fudaba.games import MANIFESTS, find_game
from fudaba.kit import solutions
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
from fudaba.problems import Problem
from fudaba.processes import cores
from fudaba.text import say

_LEAST_GAP = 0.01
_MOST_THREADS = 8


def solve(
    game: GameArgument,
    deck: DeckOption = None,
    rule: RuleOption = None,
    data: DataOption = None,
    gap: Annotated[
        float, typer.Option(metavar="POINTS", help="How far apart the two bounds may be.")
    ] = 100 * solutions.GAP,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Find how to play a game perfectly, and keep it for the bots and the coach."""
    lang, found = lang or terminal_language(), find_game(game)
    if (solver := MANIFESTS[found.name].solver()) is None:
        solvable = [name for name, manifest in MANIFESTS.items() if manifest.solver()]
        raise Problem("solve-not-this-game", name=found.name, choices=solvable)
    if not _LEAST_GAP <= gap <= 100 * solutions.GAP:
        raise Problem("solve-bad-gap", low=str(_LEAST_GAP), high=str(100 * solutions.GAP))
    setup = found.setup(None, typed_rules(rule), deck_at(deck, lang))
    name = solver.name(setup)
    solutions.use_data_folder(data)
    solutions.make_room()
    began = time.perf_counter()
    with progress_bar(say(lang, "solve-working")) as progress:
        contents = solver.solve(setup, gap / 100, min(cores(), _MOST_THREADS), progress)
    seconds, proof = time.perf_counter() - began, solver.proof_in(contents)
    path = solutions.keep(name, contents)
    kept = say(lang, "solve-kept", seconds=round(seconds), path=str(path))
    if json:
        print(kept, file=sys.stderr)
        print_json({**proof.figures, "seconds": round(seconds, 1), "path": str(path)})
    else:
        print(proof.word(lang), kept, sep="\n")


def register(app: typer.Typer) -> None:
    app.command()(solve)
