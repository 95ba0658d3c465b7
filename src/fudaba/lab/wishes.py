"""What a host wishes of a game, in plain words, and how far a setting is from it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from math import log, sqrt

from msgspec import Struct

from fudaba.lab.figures import figures_of
from fudaba.problems import Problem

MOST_LETTERS = 200
Values = Callable[[str], float | None]
"""A setting's figures by name. None where there was nothing to count."""

_SUBJECTS = {
    "yaku": "役|やく(?![0-9])|ブタ|yaku|buta",
    "fair": "公平|平等|互角|有利|不利|席順|fair|seat|even\\b",
    "skill": "実力|腕前|腕が|戦略|運|skill|strateg|luck",
    "comebacks": "逆転|come-? ?back",
    "shorter": "短|みじか|早く終|さくっ|サクッ|short|quick|fast",
    "longer": "長く|長め|ながく|じっくり|longer",
}
_LESS = "減|少な|下げ|弱|低|にくく|しづら|ない|なし|\\b(less|fewer|rarer|no|not|harder)\\b"
_OPPOSITES = "ブタ|運|buta|luck"
"""More of these is less of the subject."""
_MINUTES = re.compile(r"([0-9]{1,3}(?:\.[0-9])?) ?(分|ふん|ぷん|min|時間|hour)")
_NUMBERS = {
    "half an hour": "30 min",
    "an hour": "60 min",
    **{
        word: str(number)
        for words, numbers in (
            ("one two three four five six seven eight nine ten", range(1, 11)),
            ("fifteen twenty thirty forty", (15, 20, 30, 40)),
            ("一 二 三 四 五 六 七 八 九 十", range(1, 11)),
            ("十五 二十 三十 四十", (15, 20, 30, 40)),
        )
        for word, number in zip(words.split(), numbers, strict=True)
    },
}
_NUMBER = re.compile(
    f"(?<![a-z])({'|'.join(sorted(_NUMBERS, key=len, reverse=True))})(?![a-z])",
)
_CLAUSES = re.compile(
    r"[,、。;/\n]|\band\b|\bbut\b|\bwith\b|そして|かつ|けど|して(?=[^ほ欲])|分(?=で)"
)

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
    text = _NUMBER.sub(lambda found: _NUMBERS[found[1]], text)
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


def _in_clause(clause: str) -> Sequence[Wish]:
    way = -1 if bool(re.search(_LESS, clause)) != bool(re.search(_OPPOSITES, clause)) else 1
    read = [
        Wish(subject, way if subject in ("yaku", "skill", "comebacks") else 1)
        for subject, words in _SUBJECTS.items()
        if re.search(words, clause)
    ]
    if (found := _MINUTES.search(clause)) and float(found[1]):
        hours = found[2] in ("時間", "hour")
        read.append(Wish("minutes", minutes=float(found[1]) * (60 if hours else 1)))
    return read
