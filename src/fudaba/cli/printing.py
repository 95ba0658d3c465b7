"""`fudaba print`: rules, yaku and cards as PDFs."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fudaba.games import GAMES, Arrangement
from fudaba.games.registry import PRINTED
from fudaba.kit.commands import (
    DeckOption,
    LangOption,
    RuleOption,
    deck_and_images_at,
    terminal_language,
    typed_rules,
)
from fudaba.paper import OWN_SHEETS, SHEETS, Order, Paper, sets_advice
from fudaba.problems import Problem, system_cause
from fudaba.text import explain, say

_MAX_URL = 200


def register(app: typer.Typer) -> None:
    app.command("print")(print_sheet)


def print_sheet(
    sheet: Annotated[str, typer.Argument(help=f"One of {', '.join(SHEETS)}.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")],
    game: Annotated[
        str | None, typer.Option(help="Whose rules or cards. Without it, rules has every game.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = "a3",
    lang: LangOption = None,
    rule: RuleOption = None,
    deck: DeckOption = None,
    sets: Annotated[
        int | None, typer.Option(help="How many sets of cards. The default is what the game needs.")
    ] = None,
    backs: Annotated[bool, typer.Option("--backs", help="Add backs, for both sides.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="Your server's address, for a QR code to these rules.")
    ] = None,
) -> None:
    """Make a PDF of a game's rules, a deck's yaku, or cards to cut out."""
    lang = lang or terminal_language()
    if sheet not in SHEETS:
        unknown = Problem("print-no-such-sheet", name=sheet[:40], choices=SHEETS)
        raise typer.BadParameter(explain(unknown, lang), param_hint="SHEET")
    if sheet != "cards" and (sets not in (None, 1) or backs):
        raise Problem("print-cards-only")
    if public_url and (
        len(public_url) > _MAX_URL or not public_url.startswith(("http://", "https://"))
    ):
        raise Problem("print-bad-url", high=_MAX_URL)
    if game is None and sheet in OWN_SHEETS:
        game, _ = OWN_SHEETS[sheet]
    if game is None and rule:
        raise Problem("print-needs-game", choices=list(GAMES))
    names = [game] if game else list(GAMES) if sheet == "rules" else [PRINTED]
    rules, (cards, images) = typed_rules(rule), deck_and_images_at(deck, lang)
    arrangements = tuple(Arrangement.of(name, rules, cards) for name in names)
    made = Order(sheet, arrangements, lang, paper, public_url, sets, backs, images).sheet()
    pdf = made.pdf
    try:
        output.write_bytes(pdf)
    except OSError as error:
        cause = system_cause(error)
        raise Problem("print-cannot-write", path=str(output)[:300], cause=cause) from None
    if made.warning:
        print(made.warning, file=sys.stderr)
    if sheet == "cards" and game:
        print(sets_advice(arrangements[0], lang))
    print(say(lang, "print-written", path=str(output)[:300]))
