"""From what a seat sees to a learner's arrays, and from its action back to a move."""

import operator
from functools import lru_cache
from itertools import accumulate
from typing import Any

import numpy as np
from msgspec.structs import replace

from fudaba.engine import Action, Match, Observation, Rng, Setup
from fudaba.games import GAMES, MANIFESTS
from fudaba.kit.encoding import Features, joined, one_hot

NOTHING = 0
"""The action that lets a race or an open floor go by."""
REACTION_MS = range(400, 800)
"""In a race an agent chooses what to press. How fast it presses is drawn from this."""

Seen = Observation[Any, Any]


class Encoder:
    """For one game, table size, deck and house rules."""

    def __init__(self, game: str, setup: Setup[Any]) -> None:
        self._encoding = MANIFESTS[game].encoding()(setup)
        self.actions: list[Action | None] = [None, *self._encoding.actions()]
        """What each action number means."""
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        features = self._features(Match(GAMES[game], setup, 0).observe(0))
        ends = zip(features.items(), accumulate(map(len, features.values())), strict=True)
        self.layout = {name: slice(end - len(run), end) for (name, run), end in ends}
        """Where each named feature lies in an observation."""

    def encode(self, seen: Seen) -> dict[str, Any]:
        """`observation` and `action_mask`, as the environment gives them to the agent to act."""
        mask = np.zeros(len(self.actions), np.int8)
        mask[list(self._moves(seen))] = 1
        numbers = np.array(joined(self._features(seen).values()), np.float32)
        return {"observation": numbers, "action_mask": mask}

    def move(self, seen: Seen, action: int, rng: Rng) -> Action | None:
        """What a `Bot` returns to take this action. Raises ValueError if it is masked."""
        moves = self._moves(seen)
        if operator.index(action) not in moves:
            raise ValueError(f"seat {seen.seat} cannot take action {action}, only {sorted(moves)}")
        move = moves[operator.index(action)]
        if move and seen.wait.kind == "race":
            return replace(move, ms=rng.choice(REACTION_MS))
        return move

    def action_number(self, seen: Seen, move: Action | None) -> int:
        """The action that makes a move, such as one that a `Bot` chose."""
        if move is None:
            return NOTHING
        return self._numbers[self._encoding.slot(seen, replace(move, ms=0))]

    def _moves(self, seen: Seen) -> dict[int, Action | None]:
        slots = ((self._encoding.slot(seen, move), move) for move in seen.legal)
        moves: dict[int, Action | None] = {
            self._numbers[slot]: move for slot, move in slots if slot in self._numbers
        }
        # With no move that the arrays have, such as the answer to a typed question, it is silent.
        if seen.wait.kind in ("race", "floor") or not moves:
            moves[NOTHING] = None
        return moves

    def _features(self, seen: Seen) -> Features:
        wait = one_hot(seen.wait.name, self._encoding.waits)
        return {"wait": wait, **self._encoding.features(seen)}


encoder_for = lru_cache(maxsize=16)(Encoder)
