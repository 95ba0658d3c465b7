"""A card's emblem: its drawn crest if it has one, and otherwise one composed for it."""

import hashlib

from fudaba.art.crests import CRESTS
from fudaba.art.svg import around, disc, group, line, path, place, ring, star

# A motif points up from the origin. Each has an outline and the lines cut into it.
_MOTIFS = (
    ("M0-9C-15-16-19-32-7-42L0-36 7-42C19-32 15-16 0-9z", "M0-13V-25"),  # cherry petal
    ("M0-9 13-26 0-43-13-26z", "M0-18 6-26 0-34-6-26z"),  # lozenge
    ("M0-10-19-34Q0-47 19-34z", "M0-15V-33M-2-16-9-32M2-16 9-32M-14-33Q0-41 14-33"),  # fan
    (
        "M0-9C-15-18-12-33 0-43 12-33 15-18 0-9z",
        "M0-12V-36M-6-25 0-18 6-25M-5-32 0-26 5-32",
    ),  # leaf
    ("M0-13A14 14 0 0 1 0-41 14 14 0 0 1 0-13z", "M0-21A6 6 0 0 1 0-33 6 6 0 0 1 0-21"),  # star
    ("M0-9 10-19V-42L0-34-10-42V-19z", "M0-12V-33M-9-26 0-18 9-26M-9-33 0-25 9-33"),  # fletching
    (
        "M-2-9C-2-22-9-26-18-31-14-40-6-42-2-41L0-33 2-41C6-42 14-40 18-31 9-26 2-22 2-9z",
        "M0-20-8-34M0-20 8-34",
    ),  # ginkgo
    ("M-3-9-4-20-11-32 0-44 11-32 4-20 3-9z", "M0-12V-38"),  # sword
    ("M0-9C-20-22-17-40-7-40Q-2-40 0-35 2-40 7-40C17-40 20-22 0-9z", "M0-13V-29"),  # wood sorrel
    ("M0-43 17-17H5L0-9-5-17H-17z", "M0-33 7-22H-7z"),  # scale
    (
        "M0-10C14-16 20-30 10-39 2-45-10-40-9-31-8-24 0-23 4-26 6-20 4-14 0-10z",
        "M-1-34Q6-36 8-30",
    ),  # comma
    ("M0-13 12-20V-34L0-41-12-34V-20z", "M0-20 6-23.5V-30.5L0-34-6-30.5V-23.5z"),  # tortoiseshell
    (
        "M0-9C-13-10-13-23-5-27-10-33-6-39-2-39V-43H2V-39C6-39 10-33 5-27 13-23 13-10 0-9z",
        "M-5-27H5",
    ),  # gourd
    (
        "M0-9-15-24-8-24-15-34-6-32 0-44 6-32 15-34 8-24 15-24z",
        "M0-13V-35M-8-29 0-21 8-29",
    ),  # maple
    (
        "M-2-9V-18C-22-16-22-31-11-31-10-44 10-44 11-31 22-31 22-16 2-18V-9z",
        "M0-21V-35M-9-26 0-21 9-26",
    ),  # pine
    (
        "M0-9C-5-20-19-22-18-36-11-33-7-30-5-27Q-6-37 0-44"
        " 6-37 5-27C7-30 11-33 18-36 19-22 5-20 0-9z",
        "M0-15V-34",
    ),  # iris
)
# How many copies, and how much each is widened to fill the circle.
_REPEATS = ((5, 1.0), (3, 1.45), (6, 0.88), (4, 1.2))


def emblem(name: str, slot: int, ink: str, ground: str) -> str:
    """Inside a circle of radius 45. No two places in a deck share a motif and its repeat."""
    if name in CRESTS:
        return CRESTS[name](ink, ground)
    lap, motif = divmod(slot, len(_MOTIFS))
    count, widening = _REPEATS[(lap + motif) % len(_REPEATS)]
    outline, cuts = _MOTIFS[motif]
    petal = group(path(outline, ink), line(cuts, ground, 1.2), transform=f"scale({widening} 1)")
    hearts = (
        disc(0, 0, 6, ink),
        ring(0, 0, 5, ink, 2.4),
        path(star(count, 8, 3.5), ink),
        ring(0, 0, 6.5, ink, 1.2) + disc(0, 0, 3.5, ink),
    )
    frames = (
        ("", 1),
        (ring(0, 0, 41, ink, 4), 0.83),
        (line(star(8, 43), ink, 3), 0.82),
        (around(24, disc(0, -41.5, 2.4, ink)), 0.84),
        (ring(0, 0, 42.5, ink, 1.2) + ring(0, 0, 39, ink, 2.2), 0.81),
    )
    first, second = hashlib.blake2b(name.encode(), digest_size=2).digest()
    frame, scale = frames[first % len(frames)]
    return frame + place(around(count, petal), hearts[second % len(hearts)], scale=scale)
