"""Setsugetsu Fūka: ties, fouls and Restorations."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, ClassVar

from fudaba.games.setsugetsu.bots import AFTER_RESTORATION, MS_PER_EXTRA_PLAYER, REFLEXES
from fudaba.games.setsugetsu.rules import SetsugetsuFuka
from fudaba.kit.figures import Counts, General, Played

_ERRORS = ("missed", "wrong_name", "foul")


class Figures(General[SetsugetsuFuka]):
    thinking_seconds = 0
    standing_every = 2
    headline = ("fouls", "restorations")
    knobs: ClassVar = {
        "flip_limit": (30, 60, 120, 200, 300, 500),
        "sets": (0, 2, 3, 4, 6),
        "flip_ms": (1200, 2000, 3000),
        "trigger": ("standard", "same_picture"),
        "restoration_flips": (0, 5),
        **dict.fromkeys(("restoration", "by_number"), (True, False)),
        "foul_cards": (2, 5, 10),
    }

    def assumptions(self, bots: Sequence[str]) -> list[tuple[str, dict[str, Any]]]:
        stated: list[tuple[str, dict[str, Any]]] = []
        for level, reflexes in REFLEXES.items():
            if level in bots:
                rates = {name: 100 * getattr(reflexes, name) for name in _ERRORS}
                details = {"bot": level, "ms": reflexes.median_ms, **rates}
                stated.append(("setsugetsu_lab-assume-reflexes", details))
        if stated:
            details = {**asdict(AFTER_RESTORATION), "extra": MS_PER_EXTRA_PLAYER}
            stated.append(("setsugetsu_lab-assume-confusion", details))
        return stated

    def standing(self, state: SetsugetsuFuka) -> list[int]:
        return list(map(len, state.hands))

    def turns(self, played: Played[SetsugetsuFuka]) -> int:
        return played.state.flips

    def own(self, played: Played[SetsugetsuFuka]) -> Counts:
        ties = len(played.told("tie"))
        firsts = [press["ms"] for press in played.told("pressed") if press["verdict"] == "first"]
        return {
            "fouls": (len(played.told("foul")), 1),
            "restorations": (len(played.told("restoration")), 1),
            "tied_flip_rate": (ties, played.state.flips),
            "called_tie_rate": (len(firsts), ties),
            "winning_call_ms": (sum(firsts), len(firsts)),
            "largest_pot": (max((won["count"] for won in played.told("won")), default=0), 1),
            "flip_limit_rate": (played.outcome.reason == "flip_limit", 1),
        }
