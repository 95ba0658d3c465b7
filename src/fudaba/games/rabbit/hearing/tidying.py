"""Settling the words that their neighbours decide, so that the grammars can stay small."""

import re
from functools import cache

from fudaba.games.rabbit.hearing.lexicon import Word, definitions
from fudaba.games.rabbit.phrases import HAND
from fudaba.text import Language

_MARKS = ("ME", "YOU", "HAND", "ASK")
"""They say something of the whole line, wherever they stand."""
_JOINTS = ("BREAK", "DE", "AND", "WA", "MO", "OR", "")
_WORD = re.compile(r"([A-Z_]{2,}|A)(:(?:\w+|\([^)]*\)))?")


@cache
def _rewrites(lang: Language) -> list[tuple[re.Pattern[str], str]]:
    def as_regex(word: re.Match[str]) -> str:
        return f"(?:{word[1]}{word[2] or '(?::[a-z_0-9]+)?'} )"

    rules = []
    for after, before in definitions(f"{lang}.rewrites"):
        pattern = _WORD.sub(as_regex, before.replace(" ", "\0")).replace("\0", "")
        pattern = pattern.replace("~", r"(?:(?!BREAK )\S+ )")
        rules.append((re.compile(rf"(?<!\S)(?:{pattern})"), f" {after.strip('-')} "))
    return rules


def tidied(words: list[Word], lang: Language) -> tuple[list[Word], set[str]]:
    """The words to parse, and the marks among them."""
    marks = {word.kind for word in words if word.kind in _MARKS[:-1]}
    if words and words[0].kind == "ISQ":
        marks.add("ASK")  # "Is your sum odd"
    line = "".join(f"{_spelt(word)} " for word in words if word.kind not in _MARKS[:-1])
    for pattern, replacement in _rewrites(lang):
        line = "".join(f"{word} " for word in pattern.sub(replacement, line).split())
    words = [Word(*word.split(":")) for word in line.split()]
    marks |= {word.kind for word in words if word.kind in _MARKS}
    return _joined([word for word in words if word.kind not in _MARKS]), marks


def _spelt(word: Word) -> str:
    kind = "SMALL" if word.kind == "NUMBER" and int(word.value) <= HAND else word.kind
    return f"{kind}:{word.value}" if word.value else kind


def _joined(words: list[Word]) -> list[Word]:
    """With one joint where there were several, and none at the ends."""
    kept: list[Word] = []
    for word in words:
        last = kept[-1].kind if kept else ""
        if word.kind == "BREAK" and last == "DE":
            kept[-1] = word
        elif word.kind not in _JOINTS[:5] or last not in _JOINTS:
            kept.append(word)
    while kept and kept[-1].kind in ("BREAK", "DE", "WA"):
        kept.pop()
    return kept
