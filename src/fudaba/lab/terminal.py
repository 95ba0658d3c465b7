"""A report as a table in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fudaba.lab.report import Report, Row
from fudaba.text import say


def print_report(report: Report) -> None:
    lang, result = report.lang, report.result
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(report.title, style="bold")
    console.print(report.scope, soft_wrap=True)
    for arm in report.arms:
        if arm.changes:
            changes = say(lang, "engine-list-separator").join(arm.changes)
            console.print(f"{arm.name}: {changes}", soft_wrap=True)
    console.print()
    console.print(report.verdict, style="bold", soft_wrap=True)
    for finding in report.findings:
        console.print(f"- {finding}", soft_wrap=True)
    console.print(_table(report))
    console.print(say(lang, "lab-assumptions"), style="bold")
    for assumption in report.assumptions:
        console.print(f"- {assumption}", style="dim", soft_wrap=True)
    took = say(lang, "lab-took", decisions=result.decisions, seconds=f"{result.seconds:.2f}")
    console.print(f"\n{took}", style="dim")


def _table(report: Report) -> Table:
    lang = report.lang
    table = Table(say(lang, "lab-column-figure"), box=box.SIMPLE_HEAD, pad_edge=False)
    headings = [arm.name for arm in report.arms]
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
    return [*cells, say(report.lang, f"lab-is-{figure.verdict}")]
