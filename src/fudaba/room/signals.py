"""What passes between the core and its shell: inputs go in, and effects come out."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from fudaba.decks import Deck
from fudaba.problems import Problem
from fudaba.room.protocol import Command, Hello, Outbound
from fudaba.text import Language


class Connection:
    """One page's line to a room. A shell adds the means to reach it."""

    __slots__ = ("lang", "member", "round_trips")

    def __init__(self) -> None:
        self.lang: Language = "ja"
        self.member = 0
        self.round_trips: Sequence[float] = ()
        """The latest few, in milliseconds."""


# Inputs.


class Opened(Struct, frozen=True):
    """The first input. With `claim`, an entry tells any other process that holds the room."""

    claim: bool = False
    idle_for: float = math.inf
    """Seconds since the log's last entry."""


class Arrived(Struct, frozen=True):
    connection: Connection
    hello: Hello


class Left(Struct, frozen=True):
    connection: Connection


class Received(Struct, frozen=True, gc=False):
    connection: Connection
    command: Command
    at: float
    """When it came, which is before it waited its turn."""
    deck: Deck | None = None
    """The one that an `Arrange` names, if it was found."""


class Heard(Struct, frozen=True):
    """A ping was answered, so what was sent before it has arrived. Needed only for `missed`."""

    connection: Connection


class Rang(Struct, frozen=True):
    """The alarm. One that is early or out of date does no harm."""


class Thought(Struct, frozen=True):
    """The answer to a `Think`."""

    about: object
    answer: Any
    """What the job returned, or None if it failed."""
    failed: bool = False


class Committed(Struct, frozen=True):
    """The last decision's entries are stored and its effects carried out, so clocks may run."""


class NotCommitted(Struct, frozen=True):
    """The last decision's entries could not be stored, and its effects were dropped."""


Input = Opened | Arrived | Left | Received | Heard | Rang | Thought | Committed | NotCommitted


# Effects.


class Send(Struct, frozen=True, gc=False):
    connection: Connection
    message: Outbound


class Close(Struct, frozen=True):
    connection: Connection
    why: Problem


class Measure(Struct, frozen=True):
    """Ping the connection, and add the answer to its `round_trips`."""

    connection: Connection


class Alarm(Struct, frozen=True, gc=False):
    """When to give `Rang`. It takes the place of the alarm before."""

    at: float | None


class Think(Struct, frozen=True):
    """Call `job(*args)` without holding the room up, and give `Thought`."""

    about: object
    job: Callable[..., object]
    args: tuple[Any, ...]


class Rest(Struct, frozen=True):
    """The room leaves memory: nobody has been here for a while, or it has a new code."""


Effect = Send | Close | Measure | Alarm | Think | Rest
