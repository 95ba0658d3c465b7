"""What has been said in the deal under way, each line read in the light of those before it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from fudaba.engine import Event
from fudaba.games.rabbit.hearing import (
    EVERY_HAND,
    Claim,
    Question,
    Reading,
    phrase_claim,
    phrase_question,
    read,
)
from fudaba.games.rabbit.speech import Part, Said

_DEBATE_LINES = 60
"""Only the latest are read, so that a flood costs no more than a debate."""


@dataclass
class Minutes:
    names: Sequence[str]
    entries: list[tuple[Said, Reading]] = field(default_factory=list)

    def claims(self, seat: int | None) -> list[Claim]:
        """What a seat has said of its own cards."""
        readings = [reading for said, reading in self.entries if said.seat == seat]
        return [claim for reading in readings if (claim := reading.own_claim)]

    def told(self, seat: int) -> int:
        """The hands that fit all of that."""
        hands = EVERY_HAND
        for claim in self.claims(seat):
            hands &= claim.hands
        return hands

    @property
    def asked(self) -> tuple[Said, Reading] | None:
        """The latest question."""
        return next((each for each in reversed(self.entries) if each[0].part == "question"), None)

    def context(self, seat: int, part: Part, target: int | None) -> dict[str, Any]:
        """What `read` and `referee` need to know of the next line."""
        asked = self.asked if part == "answer" else None
        pending: Question | None = asked[1].question if asked else None
        claims = self.claims(target if part == "question" else seat)
        return {
            "names": self.names,
            "speaker": seat,
            "to": asked[0].seat if asked else target,
            "pending": pending,
            "topic": claims[-1] if claims else None,
        }

    def enter(self, said: Said) -> None:
        asking = said.part == "question"
        if said.text:
            context = self.context(said.seat, said.part, said.target)
            reading = read(said.text, asking=asking, **context)
        elif asking:
            reading = Reading("question", question=phrase_question(said.phrase), to=said.target)
        else:
            reading = Reading("claim", phrase_claim(said.phrase))
        self.entries.append((said, reading))


def minutes(events: Sequence[Event], names: Sequence[str]) -> Minutes:
    spoken: list[Said] = []
    debate: list[Said] = []
    for event in events:
        part, _, form = event.code.partition("_")
        if event.code == "voided":
            spoken, debate = [], []
        elif form in ("phrase", "text") and not event.args.get("again"):
            seat, target, words = (event.args[name] for name in ("seat", "target", form))
            said = Said(seat, cast(Part, part), target, **{form: words})
            (debate if part == "debate" else spoken).append(said)
    taken = Minutes(names)
    for said in spoken + debate[-_DEBATE_LINES:]:
        taken.enter(said)
    return taken
