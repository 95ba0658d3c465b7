"""How Rabbit Fool's bots fare against typed words: `make bench-talk`.

The bots are `hard`, and have names and voices as in a room. Intervals are 95%.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import mean, stdev

from msgspec.structs import replace as amended

from benchmarks.typist import NAMES, typed
from fudaba.bots import Bot
from fudaba.engine import Action, Match, Rng
from fudaba.games.rabbit import GAME
from fudaba.games.rabbit.bots import COACH
from fudaba.games.rabbit.bots.hands import beside, fitting, hand_of, phrased
from fudaba.games.rabbit.bots.talk import Seen, listen
from fudaba.games.rabbit.options import Options
from fudaba.games.rabbit.remarks import VOICES
from fudaba.games.rabbit.rules import CONFIRM, DONE, RabbitFool
from fudaba.games.rabbit.view import View
from fudaba.lab.sitting import Sitting
from fudaba.text import LANGUAGES, Language

SETUP = GAME.setup(rules={"talk": "text"})
WAYS: tuple[Language | None, ...] = (None, *LANGUAGES)


@dataclass(frozen=True)
class Chancer(Bot):
    """A wolf that calls a rabbit's story impossible, pleads, and joins any accusation."""

    contradicts_itself: bool

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        if seen.wait.name == "debate":
            return self._argue(seen)
        if seen.wait.name != "explain" or not self.contradicts_itself:
            return replace(COACH, keeps=0).choose(seen, rng)
        story, offered = listen(seen).stories[seen.seat], [a for a in seen.legal if a.verb == "state"]
        if not story:
            return rng.choice([action for action in offered if action.number == 2])
        clashing = [action for action in offered if not fitting(story | phrased(action.choice))]
        return rng.choice(clashing or [DONE])

    def _argue(self, seen: Seen) -> Action | None:
        seat, accusing = seen.seat, seen.view.accusing
        accused = [each for each in accusing[:seat] + accusing[seat + 1 :] if each is not None]
        mark = next((each for each in accused if each != seat), (seat + 1) % 3)
        said = {(each.phrase, each.target) for each in seen.view.said if each.seat == seat}
        lines = [("impossible", mark), ("innocent", None), ("join", mark)]
        moves = [Action("line", (), t, line) for line, t in lines if (line, t) not in said]
        moves += [Action("accuse", target=mark), Action(CONFIRM, target=mark)]
        return next((move for move in moves if move in seen.legal), None)


@dataclass
class Deal:
    """The person's seat is played by a bot that only ever sees itself speak in phrases.

    So its story and its choices are the same, whether the others hear them typed or not.
    """

    seed: str
    person: Bot | None = None
    as_wolf: bool = True
    typed_in: Language | None = None

    def __post_init__(self) -> None:
        self.match: Match[Options, View] = Match(GAME, SETUP, self.seed)
        assert isinstance(self.match.state, RabbitFool)
        self.state = self.match.state
        self.seat = (self.state.wolf + (not self.as_wolf)) % 3
        self._meant: dict[int, Action] = {}
        """By step, the phrase for which the typed words stand."""
        self._as_meant: Match[Options, View] = Match(GAME, SETUP, self.seed)

    def play(self) -> bool:
        """Whether the rabbits win."""
        while not self.match.outcome:
            wait, acted = self.match.wait, False
            for seat in Rng(self.seed, "floor").shuffled(wait.seats if wait.kind != "pause" else ()):
                if self.match.wait.id == wait.id:
                    acted |= self._move(seat)
            if not acted:
                self.match.expire()
                self._as_meant.expire()
        return self.state.doubted == self.state.wolf
