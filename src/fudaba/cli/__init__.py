"""The `fudaba` command. Each module here adds its commands in `register`."""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from fudaba.cli.common import terminal_language
from fudaba.problems import Problem
from fudaba.text import explain


def build() -> typer.Typer:
    app = typer.Typer(
        help="札場 Fudaba: a card table for five Japanese card games.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for found in pkgutil.iter_modules(__path__):
        if register := getattr(import_module(f"{__name__}.{found.name}"), "register", None):
            register(app)
    return app


def main(args: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Western code page cannot hold card names.
    try:
        build()(args, prog_name="fudaba")
    except Problem as problem:
        print(explain(problem, terminal_language(args)), file=sys.stderr)
        sys.exit(1)
