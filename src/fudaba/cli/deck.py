"""`fudaba deck`: check a deck, or write one out to edit."""

from pathlib import Path
from typing import Annotated

import typer

from fudaba.decks import Deck, default_deck
from fudaba.decks.odds import Odds, count_hands, percent
from fudaba.decks.reading import Reading, read_path
from fudaba.decks.review import review
from fudaba.decks.vocabulary import COLUMNS, japanese
from fudaba.kit.commands import (
    DeckOption,
    JsonOption,
    LangOption,
    deck_and_images_at,
    print_json,
    terminal_language,
)
from fudaba.problems import Problem
from fudaba.text import Language, explain, say
from fudaba.text.narrator import name_of


def register(app: typer.Typer) -> None:
    deck = typer.Typer(help="Check your own deck, or export one to edit.", no_args_is_help=True)
    deck.command()(check)
    deck.command()(export)
    app.add_typer(deck, name="deck")


def check(
    path: Annotated[
        Path | None,
        typer.Argument(help="A folder of CSV, a workbook or a zip. Without it, the default deck."),
    ] = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Show how a deck's columns are read, then its mistakes, or its odds and warnings."""
    lang = lang or terminal_language()
    reading = Reading() if path is None else read_path(path)
    if not json:
        _print_columns(reading, lang)
    try:
        deck = default_deck() if path is None else reading.deck()
    except Problem:
        # A row that was passed over may be why a card is not found.
        for note in () if json else reading.notes:
            print(say(lang, "deck-warning", text=explain(note, lang)))
        raise
    odds = count_hands(deck)
    cautions = reading.notes + [caution.problem for caution in review(deck)]
    warnings = [explain(caution, lang) for caution in cautions]
    if json:
        print_json(
            {
                "deck": deck.digest(),
                "cards": len(deck.cards),
                "hands": odds.hands,
                "with_yaku": odds.with_yaku,
                "per_yaku": {y.name: n for y, n in zip(deck.yaku, odds.per_yaku, strict=True)},
                "best_buta": odds.best_buta,
                "warnings": warnings,
                "columns": [
                    {"table": part, "column": c.letter, "heading": c.heading, "read_as": c.role}
                    for part, table in reading.tables.items()
                    for c in table.columns
                ],
            }
        )
        return
    print(say(lang, "deck-size", pictures=len(deck.cards), count=len(deck.yaku)))
    if deck == default_deck():
        print(say(lang, "card-reconstruction"))
    if deck.yaku and odds.hands:
        _print_odds(deck, odds, lang)
    for warning in warnings:
        print(say(lang, "deck-warning", text=warning))
    if not warnings:
        print(say(lang, "deck-no-warnings"))


def _print_columns(reading: Reading, lang: Language) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    for part, table in reading.tables.items():
        print(say(lang, "deck-table-title", part=part, file=table.label))
        headings = ("column", "heading", "read-as", "samples")
        shown = Table(*(say(lang, f"deck-heading-{h}") for h in headings), box=box.SIMPLE_HEAD)
        for column in table.columns:
            message = "deck-role-guessed" if column.basis == "guess" else "deck-role"
            role = say(lang, message, part=part, role=column.role or "none")
            samples = say(lang, "engine-list-separator").join(column.samples)
            shown.add_row(column.letter, column.heading, role, samples)
        Console(markup=False, emoji=False).print(shown)
        if any(column.basis == "guess" or not column.role for column in table.columns):
            roles = COLUMNS[part]
            names = {"english": list(roles), "japanese": [japanese(roles, r) for r in roles]}
            print(explain(Problem("deck-how-to-correct", **names), lang), end="\n\n")


def _print_odds(deck: Deck, odds: Odds, lang: Language) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(say(lang, "deck-heading-yaku"), box=box.SIMPLE_HEAD)
    for heading in ("points", "hands", "chance", "one-in"):
        table.add_column(say(lang, f"deck-heading-{heading}"), justify="right")
    for yaku, hands in zip(deck.yaku, odds.per_yaku, strict=True):
        one_in = f"{odds.hands / hands:,.1f}" if hands else "–"
        chance = percent(hands, odds.hands)
        table.add_row(name_of(yaku, lang), f"{yaku.points:,}", f"{hands:,}", chance, one_in)
    Console(markup=False, emoji=False).print(table)
    share = percent(odds.with_yaku, odds.hands)
    print(say(lang, "deck-with-yaku", held=odds.with_yaku, hands=odds.hands, percent=share))
    if odds.best_buta is not None:
        print(say(lang, "deck-best-buta", points=odds.best_buta))


def export(
    path: Annotated[
        Path, typer.Argument(help="A folder for two CSV files, NAME.xlsx or NAME.zip.")
    ],
    deck: DeckOption = None,
    lang: LangOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there.")] = False,
) -> None:
    """Write the default deck, or --deck, as files to edit in a spreadsheet."""
    from fudaba.decks.writing import write_deck

    lang = lang or terminal_language()
    cards, images = deck_and_images_at(deck, lang)
    for file in write_deck(cards, path, in_japanese=lang == "ja", replace=force, images=images):
        print(say(lang, "deck-written", path=str(file)))
