"""What lies behind a card's lettering: its blank, its frame, and each attribute's weather."""

from fudaba.art.palette import GOLD_LEAF
from fudaba.art.svg import around, disc, document, group, line, path, pattern, place, rect, ring
from fudaba.art.symbols import PETAL, attribute_sign
from fudaba.decks import Attribute

WIDTH, HEIGHT = 252, 352
"""63 × 88 mm, in quarters of a millimetre."""


def blank(fill: str) -> str:
    """Every card starts with this."""
    return rect(0, 0, WIDTH, HEIGHT, fill)


def edge_colour(card: str) -> str:
    """The colour of a drawn card's blank, which a printer carries past the cut."""
    return card.partition(' fill="')[2].partition('"')[0]


def frame(colour: str, width: float, inset: float = 8, fill: str = "none") -> str:
    size = (WIDTH - 2 * inset, HEIGHT - 2 * inset)
    return rect(inset, inset, *size, fill, rx=max(15 - inset, 3), stroke=colour, stroke_width=width)


def mist(x: float, y: float, length: float, colour: str) -> str:
    """The stepped bands of haze in old picture scrolls."""
    bands = f"M{x} {y}h{length}M{x + length * 0.35} {y + 15}h{length}"
    return line(bands, colour, 10) + rect(x + length * 0.55, y, length * 0.25, 15, colour)


def waves(name: str, colour: str, ground: str) -> str:
    """Seigaiha, as a pattern."""
    rings = (ring(0, 0, radius, colour, 1.2) for radius in (19.5, 14.5, 9.5, 4.5))
    scale = disc(0, 0, 20, ground) + "".join(rings)
    spots = ((0, 0), (40, 0), (20, 10), (0, 20), (40, 20), (20, 30))
    return pattern(name, 40, 20, *(place(scale, x=x, y=y) for x, y in spots))


def hemp_leaves(name: str, colour: str) -> str:
    """Asanoha, the pattern of a girl's kimono."""
    half = (
        "M0 0V30L26 15zM0 0 8.67 15 0 30M8.67 15H26M26-15V45M0 0 26-15"
        " 17.33 0 26 15M0 0H17.33M0 30 26 45 17.33 30 26 15M0 30H17.33"
    )
    strokes = line(half, colour, 0.8)
    return pattern(name, 52, 30, strokes, group(strokes, transform="matrix(-1 0 0 1 52 0)"))


def weather(attribute: Attribute, pale: str, wash: str) -> str:
    """A sky at the top and a ground at the foot, both quiet enough to write over."""
    hill = "M8 250C70 226 170 280 244 258V337Q244 344 237 344H15Q8 344 8 337z"
    match attribute:
        case "snow":
            flake = attribute_sign("snow", pale)
            flakes = ((122, 52, 0.42, 10), (158, 100, 0.26, 30), (102, 116, 0.2, 0))
            sky = "".join(place(flake, x=x, y=y, scale=s, turn=t) for x, y, s, t in flakes)
            dots = ((92, 28), (160, 30), (130, 96), (92, 82), (166, 66), (140, 136), (168, 150))
            sky += "".join(disc(x, y, 2.6, pale) for x, y in dots)
            cells = "M0 5 9 0 18 5M0 5V15L9 20 18 15V5M9 20V30"
            tile = pattern("ground", 18, 30, line(cells, pale, 1))
        case "moon":
            sky = disc(130, 66, 36, pale) + mist(92, 84, 52, wash) + mist(126, 128, 30, wash)
            blades = "M0 18A15 15 0 0 1 15 3M4 18A11 11 0 0 1 15 7M15 18Q20 8 30 9"
            tile = pattern("ground", 30, 20, line(blades, pale, 1), disc(22, 4, 1.4, pale))
        case "wind":
            gusts = (
                "M84 62C110 70 150 66 156 44 159 28 136 26 136 40 136 46 144 47 146 42"
                "M88 76C112 84 146 82 168 66M84 108C104 96 134 96 152 106 168 116 158 134 146 128"
                " 140 124 144 116 150 119M92 118C104 111 118 110 130 112"
            )
            leaf = path("M0 0Q9-8 20 0 9 7 0 0z", pale)
            sky = line(gusts, pale, 2.6) + place(leaf, x=94, y=42, turn=-24)
            sky += place(leaf, x=104, y=138, turn=14, scale=0.8)
            tile = waves("ground", pale, wash)
        case "flower":
            blossom = around(5, path(PETAL, pale))
            sky = place(blossom, x=122, y=54, scale=0.52, turn=14)
            sky += place(blossom, x=154, y=106, scale=0.32, turn=40)
            petals = ((100, 112, -40), (158, 44, 50), (120, 140, 20))
            sky += "".join(
                place(path(PETAL, pale), x=x, y=y, scale=0.3, turn=t) for x, y, t in petals
            )
            centres = ((0, 0), (28, 0), (14, 14), (0, 28), (28, 28))
            tile = pattern("ground", 28, 28, *(ring(x, y, 14, pale, 1) for x, y in centres))
    return tile + path(hill, wash) + path(hill, "url(#ground)", opacity=0.7) + sky


def card_back(ground: str, pale: str, *centre: str) -> str:
    """Waves in a gold frame. The plain margin hides a cut that is slightly off."""
    medal = disc(0, 0, 70, ground) + ring(0, 0, 66, GOLD_LEAF, 3) + ring(0, 0, 60, GOLD_LEAF, 1)
    sea = waves("sea", pale, ground) + frame(GOLD_LEAF, 0.8, 19, "url(#sea)")
    crest = place(medal, *centre, x=WIDTH / 2, y=HEIGHT / 2)
    return document(WIDTH, HEIGHT, blank(ground), sea, frame(GOLD_LEAF, 2.5, 13), crest)
