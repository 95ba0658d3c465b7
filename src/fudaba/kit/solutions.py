"""Solved games: what a game that can be solved declares, and the folder where solutions are kept.

The folder is named by the environment, so that worker processes find the same one.
"""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from fudaba.engine import Setup
from fudaba.problems import Problem
from fudaba.text import Language

GAP = 0.001
"""How far apart the two bounds on the chance of winning may be."""

Progress = Callable[[float], object]
"""Told the share of the work that is done."""


class Proof(NamedTuple):
    figures: dict[str, Any]
    """For `--json`."""
    word: Callable[[Language], str]


class Solver(ABC):
    @abstractmethod
    def name(self, setup: Setup[Any]) -> str:
        """That of its solution's file. Raises a `Problem` that says why, if there can be none."""

    @abstractmethod
    def proof(self, setup: Setup[Any]) -> Proof | None:
        """What its solution shows, if one is shipped or kept."""

    @abstractmethod
    def proof_in(self, contents: bytes) -> Proof:
        """Of what `solve` gave."""

    @abstractmethod
    def solve(self, setup: Setup[Any], gap: float, threads: int, progress: Progress) -> bytes:
        """The contents of that file."""


def data_folder() -> Path:
    if named := os.environ.get("FUDABA_DATA"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_data_path("fudaba")


def use_data_folder(folder: Path | None) -> None:
    if folder:
        os.environ["FUDABA_DATA"] = str(folder.expanduser().resolve())


def solutions_folder() -> Path:
    return data_folder() / "solutions"


def kept(name: str) -> Path | None:
    """Where that solution would be. A browser keeps none."""
    return None if sys.platform == "emscripten" else solutions_folder() / name


def keep(name: str, contents: bytes) -> Path:
    """Whole or not at all, as a bot may be reading it."""
    path = make_room() / name
    draft = path.with_suffix(f".{os.getpid()}.part")
    try:
        draft.write_bytes(contents)
        return draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise _cannot_keep(error) from None


def make_room() -> Path:
    """Raises a `Problem` if the folder cannot be written, which is best known before solving."""
    folder = solutions_folder()
    try:
        folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise _cannot_keep(error) from None
    if not os.access(folder, os.W_OK):
        raise _cannot_keep(PermissionError(13, os.strerror(13)))
    return folder


def _cannot_keep(error: OSError) -> Problem:
    return Problem("solve-cannot-keep", path=str(solutions_folder()), cause=error.strerror or "")
