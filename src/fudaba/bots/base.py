"""What a bot is."""

from abc import ABC, abstractmethod
from typing import Any

from fudaba.engine import Action, Observation, Rng


class Bot(ABC):
    """Chooses for one seat. It keeps nothing between calls, so it can take over at any moment."""

    @abstractmethod
    def choose(self, seen: Observation[Any, Any], rng: Rng) -> Action | None:
        """One of `seen.legal`, or None to do nothing.

        A bot is asked when its seat is awaited, except in a pause. In a race it is asked once,
        and sets the action's `ms` to its reaction time. On an open floor it is asked again
        whenever something has happened. Doing nothing on a turn lets the time run out.
        """
