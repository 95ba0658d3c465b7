"""The built-in bots, by game and level."""

from typing import Any

from msgspec.structs import replace

from fudaba.bots.base import Bot
from fudaba.engine import Action, Observation, Rng
from fudaba.engine.match import SPEECH
from fudaba.problems import Problem

LEVELS = ("random", "easy", "normal", "hard")


class RandomBot(Bot):
    def choose(self, seen: Observation[Any, Any], rng: Rng) -> Action | None:
        actions = [action for action in seen.legal if action.verb != SPEECH]
        if seen.wait.kind == "race":
            ms = rng.below(int(seen.wait.seconds * 1000))
            return replace(rng.choice(actions), ms=ms) if rng.below(4) == 0 else None
        return rng.choice(actions) if actions else None


def make_bot(game: str, level: str) -> Bot:
    if level not in LEVELS:
        raise Problem("engine-not-a-choice", name="bots", value=level, choices=list(LEVELS))
    return RandomBot()
