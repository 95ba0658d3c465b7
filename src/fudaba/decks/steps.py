"""A card's effect as a few steps: who, does what, how many. `patterns` says how these are kept.

effect   NAME|next:draw:3,self:again:
placed   name=A/B|NAME|next:skip:2;…
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import permutations
from typing import Self
from urllib.parse import unquote

from msgspec import Struct

from fudaba.decks.patterns import Pick, escaped, spelt

MOST_STEPS = 4
MOST_COUNT = 9

_ANOTHER = ("next", "previous", "chosen")
_ANYONE = (*_ANOTHER, "others", "all", "self")
WHO: Mapping[str, tuple[str, ...]] = {
    "draw": _ANYONE,
    "penalty": ("next",),
    "skip": ("next",),
    "look": (*_ANOTHER, "others"),
    "give": (*_ANOTHER, "others"),
    "take": (*_ANOTHER, "others"),
    "discard": ("self", *_ANYONE[:-1]),
    "swap": ("chosen", *_ANOTHER[:-1]),
    "rotate": ("all",),
    "reverse": ("all",),
    "name": ("self",),
    "again": ("self",),
}
"""What can be done, and to whom."""
AMOUNTS: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys(WHO, ("",)),
    **dict.fromkeys(
        ("draw", "penalty", "skip", "give", "take"), tuple(map(str, range(1, MOST_COUNT + 1)))
    ),
    "discard": ("same", "snow", "moon", "wind", "flower"),
}
"""How many. What is discarded is an attribute, or the same one as the card's."""

PRESETS = {
    "skip": "next:skip:1",
    "reverse": "all:reverse:",
    "wild": "self:name:",
    "draw2": "next:penalty:2",
    "draw4": "next:penalty:4,self:name:",
    "swap": "chosen:swap:",
    "rotate": "all:rotate:",
    "all_draw": "others:draw:1",
    "again": "self:again:",
}
"""The effects that have names of their own."""


class Step(Struct, frozen=True):
    who: str
    does: str
    amount: str = ""

    def __str__(self) -> str:
        return f"{self.who}:{self.does}:{self.amount}"


@lru_cache(maxsize=256)
def steps_of(effect: str) -> tuple[Step, ...]:
    """Of a preset, or of an invented effect. Raises ValueError."""
    _, listed = ("", PRESETS[effect]) if effect in PRESETS else effect.split("|")
    parts = (each.split(":") for each in listed.split(","))
    steps = tuple([Step(who, does, amount) for who, does, amount in parts])
    for step in steps:
        if step.who not in WHO.get(step.does, ()) or step.amount not in AMOUNTS[step.does]:
            raise ValueError(f"{step} is no step")
    if len(steps) > MOST_STEPS or clash_in(steps):
        raise ValueError(f"{effect!r} cannot work")
    return steps


def clash_in(steps: tuple[Step, ...]) -> tuple[str, str] | None:
    """Two things that one card cannot do in this order, as each settles whose turn comes next."""
    done = [step.does for step in steps]
    never = [("skip", "reverse"), *((each, each) for each in ("skip", "again", "name", "reverse"))]
    never += [("penalty", "reverse"), *permutations(("again", "skip", "penalty"), 2)]
    return next(((a, b) for a, b in never if a in done and b in done[done.index(a) + 1 :]), None)


def invented_name(effect: str) -> str:
    """Empty for a preset."""
    return "" if effect in PRESETS else unquote(effect.partition("|")[0])


def invented(name: str, steps: tuple[Step, ...]) -> str:
    return f"{escaped(name)}|{spelt(steps)}"


class Placed(Struct, frozen=True):
    pick: Pick
    effect: str

    @classmethod
    def parse(cls, text: str) -> Self:
        pick, _, effect = text.partition("|")
        return cls(Pick.parse(pick), effect)

    def __str__(self) -> str:
        return f"{self.pick}|{self.effect}"


def placed_in(text: str) -> list[Placed]:
    return [Placed.parse(each) for each in text.split(";") if each]
