"""The two embedded fonts, and what happens to a character that neither has."""

import unicodedata
from functools import cache
from pathlib import Path

import pylopdf_fonts_cjk

from fudaba.text import Language, say

FILES: list[Path] = [pylopdf_fonts_cjk.sans_path(), pylopdf_fonts_cjk.serif_path()]

_GETA = "〓"
"""The Japanese printer's mark for a missing sort."""
_MOST_LISTED = 8


@cache
def _covered() -> frozenset[int]:
    from fontTools.ttLib import TTFont

    codes: set[int] = set()
    for file in FILES:
        with TTFont(file, lazy=True) as font:
            # Numbers for names spare reading the outlines, which is most of the file.
            font.setGlyphOrder([str(index) for index in range(font["maxp"].numGlyphs)])
            codes.update(font.getBestCmap())
    return frozenset(codes)


def _is_invisible(char: str) -> bool:
    selector = unicodedata.name(char, "").startswith("VARIATION SELECTOR")
    return selector or char.isspace() or unicodedata.category(char) == "Cf"


def _missing(text: str) -> list[str]:
    return [c for c in dict.fromkeys(text) if ord(c) not in _covered() and not _is_invisible(c)]


def printable(text: str) -> str:
    """The text, with a visible mark in place of each character that cannot be printed."""
    return text.translate(dict.fromkeys(map(ord, _missing(text)), _GETA))


def font_warning(text: str, lang: Language) -> str | None:
    """Names the characters that will not print, if there are any."""
    missing = _missing(text)
    if not missing:
        return None
    listed = [
        f"{char} (U+{ord(char):04X})" if char.isprintable() else f"U+{ord(char):04X}"
        for char in missing[:_MOST_LISTED]
    ]
    if len(missing) > _MOST_LISTED:
        listed.append("…")
    return say(lang, "print-missing-characters", characters=", ".join(listed), mark=_GETA)
