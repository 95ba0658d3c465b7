"""What lies over a card's own image. A page stacks the two, and paper has them in one drawing."""

from base64 import b64encode

from fudaba.art.faces import colours_of, corner, effect_badge, footer
from fudaba.art.lettering import columns, lines, suits_columns
from fudaba.art.palette import GOLD
from fudaba.art.scenery import HEIGHT, WIDTH, blank, frame
from fudaba.art.svg import document, path, place, rect, tag
from fudaba.art.symbols import attribute_sign
from fudaba.decks import Card
from fudaba.text import Language
from fudaba.text.narrator import name_of

_LETTER = 34


def overlay(card: Card, lang: Language, small: bool) -> str:
    return document(WIDTH, HEIGHT, _over(card, lang, small))


def face(image: bytes, card: Card, lang: Language, small: bool) -> str:
    ground = colours_of(card).ground if card.framed else "#fff"
    return document(WIDTH, HEIGHT, blank(ground), _embedded(image), _over(card, lang, small))


def back(image: bytes) -> str:
    return document(WIDTH, HEIGHT, blank("#fff"), _embedded(image))


def _embedded(image: bytes) -> str:
    source = f"data:image/jpeg;base64,{b64encode(image).decode()}"
    return tag("image", width=WIDTH, height=HEIGHT, href=source)


def _over(card: Card, lang: Language, small: bool) -> str:
    """Number, attribute and effect have a ground of their own, so that no image can hide them."""
    colours = colours_of(card)
    if not small:
        signs = corner(card, lang) + (footer(card, lang) if card.framed or card.effect else "")
    else:
        signs = (
            path("M0 0H84V180L42 167 0 180z", colours.banner)
            + lines(str(card.number), x=44, y=50, width=72, size=94, colour=colours.on_banner)
            + place(attribute_sign(card.attribute, colours.on_banner), x=44, y=128, scale=0.66)
            + effect_badge(card.effect, 46, 224, 40)
        )
    return (_frame(card, lang, small) if card.framed else "") + signs


def _frame(card: Card, lang: Language, small: bool) -> str:
    colours, name = colours_of(card), name_of(card, lang)
    edge = frame(colours.ground, 24, 0) + frame(colours.banner, 3, 12)
    if suits_columns(name) and not small:
        height = min(_LETTER * len(name), 260)
        plate = rect(188, 20, 44, height + 16, colours.ground, rx=3, stroke=GOLD)
        words = columns(name, x=210, top=28, width=38, height=height, size=32, colour=colours.ink)
    else:
        top, size = (274, 54) if small else (256, 28)
        plate = rect(12, top, 228, 66 if small else 54, colours.ground, rx=3, stroke=GOLD)
        y = top + (33 if small else 27)
        words = lines(name, x=126, y=y, width=214, height=size + 12, size=size, colour=colours.ink)
    return edge + plate + words
