"""The signs of attributes and effects. Each fills a circle of radius 50 about the origin."""

from fudaba.art.lettering import SANS, lines
from fudaba.art.palette import DYES
from fudaba.art.svg import around, disc, group, line, path, place, ring, star
from fudaba.decks import Attribute
from fudaba.decks.steps import invented_name

PETAL = "M0-7C-17-14-23-36-9-49L0-41 9-49C23-36 17-14 0-7z"


def attribute_sign(attribute: Attribute, colour: str) -> str:
    match attribute:
        case "snow":
            arm = line("M0 0V-45M-13-38 0-26 13-38", colour, 8.5)
            return around(6, arm) + path(star(6, 15), colour)
        case "moon":
            return path("M8-45A46 46 0 1 0 44 14 35 35 0 0 1 8-45z", colour)
        case "wind":
            gusts = (
                "M-36-18H0A13 13 0 1 0-12-36M-45 2H30A15 15 0 1 0 17-20M-32 22H12A12 12 0 1 1 1 39"
            )
            return line(gusts, colour, 10)
        case "flower":
            return place(around(5, path(PETAL)), disc(0, 0, 5), y=3, fill=colour)


def effect_sign(effect: str, colour: str) -> str:
    def figure(text: str, y: float = 0, size: float = 68) -> str:
        return lines(text, x=0, y=y, width=90, size=size, colour=colour, font=SANS)

    match effect:
        case "skip":
            return ring(0, 0, 30, colour, 10) + line("M-20 20 20-20", colour, 10)
        case "reverse":
            return around(2, line("M-28-15H16", colour, 10), path("M12-35 38-15 12 5z", colour))
        case "wild":
            lozenge = "M0-42 18.5-23.5 0-5-18.5-23.5z"
            dyes = enumerate(DYES.values())
            return "".join(place(path(lozenge, dye.pale), turn=90 * i) for i, dye in dyes)
        case "draw2":
            return figure("+2")
        case "draw4":
            return figure("+4")
        case "swap":
            arrow = line("M-33 18C-5 18-8-18 20-18", colour, 9) + path("M17-34 39-18 17-2z", colour)
            return arrow + group(arrow, transform="scale(1 -1)")
        case "rotate":
            arc = line("M-27-13A30 30 0 0 1 0-30", colour, 9)
            return around(3, arc, path("M-1-45 21-27-3-14z", colour))
        case "all_draw":
            people = "".join(disc(x, 27, 8, colour) for x in (-21, 0, 21))
            return figure("+1", -11, 56) + people
        case "again":
            return figure("×2", size=62)
    return figure(invented_name(effect)[:1], size=60)
