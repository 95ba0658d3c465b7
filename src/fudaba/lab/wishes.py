"""What a host wishes of a game, in plain words, and how far a setting is from it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from math import log, sqrt

from msgspec import Struct

from fudaba.decks.values import number_in
from fudaba.lab.figures import figures_of
from fudaba.problems import Problem

MOST_LETTERS = 200
Values = Callable[[str], float | None]
"""A setting's figures by name. None where there was nothing to count."""

_SUBJECTS = {
    "yaku": "役|(?<!は)やく(?![0-9])|ブタ|yaku|buta",
    "fair": "公平|平等|互角|有利|不利|席順|fair|seat|\\beven\\b(?! (more|less|[a-z]+er)\\b)",
    "skill": "実力|腕前|腕が|戦略|運|skill|strateg|luck",
    "comebacks": "逆転|come-? ?back",
    "shorter": "短|みじか|早く終|はやく終|さくっ|サクッ|short|quick|fast",
    "longer": "長く|長め|ながく|じっくり|longer|too long|長すぎ|長過ぎ",
}
_LESS = (
    r"減|少な|下げ|弱|低|にく[くす過]|難し|しづら|(?<!ぎ)ない|なし|なさ[す過]"
    r"|\b(less|fewer|rarer|no|not(?! too)|harder|too (few|little|rare|seldom|hard|difficult)\w*)\b"
)
_OPPOSITES = "ブタ|運|buta|luck"
"""More of these is less of the subject."""
_COMPLAINT = r"\btoo \w|すぎ|過ぎ"
"""Asks for the opposite of what it names, and so does "not too"."""
_LENGTH = re.compile(
    r"(?<![0-9.])([0-9]{1,3}(?:\.[0-9]+)?)[ -]?(?:(時間|hour)(半)?|分|ふん|ぷん|min)"
)
_HOURS = {
    "half an hour": "30 min",
    "an hour and a half": "90 min",
    "an hour": "60 min",
}
_NUMBERS = {
    word: number
    for words, numbers in (
        ("one two three four five six seven eight nine ten eleven twelve", range(1, 13)),
        ("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", range(13, 20)),
        ("twenty thirty forty fifty sixty seventy eighty ninety", range(20, 100, 10)),
    )
    for word, number in zip(words.split(), numbers, strict=True)
}
_WORD = f"(?:{'|'.join(_NUMBERS)})(?![a-z])"
_SPELT = re.compile(f"(?<![a-z])(?:{'|'.join(_HOURS)}|{_WORD}(?:[ -]{_WORD})?)")
_KANJI = re.compile("[〇一二三四五六七八九十百]+")
_CLAUSES = re.compile(r"[,、。;/\n]|\band\b|\bbut\b|\bwith\b|そして|かつ|けど|して(?=[^ほ欲])")

# How much of each a table would just notice. Losses are in these units, so wishes can be added up.
_NOTICED_SHARE = 0.05
_NOTICED_UNFAIRNESS = 0.02
_NOTICED_LENGTH = 0.15


class Wish(Struct, frozen=True):
    subject: str
    way: int = 1
    """-1 for less of it."""
    minutes: float = 0

    def figures(self, game: str, players: int) -> list[str]:
        known = figures_of(game)
        return {
            "fair": [f"seat_win_rate:{place + 1}" for place in range(players)],
            "skill": [known.skill[0]],
            "comebacks": ["comeback_rate"],
            "yaku": ["with_yaku_rate"],
        }.get(self.subject, ["minutes"])

    def loss(self, game: str, players: int, values: Values) -> float:
        found = [values(name) or 0.0 for name in self.figures(game, players)]
        match self.subject:
            case "fair":
                spread = sqrt(sum((share - 1 / players) ** 2 for share in found) / players)
                return spread / _NOTICED_UNFAIRNESS
            case "minutes":
                return abs(log(max(found[0], 0.01) / self.minutes)) / _NOTICED_LENGTH
            case "shorter" | "longer":
                way = 1 if self.subject == "shorter" else -1
                return way * log(max(found[0], 0.01)) / _NOTICED_LENGTH
        return -self.way * found[0] / _NOTICED_SHARE


def read_wishes(typed: str, game: str) -> tuple[Wish, ...]:
    text = unicodedata.normalize("NFKC", typed[:MOST_LETTERS]).casefold()
    text = _KANJI.sub(lambda found: str(number_in(found[0]) or found[0]), _SPELT.sub(_digits, text))
    wishes: dict[str, Wish] = {}
    for clause in _CLAUSES.split(text.replace("分で", "分、")):
        if not (read := _in_clause(clause)) and re.search(r"\w{4}", clause):
            raise Problem("lab-wish-unknown", text=clause.strip()[:40])
        wishes |= {wish.subject: wish for wish in read}
    if not wishes:
        raise Problem("lab-wish-unknown", text=typed.strip()[:40])
    for subject in wishes.keys() - {"minutes", "shorter", "longer", *figures_of(game).wishes}:
        raise Problem("lab-wish-not-here", wish=Problem(f"lab-wish-{subject}", way=1))
    is_timed = "minutes" in wishes
    return tuple(w for s, w in wishes.items() if not (is_timed and s in ("shorter", "longer")))


def _digits(spelt: re.Match[str]) -> str:
    if spelt[0] in _HOURS:
        return _HOURS[spelt[0]]
    first, *rest = (_NUMBERS[word] for word in re.split("[ -]", spelt[0]))
    # "Twenty five" is one number, and "one ten minute game" has two.
    return str(first + sum(rest)) if first >= 20 else " ".join(map(str, (first, *rest)))


def _in_clause(clause: str) -> Sequence[Wish]:
    is_less, is_opposite, is_complaint = (
        bool(re.search(words, clause)) for words in (_LESS, _OPPOSITES, _COMPLAINT)
    )
    way = -1 if is_less ^ is_opposite ^ is_complaint else 1
    turned = {"shorter": "longer", "longer": "shorter"} if is_complaint else {}
    read = [
        Wish(turned.get(subject, subject), way if subject in ("yaku", "skill", "comebacks") else 1)
        for subject, words in _SUBJECTS.items()
        if re.search(words, clause)
    ]
    if minutes := _minutes(clause):
        read.append(Wish("minutes", minutes=minutes))
    return read


def _minutes(clause: str) -> float:
    """The first length that is named, with any minutes that follow its hours."""
    lengths = _LENGTH.findall(clause)
    if not lengths:
        return 0
    (number, hours, half), *rest = lengths
    if not hours:
        return float(number)
    more = [float(each) for each, in_hours, _ in rest[:1] if not in_hours]
    return 60 * float(number) + (30 if half else sum(more))
