"""Settling the words that their neighbours decide, so that the grammars can stay small."""

from collections.abc import Iterator

from fudaba.games.rabbit.hearing.lexicon import Word
from fudaba.games.rabbit.phrases import HAND
from fudaba.text import Language

MARKS = ("ME", "YOU", "HAND", "ASK")
"""They say something of the whole line, wherever they stand."""
_BREAK = Word("BREAK")
_JOINTS = ("BREAK", "DE", "AND", "WA", "MO", "OR", "")
_KINDS = ("TRAIT", "SIZE", "RUN", "SCALE")


def tidied(words: list[Word], lang: Language) -> tuple[list[Word], set[str]]:
    """The words to parse, and the marks among them."""
    marks = {word.kind for word in words if word.kind in MARKS}
    words = [
        _BREAK if word.kind == "ASK" and lang == "ja" else word
        for word in words
        if word.kind not in MARKS or word.kind == "ASK"
    ]
    words = list(_japanese(words, marks) if lang == "ja" else _english(words))
    kept: list[Word] = []
    for word in words:
        last = kept[-1].kind if kept else ""
        if word.kind == "NUMBER" and int(word.value) <= HAND:
            word = Word("SMALL", word.value)
        if word.kind in ("COUNTER", "PAIRS") and last == "SMALL":
            kept[-1] = Word("COUNT", kept[-1].value)
        elif word.kind == "COUNTER" and lang == "ja":
            kept.append(word)
        if word.kind == "BREAK" and last == "DE":
            kept[-1] = word
        elif word.kind in ("BREAK", "DE", "AND", "WA", "MO") and last in _JOINTS:
            continue
        elif word.kind not in ("COUNTER", "ASK"):
            kept.append(word)
    while kept and kept[-1].kind in ("BREAK", "DE", "WA"):
        kept.pop()
    return kept, marks


def _kinds(words: list[Word]) -> Iterator[tuple[str, Word, list[str]]]:
    """Each word, between the kind of the one before it and those of the rest of its clause."""
    kinds = [word.kind for word in words]
    for place, word in enumerate(words):
        after = [*kinds[place + 1 :], "BREAK"]
        yield kinds[place - 1] if place else "", word, after[: after.index("BREAK") + 1]


def _japanese(words: list[Word], marks: set[str]) -> Iterator[Word]:
    for place, (before, word, after) in enumerate(_kinds(words)):
        counts_next = after[0] == "COUNT" or after[:2] == ["NUMBER", "COUNTER"]
        match word:
            case Word("KA") if set(words[place + 1 :]) <= {_BREAK} and before in _KINDS:
                marks.add("ASK")
            case Word("KA") if after[0] == "BREAK":
                marks.add("ASK")
            case Word("KA"):
                yield Word("OR")
            case Word("VERY") if after[0] != "SIZE" and {"AMOUNT", "RATHER"} & set(after):
                pass
            case Word("VERY", "hardly") if after[0] == "SIZE" or "LACK" in after:
                yield word
            case Word("SCALE", "top" | "bottom") if counts_next:
                yield Word("FROM", "le" if word.value == "top" else "ge")
            case Word("AMOUNT", "most") if after[0] == "NUMBER" and "SCALE" in _all(words):
                yield Word("FROM", "about")
            case Word("TRAIT", "mixed"):
                yield from (Word("TRAIT", "odd"), Word("AND"), Word("TRAIT", "even"))
            case Word("WA") if before in ("HAVE", "LACK") and after[0] not in _KINDS:
                yield _BREAK
            case Word("WA") if before == "LACK":
                yield _BREAK
            case _:
                yield word


def _all(words: list[Word]) -> set[str]:
    return {word.kind for word in words}


def _english(words: list[Word]) -> Iterator[Word]:
    for before, word, after in _kinds(words):
        match word:
            # As in "a high one".
            case Word("NUMBER", "1") if before in _KINDS and after[0] not in (*_KINDS, "TO", "OR"):
                if before == "SCALE" and "IS" not in after and after[0] != "BREAK":
                    yield word
            case Word("THEM") if before in ("NUMBER", "COUNT", "AMOUNT", "ALL", "HOWMANY", "SCALE"):
                yield Word("COUNTER")
            case Word("THEM" | "OF"):
                pass
            case Word("VERY") if after[0] in ("AMOUNT", "MORE"):
                pass
            case Word("A") if after[0] in ("FROM", "COUNT", "MIXED"):
                pass
            case _:
                yield word
