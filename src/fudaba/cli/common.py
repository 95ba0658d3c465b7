"""What the shared commands have in common. `kit/commands.py` has what games' commands use too."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from fudaba.games import GAMES

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")]
DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="FUDABA_DATA",
        help="Where the SQLite database and solutions are kept. By default, your user data folder.",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="FUDABA_DATABASE",
        help="Such as postgresql://user@host/name, in place of --data.",
    ),
]


@contextmanager
def progress_bar(text: str) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    with Progress(console=console, transient=True, disable=hidden) as bar:
        task = bar.add_task(text, total=1)
        yield lambda share: bar.update(task, completed=share)
