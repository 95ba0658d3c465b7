"""A sweep in one language: a small plot for each figure, and a row for each setting."""

from collections.abc import Sequence

from msgspec import Struct

from fudaba.engine.options import Value
from fudaba.kit.house_rules import describe, value_in_words
from fudaba.lab.estimates import Estimate
from fudaba.lab.figures import figures_of
from fudaba.lab.sections import Row, sections_of
from fudaba.lab.sweeping import Swept
from fudaba.lab.wording import Numbers, game_name, label, scope
from fudaba.text import Language, say

_MARGIN = 0.08
_DODGE = 12
"""In percent of one value's width, so that the lines' whiskers do not hide each other."""


class Point(Struct, frozen=True):
    """In percent of the plot's width, and of its height from the top."""

    x: float
    y: float
    low: float
    high: float


class Plot(Struct, frozen=True):
    name: str
    label: str
    lines: list[list[Point]]
    ticks: list[tuple[float, str]]
    shares: list[float]
    """For each setting, of the plot's height."""


class Setting(Struct, frozen=True):
    values: list[str]
    query: str
    cells: list[tuple[str, str]]
    """Each plotted figure, and its interval."""


class Plots(Struct, frozen=True):
    lang: Language
    title: str
    scope: str
    rules: list[str]
    across: list[str]
    """The values of the first rule."""
    lines: list[str]
    """Each combination of the others."""
    plots: list[Plot]
    settings: list[Setting]
    uses_default_deck: bool

    @staticmethod
    def of(swept: Swept, lang: Language) -> "Plots":
        results, (first, *others) = swept.results, swept.names
        arms = [result.study.arms[0] for result in results]
        labels = {rule.name: rule.label for rule in describe(arms[0], lang)}
        across: list[Value] = list(dict.fromkeys(swept.values(each)[first] for each in results))
        count = len(results) // len(across)
        lines = [
            say(lang, "engine-list-separator").join(
                say(lang, "lab-rule", label=labels[name], value=value_in_words(arm, name, lang))
                for name in others
            )
            for arm in arms[:count]
        ]
        plots, columns = [], []
        for row in _plotted(swept, lang):
            name, kind = row.figure.name, row.figure.kind
            found = [result.figures[name].estimates[0] for result in results]
            numbers = Numbers.suiting(lang, arms[0].game_name, kind, found)
            named = label(lang, numbers.game, f"{kind}-named", item=row.label)
            if any(found):
                title = named if row.figure.item else row.label
                plots.append(_plot(name, title, found, count, numbers))
                columns.append([(numbers.value(each), numbers.interval(each)) for each in found])
        settings = [
            Setting([value_in_words(arm, n, lang) for n in swept.names], arm.query(), list(cells))
            for arm, cells in zip(arms, zip(*columns, strict=True), strict=True)
        ]
        return Plots(
            lang,
            say(lang, "lab-title-sweep", name=game_name(lang, arms[0].game_name)),
            scope(lang, "sweep", results[0].games, results[0].study),
            [labels[name] for name in swept.names],
            [value_in_words(arms[0], first, lang, value) for value in across],
            lines,
            plots,
            settings,
            arms[0].game.uses_deck and not arms[0].has_own_deck,
        )


def _plotted(swept: Swept, lang: Language) -> list[Row]:
    result = swept.results[0]
    figures = figures_of(result.study.game)
    rows = {row.figure.name: row for each in sections_of(result, lang) for row in each.rows}
    names = ["minutes", *figures.headline, "seat_win_rate:1", "bot_win_rate:1"]
    names += [figures.skill[0], "comeback_rate"]
    everywhere = (n for n in dict.fromkeys(names) if all(n in r.figures for r in swept.results))
    return [rows[name] for name in everywhere if name in rows]


def _plot(
    name: str, title: str, found: Sequence[Estimate | None], lines: int, numbers: Numbers
) -> Plot:
    """From zero, so that a small difference looks small."""
    ends = [end for each in found if each for end in (each.value, each.high) if end is not None]
    least, most = min(0, *ends), max(ends) or 1
    width = 100 * lines / len(found)

    def down(value: float) -> float:
        return round(100 * (1 - (value - least) / ((most - least or 1) * (1 + _MARGIN))), 1)

    def point(index: int, each: Estimate) -> Point:
        place, line = divmod(index, lines)
        aside = (line - (lines - 1) / 2) * min(_DODGE, 60 / lines) / 100
        low, high = (max(each.value if e is None else e, least) for e in (each.low, each.high))
        return Point(round((place + 0.5 + aside) * width, 1), *map(down, (each.value, low, high)))

    drawn = [
        [point(index, each) for index, each in enumerate(found) if each and index % lines == line]
        for line in range(lines)
    ]
    ticks = [(down(value), numbers.value(Estimate(value))) for value in (most, (least + most) / 2)]
    return Plot(name, title, drawn, ticks, [each.value / most if each else 0 for each in found])
