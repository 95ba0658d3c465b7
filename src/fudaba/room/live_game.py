"""The game on a room's table, and the clock of its current wait."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fudaba.engine import Match, Observation, Step, Wait
from fudaba.games import MANIFESTS, Arrangement
from fudaba.room.entries import Deal

SECONDS_TO_RETURN = 10


class LiveGame:
    __slots__ = ("arrangement", "deal", "match", "seat_of", "shared", "sharing")

    def __init__(self, deal: Deal, arrangement: Arrangement, steps: Iterable[Step] = ()) -> None:
        self.deal = deal
        self.arrangement = arrangement
        self.seat_of = {member: seat for seat, member in enumerate(deal.seats)}
        self.sharing = MANIFESTS[deal.game].sharing
        self.shared = frozenset(
            seat for seat, device in enumerate(deal.devices) if deal.devices.count(device) > 1
        )
        """The seats that have a device between them."""
        game = arrangement.game.as_of(deal.rules_version)
        self.match = Match(game, arrangement.setup(len(deal.seats)), deal.seed)
        for step in steps:
            self.match.redo(step.seat, step.action)

    def observe(self, seat: int, voice: str = "") -> Observation[Any, Any]:
        return replace(self.match.observe(seat), names=self.deal.names, voice=voice)

    def seats_at(self, device: int) -> tuple[int, ...]:
        """Empty unless someone other than that device's owner was dealt in there."""
        seats = tuple(seat for seat, each in enumerate(self.deal.devices) if each == device)
        return () if seats == (self.seat_of.get(device),) else seats

    def rewound(self, steps: int) -> "LiveGame":
        """The game as it was after that many steps."""
        return LiveGame(self.deal, self.arrangement, self.match.steps[:steps])


class Countdown(Struct, frozen=True, gc=False):
    seconds: float = 0
    """What was left when it last stood still."""
    since: float | None = None
    """When it began to run, if it is running."""
    race_broken: bool = False
    """A race lost its timing, and has to be flipped again before anything else happens."""

    def left(self, now: float) -> float:
        """Seconds. Below zero once the time is up."""
        return self.seconds if self.since is None else self.seconds - (now - self.since)

    def ms_left(self, now: float) -> int:
        return max(round(self.left(now) * 1000), 0)

    def elapsed(self, wait: Wait, now: float) -> float:
        return wait.seconds - self.left(now)

    def running(self, now: float) -> "Countdown":
        return Countdown(self.seconds, now, self.race_broken) if self.since is None else self

    def halted(self, wait: Wait, now: float) -> "Countdown":
        return self if self.since is None else Countdown(self.left(now), None, wait.kind == "race")

    @staticmethod
    def recovered(wait: Wait, left: float) -> "Countdown":
        """After a restart or an outage, which was nobody's fault: leave time to come back."""
        return Countdown(max(left, SECONDS_TO_RETURN), None, wait.kind == "race")
