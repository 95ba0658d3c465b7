"""A result in one language, ready for the terminal, a spreadsheet or a page."""

import shlex

from msgspec import Struct

from fudaba.engine.options import as_typed
from fudaba.games import Arrangement
from fudaba.kit.house_rules import describe
from fudaba.lab.baseline import baseline_for
from fudaba.lab.figures import figures_of
from fudaba.lab.results import Result
from fudaba.lab.sections import Section, sections_of
from fudaba.lab.sitting import LOOKING_SECONDS, SPEAKING_SECONDS
from fudaba.lab.summary import Summary, summarise
from fudaba.lab.wording import bot_name, game_name, scope
from fudaba.text import Language, say

DEFAULT_DECK = "default"
"""What `--base-deck` calls it."""


class Setting(Struct, frozen=True):
    """A house rule or the deck, where either side departs from the standard game."""

    label: str
    values: list[str]
    """By arrangement, or one value if it is the same in both."""


class Report(Struct, frozen=True):
    lang: Language
    result: Result
    title: str
    scope: str
    arms: list[str]
    """What each arrangement is called."""
    settings: list[Setting]
    summary: Summary
    sections: list[Section]
    assumptions: list[str]

    @property
    def findings(self) -> list[str]:
        return [each.sentence for each in self.summary.highlights] + self.summary.remarks

    @property
    def uses_default_deck(self) -> bool:
        return any(arm.game.uses_deck and not arm.has_own_deck for arm in self.result.study.arms)

    @property
    def command(self) -> str:
        """What gives the same figures again."""
        result, study = self.result, self.result.study
        baseline, subject = study.arms[0], study.arms[-1]
        words = ["fudaba", "compare" if result.is_comparison else "simulate", study.game]
        for arm, flag in zip(reversed(study.arms), ("--rule", "--base-rule"), strict=False):
            for name, value in arm.rules.items():
                words += [flag, f"{name}={as_typed(value)}"]
        if subject.has_own_deck:
            words += ["--deck", "PATH"]
        if result.is_comparison and baseline.has_own_deck and baseline.deck != subject.deck:
            words += ["--base-deck", "OTHER_PATH"]
        elif result.is_comparison and baseline != baseline_for(subject, baseline.rules):
            words += ["--base-deck", "PATH" if baseline.has_own_deck else DEFAULT_DECK]
        bots = ",".join(study.bots if study.is_mixed else study.bots[:1])
        words += ["--players", str(len(study.bots)), "--bots", bots]
        return shlex.join([*words, "--games", str(result.games), "--seed", str(study.seed)])

    @staticmethod
    def of(result: Result, lang: Language) -> "Report":
        study = result.study
        sections = sections_of(result, lang)
        kind = "compare" if result.is_comparison else "simulate"
        roles = ("baseline", "changed") if result.is_comparison else ("only",)
        return Report(
            lang,
            result,
            title=say(lang, f"lab-title-{kind}", name=game_name(lang, study.game)),
            scope=scope(lang, kind, result.games, study),
            arms=[say(lang, f"lab-arm-{role}") for role in roles],
            settings=settings_of(study.arms, lang),
            summary=summarise(result, [row for each in sections for row in each.rows], lang),
            sections=sections,
            assumptions=_assumptions(result, lang),
        )


def settings_of(arms: tuple[Arrangement, ...], lang: Language) -> list[Setting]:
    """Those that differ between the sides come first."""
    settings = [
        Setting(rules[0].label, list(dict.fromkeys(rule.value for rule in rules)))
        for rules in zip(*(describe(arm, lang) for arm in arms), strict=True)
        if any(rule.changed for rule in rules)
    ]
    if any(arm.has_own_deck for arm in arms):
        decks = {
            arm.deck: say(
                lang,
                f"lab-{'own' if arm.has_own_deck else 'default'}-deck",
                count=len(arm.deck.cards),
            )
            for arm in arms
        }
        settings.append(Setting(say(lang, "lab-deck"), list(decks.values())))
    return sorted(settings, key=lambda setting: -len(setting.values))


def _assumptions(result: Result, lang: Language) -> list[str]:
    study = result.study
    own = [
        say(lang, message, **{k: bot_name(lang, v) if k == "bot" else v for k, v in found.items()})
        for message, found in figures_of(study.game).assumptions(study.bots)
    ]
    stated = [
        say(lang, "lab-assume-bots"),
        say(
            lang,
            "lab-assume-time",
            thinking=figures_of(study.game).thinking_seconds,
            looking=LOOKING_SECONDS,
            speaking=SPEAKING_SECONDS,
        ),
        *own,
        say(lang, "lab-assume-seats"),
        say(lang, "lab-assume-intervals"),
    ]
    if result.is_comparison:
        stated.append(say(lang, "lab-assume-paired"))
    stated.append(say(lang, "lab-assume-seed", seed=str(study.seed)))
    return stated
