"""The default deck, our reconstruction of the Bakumatsu cards."""

import csv
from functools import cache
from importlib.resources import files

import msgspec

from fudaba.decks.model import ATTRIBUTES, Deck


def _rows(name: str) -> list[dict[str, str]]:
    text = files("fudaba.decks").joinpath("default", name).read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


@cache
def default_deck() -> Deck:
    cards = _rows("cards.csv")
    ids = {card["name"]: card_id for card_id, card in enumerate(cards)}
    attributes = dict(zip("雪月風花", ATTRIBUTES, strict=True))
    lists = ("all_of", "one_of", "weakness")
    deck = {
        "cards": [
            {**card, "attribute": attributes[card["attribute"]], "effect": card["effect"] or None}
            for card in cards
        ],
        "yaku": [
            {**yaku, **{key: [ids[n] for n in yaku[key].split("/") if n] for key in lists}}
            for yaku in _rows("yaku.csv")
        ],
    }
    return msgspec.convert(deck, Deck, strict=False)
