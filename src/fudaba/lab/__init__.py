"""The lab: bots play many games, to show what a house rule does."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from fudaba.decks import Deck
from fudaba.engine import Observation
from fudaba.engine.options import Value
from fudaba.games import Arrangement, find_game
from fudaba.lab.baseline import baseline_for
from fudaba.lab.estimates import Estimate
from fudaba.lab.results import Figure, Result
from fudaba.lab.running import run
from fudaba.lab.study import Study
from fudaba.problems import Problem
from fudaba.text import Language

if TYPE_CHECKING:
    from fudaba.lab.encoder import Encoder
    from fudaba.lab.environment import Environment

__all__ = ["Estimate", "Figure", "Result", "compare", "encoder_for", "env", "simulate"]


def simulate(
    game: str,
    *,
    rules: Mapping[str, Value] | None = None,
    deck: Deck | None = None,
    games: int = 1000,
    players: int | None = None,
    bots: Sequence[str] = ("normal",),
    seed: int = 0,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Result:
    """What `fudaba simulate` does. With `jobs` None, every core is used."""
    study = Study.of([Arrangement.of(game, rules, deck)], players, bots, seed)
    return run(study, games, jobs, scheduler)


def compare(
    game: str,
    *,
    rules: Mapping[str, Value] | None = None,
    deck: Deck | None = None,
    base_rules: Mapping[str, Value] | None = None,
    base_deck: Deck | None = None,
    games: int = 1000,
    players: int | None = None,
    bots: Sequence[str] = ("normal",),
    seed: int = 0,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Result:
    """What `fudaba compare` does: `rules` and `deck` against the baseline, on the same deals."""
    subject = Arrangement.of(game, rules, deck)
    arms = [baseline_for(subject, base_rules, base_deck), subject]
    return run(Study.of(arms, players, bots, seed), games, jobs, scheduler)


def env(
    game: str,
    players: int | None = None,
    rules: Mapping[str, Value] | None = None,
    deck: Deck | None = None,
    render_mode: str | None = None,
    lang: Language = "en",
) -> "Environment":
    """The game as a PettingZoo AEC environment. `render_mode` is "ansi" or "human"."""
    if not find_spec("pettingzoo"):
        raise Problem("lab-needs-extra", extra="pettingzoo")
    from fudaba.lab.environment import Environment

    found = find_game(game)
    return Environment(found, found.setup(players, rules, deck), render_mode, lang)


def encoder_for(seen: Observation[Any, Any]) -> "Encoder":
    """What turns observations of this table into `env`'s arrays, and its actions into moves."""
    from fudaba.lab import encoder

    return encoder.encoder_for(seen.game, seen.setup)
