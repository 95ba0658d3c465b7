"""`fudaba join`: a program takes a seat at a live table."""

from functools import partial
from typing import Annotated

import typer

from fudaba.bots import LEVELS, load_bot, make_bot
from fudaba.kit.commands import LangOption, terminal_language
from fudaba.problems import Problem
from fudaba.room.protocol import MAX_NAME
from fudaba.text.story import printable


def register(app: typer.Typer) -> None:
    app.command()(join)


def join(
    url: Annotated[str, typer.Argument(help="The room's invitation link.")],
    bot: Annotated[str, typer.Option(help="random, easy, normal, hard or module:Class.")],
    name: Annotated[
        str, typer.Option(help="What the table calls it. Otherwise, after --bot.")
    ] = "",
    lang: LangOption = None,
) -> None:
    """Seat a bot in a room, for every game until Ctrl+C. It reconnects by itself."""
    from fudaba.outside.line import Line
    from fudaba.outside.sitter import Sitter

    if bot in LEVELS:
        sitter = Sitter(partial(make_bot, level=bot))
    elif ":" in bot or "." in bot:
        own = load_bot(bot)
        sitter = Sitter(lambda game: own)
    else:
        raise Problem("bots-no-such-level", name=bot[:40], choices=list(LEVELS))
    called = name or bot.rpartition(":")[2][:MAX_NAME]
    line = Line(url, called, sitter, lang or terminal_language(), _tell)
    try:
        line.run()
    except KeyboardInterrupt:  # While it was not connected.
        return


def _tell(text: str) -> None:
    print(printable(text), flush=True)
