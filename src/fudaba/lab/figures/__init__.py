"""Each game's figures, in a module named after it. A game without one gets the general ones."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from fudaba.lab.figures.general import General


@cache
def figures_of(game: str) -> General[Any]:
    name = f"{__name__}.{game}"
    figures: General[Any] = import_module(name).Figures() if find_spec(name) else General()
    return figures
