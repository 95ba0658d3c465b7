"""How Rabbit Fool's bots fare against typed words: `make bench-talk`.

The bots are `hard`, and have names and voices as in a room. Intervals are 95%.
"""

import argparse
from dataclasses import dataclass, replace
from functools import cache
from math import sqrt
from statistics import fmean, pstdev

from msgspec.structs import replace as amended

from benchmarks.hearing import NAMES, lines, mask_of
from fudaba.bots import Bot
from fudaba.engine import Action, Match, Rng
from fudaba.games.rabbit import GAME
from fudaba.games.rabbit.bots import COACH
from fudaba.games.rabbit.bots.hands import beside, fitting, hand_of, phrased
from fudaba.games.rabbit.bots.talk import Seen, listen
from fudaba.games.rabbit.hearing import phrase_claim
from fudaba.games.rabbit.remarks import VOICES
from fudaba.games.rabbit.rules import CONFIRM, DONE
from fudaba.text import LANGUAGES, Language, say

SETUP = GAME.setup(rules={"talk": "text"})
_MOST_ROUNDS = 25
"""Of a debate, in each of which everyone may act. Five minutes at a table hold about fifty."""


@cache
def _labelled(lang: Language) -> list[tuple[int, str]]:
    claims = (line for line in lines("tuning") if "fits" in line and line["lang"] == lang)
    return [(mask_of(line["fits"]), line["text"]) for line in claims]


def typed(statement: str, lang: Language, rng: Rng) -> str:
    """Any labelled line that means the same, whether or not the bots can read it."""
    same = [text for hands, text in _labelled(lang) if hands == phrase_claim(statement).hands]
    return rng.choice(same or [say(lang, f"rabbit-phrase-{statement}")])


@dataclass(frozen=True)
class Chancer(Bot):
    """A wolf that calls a rabbit's story impossible, pleads, and joins any accusation."""

    contradicts_itself: bool

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        if seen.wait.name == "debate":
            return self._argue(seen)
        if seen.wait.name != "explain" or not self.contradicts_itself:
            return replace(COACH, keeps=0).choose(seen, rng)
        story, offered = (
            listen(seen).stories[seen.seat],
            [a for a in seen.legal if a.verb == "state"],
        )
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


class Deal:
    """A person's seat is played by a bot that only ever sees itself speak in phrases.

    So its story and its choices are the same, whether the others hear them typed or not.
    """

    def __init__(
        self, seed: int, person: Bot = COACH, *, as_wolf: bool = True, lang: Language | None = None
    ) -> None:
        self.match, self._as_meant = Match(GAME, SETUP, seed), Match(GAME, SETUP, seed)
        self.wolf = self.match.state.wolf
        self.seat = (self.wolf + (not as_wolf)) % 3
        self.person, self.lang = person, lang
        self._rng, self._typing = Rng(seed, "bots"), Rng(seed, "typing")

    def rabbits_win(self) -> bool:
        match, rounds = self.match, 0
        while not match.outcome:
            wait = match.wait
            seats = self._rng.shuffled(wait.seats if wait.kind != "pause" else ())
            acted = [self._move(seat) for seat in seats if match.wait.id == wait.id]
            rounds += wait.kind == "floor"
            if not any(acted) or (rounds > _MOST_ROUNDS and not match.outcome):
                match.expire()
                self._as_meant.expire()
        return match.state.doubted == self.wolf

    def _move(self, seat: int) -> bool:
        is_person = seat == self.seat
        seen = (self._as_meant if is_person else self.match).observe(seat)
        seen = amended(seen, names=NAMES["ja"], voice="" if is_person else VOICES[seat])
        if not (action := (self.person if is_person else COACH).choose(seen, self._rng)):
            return False
        self._as_meant.play(seat, action)
        if is_person and self.lang and action.verb in ("state", "answer"):
            words = typed(action.choice, self.lang, self._typing)
            action = Action("say", number=action.number, text=words)
        self.match.play(seat, action)
        return True

    def is_story_impossible(self) -> bool:
        """Whether a rabbit's own cards rule out what the wolf said."""
        story = fitting(listen(self._as_meant.observe(0)).stories[self.wolf])
        rabbits = (hand for seat, hand in enumerate(self.match.state.hands) if seat != self.wolf)
        return any(not beside(hand_of(hand)) & story for hand in rabbits)


def _rate(wins: list[bool] | list[int]) -> str:
    return f"{fmean(wins):6.1%} ± {1.96 * pstdev(wins) / sqrt(len(wins)):.1%} of {len(wins)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    seeds = range(parser.parse_args().deals)
    for role in ("wolf", "rabbit"):
        phrases = [Deal(seed, as_wolf=role == "wolf").rabbits_win() for seed in seeds]
        print(f"A {role} speaks in phrases: the rabbits win {_rate(phrases)}")
        for lang in LANGUAGES:
            wins = [Deal(seed, as_wolf=role == "wolf", lang=lang).rabbits_win() for seed in seeds]
            changes = [after - before for before, after in zip(phrases, wins, strict=True)]
            print(f"  typed in {lang}, that changes by {_rate(changes)}")
    for kind in ("contradicts itself", "is ruled out by a rabbit's cards"):
        for way in (None, *LANGUAGES):
            deals = [Deal(seed, Chancer(kind == "contradicts itself"), lang=way) for seed in seeds]
            wins = [not deal.rabbits_win() for deal in deals]
            wins = [
                won for won, deal in zip(wins, deals, strict=True) if deal.is_story_impossible()
            ]
            print(f"A wolf's story {kind}, in {way or 'phrases'}: it wins {_rate(wins)}")


if __name__ == "__main__":
    main()
