"""What members are called, and the lines that they type."""

import re
import unicodedata
from collections.abc import Collection
from itertools import chain, count

from fudaba.problems import Problem
from fudaba.room.protocol import MAX_NAME
from fudaba.text import Language, say

# Controls, and the marks that would turn the text after them around.
_UNSHOWN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ufeff]+")
_NO_INK = ("Cc", "Cf", "Zs", "Zl", "Zp")
# What draws nothing without being a space or a format mark: fillers and variation selectors.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]"
)


def one_line(text: str) -> str:
    return _UNSHOWN.sub(" ", text).strip()


def name_key(name: str) -> str:
    """What a reader tells names apart by."""
    folded = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold()
    return "".join(letter for letter in folded if unicodedata.category(letter) not in _NO_INK)


def is_blank(text: str) -> bool:
    """Accents with no letter to sit on show next to nothing, too."""
    return all(unicodedata.category(letter)[0] == "M" for letter in name_key(text))


def free_name(typed: str, taken: Collection[str], lang: Language) -> str:
    """The name as typed, with a number after it if it looks like someone else's."""
    # Not normalised, which would turn some family names' kanji into others.
    name = say(lang, "server-default-name") if is_blank(typed) else one_line(typed)
    if len(name) > MAX_NAME:
        raise Problem("server-name-length", high=MAX_NAME)
    keys = {name_key(other) for other in taken}
    numbered = (f"{name[: MAX_NAME - 4]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if name_key(each) not in keys)
