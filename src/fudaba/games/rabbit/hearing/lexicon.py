"""Cutting a line into known words. The rest is kept as UNKNOWN, for the reader to judge."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from fudaba.games.rabbit.hearing.folding import kana
from fudaba.text import Language

FOLDER = Path(__file__).with_name("languages")
LARGEST = 44
"""No number that is said of a hand is larger."""
_A_GAP = 6.0
"""What an unknown stretch costs, in words, apart from about one for each of its letters."""
_SELDOM_ALONE = re.compile("[ぁ-ゖ中大小上下]")
"""Beside an unknown stretch, these are more likely part of it than words of their own."""


class Word(NamedTuple):
    kind: str
    value: str = ""


def definitions(file: str) -> Iterator[tuple[str, str]]:
    """Both sides of each `NAME = PATTERN` in `languages/`. A `<name>` stands for its pattern."""
    defined: dict[str, str] = {}
    for line in (FOLDER / file).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            name, pattern = kana(line).replace("ー", "").split(" = ", 1)
            pattern = re.sub(r"<\w+>", lambda each: defined.get(each[0], each[0]), pattern)
            if name.startswith("<"):
                defined[name] = pattern
            else:
                yield name, pattern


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
    for meaning, pattern in definitions(f"{lang}.words"):
        stands_for = tuple([Word(*each.split(":")) for each in meaning.split() if each != "-"])
        words |= dict.fromkeys(_choices(pattern), stands_for)
    words[" "] = (Word("BREAK"),) if lang == "ja" else ()
    words['"'] = ()
    return words


@cache
def _longest(lang: Language) -> int:
    return max(map(len, _dictionary(lang)))


def words_of(text: str, lang: Language) -> list[Word]:
    """The cut of folded text into the fewest words, and of those the one with long words first."""
    dictionary, longest = _dictionary(lang), _longest(lang)
    inside = {found.start() for found in re.finditer(r"(?<=[a-z])[a-z]|(?<=\d)\d", text)}
    best: dict[int, tuple[float, tuple[Word, ...]]] = {len(text): (0, ())}
    for start in reversed(range(len(text))):
        if start in inside:
            continue
        cuts, gap = [], _A_GAP
        for end in range(start + 1, len(text) + 1):
            piece = text[start:end]
            gap += 0.9 if _SELDOM_ALONE.match(piece[-1]) else 1.1
            if end not in best:
                continue
            pieces, rest = best[end]
            if (found := dictionary.get(piece)) is not None:
                cuts.append((pieces + 1, -end, found + rest))
            elif lang == "ja" or not cuts:
                cuts.append(
                    (
                        pieces + (gap if lang == "ja" else _A_GAP),
                        -end,
                        (Word("UNKNOWN", piece), *rest),
                    )
                )
            if end - start >= longest:
                break
        cost, _, words = min(cuts)
        best[start] = cost, words
    return list(best[0][1])
