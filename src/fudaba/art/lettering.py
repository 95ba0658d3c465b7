"""Names fitted into a box, in columns or in lines.

The viewer's own fonts are used, so widths are estimates, and a line that comes near its limit is
told its length. Columns place each character themselves: `writing-mode` differs by renderer.
"""

import math
import unicodedata
from html import escape

from fudaba.art.svg import group, tag

SERIF = "'Noto Serif JP','Hiragino Mincho ProN','Yu Mincho','Noto Serif CJK JP',serif"
SANS = "'Noto Sans JP','Hiragino Sans','Yu Gothic','Noto Sans CJK JP',sans-serif"

_TURNED = frozenset("ー〜～…‥―—−-－＝=（）()「」『』【】［］[]〈〉《》｛｝{}：→←")
_NUDGED = dict.fromkeys("ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ", 0.1) | dict.fromkeys(
    "、。，．", 0.6
)
_JOINER = "\u200d"
_CONDENSED = 0.82
"""How far a line may be squeezed before it is set smaller."""


def _characters(text: str) -> list[str]:
    """What a reader sees as characters: marks and joined emoji stay with their base."""
    found: list[str] = []
    for char in unicodedata.normalize("NFC", " ".join(text.split())):
        kind = unicodedata.category(char)
        attaches = kind in ("Mn", "Mc", "Me") or char == _JOINER or "🏻" <= char <= "🏿"
        if found and (attaches or found[-1].endswith(_JOINER)):
            found[-1] += char
        else:
            # XML cannot hold these at all.
            found.append("\ufffd" if kind in ("Cc", "Cs") or char in "\ufffe\uffff" else char)
    return found


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character[0]) in "WF" or "\u2190" <= character < "\u2c00"


def suits_columns(text: str) -> bool:
    characters = _characters(text)
    return 2 * sum(map(_is_wide, characters)) > len(characters)


def _ems(characters: list[str]) -> float:
    def width(character: str) -> float:
        if _is_wide(character) or character in "MWm@%—…":
            return 1
        if character in " iljtfrI.,:;'!|()[]-":
            return 0.36
        return 0.84 if character in "w&" else 0.74 if character.isupper() else 0.59

    return sum(map(width, characters))


def _ink(size: float, colour: str, bold: bool, font: str) -> dict[str, object]:
    """Weight comes from an outline, because the printed sheets have no bold font."""
    outline = {"stroke": colour, "stroke_width": size * 0.034, "stroke_linejoin": "round"}
    plain = {"font_family": font, "font_size": size, "fill": colour, "text_anchor": "middle"}
    return plain | outline if bold else plain


def columns(
    text: str,
    *,
    x: float,
    top: float,
    width: float,
    height: float,
    size: float,
    colour: str,
    bold: bool = True,
) -> str:
    """Vertical text centred on `x`, in as many columns as let it be largest, up to `size`."""
    characters = _characters(text)
    if not characters:
        return ""

    def size_in(count: int) -> float:
        return min(size, width / count / 1.04, height / math.ceil(len(characters) / count))

    count = max(range(1, 6), key=lambda n: size_in(n) * 0.85**n)
    size, rows = size_in(count), math.ceil(len(characters) / count)
    step = min(size * 1.14, height / rows)
    glyphs = []
    for index, character in enumerate(characters):
        column, row = divmod(index, rows)
        nudge = _NUDGED.get(character, 0) * size
        across = x + ((count - 1) / 2 - column) * size * 1.04 + nudge
        middle = top + row * step + size / 2 - nudge
        turn = f"rotate(90 {across:.1f} {middle:.1f})" if character in _TURNED else None
        baseline = middle + size * 0.38
        glyphs.append(tag("text", escape(character), x=across, y=baseline, transform=turn))
    return group(*glyphs, **_ink(size, colour, bold, SERIF))


def _broken(characters: list[str], count: int) -> list[list[str]]:
    """At most `count` lines of like width, broken at spaces where one is near."""
    if count == 1 or len(characters) < 2:
        return [characters]
    share = _ems(characters) / count

    def cost(at: int) -> float:
        natural = " " in characters[at - 1 : at + 1] or _is_wide(characters[at])
        return abs(_ems(characters[:at]) - share) + (0 if natural else 5)

    at = min(range(1, len(characters)), key=cost)
    first, rest = ("".join(part) for part in (characters[:at], characters[at:]))
    return [_characters(first), *_broken(_characters(rest), count - 1)]


def lines(
    text: str,
    *,
    x: float,
    y: float,
    width: float,
    size: float,
    colour: str,
    height: float = 0,
    bold: bool = True,
    font: str = SERIF,
) -> str:
    """Text centred on (x, y). It takes further lines only if `height` has room for them."""
    characters = _characters(text)
    if not characters:
        return ""

    def size_of(rows: list[list[str]], squeeze: float = 1) -> float:
        widest = max(map(_ems, rows)) * squeeze
        return min(size, width / widest, max(height, size * 1.1) / len(rows) / 1.1)

    words = len(text.split())
    choices = [_broken(characters, count) for count in range(1, 5 if height else 2)]
    rows = max(choices, key=lambda r: size_of(r) * (0.8 if len(r) <= words else 0.6) ** len(r))
    size = size_of(rows, _CONDENSED)
    written = []
    for index, row in enumerate(rows):
        natural = _ems(row) * size
        fitted = {"textLength": min(natural, width), "lengthAdjust": "spacingAndGlyphs"}
        baseline = y + (index - (len(rows) - 1) / 2) * size * 1.1 + size * 0.36
        length = fitted if natural > width * 0.9 else {}
        written.append(tag("text", escape("".join(row)), x=x, y=baseline, **length))
    return group(*written, **_ink(size, colour, bold, font))
