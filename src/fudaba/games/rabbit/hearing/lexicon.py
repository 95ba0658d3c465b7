"""Cutting a line into known words. A line with any other word in it is not read."""

import re
from functools import cache
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from fudaba.games.rabbit.hearing.folding import kana
from fudaba.text import Language

FOLDER = Path(__file__).with_name("languages")
LARGEST = 44
"""No number that is said of a hand is larger."""


class Word(NamedTuple):
    kind: str
    value: str = ""


def _choices(pattern: str) -> list[str]:
    """Every spelling that `a(b|c|)|d` stands for."""
    done: list[list[str]] = [[]]
    going = [[""]]
    for piece in re.split(r"([(|)])", pattern):
        if piece == "(":
            done.append([])
            going.append([""])
        elif piece == "|":
            done[-1] += going[-1]
            going[-1] = [""]
        else:
            endings = done.pop() + going.pop() if piece == ")" else [piece]
            going[-1] = [start + ending for start, ending in product(going[-1], endings)]
    return done[0] + going[0]


def _numerals(lang: Language, number: int) -> list[str]:
    tens, ones = divmod(number, 10)
    if lang == "ja":
        spoken = ["", "いち", "", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう", "じゅう"]
        kanji = ["", "十", "二十", "三十", "四十"][tens] + " 一二三四五六七八九"[ones].strip()
        return [kanji, [*spoken, "じゅういち"][number] if number < 12 else ""]
    names = " one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    first = f"{names} fifteen sixteen seventeen eighteen nineteen".split(" ")
    if number < 20:
        return [first[number]]
    return [f"{['twenty', 'thirty', 'forty'][tens - 2]} {first[ones]}".strip()]


@cache
def _dictionary(lang: Language) -> dict[str, tuple[Word, ...]]:
    """Where a spelling is given twice, the later one stands."""
    words: dict[str, tuple[Word, ...]] = {}
    for number in range(LARGEST + 1):
        for numeral in (str(number), *_numerals(lang, number)):
            words[numeral] = (Word("NUMBER", str(number)),)
    defined: dict[str, str] = {}
    for line in (FOLDER / f"{lang}.words").read_text(encoding="utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        meaning, pattern = kana(line).replace("ー", "").split(" = ", 1)
        pattern = re.sub(r"<\w+>", lambda name: defined[name[0]], pattern)
        if meaning.startswith("<"):
            defined[meaning] = pattern
        else:
            stands_for = tuple([Word(*each.split(":")) for each in meaning.split() if each != "-"])
            words |= dict.fromkeys(_choices(pattern), stands_for)
    words[" "] = (Word("BREAK"),) if lang == "ja" else ()
    words['"'] = ()
    return words


@cache
def _longest(lang: Language) -> int:
    return max(map(len, _dictionary(lang)))


def words_of(text: str, lang: Language) -> list[Word] | None:
    """The cut of folded text into the fewest words, and of those the one with longer words first."""
    dictionary, longest = _dictionary(lang), _longest(lang)
    inside = {found.start() for found in re.finditer(r"(?<=[a-z])[a-z]|(?<=\d)\d", text)}
    best: dict[int, tuple[int, tuple[Word, ...]]] = {len(text): (0, ())}
    for start in reversed(range(len(text))):
        if start in inside:
            continue
        for end in range(min(len(text), start + longest), start, -1):
            if end in best and (found := dictionary.get(text[start:end])) is not None:
                pieces, rest = best[end]
                if start not in best or pieces + 1 < best[start][0]:
                    best[start] = pieces + 1, found + rest
    return list(best[0][1]) if 0 in best else None


def share_known(text: str, lang: Language) -> float:
    """Of its words, or in Japanese of its letters."""
    dictionary = _dictionary(lang)
    if lang == "en":
        return fmean([word in dictionary for word in re.findall(r"\w+", text)] or [0])
    spans = (range(at, at + size) for at in range(len(text)) for size in range(1, _longest(lang)))
    known = {at for each in spans if text[each.start : each.stop] in dictionary for at in each}
    return len(known & set(range(len(text)))) / (len(text) or 1)
