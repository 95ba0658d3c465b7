"""A report as a table in the terminal."""

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from fudaba.lab.charts import pair
from fudaba.lab.plots import Plots
from fudaba.lab.report import Report
from fudaba.lab.sections import Row
from fudaba.text import say

_BAR = 24


def print_report(report: Report) -> None:
    lang, result = report.lang, report.result
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(report.title, style="bold")
    for setting in report.settings:
        value = " → ".join(setting.values)
        if result.is_comparison and len(setting.values) == 1:
            value = say(lang, "lab-on-both-sides", value=value)
        console.print(say(lang, "lab-rule", label=setting.label, value=value), soft_wrap=True)
    console.print(report.scope, style="dim", soft_wrap=True)
    console.print(f"\n{report.summary.verdict}", style="bold", soft_wrap=True)
    for highlight in report.summary.highlights:
        console.print(f"- {highlight.sentence}", soft_wrap=True)
        console.print(_bars(report, highlight.row))
    for remark in report.summary.remarks:
        console.print(f"- {remark}", soft_wrap=True)
    console.print(_table(report))
    console.print(say(lang, "lab-assumptions"), style="bold")
    about_deck = [say(lang, "card-reconstruction")] if report.uses_default_deck else []
    for assumption in report.assumptions + about_deck:
        console.print(f"- {assumption}", style="dim", soft_wrap=True)
    took = say(lang, "lab-took", decisions=result.decisions, seconds=f"{result.seconds:.2f}")
    console.print(f"\n{took}", style="dim")


def print_sweep(plots: Plots) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(plots.title, style="bold")
    console.print(plots.scope, style="dim", soft_wrap=True)
    for index, plot in enumerate(plots.plots):
        table = Table(*plots.rules, box=box.SIMPLE_HEAD, pad_edge=False)
        for heading in (plot.label, say(plots.lang, "lab-column-interval")):
            table.add_column(heading, justify="right", overflow="fold")
        table.add_column()
        for setting, share in zip(plots.settings, plot.shares, strict=True):
            value, interval = setting.cells[index]
            bar = Text("■" * round(share * _BAR / 2), "yellow")
            table.add_row(*setting.values, value, Text(interval, "dim"), bar)
        console.print(table)
    if plots.uses_default_deck:
        console.print(say(plots.lang, "card-reconstruction"), style="dim", soft_wrap=True)


def _bars(report: Report, row: Row) -> Padding:
    bars = Table.grid(padding=(0, 1))
    for arm, mark, style in zip(report.arms, pair(row), ("dim", "yellow"), strict=True):
        bars.add_row(arm, Text("■" * round(abs(mark.at - mark.zero) * _BAR / 100), style))
    return Padding(bars, (0, 4), expand=False)


def _table(report: Report) -> Table:
    lang = report.lang
    table = Table(say(lang, "lab-column-figure"), box=box.SIMPLE_HEAD, pad_edge=False)
    headings = list(report.arms)
    if report.result.is_comparison:
        headings += [say(lang, "lab-column-change"), say(lang, "lab-column-verdict")]
    else:
        headings.append(say(lang, "lab-column-interval"))
    for heading in headings:
        table.add_column(heading, justify="right", overflow="fold")
    for section in report.sections:
        table.add_row(Text(section.heading, "bold"))
        for row in section.rows:
            style = "yellow" if row.figure.verdict == "changed" else None
            table.add_row(f" {row.label}", *_cells(report, row), style=style)
    return table


def _cells(report: Report, row: Row) -> list[str | Text]:
    figure, numbers = row.figure, row.numbers
    if not report.result.is_comparison:
        return [numbers.value(figure.estimates[0]), numbers.interval(figure.estimates[0])]
    pairs = [(numbers.value(found), numbers.interval(found)) for found in figure.estimates]
    pairs.append((numbers.change(figure.difference), numbers.interval(figure.difference, True)))
    cells = [Text.assemble(value, "\n", (interval, "dim")) for value, interval in pairs]
    return [*cells, say(report.lang, f"lab-is-{row.verdict}")]
