"""Sheets, ready for Typst. What users wrote reaches a layout as JSON data, never as markup."""

import io
import subprocess
import sys
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import msgspec

from fudaba.art import faces, pictured
from fudaba.decks import Card, Deck
from fudaba.decks.images import Images
from fudaba.kit.extras import Typesetting
from fudaba.paper import fonts
from fudaba.paper.phrases import phrases
from fudaba.text import Language

Paper = Literal["a3", "a4", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {
    "a3": (297, 420),
    "a4": (210, 297),
    "letter": (215.9, 279.4),
}
"""Width and height, in millimetres."""

LAYOUTS = Path(__file__).parent / "layouts"
_TYPESETTER = Path(__file__).with_name("typesetter.py")
_PREVIEW_PIXELS = 520


@dataclass(frozen=True)
class Sheet:
    layout: Path
    data: dict[str, Any]
    pictures: list[str]
    warning: str | None
    """In words, the characters that the fonts lack. The sheet says so too."""

    @cached_property
    def pdf(self) -> bytes:
        return self._typeset()

    def preview(self) -> bytes:
        """The first page as a WebP picture, light enough for a page to show three."""
        from PIL import Image

        inches = self.data["size"][1] / 25.4
        # Small print stays cleaner when it is drawn large and then reduced.
        page = Image.open(io.BytesIO(self._typeset(ppi=2 * _PREVIEW_PIXELS / inches)))
        page.thumbnail((_PREVIEW_PIXELS, _PREVIEW_PIXELS), Image.Resampling.LANCZOS)
        picture = io.BytesIO()
        page.convert("RGB").save(picture, "webp", quality=50)
        return picture.getvalue()

    def _typeset(self, ppi: float | None = None) -> bytes:
        inputs = {"data": {**self.data, "preview": bool(ppi)}, "pictures": self.pictures}
        with TemporaryDirectory(prefix="fudaba-") as folder:
            for source in {*LAYOUTS.glob("*.typ"), self.layout}:
                Path(folder, source.name).write_bytes(source.read_bytes())
            for name, value in inputs.items():
                Path(folder, f"{name}.json").write_bytes(fonts.printable(_json(value)).encode())
            arguments = (_TYPESETTER, folder, self.layout.name, fonts.FILES[0].parent, ppi or "")
            command = [sys.executable, "-P", *map(str, arguments)]
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            cause = done.stderr.decode(errors="replace")
            raise RuntimeError(f"Typst ended with status {done.returncode}. {cause}")
        return done.stdout


@dataclass
class Press(Typesetting):
    """Gathers one sheet's card pictures, then makes it up.

    Each picture is drawn once, as a page of a PDF that the layout places as often as it likes.
    That keeps twenty sets of cards as quick and as small as one.
    """

    lang: Language
    paper: Paper
    images: Images = field(default_factory=dict)
    _pages: dict[str, int] = field(default_factory=dict)

    def picture(self, svg: str) -> int:
        return self._pages.setdefault(svg, len(self._pages) + 1)

    def face(self, card: Card, slot: int, small: bool = False) -> str:
        if image := self.images.get(card.image):
            return pictured.face(image, card, self.lang, small)
        return (faces.small_face if small else faces.face)(card, slot, self.lang)

    def back(self, deck: Deck) -> str:
        return pictured.back(image) if (image := self.images.get(deck.back)) else faces.back()

    def prose(self, text: str) -> list[str]:
        return phrases(text) if self.lang == "ja" else [text]

    def print(self, layout: Path, **content: Any) -> Sheet:
        pictures = list(self._pages)
        warning = fonts.font_warning(_json([content, pictures]), self.lang)
        page = {"lang": self.lang, "paper": self.paper, "size": PAPERS[self.paper]}
        return Sheet(layout, {**content, **page, "warning": warning}, pictures, warning)


def _json(value: Any) -> str:
    return msgspec.json.encode(value).decode()
