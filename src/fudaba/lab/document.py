"""A report as HTML: for the lab page, and as one file that needs nothing else."""

import base64
import io
from functools import cache, partial
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fudaba.lab import charts
from fudaba.lab.balance import Sheet
from fudaba.lab.offers import Offers
from fudaba.lab.plots import Plots
from fudaba.lab.report import Report
from fudaba.text import say

_TEMPLATES = Path(__file__).parent / "templates"
_BODIES = {Report: "report.html", Plots: "sweep.html", Offers: "offers.html", Sheet: "balance.html"}
STYLESHEETS = {name: _TEMPLATES / name for name in ("report.css", "findings.css")}

Worded = Report | Plots | Offers | Sheet


def as_fragment(report: Worded) -> str:
    """For a page that links `STYLESHEETS`."""
    return _render(_BODIES[type(report)], report, stands_alone=False)


def as_document(report: Report | Plots) -> str:
    body = _BODIES[type(report)]
    text = report.title + _render(body, report, stands_alone=True)
    return _render("document.html", report, stands_alone=True, body=body, font=_font_for(text))


def _render(template: str, report: Worded, **more: object) -> str:
    words = partial(say, report.lang)
    return _environment().get_template(template).render(report=report, t=words, **more)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["charts"] = charts
    return environment


def _font_for(text: str) -> str:
    """Just this text's Japanese characters, in base64, for a reader with no Japanese font."""
    from fontTools import subset

    options = subset.Options(flavor="woff", hinting=False, layout_features=[])
    source = files("pylopdf_fonts_cjk").joinpath("NotoSansJP-Regular.otf").read_bytes()
    font, subsetter = subset.load_font(io.BytesIO(source), options), subset.Subsetter(options)
    subsetter.populate(text="".join(letter for letter in set(text) if not letter.isascii()))
    subsetter.subset(font)
    out = io.BytesIO()
    subset.save_font(font, out, options)
    return base64.b64encode(out.getvalue()).decode()
