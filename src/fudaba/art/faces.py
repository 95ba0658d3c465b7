"""The faces and the back of a deck's cards.

A person is on plain washi, a group on dyed cloth and the heroine on gold, which tells them apart
in black and white too. Number, attribute and effect keep to the left edge, where a fan shows them.
"""

from typing import NamedTuple

from fudaba.art import scenery
from fudaba.art.emblems import emblem
from fudaba.art.lettering import SANS, columns, lines, suits_columns
from fudaba.art.palette import DYES, GOLD, GOLD_LEAF, GREY, INDIGO, SUMI, VERMILION, WASHI
from fudaba.art.scenery import HEIGHT, WIDTH, blank, frame
from fudaba.art.svg import disc, document, path, place, polar, rect, ring
from fudaba.art.symbols import attribute_sign, effect_sign
from fudaba.decks import ATTRIBUTES, Attribute, Card
from fudaba.text import Language, say
from fudaba.text.inventions import effect_name
from fudaba.text.narrator import name_of


class _Colours(NamedTuple):
    ground: str
    ink: str
    faint: str
    banner: str
    on_banner: str
    medal: str
    on_medal: str


def colours_of(card: Card) -> _Colours:
    dye = DYES[card.attribute]
    match card.kind:
        case "person":
            return _Colours(WASHI, SUMI, GREY, dye.full, "#fff", dye.deep, WASHI)
        case "group":
            return _Colours(dye.deep, WASHI, dye.pale, WASHI, dye.full, GOLD_LEAF, dye.deep)
        case "heroine":
            return _Colours("#efd48a", SUMI, SUMI, dye.full, "#fff", VERMILION, WASHI)


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _backdrop(card: Card) -> str:
    dye = DYES[card.attribute]
    match card.kind:
        case "person":
            return scenery.weather(card.attribute, dye.pale, dye.wash) + frame(dye.full, 2)
        case "group":
            pale, wash = (_mixed(dye.deep, dye.full, share) for share in (0.8, 0.3))
            border = frame(GOLD_LEAF, 3) + frame(GOLD_LEAF, 0.8, 13)
            return scenery.weather(card.attribute, pale, wash) + border
        case "heroine":
            petals = ((118, 50, 0.5), (156, 104, 0.32), (104, 118, 0.2), (212, 290, 0.36))
            sign = attribute_sign(card.attribute, WASHI)
            return (
                scenery.hemp_leaves("kimono", "#cfa94f")
                + frame(VERMILION, 4, fill="url(#kimono)")
                + frame(VERMILION, 0.8, 14)
                + "".join(place(sign, x=x, y=y, scale=size, turn=x) for x, y, size in petals)
            )


def _medal(card: Card, slot: int, x: float, y: float, radius: float) -> str:
    colours = colours_of(card)
    rim = ring(0, 0, 53, GOLD if card.kind == "person" else colours.medal, 1)
    figure = emblem(card.name, slot, colours.on_medal, colours.medal)
    gap = disc(0, 0, 53, colours.ground)
    return place(gap, disc(0, 0, 50.5, colours.medal), rim, figure, x=x, y=y, scale=radius / 53)


def effect_badge(effect: str | None, x: float, y: float, radius: float) -> str:
    if effect is None:
        return ""
    badge = disc(0, 0, 52, SUMI, stroke=GOLD_LEAF, stroke_width=5) + effect_sign(effect, "#fff")
    return place(badge, x=x, y=y, scale=radius / 54)


def corner(card: Card, lang: Language) -> str:
    """A hanging banner with the number and the attribute."""
    colours = colours_of(card)
    ink = colours.on_banner
    word = say(lang, f"card-attribute-{card.attribute}").upper()
    return (
        path("M12 0H74V150L43 141 12 150z", colours.banner)
        + lines(str(card.number), x=43, y=41, width=54, size=64, colour=ink)
        + place(attribute_sign(card.attribute, ink), x=43, y=96, scale=0.46)
        + lines(word, x=43, y=130, width=50, size=15 if lang == "ja" else 12, colour=ink, font=SANS)
        + effect_badge(card.effect, 40, 174, 25)
    )


def footer(card: Card, lang: Language) -> str:
    """The effect in words, or else what the card belongs to."""
    colours = colours_of(card)
    if card.effect:
        words, fill, ink = effect_name(card.effect, lang), SUMI, "#fff"
    elif card.kind == "group":
        words, fill, ink = say(lang, "card-kind-group"), GOLD_LEAF, SUMI
    elif card.group:
        words, fill, ink = card.group, WASHI, GREY
    else:
        return ""
    edge = GOLD_LEAF if card.effect else colours.faint if card.kind == "group" else GOLD
    plate = rect(62, 315, 128, 23, fill, rx=11.5, stroke=edge, stroke_width=1)
    bold = card.effect is not None
    return plate + lines(
        words, x=126, y=326.5, width=112, size=15, colour=ink, font=SANS, bold=bold
    )


def _upright(card: Card, slot: int, name: str) -> str:
    colours = colours_of(card)
    reading = card.reading if suits_columns(card.reading) else ""
    x = 197 if reading else 205
    return (
        _medal(card, slot, 103, 243, 65)
        + columns(name, x=x, top=24, width=52, height=280, size=45, colour=colours.ink)
        + columns(
            reading, x=229, top=27, width=14, height=277, size=13, colour=colours.faint, bold=False
        )
    )


def _level(card: Card, slot: int, name: str) -> str:
    """For a name in letters. Its Japanese original, or its reading, stays at the side."""
    colours = colours_of(card)
    aside = next((text for text in (card.name, card.reading) if suits_columns(text)), "")
    return (
        _medal(card, slot, 138, 172, 66)
        + columns(aside, x=220, top=24, width=28, height=130, size=22, colour=colours.faint)
        + rect(15, 246, 222, 63, colours.ground, rx=3, stroke=GOLD)
        + lines(name, x=126, y=277, width=206, height=60, size=30, colour=colours.ink)
    )


def face(card: Card, slot: int, lang: Language) -> str:
    """`slot` is the card's place in its deck, which keeps composed emblems apart."""
    name = name_of(card, lang)
    body = _upright if suits_columns(name) else _level
    layers = (_backdrop(card), body(card, slot, name), corner(card, lang), footer(card, lang))
    return document(WIDTH, HEIGHT, blank(colours_of(card).ground), *layers)


def small_face(card: Card, slot: int, lang: Language) -> str:
    """For 30 to 70 px, or a finger's width on paper."""
    colours, name = colours_of(card), name_of(card, lang)
    upright = suits_columns(name)
    edge = {"person": colours.banner, "group": GOLD_LEAF, "heroine": VERMILION}[card.kind]
    banner = (
        path("M0 0H96V214L48 198 0 214z", colours.banner)
        + lines(str(card.number), x=50, y=56, width=82, size=104, colour=colours.on_banner)
        + place(attribute_sign(card.attribute, colours.on_banner), x=50, y=148, scale=0.76)
    )
    if upright:
        sign = effect_badge(card.effect, 56, 282, 46) or _medal(card, slot, 56, 282, 46)
        words = columns(name, x=173, top=20, width=138, height=312, size=84, colour=colours.ink)
    else:
        sign = effect_badge(card.effect, 172, 112, 62) or _medal(card, slot, 172, 112, 66)
        words = lines(name, x=126, y=276, width=226, height=122, size=56, colour=colours.ink)
    return document(WIDTH, HEIGHT, blank(colours.ground), frame(edge, 6, 3), banner, sign, words)


def back() -> str:
    """The four attributes in their ring, on the sea that the black ships crossed."""
    spots = (polar(33, 90 * index) for index in range(len(ATTRIBUTES)))
    signs = (
        place(attribute_sign(attribute, GOLD_LEAF), x=x, y=y, scale=0.36)
        for attribute, (x, y) in zip(ATTRIBUTES, spots, strict=True)
    )
    lozenge = path("M0-9 9 0 0 9-9 0z", VERMILION, stroke=GOLD_LEAF)
    return scenery.card_back(INDIGO, "#41598a", *signs, lozenge)


def attribute_icon(attribute: Attribute) -> str:
    return document(100, 100, place(attribute_sign(attribute, DYES[attribute].full), x=50, y=50))
