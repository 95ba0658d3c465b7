"""A crest for each picture of the default deck, in the manner of kamon.

Each is drawn inside a circle of radius 43. `ink` is the figure and `ground` cuts lines into it.
"""

from collections.abc import Callable

from fudaba.art.lettering import lines
from fudaba.art.svg import around, disc, line, mirrored, path, place, polar, ring, star

Crest = Callable[[str, str], str]


def _edged(d: str, ink: str, ground: str, gap: float = 1.6) -> str:
    """A shape that stands clear of whatever lies under it."""
    return path(d, ground, stroke=ground, stroke_width=gap * 2, stroke_linejoin="round") + path(
        d, ink
    )


def _sincerity(ink: str, ground: str) -> str:
    """The Shinsengumi's banner: 誠 over the mountain stripes of their coats."""
    peaks = "M-38 20-28.5 29-19 16-9.5 29 0 16 9.5 29 19 16 28.5 29 38 20"
    return (
        path(peaks + "A43 43 0 0 1-38 20z", ink)
        + line("M-28.5 36-19 23.5-9.5 36.5 0 23.5 9.5 36.5 19 23.5 28.5 36", ground, 1.4)
        + lines("誠", x=0, y=-12, width=90, size=50, colour=ink)
    )


def _crossed_swords(ink: str, ground: str) -> str:
    """Izō was the most feared sword in Kyoto."""
    sword = (
        _edged("M-4 17Q-6-16 1-44Q6-39 5.5-33Q2-8 4 17z", ink, ground)
        + line("M1 15Q-1-12 2.6-36", ground, 0.8)
        + _edged("M-10 17.5H10Q12 19.7 10 22H-10Q-12 19.7-10 17.5z", ink, ground, 1)
        + path("M-4 23.2H4L5 41Q1 44-3.4 41.5z", ink)
        + "".join(place(path(star(4, 2.3), ground), x=0.3, y=y) for y in (27, 32.5, 38))
    )
    spark = path(star(4, 8, 2.2), ink)
    return mirrored(place(sword, turn=40), place(spark, x=31, y=-1)) + place(spark, y=-29)


def _katsura_leaves(ink: str, ground: str) -> str:
    """Five leaves of the katsura tree, for Kogorō, whose name holds both."""
    leaf = path("M0-44C5-38 15-35 15-25 15-16 5-14 0-19-5-14-15-16-15-25-15-35-5-38 0-44z", ink)
    veins = mirrored(line("M0-20Q6-27 5-34M0-20Q9-22 11-27", ground, 1))
    stem = line("M0-20V-38", ground, 1.1) + line("M0-18V-6", ink, 2.2)
    return around(5, leaf, veins, stem) + ring(0, 0, 5, ink, 2.4)


def _wisteria(ink: str, ground: str) -> str:
    """The Ōkubo family wore wisteria."""
    bloom = _edged("M0 7C-4 6-10 3-10-3-7-6-3-4 0-2 3-4 7-6 10-3 10 3 4 6 0 7z", ink, ground, 1.1)
    bloom += disc(0, 1.5, 1.5, ground)
    steps = (
        (172, 0.42),
        (161, 0.54),
        (148, 0.66),
        (133, 0.78),
        (116, 0.9),
        (98, 1),
        (79, 1.05),
        (60, 1),
    )
    spray = ""
    for angle, size in steps:
        x, y = polar(32, angle)
        spray += place(bloom, x=x, y=y, turn=angle - 90, scale=size)
    leaf = _edged("M0 0C-10 8-8 21 0 30 8 21 10 8 0 0z", ink, ground, 1.2)
    leaf += line("M0 4V24", ground, 1) + mirrored(line("M0 10 4.5 13M0 16 3.5 19", ground, 0.8))
    leaves = mirrored(place(leaf, y=-30, turn=-68, scale=0.9)) + place(leaf, y=-30, scale=1.25)
    return mirrored(spray) + leaves + line("M0-31V-38Q0-42 5-41", ink, 2.6)


def _three_stars(ink: str, ground: str) -> str:
    """The Mōri lords of Chōshū: one stroke over three stars."""
    stroke = "M-29-31Q-24-33-18-30.5 2-30 20-33 28-32 31-24 28-20 22-22.5 0-24-21-21-28-23-29-31z"
    return path(stroke, ink) + disc(0, -4, 13.5, ink) + mirrored(disc(14.5, 21, 13.5, ink))


def _ivy(ink: str, ground: str) -> str:
    """The ivy of the house of Tōdō, whose son Heisuke was said to be."""
    lobe = (
        "M0 0C-9-6-17-15-14-25-12-28-9-28-8-29-8-35-3-36 0-42"
        " 3-36 8-35 8-29 9-28 12-28 14-25 17-15 9-6 0 0z"
    )
    leaf = _edged(lobe, ink, ground, 0.9) + line("M0-3V-33", ground, 1.3)
    leaf += mirrored(line("M0-11 9-20M0-20 4.5-27", ground, 1))
    fan = mirrored(place(leaf, turn=58, scale=0.86), place(leaf, turn=118, scale=0.98))
    return place(line("M0 0V-30Q0-35 6-35", ink, 3), fan, place(leaf, turn=180, scale=1.12), y=-5)


def _bamboo(ink: str, ground: str) -> str:
    """Hanpeita painted in ink, and would not bend."""
    blade = _edged("M0 0C-8-9-6-21 0-33 6-21 8-9 0 0z", ink, ground, 1) + line(
        "M0-3V-23", ground, 0.9
    )
    spray = mirrored(place(blade, turn=42, scale=0.92)) + blade
    stems = around(3, line("M0 0V-11", ink, 2.4))
    return around(3, place(spray, y=-10)) + stems + around(3, disc(0, -33, 3, ink), start=60)


def _star_fort(ink: str, ground: str) -> str:
    """Goryōkaku, where Hijikata fell, around his family's three commas."""
    walls = path(star(5, 45, 26), ink) + line(star(5, 38.5, 22.3), ground, 1.2)
    parting = line("M2.86-1.65A5.7 5.7 0 1 1 0-12.3 13.5 13.5 0 0 1 14 7.5", ink, 1.2)
    commas = disc(0, 0, 15, ground) + around(3, parting) + disc(0, 0, 1.8, ink)
    return walls + place(commas, scale=1.2)


def _inn_lantern(ink: str, ground: str) -> str:
    """The Teradaya was a boatmen's inn: its lantern, over the river at Fushimi."""
    ribs = "".join(f"M-22 {y}Q0 {y * 1.25 + 2.5:g} 22 {y}" for y in range(-26, 9, 4))
    lantern = (
        path("M-10-31C-24-25-24 7-10 13H10C24 7 24-25 10-31z", ink)
        + line(ribs, ground, 0.7)
        + path("M-10-37H10V-32.3H-10zM-10 14.3H10V19H-10z", ink)
        + line("M-5-37Q0-46 5-37", ink, 1.6)
        + disc(0, -9, 11.5, ground)
        + lines("寺", x=0, y=-9.5, width=30, size=16, colour=ink)
    )
    wave = "q5 5 10 0"
    river = f"M-30 24{wave * 6}M-25 30.5{wave * 5}M-15 37{wave * 3}"
    glow = mirrored(line("M26-9H38M25-20 33-24M25 2 35 7", ink, 2))
    return lantern + glow + line(river, ink, 2.4)


def _paulownia(ink: str, ground: str) -> str:
    """The paulownia that the lord of Tosa granted to Taisuke's family."""
    blade = (
        "M0 0C-10 0-17 7-15 15-14 18-11 18-11 20-11 27-4 29 0"
        " 36 4 29 11 27 11 20 11 18 14 18 15 15 17 7 10 0 0 0z"
    )
    leaf = _edged(blade, ink, ground, 1.1) + line("M0 2V29", ground, 1.2)
    leaf += mirrored(line("M0 5Q7 6 11 12M0 12Q5 14 7.5 20M0 19 4 25", ground, 1))
    bud = path("M0 0C-5-3-4.5-8-3-9.5L0-8 3-9.5C4.5-8 5-3 0 0z", ink)

    def spike(pairs: int) -> str:
        tip = -10 - 10 * pairs
        sides = (mirrored(place(bud, x=1.5, y=-10 - 10 * i, turn=55)) for i in range(pairs))
        return line(f"M0 0V{tip}", ink, 1.6) + "".join(sides) + place(bud, y=tip)

    outer = place(spike(1), x=20, y=-1, turn=14) + place(leaf, x=5, y=6, turn=-68, scale=0.98)
    return mirrored(outer) + place(spike(2), y=-3) + line("M0-3V6", ink, 1.6) + place(leaf, y=6)


def _quince(ink: str, ground: str) -> str:
    """The mokkō of the Okita family."""
    lobe = "M-21-21C-22-36-8-38 0-43 8-38 22-36 21-21L0 0z"
    petal = path(
        "M0-4C-5-8-11-13-8-18-6-20-4-19-4-20-3-22-1-22 0-24"
        " 1-22 3-22 4-20 4-19 6-20 8-18 11-13 5-8 0-4z",
        ink,
    )
    return (
        around(4, path(lobe, ink))
        + around(4, line("M0 0 24-24", ground, 1.6))
        + place(around(4, path(lobe, ground, stroke=ground)), scale=0.78)
        + place(around(4, line(lobe.partition("L")[0], ink, 2.4)), scale=0.7)
        + around(4, petal, line("M0-7V-14", ground, 1))
        + disc(0, 0, 2.8, ink)
    )


def _bellflower(ink: str, ground: str) -> str:
    """Ryōma's own crest: a bellflower in two woven squares."""
    sharp = {"stroke_linejoin": "miter", "stroke_linecap": "butt"}
    squares = around(2, line(star(4, 41), ink, 4, **sharp))
    crossing = line("M6-35 18-23", ground, 7, **sharp) + line("M5-36 19-22", ink, 4, **sharp)
    petal = _edged("M0 0-10-12C-12-19-4-20 0-24.5 4-20 12-19 10-12z", ink, ground, 0.5)
    flower = around(5, petal, line("M0-6V-14", ground, 1.3)) + disc(0, 0, 4.5, ground)
    return squares + place(squares, turn=45) + around(8, crossing) + flower + disc(0, 0, 3, ink)


def _two_domains(ink: str, ground: str) -> str:
    """Satsuma's cross and Tosa's three oak leaves, linked."""
    cross = ring(0, 0, 21.5, ink, 4.5) + line("M-20 0H20M0-20V20", ink, 5.5)
    leaf = path("M0-1C-8-6-7-13 0-18.5 7-13 8-6 0-1z", ink) + line("M0-4V-14", ground, 1)
    oak = (
        disc(0, 0, 25.5, ground) + ring(0, 0, 21.5, ink, 4.5) + around(3, leaf) + disc(0, 0, 2, ink)
    )
    spark = place(path(star(4, 7.5, 2.2), ink), x=23, y=-23)
    return place(cross, x=-14, y=-14) + place(oak, x=14, y=14) + around(2, spark)


def _butterfly(ink: str, ground: str) -> str:
    """The girl flits between all the camps."""
    fore = "M3-3C7-19 22-30 35-25 39-20 35-16 36-11 33-8 34-3 29 0 20 3 10 2 3 0z"
    hind = (
        "M3 2C13 2 26 2 29 11 30 17 25 18 24 22 22 25 23 31 24 35 19 34 17 29 14 27 7 24 4 13 3 2z"
    )
    spots = ((29, -19, 2.8), (28.5, -11, 2.2), (25.5, -4.5, 1.7), (22, 12, 2.8), (17, 20, 2.2))
    wing = (
        path(hind, ink)
        + _edged(fore, ink, ground, 1.2)
        + line("M6-4Q13-15 23-19M7-3Q15-9 23-10.5M8-1.5 20-3.5M6 5 17 10M6 7 13.5 17", ground, 1)
        + "".join(disc(x, y, radius, ground) for x, y, radius in spots)
        + line("M1-13C2-24 5-34 11-35 16-35 15-28 11-30", ink, 1.4)
    )
    body = _edged("M0-10C5-6 3 14 0 23-3 14-5-6 0-10z", ink, ground, 1) + disc(0, -12.5, 3.2, ink)
    return mirrored(wing) + body


def _yuzu(ink: str, ground: str) -> str:
    """Shintarō had his village plant yuzu against famine."""
    leaf = _edged("M0 0C-11-8-9-22 0-32 9-22 11-8 0 0z", ink, ground, 1.2)
    leaf += line("M0-3V-26", ground, 1.1) + mirrored(line("M0-8 5-13M0-15 4-20", ground, 0.9))
    segment = path("M0-3.5-5.5-15.5Q0-19 5.5-15.5z", ink, stroke=ink, stroke_linejoin="round")
    fruit = disc(0, 0, 27.5, ground) + ring(0, 0, 23, ink, 4.5) + around(8, segment)
    crown = mirrored(place(leaf, x=2, y=-12, turn=62, scale=1.2)) + place(leaf, y=-12)
    return crown + place(fruit, y=16)


def _shamisen(ink: str, ground: str) -> str:
    """Shinsaku took his shamisen to war, and loved plum blossom."""
    pegs = line("M0-35H-7M0-31.5H7M0-28H-7", ink, 2)
    shamisen = (
        path("M-2.2 12V-38L-3.6-44H3.6L2.2-38V12zM-2 38H2V43H-2z", ink)
        + pegs
        + path("M-11 11Q0 8.5 11 11 15 24 11 37 0 39.5-11 37-15 24-11 11z", ink)
        + line("M-1.8 11V35M0-26V35M1.8 11V35", ground, 0.6)
        + line("M-5 30H5", ground, 1.8)
    )
    petal = disc(0, -9, 6.2, ink, stroke=ground, stroke_width=0.9)
    stamen = line("M0-3V-8", ground, 0.9) + disc(0, -8.5, 1.1, ground)
    plum = around(5, petal, stamen) + disc(0, 0, 3, ink, stroke=ground, stroke_width=0.9)
    plectrum = path("M-2 17V3Q-3-6-10-13 0-17 10-13 3-6 2 3V17z", ink)
    plectrum += line("M-6-11.5Q0-13.5 6-11.5", ground, 0.9)
    beside = place(plum, x=-25, y=-8, turn=-40) + place(plectrum, x=25, y=-3)
    return place(shamisen, beside, turn=40)


CRESTS: dict[str, Crest] = {
    "新選組": _sincerity,
    "岡田以蔵": _crossed_swords,
    "桂小五郎": _katsura_leaves,
    "大久保利通": _wisteria,
    "長州藩": _three_stars,
    "藤堂平助": _ivy,
    "武市半平太": _bamboo,
    "土方歳三": _star_fort,
    "寺田屋逗留組": _inn_lantern,
    "乾退助": _paulownia,
    "沖田総司": _quince,
    "坂本龍馬": _bellflower,
    "大久保＆乾": _two_domains,
    "小娘": _butterfly,
    "中岡慎太郎": _yuzu,
    "高杉晋作": _shamisen,
}
