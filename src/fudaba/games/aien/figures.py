"""Aien Kien: draws, penalties and stacks, and games that nobody goes out of."""

from typing import ClassVar

from fudaba.engine import Action
from fudaba.games.aien.rules import AienKien
from fudaba.kit.figures import Counts, General, Played


class Figures(General[AienKien]):
    thinking_seconds = 4
    standing_every = 4
    needs_events = False
    watched = "stack"
    headline = ("comeback_rate", "largest_penalty")
    knobs: ClassVar = {
        "hand": (3, 4, 5, 7, 9, 12),
        **dict.fromkeys(("stacking", "draw_until_playable", "multiples"), (True, False)),
        **dict.fromkeys(("play_drawn", "play_on", "free_draw"), (True, False)),
        **dict.fromkeys(("skip", "reverse", "wild", "draw2", "draw4"), ("deck", "none")),
        **dict.fromkeys(("swap", "rotate", "all_draw", "again"), ("deck", "random")),
    }

    def standing(self, state: AienKien) -> list[int]:
        return [-len(hand) for hand in state.hands]

    def note(self, state: AienKien, action: Action | None) -> tuple[str, int]:
        return action.verb if action else "accept", state.penalty

    def turns(self, played: Played[AienKien]) -> int:
        return played.state.turns + (played.outcome.reason == "went_out")

    def own(self, played: Played[AienKien]) -> Counts:
        state = played.state
        penalties = [size for verb, size in played.notes if verb == "accept"]
        return {
            "draw_rate": (played.verbs.count("draw"), self.turns(played)),
            "penalties": (len(penalties), 1),
            "stacks": (sum([verb == "play" for verb, _ in played.notes]), 1),
            "largest_penalty": (max(penalties) if penalties else 0, 1),
            "cards_left": (sum(played.outcome.scores), state.players - len(state.finished)),
            "stalemate_rate": (played.outcome.reason != "went_out", 1),
        }
