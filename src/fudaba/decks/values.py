"""What one cell says: a name, a choice or a number, however it was typed."""

import re
from decimal import Decimal

from fudaba.decks.inventing import read_effect
from fudaba.decks.model import MAX_NAME, MAX_NUMBER, MAX_POINTS, name_key
from fudaba.decks.vocabulary import (
    OPTIONAL,
    VALUES,
    fold,
    guess,
    japanese,
    meaning,
    says_nothing,
    tidy,
    unbracketed,
)
from fudaba.problems import Problem

CELL_ERROR = re.compile(
    r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:\d{3}"
)

_HIGHEST = {"number": MAX_NUMBER, "points": MAX_POINTS}
_UNIT = re.compile(r"(点|pts?\.?|points?|ぽいんと)$")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,' ][0-9]{3})+")
_DOTTED = re.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3})+")
_DECIMAL = re.compile(r"\+?[0-9]+(\.[0-9]*)?(e[+-]?[0-9]{1,2})?")
_ROUNDING = Decimal("1e-8")
"""How far from a whole number a spreadsheet's arithmetic may land."""
_KANJI_DIGITS = str.maketrans("〇一二三四五六七八九零壱弐参", "01234567890123")
_PLACES = {"万": 10_000, "千": 1000, "百": 100, "十": 10}


def value_of(column: str, text: str, *, is_card: bool) -> str | int | None:
    shown = text[:MAX_NAME]
    if column == "effect" and says_nothing(text):
        return None
    if column == "effect" and re.search("[|｜]", text):
        return read_effect(text)
    if not text and column not in OPTIONAL:
        raise Problem("deck-empty-cell")
    if CELL_ERROR.fullmatch(text):
        raise Problem("deck-cell-error", value=text)
    if "\ufffd" in text:
        raise Problem("deck-lost-character", value=shown)
    if len(text) > MAX_NAME:
        raise Problem("deck-too-long", count=len(text), high=MAX_NAME)
    if column in _HIGHEST:
        return _number(text, _HIGHEST[column])
    if column in VALUES:
        if word := meaning(column, text):
            return word
        words = VALUES[column]
        both = {"english": list(words), "japanese": [japanese(words, word) for word in words]}
        near = guess(text, both["english"] + both["japanese"], 0.6)
        raise Problem("deck-not-a-choice", value=shown, **both, **near)
    if column == "name" and not name_key(text):
        raise Problem("deck-empty-cell")
    if column == "group" and says_nothing(text):
        return ""
    return unbracketed(text) if is_card and column in ("name", "group") else text


def number_in(cell: str) -> int | None:
    try:
        return _number(tidy(cell[:MAX_NAME]), MAX_POINTS)
    except Problem:
        return None


def _number(text: str, high: int) -> int:
    digits = _UNIT.sub("", fold(text)).strip().translate(_KANJI_DIGITS)
    if _DOTTED.fullmatch(digits):
        whole, plain = digits.partition(".")[0], digits.replace(".", "")
        raise Problem("deck-dotted-number", value=text, whole=whole, plain=plain)
    if _GROUPED.fullmatch(digits):
        digits = re.sub("[^0-9]", "", digits)
    number = Decimal(digits) if _DECIMAL.fullmatch(digits) else _spelt_out(digits, 10**9)
    if digits and number is not None and number < high + 1:
        nearest = round(number)
        if abs(number - nearest) < _ROUNDING and nearest <= high:
            return nearest
    raise Problem("deck-not-a-number", value=text, high=high)


def _spelt_out(digits: str, below: int) -> Decimal | None:
    """A number such as 百10 or 1万2千, once its digits are Arabic."""
    for sign, place in _PLACES.items():
        if sign in digits and place < below:
            before, _, after = digits.partition(sign)
            times = _spelt_out(before or "1", place if sign == "万" else 0)
            rest = _spelt_out(after or "0", place)
            return None if times is None or rest is None or rest >= place else times * place + rest
    return Decimal(digits) if re.fullmatch("[0-9]+", digits) else None
