"""What a line can mean."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from fudaba.games.rabbit.hearing.facts import (
    EVERY_HAND,
    HANDS,
    Amount,
    Fact,
    Numbers,
    all_of,
    listed,
    negated,
    possible,
)

_PLACES = {hand: index for index, hand in enumerate(HANDS)}
_AT_A_STRETCH = 0.3


@dataclass(frozen=True)
class Claim:
    """All of these facts are true of one hand."""

    facts: tuple[Fact, ...]

    @cached_property
    def hands(self) -> int:
        """Those of which it is true, as a mask over `HANDS`."""
        return all_of(self.facts)

    @cached_property
    def loosely(self) -> int:
        """Those, and the hands of which vague words might also be said."""
        hands = EVERY_HAND
        for fact in self.facts:
            hands &= fact.hands | fact.stretch
        return hands

    @property
    def cost(self) -> int:
        return sum([fact.cost for fact in self.facts])

    @property
    def proves(self) -> Numbers:
        """The cards that every fitting hand holds."""
        hands = [frozenset(hand) for hand in listed(self.hands)]
        return frozenset.intersection(*hands) if hands else frozenset()

    def degree(self, hand: Collection[int]) -> float:
        """How true it is of four numbers, from 0 to 1."""
        place = _PLACES[tuple(sorted(hand))]
        return 1.0 if self.hands >> place & 1 else _AT_A_STRETCH * (self.loosely >> place & 1)

    def is_true_of(self, numbers: Collection[int]) -> bool:
        """Also of a wolf's three."""
        return all(fact.is_true_of(tuple(sorted(numbers))) for fact in self.facts)

    def negated(self) -> "Claim":
        return Claim((negated(self.facts),))


@dataclass(frozen=True)
class Question:
    kind: Literal["whether", "count", "which", "size"]
    answers: tuple[Claim, ...]
    """One is true of every hand. For "whether" they are yes, then no."""
    of: Numbers | str | None = None
    """The cards or the scale that a bare "two" would be about."""

    def answer(self, hand: Collection[int]) -> Claim:
        return next(claim for claim in self.answers if claim.degree(hand) == 1)

    @staticmethod
    def whether(claim: Claim) -> "Question":
        last = claim.facts[-1]
        return Question("whether", (claim, claim.negated()), getattr(last, "of", None))

    @staticmethod
    def how_many(of: Numbers | str) -> "Question":
        facts = [Amount(of, frozenset({n}), cost=2 if n else 1) for n in sorted(possible(of))]
        return Question("count", tuple([Claim((fact,)) for fact in facts]), of)


Kind = Literal[
    "claim",  # About the speaker's own cards. Also a short answer, read against its question.
    "question",  # About someone's cards.
    "quote",  # What someone else said or holds.
    "accuse",
    "trust",
    "clash",  # The other two cannot both be right, and neither is singled out.
    "confess",
    "deny",  # "I am a rabbit."
    "ask_role",  # "Are you the wolf?"
    "ask_opinion",  # "Who do you suspect?"
    "repeat",
    "why",
    "agree",
    "disagree",
    "unsure",
    "hurry",
    "refuse",  # "I won't say."
    "chat",
    "unknown",  # Declined.
]
Reason = Literal[
    "impossible",  # Given the speaker's cards.
    "unlikely",  # Given the speaker's cards.
    "contradiction",  # Between the accused's own statements.
    "clash",  # Between their statements and another's.
    "manner",
]


@dataclass(frozen=True)
class Reading:
    kind: Kind
    claim: Claim | None = None
    """For a claim, and for a quote or an accusation that repeats words which were understood."""
    question: Question | None = None
    about: int | None = None
    """The seat that is quoted, accused or trusted, if the line or its addressee shows it."""
    to: int | None = None
    reason: Reason | None = None
    urges: bool = False
    """An accusation that asks another to join it."""
    also: tuple["Reading", ...] = ()
    """What else the line does, as in "I am a rabbit, and Aoi is lying"."""

    @property
    def own_claim(self) -> Claim | None:
        """All that the line says of the speaker's cards."""
        claims = [each.claim for each in (self, *self.also) if each.kind == "claim" and each.claim]
        return Claim(tuple([fact for each in claims for fact in each.facts])) if claims else None
