"""The `fudaba` command."""

import sys

import typer

from fudaba.cli import backup, board, deck, printing, replay, rules, serve, simulate, solve
from fudaba.games import MANIFESTS
from fudaba.kit.commands import prepare_terminal, terminal_language
from fudaba.problems import Problem
from fudaba.text import explain
from fudaba.text.story import printable


def build() -> typer.Typer:
    app = typer.Typer(
        help="札場 Fudaba: a card table for five Japanese card games.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for module in (backup, board, deck, printing, replay, rules, serve, simulate, solve):
        module.register(app)
    for manifest in MANIFESTS.values():
        for command in manifest.commands():
            app.command()(command)
    return app


def main(args: list[str] | None = None) -> None:
    prepare_terminal()
    try:
        build()(args, prog_name="fudaba")
    except Problem as problem:
        lines = explain(problem, terminal_language(args)).split("\n")
        print(*map(printable, lines), sep="\n", file=sys.stderr)
        sys.exit(1)
