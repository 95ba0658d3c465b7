"""Reading inventions as people type them, in either language, into their strict form."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any
from urllib.parse import unquote

from fudaba.decks import patterns, steps
from fudaba.decks.model import MAX_NAME, name_key
from fudaba.decks.patterns import ALL, SUMS, Bonus, Faces, Need, Pattern, Pick, escaped, spelt
from fudaba.decks.steps import AMOUNTS, WHO, Placed, Step
from fudaba.decks.vocabulary import VALUES, Words, fold, guess, japanese, spellings, tidy, word_key
from fudaba.problems import Problem

MOST_LETTERS = 1500
MOST_INVENTIONS = 8
MOST_NAME = 16
MOST_CARDS = 12
MOST_POINTS = 1000

_WORDS: Mapping[str, Words] = {
    "field": {
        "any": "どれでも",
        "name": "名前",
        "kind": "種類",
        "group": "グループ 所属",
        "attribute": "属性",
        "number": "数字",
    },
    "shape": {
        "have": "持つ ある",
        "same_attribute": "同じ属性",
        "same_number": "同じ数字",
        "same_group": "同じグループ",
        "same_name": "同じ絵柄",
        "run": "連番",
        "sum_from": "合計以上",
        "sum_to": "合計以下",
    },
    "who": {
        "self": "自分",
        "next": "次の人",
        "previous": "前の人",
        "chosen": "選んだ人",
        "others": "ほかの全員",
        "all": "全員",
    },
    "does": {
        "draw": "引く",
        "penalty": "ドロー",
        "skip": "飛ばす",
        "look": "見る",
        "give": "渡す",
        "take": "もらう 奪う",
        "discard": "捨てる",
        "swap": "交換",
        "rotate": "回す",
        "reverse": "逆回り",
        "name": "属性を指定",
        "again": "もう一度",
    },
    "amount": {"same": "同じ属性", **VALUES["attribute"]},
    "kind": VALUES["kind"],
    "attribute": VALUES["attribute"],
}
_MEANINGS = {role: spellings(words) for role, words in _WORDS.items()}
_MARKS = str.maketrans("；｜，、：／＝\n", ";|,,:/=,")

MENUS: Mapping[str, Any] = {
    "fields": patterns.FIELDS,
    "shapes": patterns.SHAPES,
    "who": WHO,
    "amounts": AMOUNTS,
    "presets": steps.PRESETS,
    "most": {
        "needs": patterns.MOST_NEEDS,
        "steps": steps.MOST_STEPS,
        "items": MOST_INVENTIONS,
        "name": MOST_NAME,
    },
}
"""What a page builds one from."""


def read_pattern(typed: str, faces: Faces) -> str:
    needs = [_need(each, faces) for each in _parts(typed, ",", patterns.MOST_NEEDS)]
    return _short(spelt(needs))


def read_hand_pattern(typed: str, faces: Faces, hand: int) -> str:
    """One that some hand could hold, given enough sets."""
    text = read_pattern(typed, faces)
    if not Pattern(patterns.needs_in(text), faces).example(hand, hand):
        raise Problem("invent-no-hand", count=hand)
    return text


def read_effect(typed: str) -> str:
    name, listed = _fields(typed, 2, "effect")
    read = tuple(map(_step, _parts(listed, ",", steps.MOST_STEPS)))
    if clash := steps.clash_in(read):
        first, second = (Problem(f"invent-does-{does}") for does in clash)
        raise Problem("invent-steps-clash", name=_name(name), first=first, second=second)
    return steps.invented(_name(name), read)


def read_effects(typed: str, faces: Faces) -> str:
    def placed(text: str) -> Placed:
        pick, name, listed = _fields(text, 3, "effects")
        return Placed(_pick(pick, faces), read_effect(f"{name}|{listed}"))

    return _short(";".join(str(placed(each)) for each in _parts(typed, ";", MOST_INVENTIONS)))


def read_bonuses(typed: str, faces: Faces) -> str:
    def bonus(text: str) -> Bonus:
        name, points, pattern = _fields(text, 3, "bonuses")
        worth = _number(points, -MOST_POINTS, MOST_POINTS)
        return Bonus(_name(name), worth, read_pattern(pattern, faces))

    bonuses = list(map(bonus, _parts(typed, ";", MOST_INVENTIONS)))
    names = [each.name for each in bonuses]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Problem("invent-same-name", name=twice)
    return _short(";".join(map(str, bonuses)))


READERS: Mapping[str, Callable[[str, Faces], str]] = {
    "pattern": read_pattern,
    "effects": read_effects,
    "bonuses": read_bonuses,
}


def pattern_in_japanese(text: str) -> str:
    """For a spreadsheet."""

    def need(each: Need) -> str:
        field, values = each.pick.field, each.pick.values
        words = (_japanese(field, value) if field in _WORDS else escaped(value) for value in values)
        pick = f":{_japanese('field', field)}={'/'.join(words)}" if values else ""
        count = "全部" if each.count == ALL and each.shape not in SUMS else each.count
        return f"{_japanese('shape', each.shape)}:{count}{pick}"

    return spelt(map(need, patterns.needs_in(text)))


def effect_in_japanese(effect: str) -> str:
    def step(each: Step) -> str:
        amount = _japanese("amount", each.amount) if each.does == "discard" else each.amount
        return f"{_japanese('who', each.who)}:{_japanese('does', each.does)}:{amount}".rstrip(":")

    return f"{effect.partition('|')[0]}|{spelt(map(step, steps.steps_of(effect)))}"


def _japanese(role: str, word: str) -> str:
    return japanese(_WORDS[role], word)


def _short(text: str) -> str:
    """Also of the strict form, which may be longer than what was typed and must be read again."""
    if len(text) > MOST_LETTERS:
        raise Problem("invent-too-long", high=MOST_LETTERS)
    return text


def _parts(typed: str, mark: str, most: int) -> list[str]:
    parts = [each.strip() for each in _short(typed).translate(_MARKS).split(mark) if each.strip()]
    if not 1 <= len(parts) <= most:
        raise Problem("invent-part-count", high=most)
    return parts


def _fields(typed: str, count: int, form: str) -> list[str]:
    fields = _parts(typed, "|", MOST_LETTERS)
    if len(fields) != count:
        raise Problem(f"invent-form-{form}", value=_shown(typed))
    return fields


def _shown(typed: str) -> str:
    return tidy(typed)[:MAX_NAME]


def _name(typed: str) -> str:
    name = tidy(unquote(typed))
    if not 0 < len(name_key(name)) <= len(name) <= MOST_NAME:
        raise Problem("invent-bad-name", high=MOST_NAME)
    return name


def _word(role: str, typed: str, allowed: Iterable[str] | None = None) -> str:
    choices = list(allowed or _WORDS[role])
    if (word := _MEANINGS[role].get(word_key(typed), "")) in choices:
        return word
    in_japanese = [_japanese(role, each) for each in choices]
    details = {"value": _shown(typed), "english": choices, "japanese": in_japanese}
    raise Problem("deck-not-a-choice", **details, **guess(typed, choices + in_japanese, 0.6))


def _number(typed: str, low: int, high: int) -> int:
    found = re.fullmatch(r"([-+]?[0-9]{1,6})[枚人組点]?", fold(typed).strip().replace("−", "-"))
    if not (found and low <= int(found[1]) <= high):
        raise Problem("invent-bad-number", value=_shown(typed), low=low, high=high)
    return int(found[1])


def _pick(typed: str, faces: Faces) -> Pick:
    """Bare words are names."""
    if _MEANINGS["field"].get(word_key(typed) or "any") == "any":
        return Pick()
    named, has_field, listed = typed.rpartition("=")
    field = _word("field", named, patterns.FIELDS[1:]) if has_field else "name"
    words = [word for each in listed.split("/") if (word := tidy(unquote(each)))]
    if not words:
        raise Problem("invent-nothing-picked")
    return Pick(field, tuple(dict.fromkeys(_value(field, word, faces) for word in words)))


def _value(field: str, typed: str, faces: Faces) -> str:
    """As some card of the deck has it."""
    meant = _word(field, typed) if field in _WORDS else typed
    values = [str(getattr(face, field)) for face in faces]
    if meant in values:
        return meant
    for each in ("name", "english", "reading") if field == "name" else (field,):
        for face, value in zip(faces, values, strict=True):
            if name_key(str(getattr(face, each))) == name_key(meant) != "":
                return value
    raise Problem("invent-no-such-card", value=_shown(typed), **guess(typed, values))


def _need(typed: str, faces: Faces) -> Need:
    word, count, pick = [*typed.split(":", 2), "", ""][:3]
    shape = _word("shape", word)
    if shape in SUMS:
        return Need(shape, _number(count, 0, 9999), _pick(pick, faces))
    is_all = word_key(count) in ("all", "全部", "すべて", "全員")
    need = Need(shape, ALL if is_all else _number(count, ALL, MOST_CARDS), _pick(pick, faces))
    if shape != "have" and need.count == 1:
        raise Problem("invent-bad-number", value="1", low=2, high=MOST_CARDS)
    return need


def _step(typed: str) -> Step:
    who, word, amount = [*typed.split(":", 2), "", ""][:3]
    does = _word("does", word)
    if does == "discard":
        amount = _word("amount", amount or "same")
    elif AMOUNTS[does] != ("",):
        amount = str(_number(amount or "1", 1, steps.MOST_COUNT))
    elif amount.strip():
        raise Problem("invent-no-amount", deed=Problem(f"invent-does-{does}"))
    return Step(_word("who", who, WHO[does]), does, amount.strip())
