"""Kaikō Sōgū: blind passes, and how often the Wanted decides."""

from typing import ClassVar

from fudaba.engine import ranks_by
from fudaba.games.kaiko.rules import KaikoSogu
from fudaba.games.kaiko.scoring import of_pairs
from fudaba.kit.figures import Counts, General, Played


class Figures(General[KaikoSogu]):
    thinking_seconds = 5
    headline = ("wanted_decides_rate", "blind_pass_rate")
    knobs: ClassVar = {
        "wanted_points": (0, 30, 60, 100, 200),
        "sets": (0, 2, 4, 6, 8),
        "person_points": (5, 10, 20),
        "catcher_points": (0, -10, -30),
        **dict.fromkeys(("every_pair_points", "same_attribute_points"), (0, 30)),
        "patience": (0, 2, 5),
    }

    def standing(self, state: KaikoSogu) -> list[int]:
        return list(map(len, state.pairs))

    def halfway(self, played: Played[KaikoSogu]) -> list[int]:
        """The points of the pairs that each had laid by then."""
        state, laid = played.state, zip(played.state.pairs, super().halfway(played), strict=True)
        return [of_pairs(state.options, state.deck, tuple(pairs[:n])).pairs for pairs, n in laid]

    def turns(self, played: Played[KaikoSogu]) -> int:
        return played.state.rounds

    def own(self, played: Played[KaikoSogu]) -> Counts:
        state, outcome = played.state, played.outcome
        blind = sum(passed["blind"] for passed in played.told("passed"))
        without = ranks_by([tally.total - tally.wanted for tally in state.tallies(state.hidden)])
        decides = any((a == 1) != (b == 1) for a, b in zip(outcome.ranks, without, strict=True))
        finders = [found["seat"] for found in played.told("found")]
        return {
            "wanted_decides_rate": (decides, 1),
            "finder_win_rate": (any(outcome.ranks[seat] == 1 for seat in finders), bool(finders)),
            "blind_pass_rate": (blind, state.rounds),
            "went_blind_rate": (blind > 0, 1),
            "winning_score": (max(outcome.scores), 1),
        }
