"""What every game is made of. Pure: no clock, no global generator, no file."""

from fudaba.engine.chance import Rng
from fudaba.engine.game import Game, Observation
from fudaba.engine.match import Match
from fudaba.engine.moves import READY, Action, Event, Outcome, Wait, ranks_by
from fudaba.engine.options import HouseRules
from fudaba.engine.record import Record, Step
from fudaba.engine.state import Setup, State

__all__ = [
    "READY",
    "Action",
    "Event",
    "Game",
    "HouseRules",
    "Match",
    "Observation",
    "Outcome",
    "Record",
    "Rng",
    "Setup",
    "State",
    "Step",
    "Wait",
    "ranks_by",
]
