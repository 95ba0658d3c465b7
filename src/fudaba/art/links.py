"""A face's URL holds all that is drawn on it, so it needs no stored deck and never goes stale."""

from collections.abc import Mapping
from typing import Annotated, Literal
from urllib.parse import urlencode

import msgspec

from fudaba.decks import Card, Deck, Effect
from fudaba.decks.model import MAX_PICTURES

_Slot = Annotated[int, msgspec.Meta(ge=0, lt=MAX_PICTURES)]


def face_query(deck: Deck, card_id: int, effect: Effect | Literal["own"] | None = "own") -> str:
    """The browser's `card.js` builds the same query."""
    card = deck.cards[card_id]
    fields = {
        "slot": card_id,
        "name": card.name,
        "reading": card.reading,
        "english": card.english,
        "kind": card.kind,
        "group": card.group,
        "attribute": card.attribute,
        "number": card.number,
        "effect": card.effect if effect == "own" else effect,
    }
    return urlencode({key: value for key, value in fields.items() if value not in ("", None)})


def read_face_query(query: Mapping[str, str]) -> tuple[Card, int]:
    """The card and its place in its deck. Raises `msgspec.ValidationError`."""
    card = msgspec.convert(dict(query), Card, strict=False)
    return card, msgspec.convert(query.get("slot", "0"), _Slot, strict=False)
