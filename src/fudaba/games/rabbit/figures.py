"""Rabbit Fool: who wins, and how."""

from collections.abc import Sequence
from typing import Any, ClassVar

from fudaba.games.rabbit.rules import RabbitFool
from fudaba.kit.figures import Counts, General, Played


class Figures(General[RabbitFool]):
    thinking_seconds = 12
    has_teams = True
    headline = ("rabbit_win_rate", "time_up_rate")
    wishes = ("fair",)
    knobs: ClassVar = {
        "debate_seconds": (30, 60, 120, 300, 600),
    }
    # One skilled player among random ones has a random partner, so whole tables are compared.
    skill = ("chance_rabbit_win_rate", "rabbit_win_rate")

    def skill_table(self, bot: str, players: int) -> tuple[str, ...]:
        return ("random",) * players

    def assumptions(self, bots: Sequence[str]) -> list[tuple[str, dict[str, Any]]]:
        return [("rabbit_lab-assume-phrases", {})]

    def order(self, state: RabbitFool) -> list[int]:
        return state.order[:]

    def own(self, played: Played[RabbitFool]) -> Counts:
        reason = played.outcome.reason
        return {
            "rabbit_win_rate": (reason == "wolf_doubted", 1),
            "wrong_doubt_rate": (reason == "rabbit_doubted", 1),
            "time_up_rate": (reason == "time_up", 1),
            "accusations": (len(played.told("accused")), 1),
        }
