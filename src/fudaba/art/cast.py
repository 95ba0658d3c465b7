"""The crests of the bots' characters. They are bold, to be told apart at the size of a letter.

Each is drawn in white inside a circle of radius 38. Black cuts into it, and becomes the ground.
"""

from functools import partial

from fudaba.art.palette import GOLD_LEAF, WASHI
from fudaba.art.svg import around, disc, document, line, mirrored, path, place, ring, star

_INK, _CUT = "#fff", "#000"
_DYES = (
    *("#b8352a", "#247653", "#2168a6", "#96650a", "#7a4a9e", "#b03366"),
    *("#17707a", "#8a4b26", "#56701f", "#46549e", "#5c5448", "#7c2d3e"),
)

_fill = partial(path, fill=_INK)
_hole = partial(path, fill=_CUT)


def _stroke(d: str, width: float = 7) -> str:
    return line(d, _INK, width)


def _cut(d: str, width: float = 4) -> str:
    return line(d, _CUT, width)


def _dot(x: float, y: float, radius: float) -> str:
    return disc(x, y, radius, _INK)


def _eye(x: float, y: float, radius: float = 4) -> str:
    return disc(x, y, radius, _CUT)


def _crests() -> dict[str, str]:
    """In the order of the cast. Each shows the animal or its trade."""
    comma = _fill("M0-34A16 16 0 1 0 10-6C22-14 31-8 34 4 38-20 18-34 0-34z")
    return {
        "hiyoko": _fill("M0-35C20-35 28-4 28 9A28 26 0 0 1-28 9C-28-4-20-35 0-35z")
        + _cut("M-28 2-14-8 0 4 14-8 28 2"),
        "kurage": _fill("M-31 0A31 31 0 0 1 31 0z")
        + _stroke("M-17 8q-7 10 0 20M0 8q-7 13 0 26M17 8q-7 10 0 20", 6),
        "yamane": _dot(0, 0, 34) + _eye(14, -9, 27) + _dot(17, -9, 6),
        "batta": _stroke("M-31 15Q-18-40-2 15 12-34 26-6")
        + _dot(29, 8, 7)
        + _stroke("M-20 28H20", 5),
        "manbo": _fill("M-35 0Q-22-22 6-19L16-35 20-17Q38 0 20 17L16 35 6 19Q-22 22-35 0z")
        + _eye(-17, -4),
        "semi": mirrored(_fill("M2-14 17-18Q32 10 20 32 4 18 2-14z"), _dot(14, -27, 6))
        + _stroke("M-8-25H8", 9),
        "namako": _stroke("M-21 8Q0-8 21 4", 28) + _eye(-18, 5) + _eye(0, -3) + _eye(18, 4),
        "dojo": _fill("M-35-6H35A35 35 0 0 1-35-6z")
        + _cut("M-14-6V30M14-6V30M-35 10H35")
        + _stroke("M-20-20q10-14 20-3t20-5"),
        "ahiru": _dot(-11, -16, 14)
        + _fill("M-22-21-37-13-22-9zM-24 0H14L33-9Q36 28 0 28-30 28-24 0z")
        + _eye(-13, -19, 3),
        "chocho": mirrored(_fill("M3 0Q8-34 32-22 36-2 3 0zM3 4Q32 0 26 24 8 34 3 4z")),
        "denden": _stroke(
            "M2 0A5 5 0 0 0-8 0 12 12 0 0 0 16 0 19 19 0 0 0-22 0 26 26 0 0 0 4 26H22"
        ),
        "fugu": _fill(star(12, 38, 28)) + mirrored(_eye(12, -7, 5)) + ring(0, 9, 5, _CUT, 4),
        "suzume": mirrored(_fill("M12-6 37-10Q36 10 14 14z"))
        + _dot(0, 2, 22)
        + _dot(0, -18, 14)
        + _fill("M0 14-13 35H13z")
        + mirrored(_eye(6, -20, 3))
        + _hole("M-5-14H5L0-6z"),
        "tanuki": _fill("M-14-10H14Q34 10 20 28H-20Q-34 10-14-10zM22 6 38-6 28 16z")
        + _stroke("M-17-12C-22-40 22-40 17-12", 5)
        + _cut("M-28 8H24")
        + _dot(0, -14, 5),
        "hotaru": _fill("M-12-25C-34-14-34 14-12 25H12C34 14 34-14 12-25z")
        + _stroke("M-10-32H10M-10 32H10", 6)
        + _cut("M-30-11H30M-30 0H30M-30 11H30", 3),
        "koinu": mirrored(_dot(11, -20, 9), _dot(27, -3, 8))
        + _fill("M0-5C12-5 28 22 14 27Q0 22-14 27C-28 22-12-5 0-5z"),
        "kaeru": _fill("M0-4 12-32A34 34 0 1 1-12-32z")
        + _cut("M0 4V26M0 4-22 12M0 4 22 12M0 4-22-10M0 4 22-10", 3),
        "risu": _fill("M-28-6C-28-32 28-32 28-6zM-22-1H22Q22 26 0 36-22 26-22-1z")
        + _stroke("M0-24 4-34", 6),
        "nezumi": _dot(0, 0, 35) + _hole("M-10-10H10V10H-10z") + ring(0, 0, 27, _CUT, 3),
        "ushi": ring(0, 0, 31, _INK, 8)
        + around(4, _stroke("M0-30V30", 5))
        + around(4, _stroke("M0 0 21 21", 5))
        + _dot(0, 0, 10),
        "kani": mirrored(_stroke("M-9 12 17-30"), ring(-16, 21, 9, _INK, 6)),
        "medaka": around(3, place(_fill("M-22 0Q-6-16 12-2L22-9V9L12 2Q-6 16-22 0z"), y=-21)),
        "mogura": place(_stroke("M-13-30V30M13-30V30M-30-13H30M-30 13H30", 9), turn=45),
        "hato": _stroke("M-29-21Q0-15 29-21M-24-4H24M-15-17-18 28M15-17 18 28", 8),
        "kawauso": _fill("M-36 0H36Q26 14 18 14H-18Q-26 14-36 0zM-14-5Q-8-20-12-32H14Q20-20 14-5z")
        + _stroke("M-22 25q5 7 11 0 5 7 11 0 5 7 11 0 5 7 11 0", 5),
        "uguisu": around(5, _dot(0, -23, 12)) + _dot(0, 0, 7),
        "tsubame": mirrored(_fill("M0-30Q7-28 7-17 28-16 37 6 20-4 6 2L16 33 0 14z")),
        "koi": _stroke("".join(f"M-27 {y}" + "q9-15 18 0" * 3 for y in (-12, 5, 21)), 6),
        "shika": mirrored(_stroke("M5 28Q26 6 20-27M15 14 31 6M21-2 7-13M22-11 31-17", 6)),
        "neko": _dot(0, 5, 29)
        + ring(0, -28, 6, _INK, 5)
        + _cut("M-29-3H29M0 14V34")
        + _eye(0, 14, 7),
        "saru": _fill("M0 28-36-8Q0-48 36-8z")
        + _cut("M0 28-19-26M0 28V-30M0 28 19-26M-15 10Q0-2 15 10", 3),
        "tako": _dot(0, -13, 21)
        + mirrored(_stroke("M6 6Q6 34 20 27M14 2Q24 20 32 8"), _eye(8, -8)),
        "inoshishi": _fill(
            "M2-37C6-16 28-10 26 12A26 24 0 0 1-26 10Q-26-4-16-16-14-6-8-6-12-24 2-37z"
        )
        + _hole("M0 2Q22 26 0 28-22 26 0 2z"),
        "uma": _stroke("M-23-20H-14C-40 34 40 34 14-20H23", 12),
        "kuma": mirrored(_dot(21, -20, 10))
        + _dot(0, 4, 28)
        + mirrored(_eye(11, -2))
        + _eye(0, 13, 6),
        "kamome": ring(0, -27, 6, _INK, 5)
        + _stroke("M0-20V30M-14-10H14M-28 8Q-22 30 0 30 22 30 28 8"),
        "kitsune": _fill("M0 35-29 4-24-30-9-13H9L24-30 29 4z")
        + mirrored(_cut("M7 7 19-1", 5))
        + _eye(0, 26),
        "kame": _fill(star(6, 37)) + line(star(6, 17), _CUT, 4) + around(6, _cut("M0-17V-37")),
        "tsuru": _fill("M0-33 11 8 24-4 36-12 20 26H-16L-27-4-37 2-27-17-11 8z")
        + _cut("M-11 8 0 26 11 8", 3),
        "taka": mirrored(
            place(
                _fill("M0-37Q13-28 11 22L0 30-11 22Q-13-28 0-37z")
                + _cut("M0-26V30M-11-14 0-6 11-14M-11 4 0 12 11 4", 3),
                turn=40,
            )
        ),
        "fukuro": mirrored(_dot(17, 0, 18), _eye(17, 0, 8), _fill("M0-12 28-27 22-12z"))
        + _fill("M-8 18 0 11 8 18 0 33z"),
        "hebi": _fill("M0-36 32 20H-32z") + _hole("M-16-8H16L0 20z"),
        "karasu": around(4, _fill("M0-38 12-12 0 0-9-9Q2-20 0-38z")) + _eye(0, 0, 6),
        "tora": mirrored(
            _fill(
                "M0-28Q14-22 28-25 18-10 0-16zM0-6Q18 0 37-4 22 12 0 6z"
                "M0 16Q14 22 28 19 16 33 0 28z"
            )
        )
        + _stroke("M0-32V32", 6),
        "kumo": around(8, _stroke("M0 0V-36", 4))
        + _stroke(star(8, 29), 4)
        + _stroke(star(8, 15), 4),
        "namazu": _dot(0, 14, 22) + _dot(0, -16, 14) + _stroke("M0-28V-35") + _cut("M-14-5H14"),
        "kujira": _fill("M-35 6C-35-14 8-16 16 8Q22 6 20-8L28-3 36-10Q38 28-6 28-35 28-35 6z")
        + _eye(-20, 8)
        + _stroke("M-12-14Q-12-28-22-26M-12-14Q-12-32 0-28", 5),
        "ryu": around(2, comma),
    }


def crest(character: str) -> str:
    crests = _crests()
    level, place_in_it = divmod(list(crests).index(character), len(_DYES))
    # No two of a level share a dye, nor do the regulars of different levels.
    dye = _DYES[(place_in_it + 9 * (level - 1)) % len(_DYES)]
    figure = crests[character].replace(_CUT, dye).replace(_INK, WASHI)
    rim = disc(0, 0, 48, dye, stroke=GOLD_LEAF, stroke_width=4)
    return document(100, 100, place(rim, figure, x=50, y=50))
