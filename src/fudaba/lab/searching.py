"""Finding house rules that grant wishes, by successive halving.

Settings play the same deals. The worse half goes, and the rest play twice as many more. The last
few are measured again on fresh deals, since whatever wins a search was also lucky in it.
"""

import time
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, product
from math import ceil, log, log2, prod

from msgspec import Struct
from msgspec.structs import replace

from fudaba.engine.options import Value
from fudaba.games import Arrangement
from fudaba.lab.baseline import differing_rules
from fudaba.lab.figures import figures_of
from fudaba.lab.pieces import Effort, Round, Rounds
from fudaba.lab.study import Study
from fudaba.lab.tally import Tally
from fudaba.lab.wishes import Wish
from fudaba.problems import Problem

OFFERS = 3
_FINALISTS = 5
_MOST_SETTINGS = 48
"""A space up to this size is tried whole. In a larger one, the best single changes are combined."""
_COMBINED = 7
_FRESH = 1_000_000_000
_SEARCH_SHARE = 0.7
_COST_OF_A_RULE = 0.1
_COST_OF_DRIFT = 1.0
"""Of a game's length changing by a factor of e, where nobody wished for that."""

Space = Mapping[str, Sequence[Value]]
_Changes = dict[str, Value]


class Found(Struct, frozen=True):
    search: "Search"
    study: Study
    """The present rules, and then the finalists."""
    tally: Tally
    skill: Tally | None
    best: list[int]
    """The arms that did better than the present rules on the fresh deals, in order."""
    tried: int
    searched: int
    """Games played before the fresh deals."""
    seconds: float


class _Entrant:
    def __init__(self, study: Study) -> None:
        self.study, self.arm = study, study.arms[0]
        self.tally, self.skill = Tally(), Tally()


class Search(Struct, frozen=True):
    study: Study
    """Of the present rules."""
    wishes: tuple[Wish, ...]

    @property
    def base(self) -> Arrangement:
        return self.study.arms[0]

    def loss(self, arm: Arrangement, tally: Tally, skill: Tally | None, minutes: float) -> float:
        """`minutes` is the length under the present rules."""
        game, players = self.study.game, len(self.study.bots)
        name, source = figures_of(game).skill

        def value(figure: str) -> float | None:
            return skill.ratio(source) if skill and figure == name else tally.ratio(figure)

        loss = sum(wish.loss(game, players, value) for wish in self.wishes)
        if all("minutes" not in wish.figures(game, players) for wish in self.wishes):
            loss += _COST_OF_DRIFT * abs(log(max(value("minutes") or 0, 0.01) / max(minutes, 0.01)))
        return loss + _COST_OF_A_RULE * len(differing_rules(self.base, arm))

    def rounds(self, effort: Effort, space: Space | None = None) -> Rounds:
        """`effort.games` is how many fresh deals are played."""
        if any(wish.subject == "skill" for wish in self.wishes) and not self.study.of_skill():
            raise Problem("lab-wish-needs-skill")
        began, space = time.monotonic(), space or figures_of(self.study.game).knobs
        is_whole = prod(map(len, space.values())) <= _MOST_SETTINGS
        whole = (dict(zip(space, each, strict=True)) for each in product(*space.values()))
        singles = ({name: value} for name, values in space.items() for value in values)
        present, field = _Entrant(self.study), self._entrants(whole if is_whole else singles)
        if not field:
            raise Problem("lab-wish-no-room")
        size = len(field) if is_whole else _MOST_SETTINGS
        halvings = max(ceil(log2(size / _FINALISTS)), 1) + (not is_whole)
        heat = partial(self._heat, effort, halvings, present)
        everyone = list(field)
        for nth in range(halvings):
            field = yield from heat(nth, field)
            if nth == 0 and not is_whole:
                # All start again, so that they have played the same deals.
                best = [self._changes(each) for each in field]
                field = self._entrants(
                    [*best[: 2 * _COMBINED], *_combined(best[:_COMBINED], space)]
                )
                field = field[:_MOST_SETTINGS]
                everyone += field
            else:
                field = self._distinct(field)[: max(len(field) // 2, _FINALISTS)]
        arms = (self.base, *(each.arm for each in field[:_FINALISTS]))
        study = replace(self.study, arms=arms)
        fresh = Effort(effort.games, effort.seconds * (1 - _SEARCH_SHARE))
        tally, *skills = yield Round([study, *filter(None, [study.of_skill()])], fresh, _FRESH)
        skill, minutes = next(iter(skills), None), tally.ratio("minutes") or 0
        losses = [
            self.loss(arm, tally.of_arms(at), skill and skill.of_arms(at), minutes)
            for at, arm in enumerate(arms)
        ]
        better = [at for at in range(len(arms)) if losses[at] < losses[0]]
        best_arms = sorted(better, key=losses.__getitem__)[:OFFERS]
        tried = len({each.arm for each in everyone})
        searched = sum(each.tally.games for each in everyone)
        seconds = time.monotonic() - began
        return partial(Found, self, study, tally, skill, best_arms, tried, searched, seconds)

    def _heat(
        self, effort: Effort, heats: int, present: _Entrant, nth: int, field: list[_Entrant]
    ) -> Generator[Round, list[Tally], list[_Entrant]]:
        """Each heat plays about as many games in all. Returns the field, best first."""
        playing = [*field, present]
        studies = [each.study for each in playing]
        if any(wish.subject == "skill" for wish in self.wishes):
            studies += [each.of_skill() or each for each in studies]
        games = ceil(effort.games * _FINALISTS / len(field))
        share = _SEARCH_SHARE / heats
        tallies = yield Round(
            studies, Effort(games, effort.seconds * share), present.tally.games, share * (nth + 1)
        )
        for at, tally in enumerate(tallies):
            entrant = playing[at % len(playing)]
            (entrant.tally if at < len(playing) else entrant.skill).merge(tally)
        minutes = present.tally.ratio("minutes") or 0
        return sorted(field, key=lambda each: self.loss(each.arm, each.tally, each.skill, minutes))

    def _distinct(self, field: list[_Entrant]) -> list[_Entrant]:
        """One that only adds rules to a better one would be no real choice, so it goes last."""
        changes = [self._changes(each).items() for each in field]
        adds = [any(better < own for better in changes[:at]) for at, own in enumerate(changes)]
        return [each for _, each in sorted(zip(adds, field, strict=True), key=lambda pair: pair[0])]

    def _changes(self, entrant: _Entrant) -> _Changes:
        values = entrant.arm.options.values()
        return {name: values[name] for name in differing_rules(self.base, entrant.arm)}

    def _entrants(self, changes: Iterable[_Changes]) -> list[_Entrant]:
        """Without what cannot be played, is there already, or has a rule that does nothing."""
        base, players = self.base, len(self.study.bots)
        arms = []
        for change in changes:
            with suppress(Problem):
                arm = Arrangement.of(base.game_name, {**base.rules, **change}, base.deck)
                arm.setup(players)
                idle = arm.options.idle(arm.deck) | arm.options.idle_at(players)
                if arm != base and not idle.intersection(differing_rules(base, arm)):
                    arms.append(arm)
        return [_Entrant(replace(self.study, arms=(arm,))) for arm in dict.fromkeys(arms)]


def _combined(best: list[_Changes], space: Space) -> Iterator[_Changes]:
    """Then the best beside every other, as one that does little alone may finish the job."""
    twos_and_threes = [
        *combinations(best, 2),
        *combinations(best[:5], 3),
        *combinations(best[:5], 4),
    ]
    for some in twos_and_threes:
        yield {name: value for change in reversed(some) for name, value in change.items()}
    for name, values in space.items():
        yield from ({name: value, **best[0]} for value in values)
