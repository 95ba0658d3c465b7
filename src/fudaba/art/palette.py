"""The cards' colours. They are the same in a light room and a dark one, as real cards are."""

from typing import NamedTuple

from fudaba.decks import Attribute

WASHI = "#faf4e4"
SUMI = "#211d1a"
GREY = "#5c5448"
INDIGO = "#1b2c50"
VERMILION = "#b8352a"
GOLD = "#b8913c"
GOLD_LEAF = "#e6c97c"


class Dye(NamedTuple):
    deep: str
    full: str
    pale: str
    wash: str


DYES: dict[Attribute, Dye] = {
    "snow": Dye("#16385f", "#2168a6", "#a6c5dd", "#e0e9ea"),
    "moon": Dye("#54390b", "#a8730a", "#e2c675", "#f5e7b9"),
    "wind": Dye("#123f31", "#247653", "#a3c8a9", "#e0ebd3"),
    "flower": Dye("#6e1730", "#c03358", "#efb0b7", "#fae0d8"),
}
