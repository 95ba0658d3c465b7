"""SVG as strings. Only presentation attributes are used, which browsers and typst draw alike."""

import math
from html import escape


def _number(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)


def tag(name: str, /, *children: str, **attributes: object) -> str:
    """`tag("path", stroke_width=2)`. Children are markup; attributes that are None are left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(_number(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def document(width: float, height: float, *children: str) -> str:
    size = {"viewBox": f"0 0 {width} {height}", "width": width, "height": height}
    return tag("svg", *children, xmlns="http://www.w3.org/2000/svg", **size)


def group(*children: str, **attributes: object) -> str:
    return tag("g", *children, **attributes)


def path(d: str, fill: str | None = None, **attributes: object) -> str:
    return tag("path", d=d, fill=fill, **attributes)


def line(d: str, colour: str, width: float, **attributes: object) -> str:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(d, "none", stroke=colour, stroke_width=width, **ends | attributes)


def disc(x: float, y: float, radius: float, fill: str | None = None, **attributes: object) -> str:
    return tag("circle", cx=x or None, cy=y or None, r=radius, fill=fill, **attributes)


def ring(x: float, y: float, radius: float, colour: str, width: float) -> str:
    return disc(x, y, radius, "none", stroke=colour, stroke_width=width)


def rect(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def place(
    *children: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, **rest: object
) -> str:
    steps = (
        f"translate({_number(x)} {_number(y)})" if x or y else "",
        f"rotate({_number(turn)})" if turn else "",
        f"scale({_number(scale)})" if scale != 1 else "",
    )
    return group(*children, transform="".join(steps) or None, **rest)


def around(count: int, *children: str, start: float = 0) -> str:
    """Copies turned evenly about the origin."""
    return "".join(place(*children, turn=start + 360 * i / count) for i in range(count))


def mirrored(*children: str) -> str:
    """The drawing, and its reflection in the vertical axis."""
    return "".join(children) + group(*children, transform="scale(-1 1)")


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """Clockwise from the top, as on a clock."""
    angle = math.radians(degrees)
    return round(radius * math.sin(angle), 2), round(-radius * math.cos(angle), 2)


def star(points: int, *radii: float) -> str:
    """Path data for a polygon whose corners take each radius in turn."""
    corners = points * len(radii)
    spots = (polar(radii[i % len(radii)], 360 * i / corners) for i in range(corners))
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in spots) + "z"


def pattern(name: str, width: float, height: float, *children: str) -> str:
    """A tile, for use as `fill="url(#name)"`."""
    size = {"width": width, "height": height}
    return tag("pattern", *children, id=name, patternUnits="userSpaceOnUse", **size)
