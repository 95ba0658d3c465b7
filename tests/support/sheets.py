"""Awkward decks to draw, and ways to look inside a PDF."""

import copy
import io
import random

from pypdf import PdfReader
from pypdf.generic import ContentStream, NameObject

from fudaba.decks import ATTRIBUTES, Card, Deck, Yaku

MM = 72 / 25.4
MARKUP = '#set *a* $_<b>&\\@c"]'


def deck_of(names, yaku=()):
    kinds = ("person", "person", "group", "person", "heroine")
    cards = (
        Card(name=name, kind=kinds[i % 5], attribute=ATTRIBUTES[i % 4], number=i % 13 + 1)
        for i, name in enumerate(names)
    )
    return Deck(tuple(cards), tuple(yaku))


def large_deck():
    """40 cards and 100 yaku."""
    rng = random.Random(1)
    yaku = []
    for index in range(100):
        cards, needed = rng.sample(range(40), 8), rng.randint(2, 4)
        one_of = cards[4 : 4 + rng.choice((0, 0, 2, 3))]
        fields = {"all_of": tuple(cards[:needed]), "one_of": tuple(one_of), "weakness": (cards[7],)}
        yaku.append(Yaku(name=f"第{index}の役", points=100 + index, **fields))
    return deck_of([f"志士{number}号" for number in range(40)], yaku)


def pages_of(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def text_of(page, pictures=False):
    """Without white space, which depends on where lines break. Reading the pictures is slow."""
    if not pictures:
        contents = ContentStream(page["/Contents"], page.pdf, "bytes")
        contents.operations = [step for step in contents.operations if step[1] != b"Do"]
        page = copy.copy(page)
        page[NameObject("/Contents")] = contents
    return squeezed(page.extract_text())


def squeezed(text):
    return "".join(text.split()).replace("\u200b", "")


def size_in_mm(page):
    return round(page.mediabox.width / MM), round(page.mediabox.height / MM)


def fonts_of(resources):
    """Every font of a page's resources, and of the pictures on it."""
    for font in resources.get("/Font", {}).values():
        yield font.get_object()
    for picture in resources.get("/XObject", {}).values():
        yield from fonts_of(picture.get_object().get("/Resources", {}))


def _drawn(page):
    """Each drawing operation, with a function from its coordinates to the page's, in mm."""
    matrix, saved = (1, 0, 0, 1, 0, 0), []
    for operands, operator in ContentStream(page.get_contents(), page.pdf).operations:
        a, b, c, d, e, f = matrix
        if operator == b"q":
            saved.append(matrix)
        elif operator == b"Q":
            matrix = saved.pop()
        elif operator == b"cm":
            g, h, i, j, k, m = map(float, operands)
            turn = (g * a + h * c, g * b + h * d, i * a + j * c, i * b + j * d)
            matrix = (*turn, k * a + m * c + e, k * b + m * d + f)
        else:

            def to_page(x, y, m=matrix):
                across, up = x * m[0] + y * m[2] + m[4], x * m[1] + y * m[3] + m[5]
                return round(across / MM, 1), round(up / MM, 1)

            yield operator, operands, to_page


def card_boxes(page):
    """(left, bottom, right, top) of each picture."""
    boxes = []
    for operator, operands, to_page in _drawn(page):
        if operator == b"Do":
            left, bottom, right, top = page["/Resources"]["/XObject"][operands[0]]["/BBox"]
            boxes.append((*to_page(left, bottom), *to_page(right, top)))
    return boxes


def strokes(page):
    """Both ends of each straight stroke."""
    found, points = [], []
    for operator, operands, to_page in _drawn(page):
        if operator == b"m":
            points = [to_page(*operands)]
        elif operator == b"l":
            points.append(to_page(*operands))
        elif operator == b"S" and len(points) == 2:
            found.append(tuple(points))
    return found
