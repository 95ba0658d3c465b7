"""The answer to the question that was asked, which a report leads with."""

from collections import Counter
from itertools import accumulate
from math import asin, sqrt
from typing import Literal

from msgspec import Struct

from fudaba.kit.house_rules import describe
from fudaba.lab.estimates import Estimate
from fudaba.lab.figures import figures_of
from fudaba.lab.results import Result
from fudaba.lab.sections import Row
from fudaba.lab.study import LENGTH_STEP_SECONDS, LONGEST_STEP
from fudaba.lab.wording import bot_name, label
from fudaba.text import Language, say

_MOST_PICTURED = 5


class Highlight(Struct, frozen=True):
    """A figure that is drawn before and after."""

    row: Row
    label: str
    way: Literal["up", "down", "level"]
    sentence: str


class Summary(Struct, frozen=True):
    verdict: str
    highlights: list[Highlight]
    remarks: list[str]


def summarise(result: Result, rows: list[Row], lang: Language) -> Summary:
    return (_changes if result.is_comparison else _observations)(result, rows, lang)


def _changes(result: Result, rows: list[Row], lang: Language) -> Summary:
    conclusion, (baseline, subject) = result.conclusion, result.study.arms
    verdicts = Counter(row.figure.verdict for row in rows)
    changed = sorted((row for row in rows if row.figure.verdict == "changed"), key=prominence)
    pictured, remarks = changed[:_MOST_PICTURED], _unfelt(result, lang)
    idle = [rule.label for rule in describe(subject, lang) if rule.name in result.idle]
    remarks += [say(lang, "lab-finding-idle", label=name) for name in idle]
    if baseline.deck != subject.deck and baseline.rules != subject.rules:
        remarks.append(say(lang, "lab-finding-both-differ"))
    if len(changed) > len(pictured):
        remarks.append(say(lang, "lab-finding-more", count=len(changed) - len(pictured)))
    if conclusion == "too_few_games":
        remarks.append(say(lang, "lab-finding-play-more"))
    elif conclusion == "changed" and result.has_few_games:
        remarks.append(say(lang, "lab-finding-few-games"))
    elif conclusion in ("changed", "no_change") and verdicts["noise"]:
        remarks.append(say(lang, "lab-finding-noise", count=verdicts["noise"]))
    elif conclusion == "no_change" and not idle:
        remarks.append(say(lang, "lab-finding-all-same", count=result.games))
    if conclusion == "no_change":
        main = ("minutes", *figures_of(result.study.game).headline)
        pictured = [row for row in rows if row.figure.name in main and row.figure.difference]
    verdict = say(lang, f"lab-verdict-{conclusion}", count=len(changed), games=result.games)
    return Summary(verdict, [highlight(result, row, lang) for row in pictured], remarks)


def prominence(row: Row) -> tuple[bool, float]:
    """The game as a whole comes before single yaku, and a large change before a small one."""
    before, after = (found.value if found else 0 for found in row.figure.estimates)
    if row.figure.is_share:
        size = 2 * abs(asin(sqrt(after)) - asin(sqrt(before)))  # Cohen's h.
    else:
        size = abs(after - before) / max(abs(before), abs(after))
    return row.figure.kind == "yaku_rate", -size


def highlight(result: Result, row: Row, lang: Language) -> Highlight:
    figure = row.figure
    way: Literal["up", "down", "level"] = "level"
    if figure.verdict == "changed" and figure.difference:
        way = "up" if figure.difference.value > 0 else "down"
    named = label(lang, result.study.game, f"{figure.kind}-named", item=row.label)
    what = named if figure.item else row.label
    before, after = (row.numbers.value(found) for found in figure.estimates)
    sentence = say(lang, f"lab-finding-{way}", what=what, before=before, after=after)
    return Highlight(row, what, way, sentence)


def _unfelt(result: Result, lang: Language) -> list[str]:
    """A sentence for each reason why bots cannot feel one of the rules."""
    subject, names = result.study.arms[-1], result.unfelt
    labels: dict[str | None, list[str]] = {}
    for rule in describe(subject, lang):
        if rule.name in names:
            why = subject.options.schema()[rule.name].rule.unfelt
            labels.setdefault(why, []).append(say(lang, "lab-quoted", text=rule.label))
    between = say(lang, "engine-list-separator")
    return [
        say(lang, f"lab-unfelt-{why}", rules=between.join(each)) for why, each in labels.items()
    ]


def _observations(result: Result, rows: list[Row], lang: Language) -> Summary:
    by_name = {row.figure.name: row for row in rows}

    def value(name: str) -> str:
        return by_name[name].numbers.value(by_name[name].figure.estimates[0])

    findings = []
    lengths = result.lengths[0]
    running = zip(lengths, accumulate(lengths.values()), strict=True)
    most = next(seconds for seconds, games in running if games >= 0.9 * result.games)
    if most < LONGEST_STEP * LENGTH_STEP_SECONDS:
        findings.append(say(lang, "lab-finding-nine-in-ten", count=most // 60 + 1))
    even = f"{100 / len(result.study.bots):.0f}%"
    for row in rows:
        if row.figure.name in figures_of(result.study.game).headline:
            findings.append(say(lang, "lab-rule", label=row.label, value=value(row.figure.name)))
    if "skill_win_rate" in by_name:
        bot, rate = bot_name(lang, result.study.bots[0]), value("skill_win_rate")
        findings.append(say(lang, "lab-finding-skill", bot=bot, rate=rate, even=even))
    first = by_name["seat_win_rate:1"]
    fair = "even" if _could_be(first.figure.estimates[0], first.even) else "uneven"
    if fair == "even" and result.has_few_games:
        fair = "too-few-for-seats"
    findings.append(say(lang, f"lab-finding-{fair}", rate=value(first.figure.name), even=even))
    verdict = say(lang, "lab-verdict-length", length=value("minutes"))
    return Summary(verdict, [], findings + _unfelt(result, lang))


def _could_be(found: Estimate | None, share: float | None) -> bool:
    if found is None or found.low is None or found.high is None or share is None:
        return True
    return found.low <= share <= found.high
