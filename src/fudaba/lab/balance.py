"""Balancing a yaku list: how each fares when bots play it, and what it might be worth."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from fudaba.decks.odds import count_hands
from fudaba.decks.pricing import suggested_points
from fudaba.decks.review import misfit_in
from fudaba.lab.estimates import Estimate, estimate
from fudaba.lab.figures import figures_of
from fudaba.lab.pieces import Effort, Round, Rounds
from fudaba.lab.study import Study
from fudaba.lab.tally import Tally
from fudaba.lab.wording import NOTHING, scope
from fudaba.problems import Problem
from fudaba.text import Language, explain, say
from fudaba.text.narrator import name_of

_FEWEST_HANDS = 20
"""Below this, a yaku that was never declared may just not have come up."""


class Balance(Struct, frozen=True):
    study: Study

    @staticmethod
    def of(study: Study) -> "Balance":
        if not (figures_of(study.game).has_yaku and study.arms[0].deck.yaku):
            raise Problem("lab-no-yaku")
        return Balance(replace(study, by_yaku=True))

    def rounds(self, effort: Effort) -> Rounds:
        (tally,) = yield Round([self.study], effort)
        return partial(Weighed, self.study, tally)


class Weighed(Struct, frozen=True):
    study: Study
    tally: Tally

    def share(self, kind: str, yaku: int | None) -> Estimate | None:
        return estimate(self.tally.sums[f"{kind}_rate:{yaku}"], self.tally.games, 0, True)

    def futility(self, yaku: int) -> str:
        """Why it is never worth chasing, if it is not."""
        held, declared = (self.tally.sums[f"{k}_rate:{yaku}"].totals[0] for k in ("held", "made"))
        if not held and not count_hands(self.study.arms[0].deck).per_yaku[yaku]:
            return "impossible"
        if held >= _FEWEST_HANDS and not declared:
            return "outshone"
        wins, without = self.share("won", yaku), self.share("won", None)
        is_worse = wins and without and wins.high is not None and wins.high < without.value
        return "loses" if is_worse else ""


class Line(Struct, frozen=True):
    name: str
    points: int
    suggested: int
    shares: list[str]
    """Made, stolen and won."""
    futility: str


class Sheet(Struct, frozen=True):
    lang: Language
    verdict: str
    remarks: list[str]
    lines: list[Line]
    editor: str
    """The address that applies the suggested points, if any differ."""
    scope: str

    @staticmethod
    def of(weighed: Weighed, lang: Language) -> "Sheet":
        arm = weighed.study.arms[0]
        deck, suggested = arm.deck, suggested_points(arm.deck)

        def shown(kind: str, yaku: int | None) -> str:
            part, whole = weighed.tally.sums[f"{kind}_rate:{yaku}"].totals
            if kind == "made":
                return f"{part / whole:.1%}"
            return f"{part / whole:.0%}" if whole >= _FEWEST_HANDS else NOTHING

        lines = [
            Line(
                name_of(yaku, lang),
                yaku.points,
                suggested[at],
                [shown(kind, at) for kind in ("made", "stolen", "won")],
                say(lang, f"lab-balance-{why}") if (why := weighed.futility(at)) else "",
            )
            for at, yaku in sorted(enumerate(deck.yaku), key=lambda each: -each[1].points)
        ]
        futile = sum(bool(line.futility) for line in lines)
        moved = sum(line.points != line.suggested for line in lines)
        remarks = [explain(caution.problem, lang) for caution in misfit_in(deck)]
        remarks.append(say(lang, "lab-balance-moved", count=moved))
        remarks.append(say(lang, "lab-balance-without", rate=shown("won", None)))
        digest = deck.digest() if arm.has_own_deck else ""
        return Sheet(
            lang,
            say(lang, "lab-balance-verdict", count=futile),
            remarks,
            lines,
            f"/deck?deck={digest}#suggested-points" if moved else "",
            scope(lang, "simulate", weighed.tally.games, weighed.study),
        )
