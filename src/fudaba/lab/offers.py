"""What a search found, in one language: up to three arrangements, with their gains and costs."""

from msgspec import Struct
from msgspec.structs import replace

from fudaba.lab.estimates import Estimate
from fudaba.lab.figures import figures_of
from fudaba.lab.report import Setting, settings_of
from fudaba.lab.results import Result
from fudaba.lab.searching import Found
from fudaba.lab.sections import sections_of
from fudaba.lab.summary import Highlight, highlight, prominence
from fudaba.lab.wishes import Wish
from fudaba.lab.wording import scope
from fudaba.text import Language, say

_MOST_COSTS = 4
_NEAR = 0.2
"""A length within this share of the wish grants it."""


class Offer(Struct, frozen=True):
    query: str
    settings: list[Setting]
    gains: list[Highlight]
    """The figures that were wished about."""
    costs: list[str]
    """What else changed by more than chance."""
    doubt: str


class Offers(Struct, frozen=True):
    lang: Language
    wishes: list[str]
    verdict: str
    offers: list[Offer]
    arms: list[str]
    scope: str

    @staticmethod
    def of(found: Found, lang: Language) -> "Offers":
        wishes = found.search.wishes
        offers = [_offer(found, arm, lang) for arm in found.best]
        spent = say(lang, "lab-wish-scope", tried=found.tried, searched=found.searched)
        return Offers(
            lang,
            [word_wish(wish, lang) for wish in wishes],
            say(lang, "lab-wish-verdict", count=len(offers)),
            offers,
            [say(lang, f"lab-arm-{role}") for role in ("baseline", "changed")],
            f"{spent} {scope(lang, 'sweep', found.tally.games, found.study)}",
        )


def word_wish(wish: Wish, lang: Language) -> str:
    return say(lang, f"lab-wish-{wish.subject}", way=wish.way, minutes=f"{wish.minutes:g}")


def examples(game: str, lang: Language) -> list[str]:
    wishes = [Wish(subject) for subject in figures_of(game).wishes]
    return [word_wish(wish, lang) for wish in (Wish("minutes", minutes=10), *wishes)]


def _offer(found: Found, arm: int, lang: Language) -> Offer:
    study = replace(found.study, arms=(found.study.arms[0], found.study.arms[arm]))
    skill = found.skill and found.skill.of_arms(0, arm)
    result = Result.of(study, found.tally.of_arms(0, arm), skill, found.seconds)
    rows = [row for section in sections_of(result, lang) for row in section.rows]
    wishes, players = found.search.wishes, len(study.bots)
    wished = {name for wish in wishes for name in wish.figures(study.game, players)}
    gains = [row for row in rows if row.figure.name in wished]
    seats = [row for row in gains if row.even and row.figure.item]
    # Of the seats, the one that was furthest from even says most.
    seats.sort(key=lambda row: abs(_value(row.figure.estimates[0]) - 1 / players))
    gains = [row for row in gains if row not in seats[:-1]]
    others = [
        row
        for row in rows
        if row.figure.verdict == "changed"
        and row.figure.name not in wished
        and row.figure.kind not in ("yaku_rate", "turns")
    ]
    others.sort(key=lambda row: (row.figure.name != "minutes", prominence(row)))
    is_clear = all(row.figure.verdict == "changed" for row in gains)
    doubt = "" if is_clear else say(lang, "lab-wish-unclear")
    minutes = _value(result.figures["minutes"].estimates[1])
    if any(wish.minutes and abs(minutes / wish.minutes - 1) > _NEAR for wish in wishes):
        doubt = say(lang, "lab-wish-far")
    return Offer(
        study.arms[1].query(),
        [each for each in settings_of(study.arms, lang) if len(each.values) > 1],
        [highlight(result, row, lang) for row in gains],
        [highlight(result, row, lang).sentence for row in others[:_MOST_COSTS]],
        doubt,
    )


def _value(found: Estimate | None) -> float:
    return found.value if found else 0.0
