"""Finding a bot: a built-in one by game and level, or an author's own by its class."""

import sys
import traceback
from importlib import import_module
from pathlib import Path

from fudaba.games import MANIFESTS, find_game
from fudaba.kit.bots import Bot, Coach
from fudaba.problems import Problem

LEVELS = ("random", "easy", "normal", "hard")


def make_bot(game: str, level: str) -> Bot:
    """A built-in bot. It never imports what `level` names, so the level may come from anyone."""
    if level not in LEVELS:
        raise Problem("bots-no-such-level", name=level[:40], choices=list(LEVELS))
    return MANIFESTS[find_game(game).name].bots().levels[level]


def find_coach(game: str) -> Coach:
    return MANIFESTS[find_game(game).name].bots().coach


def load_bot(name: str) -> Bot:
    """An instance of `module:Class`. The module may also lie in the current folder."""
    module_name, _, class_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise Problem("bots-bad-name", name=name)
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        module = import_module(module_name)
    except Exception as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if f"{module_name}.".startswith(f"{missing}."):
            raise Problem("bots-no-module", module=module_name) from None
        raise _failed(name, error) from error
    found = getattr(module, class_name, None)
    if found is None:
        raise Problem("bots-no-class", module=module_name, name=class_name)
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise Problem("bots-not-a-bot", name=name)
    try:
        return found()
    except Exception as error:
        raise _failed(name, error) from error


def bot_raised(error: BaseException, **where: object) -> Problem:
    """What an author is told when their bot's `choose` raises."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    cause, place = f"{type(error).__name__}: {error}"[:500], f"{frame.filename}:{frame.lineno}"
    return Problem("lab-bot-raised", cause=cause, place=place, **where)


def _failed(name: str, error: Exception) -> Problem:
    return Problem("bots-failed-to-load", name=name, cause=f"{type(error).__name__}: {error}")
