"""A face's URL holds all that is drawn on it, so it needs no stored deck and never goes stale."""

from collections.abc import Mapping
from typing import Annotated
from urllib.parse import urlencode

import msgspec
from msgspec import structs

from fudaba.decks import Card, Deck
from fudaba.decks.model import MAX_PICTURES
from fudaba.text import Language
from fudaba.text.narrator import name_of

ShownEffect = str | None
"""An effect, none, or "own" for the card's."""
_Slot = Annotated[int, msgspec.Meta(ge=0, lt=MAX_PICTURES)]


def shown_card(deck: Deck, card_id: int, lang: Language, effect: ShownEffect = "own") -> Card:
    """The card as its face shows it. Its group takes the name of that group's own card."""
    card = deck.cards[card_id]
    group = next((name_of(c, lang) for c in deck.cards if c.name == card.group), card.group)
    return structs.replace(card, group=group, effect=card.effect if effect == "own" else effect)


def face_query(
    lang: Language, deck: Deck, card_id: int, effect: ShownEffect = "own", over: bool = False
) -> str:
    """The browser's `cards.js` builds the same query. `over` is for what lies over an image."""
    fields = {"slot": card_id, **structs.asdict(shown_card(deck, card_id, lang, effect))}
    fields |= {"image": "", "framed": "true" if over and fields["framed"] else ""}
    fields["over"] = "image" if over else ""
    return urlencode({key: value for key, value in fields.items() if value not in ("", None)})


def read_face_query(query: Mapping[str, str]) -> tuple[Card, int]:
    """The card and its place in its deck. Raises `msgspec.ValidationError`."""
    card = msgspec.convert(dict(query), Card, strict=False)
    return card, msgspec.convert(query.get("slot", "0"), _Slot, strict=False)
