"""Trying several values of several rules, all on the same deals."""

import time
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import product
from math import prod
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fudaba.engine.options import Value, as_typed
from fudaba.games import Arrangement
from fudaba.lab.pieces import Effort, Round, Rounds
from fudaba.lab.results import Result
from fudaba.lab.study import Study
from fudaba.lab.tally import Tally
from fudaba.problems import Problem

_COMMAS = str.maketrans("、，", ",,")


def read_tries(base: Arrangement, typed: Iterable[tuple[str, str]]) -> dict[str, list[Value]]:
    """Each rule's values. An invention has commas of its own, so it is named once for each."""
    tries: dict[str, list[Value]] = {}
    for typed_name, listed in typed:
        option = base.options.option(typed_name)
        words = [listed] if option.rule.invents else listed.translate(_COMMAS).split(",")
        values = [option.read(w, base.deck) for w in words if w.strip() or option.rule.invents]
        if not values:
            raise Problem("lab-nothing-to-try")
        tries[option.name] = list(dict.fromkeys([*tries.get(option.name, ()), *values]))
    if not tries:
        raise Problem("lab-nothing-to-try")
    return tries


class Sweep(Struct, frozen=True):
    names: tuple[str, ...]
    """The rules that are tried. The last one varies fastest."""
    studies: tuple[Study, ...]

    @staticmethod
    def of(
        base: Arrangement,
        tries: Mapping[str, Sequence[Value]],
        most: int,
        players: int | None = None,
        bots: Sequence[str] = ("normal",),
        seed: int = 0,
    ) -> "Sweep":
        """Checks every setting before any game is played."""
        if (count := prod(map(len, tries.values()))) > most:
            raise Problem("lab-too-many-settings", count=count, high=most)
        arms = []
        for values in product(*tries.values()):
            setting = dict(zip(tries, values, strict=True))
            try:
                arms.append(Arrangement.of(base.game_name, {**base.rules, **setting}, base.deck))
                if players in base.game.seats:
                    arms[-1].setup(players)
            except Problem as cause:
                spelt = " ".join(f"{name}={as_typed(value)}" for name, value in setting.items())
                raise Problem("lab-bad-setting", setting=spelt[:200], cause=cause) from None
        whole = Study.of(arms, players, bots, seed)
        return Sweep(tuple(tries), tuple(replace(whole, arms=(arm,)) for arm in arms))

    def rounds(self, effort: Effort) -> Rounds:
        began, of_skill = time.monotonic(), [study.of_skill() for study in self.studies]
        tallies = yield Round([*self.studies, *filter(None, of_skill)], effort)
        count = len(self.studies)
        skills: Sequence[Tally | None] = tallies[count:] or [None] * count
        return partial(self._swept, tallies[:count], skills, time.monotonic() - began)

    def _swept(
        self, tallies: list[Tally], skills: Sequence[Tally | None], seconds: float
    ) -> "Swept":
        played = zip(self.studies, tallies, skills, strict=True)
        return Swept(self.names, [Result.of(*each, seconds) for each in played])


class Swept(Struct, frozen=True):
    names: tuple[str, ...]
    results: list[Result]

    @property
    def study(self) -> Study:
        return self.results[0].study

    @property
    def games(self) -> int:
        return self.results[0].games

    def values(self, result: Result) -> dict[str, Value]:
        return {name: getattr(result.study.arms[0].options, name) for name in self.names}

    def as_json(self) -> dict[str, Any]:
        whole = [result.as_json() for result in self.results]
        shared = {key: whole[0][key] for key in ("game", "players", "seed", "games", "deck")}
        settings = [
            {
                "rules": each["rules"] | self.values(result),
                **{key: each[key] for key in ("metrics", "intervals", "bots")},
            }
            for result, each in zip(self.results, whole, strict=True)
        ]
        return {**shared, "settings": settings}
