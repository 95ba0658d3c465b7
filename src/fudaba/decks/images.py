"""A card's own image: one size, as a JPEG with nothing else in it, named after its content."""

import hashlib
import io
import re
from collections.abc import Mapping
from importlib.util import find_spec

from fudaba.problems import Problem

SIZE = (756, 1056)
"""63 × 88 mm at 300 dots an inch."""
MOST_BYTES = 240_000
MOST_GIVEN_BYTES = 16_000_000
MOST_PIXELS = 50_000_000
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp")

Images = Mapping[str, bytes]
"""By id."""

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_QUALITIES = (86, 76, 62, 45, 25, 10)
_FILE_NAME = re.compile(r"(?:.*[/\\])?([0-9a-f]{20})(?:\.jpg)?")
_FRAME, _SCAN = 0xC0, 0xDA
_TABLES = (0xC4, 0xDB, 0xDD)
_END_OF_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7]")
_START = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"


def id_of(image: bytes) -> str:
    return hashlib.blake2b(image, digest_size=10).hexdigest()


def id_in(name: str) -> str:
    """Of a file as we export it, or else empty."""
    return found[1] if (found := _FILE_NAME.fullmatch(name)) else ""


def prepared(given: bytes, name: str = "") -> bytes:
    """One that we exported stays as it is, so that its deck keeps its digest."""
    if len(given) > MOST_GIVEN_BYTES:
        raise Problem("deck-image-too-large", megabytes=MOST_GIVEN_BYTES // 1_000_000)
    # The static site has no Pillow. There the browser has cropped and encoded it.
    image = _encoded(given) if find_spec("PIL") else _bare(given)
    if id_in(name) == id_of(given) and _bare(given) == given:
        return given
    if image is None:
        raise Problem("deck-image-needs-cropping")
    return image


def _encoded(given: bytes) -> bytes | None:
    """Upright, and cut to the card's shape about its middle."""
    from PIL import Image, ImageOps

    too_many = Problem("deck-image-too-many-pixels", megapixels=MOST_PIXELS // 1_000_000)
    try:
        with Image.open(io.BytesIO(given), formats=_FORMATS) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_many
            opened.draft("RGB", (max(SIZE), max(SIZE)))
            upright = ImageOps.exif_transpose(opened)
            if upright.mode.startswith("I"):  # A scanner's 16-bit grey would be clipped to white.
                upright = upright.point(lambda level: level * (1 / 256))
            upright = upright.convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_many from None
    except (OSError, ValueError, SyntaxError):
        raise Problem("deck-image-unreadable") from None
    fitted, card = ImageOps.fit(upright, SIZE), Image.new("RGB", SIZE, "white")
    card.paste(fitted, mask=fitted)
    for quality in _QUALITIES:
        card.save(out := io.BytesIO(), "JPEG", quality=quality, optimize=True)
        if image := _bare(out.getvalue()):
            return image
    return None


def _bare(jpeg: bytes) -> bytes | None:
    """Only its pixels. None unless it is a baseline JPEG of our size."""
    kept, at, size = [_START], 2, (0, 0)
    while jpeg.startswith(b"\xff\xd8") and jpeg[at : at + 1] == b"\xff" and at + 4 < len(jpeg):
        kind, end = jpeg[at + 1], at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if kind == _SCAN:
            last = _END_OF_SCAN.search(jpeg, end)
            image = b"".join([*kept, jpeg[at : last.end() if last else at]])
            is_ours = size == SIZE and image.endswith(b"\xff\xd9") and len(image) <= MOST_BYTES
            return image if is_ours else None
        if kind == _FRAME:
            size = (int.from_bytes(jpeg[at + 7 : at + 9]), int.from_bytes(jpeg[at + 5 : at + 7]))
        if kind in (_FRAME, *_TABLES):
            kept.append(jpeg[at:end])
        at = end
    return None
