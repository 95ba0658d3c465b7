"""Figures and their numbers in words."""

from collections.abc import Iterable
from math import floor, log10

from msgspec import Struct

from fudaba.lab.estimates import Estimate
from fudaba.lab.study import Study
from fudaba.text import Language, say
from fudaba.text.catalogue import has

NOTHING = "–"
_MOST_PLACES = 4


class Numbers(Struct, frozen=True):
    """Writes one figure's values, all to the same number of places."""

    lang: Language
    game: str
    kind: str
    places: int

    @staticmethod
    def suiting(
        lang: Language,
        game: str,
        kind: str,
        found: Iterable[Estimate | None],
        change: Estimate | None = None,
    ) -> "Numbers":
        """About three digits, and more if a real `change` would otherwise not show."""
        scale = 100 if kind.endswith("_rate") else 1
        largest = max((abs(each.value) * scale for each in found if each), default=0)
        digits = floor(log10(largest)) if largest else 1
        places = max(1 - digits, 1 if digits < 2 or scale > 1 else 0)
        if change:
            places = max(places, -floor(log10(abs(change.value) * scale)))
        return Numbers(lang, game, kind, min(places, _MOST_PLACES))

    @property
    def is_share(self) -> bool:
        return self.kind.endswith("_rate")

    def bare(self, number: float, signed: bool = False) -> str:
        rounded = round(number * (100 if self.is_share else 1), self.places) or 0.0
        sign = "−" if rounded < 0 else "+" if signed and rounded else ""
        return f"{sign}{abs(rounded):,.{self.places}f}"

    def value(self, found: Estimate | None) -> str:
        return self._with_unit(self.bare(found.value), "percent") if found else NOTHING

    def change(self, found: Estimate | None) -> str:
        return self._with_unit(self.bare(found.value, signed=True), "points") if found else NOTHING

    def interval(self, found: Estimate | None, signed: bool = False) -> str:
        if found is None or found.low is None or found.high is None:
            return ""
        low, high = self.bare(found.low, signed), self.bare(found.high, signed)
        return say(self.lang, "lab-change-range" if signed else "lab-range", low=low, high=high)

    def _with_unit(self, number: str, share_unit: str) -> str:
        unit = f"unit-{share_unit if self.is_share else self.kind}"
        return _first(self.lang, self.game, unit, {"n": number}) or number


def label(lang: Language, game: str, kind: str, /, **details: object) -> str:
    """A game's own word for a figure, else the general one, else the figure's name."""
    return _first(lang, game, f"figure-{kind}", details) or kind


def meaning(lang: Language, game: str, kind: str, /, **details: object) -> str:
    return _first(lang, game, f"figure-{kind}-help", details)


def game_name(lang: Language, game: str) -> str:
    return say(lang, f"{game}-name") if has(f"{game}-name") else game


def bot_name(lang: Language, name: str) -> str:
    return say(lang, f"room-level-{name}") if has(f"room-level-{name}") else name


def scope(lang: Language, kind: str, games: int, study: Study) -> str:
    names = [bot_name(lang, bot) for bot in (study.bots if study.is_mixed else study.bots[:1])]
    bots = say(lang, "engine-list-separator").join(names)[:900]
    return say(lang, f"lab-scope-{kind}", count=games, players=len(study.bots), bots=bots)


def _first(lang: Language, game: str, key: str, details: dict[str, object]) -> str:
    for message in (f"{game}_lab-{key}", f"lab-{key}"):
        if has(message):
            return say(lang, message, **details)
    return ""
