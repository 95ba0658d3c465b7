"""A deck that is still being typed: rows of text, which may hold mistakes."""

from collections.abc import Mapping
from typing import Any, TypedDict, cast

from msgspec import structs

from fudaba.decks.entries import Entries
from fudaba.decks.inventing import MOST_LETTERS
from fudaba.decks.model import MAX_NAME, Deck
from fudaba.decks.tables import Row, Table
from fudaba.decks.vocabulary import COLUMNS, LATER, LISTS, Part, tidy


class Draft(TypedDict, total=False):
    """Each row's cells by column. A list has one name on each line."""

    cards: list[dict[str, str]]
    yaku: list[dict[str, str]]
    back: str


def draft_of(deck: Deck) -> Draft:
    def cell(value: Any) -> str:
        if isinstance(value, tuple):
            return "\n".join(deck.cards[card].name for card in value)
        return _text(value)

    rows = {
        part: [
            {k: cell(v) for k, v in structs.asdict(entry).items() if v or k not in LATER}
            for entry in getattr(deck, part)
        ]
        for part in COLUMNS
    }
    return _with_back(rows, deck.back)


def draft_from(tables: Mapping[Part, Table], back: str = "") -> Draft:
    """As much as could be read from files, with each mistake left as it was typed."""
    entries = Entries(*(tables.get(part, Table(part)) for part in COLUMNS))

    def cell(column: str, typed: str, values: dict[str, Any]) -> str:
        if column in LISTS:
            listed = entries.names.listed(typed)
            # A line each would turn the mistake "A or B" into "A and B".
            return (" or " if column == "all_of" and listed.says_or else "\n").join(listed.names)
        value = values.get(column, tidy(typed)[: MOST_LETTERS if column in LATER else MAX_NAME * 2])
        return _text(value)

    rows = {
        part: [
            {
                column: cell(column, row.cells.get(column, ""), values)
                for column in COLUMNS[part]
                if column not in LATER or row.cells.get(column)
            }
            for row, values in zip(table.rows, getattr(entries, part), strict=False)
        ]
        for part, table in tables.items()
        # A table that is far too long was not read at all.
        if len(table.rows) == len(getattr(entries, part))
    }
    return _with_back(rows, back)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else ""
    return "" if value is None else str(value)


def _with_back(rows: Mapping[Part, object], back: str) -> Draft:
    return cast(Draft, {**rows, **({"back": back} if back else {})})


def read_draft(draft: Draft) -> Entries:
    def table(part: Part) -> Table:
        rows = [Row(number, cells) for number, cells in enumerate(draft.get(part, ()), 1)]
        return Table(part, headings={column: column for column in COLUMNS[part]}, rows=rows)

    return Entries(table("cards"), table("yaku"), back=draft.get("back", ""))
