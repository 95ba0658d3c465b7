"""A guide as data. Every string is already worded, and is plain text."""

from msgspec import Struct
from msgspec.structs import replace

from fudaba.engine.options import Origin

ON_SCREEN = "screen"
"""The section for what only Fudaba's own table does. Paper leaves out its details."""


class Step(Struct, frozen=True):
    text: str
    origin: Origin
    label: str
    """The origin in words, with the source's number for a variation."""
    changed: bool
    """A house rule made it differ from the standard game."""
    cards: tuple[int, ...]
    """To picture beside it."""
    detail: bool


class Row(Struct, frozen=True):
    label: str
    cards: tuple[int, ...] = ()
    marked: tuple[int, ...] = ()
    """Those of `cards` that matter."""
    note: str = ""


class Example(Struct, frozen=True):
    title: str
    rows: list[Row]
    result: str
    detail: bool


class Section(Struct, frozen=True):
    name: str
    heading: str
    diagram: str
    page: str
    """A diagram to show and a page to link to, if any, by their names in the manifest."""
    steps: list[Step]
    examples: list[Example]


class Guide(Struct, frozen=True):
    goal: str
    facts: list[str]
    sections: list[Section]
    effects: list[str | None]
    """By card, the effect to draw on its face."""

    def core(self) -> "Guide":
        """What a table with real cards needs, on one page. A changed rule is never a detail."""
        sections = [
            replace(
                section,
                steps=[s for s in section.steps if not (s.detail and section.name == ON_SCREEN)],
                examples=[example for example in section.examples if not example.detail],
            )
            for section in self.sections
        ]
        return replace(self, sections=[section for section in sections if section.steps])
