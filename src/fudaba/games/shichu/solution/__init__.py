"""Solutions of one game, as bots and the coach use them. `solving` makes them, with NumPy."""

from functools import lru_cache
from pathlib import Path

from fudaba.engine import Observation, Setup
from fudaba.games.shichu.options import Options
from fudaba.games.shichu.solution.playing import Solution
from fudaba.games.shichu.solution.scope import name_of
from fudaba.games.shichu.solution.tables import unpacked
from fudaba.games.shichu.view import View
from fudaba.kit.solutions import kept

__all__ = ["Solution", "find", "position_of"]

_SHIPPED = Path(__file__).parent


def find(setup: Setup[Options]) -> Solution | None:
    """The one that is shipped or kept for this deck and these rules."""
    name = name_of(setup)
    for path in (_SHIPPED / name, kept(name)) if name else ():
        try:
            if path and (solution := _opened(setup, path, path.stat().st_mtime_ns)):
                return solution
        except OSError:
            continue
    return None


def position_of(seen: Observation[Options, View]) -> tuple[list[int], list[int] | None]:
    """The hand that is to exchange, and what the dealer threw unless it is the dealer's."""
    view = seen.view
    return view.hand, view.discards[view.dealer] if view.exchanged else None


@lru_cache(maxsize=4)
def _opened(setup: Setup[Options], path: Path, _written: int) -> Solution | None:
    tables = unpacked(path.read_bytes())
    return Solution(setup, tables) if tables else None
