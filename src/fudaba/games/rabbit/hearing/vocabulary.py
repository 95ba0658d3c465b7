"""What the words for kinds, sizes and amounts stand for. A vague one has two extents: what it
surely covers, and all that it might."""

from fudaba.games.rabbit.hearing.facts import Numbers
from fudaba.games.rabbit.hearing.lexicon import LARGEST

Extent = tuple[Numbers, Numbers]


def span(first: int, last: int = LARGEST, step: int = 1) -> Numbers:
    return frozenset(range(max(first, 0), last + 1, step))


EVERY_NUMBER = span(0)
_COMPOSITE = frozenset({a * b for a in span(2) for b in span(2)}) & EVERY_NUMBER
KINDS = {
    "odd": span(1, step=2),
    "even": span(0, step=2),
    "prime": span(2) - _COMPOSITE,
    "composite": _COMPOSITE,
    "square": frozenset({n * n for n in range(1, 7)}),
    "one_digit": span(0, 9),
    "two_digits": span(10),
    "repeated": span(11, step=11),
}

# By scale: the last of the very low, of the low and of the middle, the first of the very high,
# and how far a vague word may be stretched.
_SIZES = {
    "card": (3, 4, 7, 9, 1),
    "sum": (18, 20, 27, 30, 3),
    "spread": (4, 5, 6, 9, 1),
}


def sized(scale: str, size: str, degree: str = "") -> Extent:
    """The bare words are the phrases' own, so they are exact."""
    very_low, low, middle, very_high, slack = _SIZES.get(scale, _SIZES["card"])
    if degree == "very":
        first, last = {"low": (0, very_low), "high": (very_high, LARGEST)}.get(size, (0, 0))
    if degree != "very" or size == "middle":
        ends = {"low": (0, low), "middle": (low + 1, middle), "high": (middle + 1, LARGEST)}
        first, last = ends[size]
    if degree == "slightly" and size != "middle":
        first, last = (last - slack, last) if size == "low" else (first, first + slack)
    slack *= bool(degree)
    return span(first, last), span(first - slack, min(last + slack, LARGEST))


def bounded(number: int, bound: str) -> Extent:
    if bound == "about":
        near = 1 + (number > 11)
        return span(number - near, number + near), span(number - 2 * near, number + 2 * near)
    first, last = {
        "eq": (number, number),
        "ge": (number, LARGEST),
        "gt": (number + 1, LARGEST),
        "le": (0, number),
        "lt": (0, number - 1),
        "tens": (number, number + 9),
        "early": (number, number + 4),
        "late": (number + 5, number + 9),
    }[bound]
    return span(first, last), span(first, last)


AMOUNTS: dict[str, Extent] = {
    "none": (span(0, 0), span(0, 0)),
    "some": (span(1), span(1)),
    "any": (span(1), span(1)),
    "few": (span(0, 1), span(0, 2)),
    "a_little": (span(1, 2), span(1, 2)),
    "couple": (span(2, 2), span(2, 3)),
    "two_or_three": (span(2, 3), span(1, 4)),
    "several": (span(2), span(2)),
    "many": (span(3), span(2)),
    "most": (span(3), span(3)),
    "majority": (span(3), span(3)),
    "odd_count": (span(1, step=2), span(1, step=2)),
    "even_count": (span(0, step=2), span(0, step=2)),
    "nothing_but": (span(4), span(3)),
}
