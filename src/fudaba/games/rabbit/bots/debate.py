"""The debate: give a reason, accuse, listen, and settle on a Doubt. No line is said twice."""

from dataclasses import dataclass
from functools import cached_property

from fudaba.engine import Action
from fudaba.games.rabbit.bots.belief import Belief, believe
from fudaba.games.rabbit.bots.hands import allowing, beside, can_both_be_true, fitting
from fudaba.games.rabbit.bots.talk import Line, Seen, Talk
from fudaba.games.rabbit.rules import CONFIRM

FAIRLY_SURE = 0.7
_CERTAIN = 0.97
_BENEFIT_OF_THE_DOUBT = {"impossible": 1.6, "contradiction": 1.6, "unlikely": 1.3}
"""The odds that the speaker is a rabbit grow by this for a reason that may well be sound."""
_CONFESSION = {True: 10_000, False: 3}
"""The odds that the speaker is the wolf grow by this, if it stands and if it is taken back."""
_SILENCE = 2.0
_DODGING = 1.5


@dataclass
class Debater:
    seen: Seen
    talk: Talk
    hand: int
    lean: float
    """Added to the log-odds for the first of the other two, so that even a tie has a suspect."""

    def belief(self, lines: list[Line]) -> Belief:
        seat = self.seen.seat
        reasons = tuple(sorted(x for x in lines if x[1] == "impossible" and x[0] != seat))
        return believe(seat, self.hand, tuple(self.talk.stories), reasons)

    def suspicion(self, lines: list[Line]) -> dict[int, float]:
        """By seat, the chance that it is the wolf after these lines."""
        belief = self.belief(lines)
        odds = {
            other: chance
            * self._conduct(other)
            / max([1.0, *(self._credit(x) for x in lines if x[0] == other)])
            for other, chance in belief.wolf.items()
        }
        odds[belief.others[0]] *= 2**self.lean
        return {other: each / sum(odds.values()) for other, each in odds.items()}

    @cached_property
    def chances(self) -> dict[int, float]:
        return self.suspicion(self.talk.lines)

    @property
    def suspect(self) -> int:
        return max(self.chances, key=self.chances.__getitem__)

    def conduct(self, other: int) -> str | None:
        """What is suspicious about a seat, apart from its story."""
        if self.talk.confessed.get(other):
            return "confessed"
        if self.seen.setup.options.talk == "aloud":
            return None
        if not self.talk.stories[other]:
            return "silent"
        return "dodged" if other in self.talk.dodged else None

    def _conduct(self, other: int) -> float:
        odds = {"silent": _SILENCE, "dodged": _DODGING}.get(self.conduct(other) or "", 1.0)
        confessed = self.talk.confessed.get(other)
        return odds if confessed is None else odds * _CONFESSION[confessed]

    def _credit(self, line: Line) -> float:
        """Nothing for a reason that anyone can see is false, or that is aimed at this seat."""
        speaker, name, target = line
        stories = self.talk.stories
        if target is None:
            sound = True
        elif name == "contradiction":
            sound = not fitting(stories[target])
        elif name == "impossible":
            sound = bool(fitting(stories[speaker]) & ~allowing(fitting(stories[target])))
        else:
            sound = True
        return _BENEFIT_OF_THE_DOUBT.get(name, 1.0) if sound and target != self.seen.seat else 1.0

    def _rules_out(self, other: int) -> bool:
        return not beside(self.hand) & fitting(self.talk.stories[other])

    def act(self) -> Action | None:
        seat, accusing = self.seen.seat, self.seen.view.accusing
        suspicion, suspect, accused = self.chances, self.suspect, accusing[seat]
        if accused is None:
            third = 3 - seat - suspect
            if self._is_circle(suspect) and self._gives_way(third, suspicion[suspect]):
                suspect = third
            return self._reason(suspect, suspicion[suspect]) or Action("accuse", target=suspect)
        third = 3 - seat - accused
        if suspect == third:
            before = self.suspicion(self.talk.lines[: self.talk.accused_after[seat]])
            joined = accusing[third] == accused
            if suspicion[third] > min(before[third], _CERTAIN) or not joined:
                return self._once("trust", accused) or Action("accuse", target=third)
        if (confirm := Action(CONFIRM, target=accused)) in self.seen.legal:
            return confirm
        if accusing[third] == accused:
            return None
        if seat in accusing and (plea := self._once("innocent")):
            return plea
        if self._is_circle(accused):
            return self._break_circle(accused, third, suspicion[accused])
        return self._once("join", accused)

    def _reason(self, suspect: int, chance: float) -> Action | None:
        """Why, in lines that tell nothing more about one's own cards than the rules allow."""
        seat, stories = self.seen.seat, self.talk.stories
        aimed = [
            name
            for speaker, name, target in self.talk.lines
            if (speaker, target) == (seat, suspect)
        ]
        if set(aimed) - {"innocent"}:
            return None
        if (line := self.grounds(suspect)) != "suspect" or self.conduct(suspect):
            return self._once(line, suspect)
        clash = not can_both_be_true(stories[suspect], stories[3 - seat - suspect])
        doubt = self._once("clash" if clash else "unsure") if chance < FAIRLY_SURE else None
        return doubt or self._once("suspect", suspect)

    def grounds(self, suspect: int) -> str:
        """The strongest stock line that can honestly be said against a seat."""
        if self.talk.confessed.get(suspect):
            return "suspect"
        if not fitting(self.talk.stories[suspect]):
            return "contradiction"
        if self._rules_out(suspect):
            return "impossible"
        return "unlikely" if self.belief([]).wolf[suspect] > FAIRLY_SURE else "suspect"

    def _is_circle(self, accused: int) -> bool:
        """Whether each would be accusing the next, from which only the wolf gains."""
        seat, accusing = self.seen.seat, self.seen.view.accusing
        third = 3 - seat - accused
        return accusing[accused] == third and accusing[third] == seat

    def _gives_way(self, third: int, chance: float) -> bool:
        return chance < FAIRLY_SURE or self._rules_out(third)

    def _break_circle(self, accused: int, third: int, chance: float) -> Action | None:
        """The surer a bot is, the longer it argues, so the least sure gives way first."""
        if self._gives_way(third, chance):
            return Action("accuse", target=third)
        if plea := self._once("join", accused) or self._once("suspect", accused):
            return plea
        return Action("accuse", target=third) if chance < _CERTAIN else self._once("hurry")

    def _once(self, line: str, target: int | None = None) -> Action | None:
        if (self.seen.seat, line, target) in self.talk.lines:
            return None
        return Action("line", (), target, line)
