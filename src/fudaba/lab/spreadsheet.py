"""A report as CSV: one row a figure."""

import csv
import io

from fudaba.decks.sheets import FORMULA
from fudaba.engine.options import as_typed
from fudaba.lab.estimates import Estimate
from fudaba.lab.report import Report
from fudaba.lab.sweeping import Swept


def as_csv(report: Report) -> bytes:
    """With a byte order mark, without which Excel misreads Japanese."""
    comparing = report.result.is_comparison
    prefixes = ("baseline_", "", "difference_") if comparing else ("",)
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(
        [
            *("figure", "section", "label", "games"),
            *(prefix + part for prefix in prefixes for part in ("value", "low", "high")),
            *(("p_value", "verdict") if comparing else ()),
        ]
    )
    for section in report.sections:
        for row in section.rows:
            figure = row.figure
            found = (*figure.estimates, figure.difference) if comparing else figure.estimates
            writer.writerow(
                [
                    *map(_text, (figure.name, section.heading, row.label)),
                    report.result.games,
                    *(number for each in found for number in _numbers(each)),
                    *((figure.p_value, figure.verdict) if comparing else ()),
                ]
            )
    return out.getvalue().encode("utf-8-sig")


def _text(text: str) -> str:
    """Names come from users' decks, and a spreadsheet must not run one as a formula."""
    return f"'{text}" if FORMULA.match(text.lstrip()) else text


def _numbers(found: Estimate | None) -> tuple[float | None, ...]:
    return (found.value, found.low, found.high) if found else (None, None, None)


def sweep_as_csv(swept: Swept) -> bytes:
    """One row a setting and figure, which is what a pivot table wants."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*swept.names, "figure", "games", "value", "low", "high"])
    for result in swept.results:
        values = [
            v if type(v) is int else _text(as_typed(v)) for v in swept.values(result).values()
        ]
        for figure in result.shown:
            found = _numbers(figure.estimates[0])
            writer.writerow([*values, _text(figure.name), result.games, *found])
    return out.getvalue().encode("utf-8-sig")
