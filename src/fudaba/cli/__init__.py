"""The `fudaba` command."""

import sys
from typing import Annotated

import typer

from fudaba.cli import backup, board, deck, join, printing, replay, rules, serve, simulate, solve
from fudaba.games import MANIFESTS
from fudaba.kit.commands import prepare_terminal, terminal_language
from fudaba.problems import Problem
from fudaba.text import explain
from fudaba.text.story import printable


def _version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"fudaba {version('fudaba')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def build() -> typer.Typer:
    app = typer.Typer(
        help="札場 Fudaba: a card table for five Japanese card games.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for module in (backup, board, deck, join, printing, replay, rules, serve, simulate, solve):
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
