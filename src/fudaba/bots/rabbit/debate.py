"""The debate: give a reason, accuse, listen, and settle on a Doubt. No line is said twice."""

from dataclasses import dataclass

from fudaba.bots.rabbit.belief import Belief, believe
from fudaba.bots.rabbit.hands import fitting
from fudaba.bots.rabbit.talk import OWN_WORDS, Line, Seen, Talk
from fudaba.engine import Action
from fudaba.games.rabbit.rules import CONFIRM

_SWAYED = 0.55
_FAIRLY_SURE = 0.7
_CERTAIN = 0.97
_BENEFIT_OF_THE_DOUBT = {"impossible": 1.6, "contradiction": 1.6, "unlikely": 1.3, OWN_WORDS: 1.3}
"""The odds that the speaker is a rabbit grow by this for a reason that may well be sound."""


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
            other: chance / max([1.0, *(self._credit(x) for x in lines if x[0] == other)])
            for other, chance in belief.wolf.items()
        }
        odds[belief.others[0]] *= 2**self.lean
        return {other: each / sum(odds.values()) for other, each in odds.items()}

    def _credit(self, line: Line) -> float:
        speaker, name, target = line
        if target == self.seen.seat:
            return 1.0
        if name == "contradiction" and target is not None and fitting(self.talk.stories[target]):
            return 1.0
        if name == "impossible" and target is not None:
            theirs = fitting(self.talk.stories[target])
            if not any(
                all(map(own.__and__, theirs)) for own in fitting(self.talk.stories[speaker])
            ):
                return 1.0
        return _BENEFIT_OF_THE_DOUBT.get(name, 1.0)

    def act(self) -> Action | None:
        seat, accusing = self.seen.seat, self.seen.view.accusing
        suspicion = self.suspicion(self.talk.lines)
        suspect = max(suspicion, key=lambda other: suspicion[other])
        accused = accusing[seat]
        if accused is None:
            return self._reason(suspect, suspicion[suspect]) or Action("accuse", target=suspect)
        third = 3 - seat - accused
        if suspicion[third] > _SWAYED:
            before = self.suspicion(self.talk.lines[: self.talk.accused_after[seat]])
            joined = accusing[third] == accused
            if suspicion[third] > before[third] or not joined:
                return self._once("trust", accused) or Action("accuse", target=third)
        if (confirm := Action(CONFIRM, target=accused)) in self.seen.legal:
            return confirm
        if accusing[third] == accused:
            return None
        if seat in accusing and (plea := self._once("innocent")):
            return plea
        if accusing[accused] == third and accusing[third] == seat:
            return self._break_circle(accused, third, suspicion[accused])
        return self._once("join", accused)

    def _reason(self, suspect: int, chance: float) -> Action | None:
        """Why, in lines that tell nothing more about one's own cards than the rules allow."""
        belief = self.belief([])
        if any(line[0] == self.seen.seat and line[2] == suspect for line in self.talk.lines):
            return None
        if not fitting(self.talk.stories[suspect]):
            return self._once("contradiction", suspect)
        if belief.rules_out(suspect):
            return self._once("impossible", suspect)
        if belief.wolf[suspect] > _FAIRLY_SURE:
            return self._once("unlikely", suspect)
        if chance < _FAIRLY_SURE and (
            doubt := self._once("clash" if belief.stories_clash() else "unsure")
        ):
            return doubt
        return self._once("suspect", suspect)

    def _break_circle(self, accused: int, third: int, chance: float) -> Action | None:
        """Each accuses the next, and only the wolf gains. The least sure gives way first."""
        if chance > _FAIRLY_SURE and (plea := self._once("join", accused) or self._once("hurry")):
            return plea
        return Action("accuse", target=third) if chance < _CERTAIN else None

    def _once(self, line: str, target: int | None = None) -> Action | None:
        if (self.seen.seat, line, target) in self.talk.lines:
            return None
        return Action("line", (), target, line)
