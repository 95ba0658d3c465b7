"""Makes the weights by which `hard` judges a play in Aien Kien: `python -m scripts.fit_aien`.

`normal` bots play standard games. Wherever one has a choice, each play is tried from the true
position, and `normal` plays the game out. Least squares then explains the differences in winning
between the plays of one position by the differences in their terms.
"""

import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from fudaba.engine import Action, Match, Rng
from fudaba.games import GAMES
from fudaba.games.aien import bots
from fudaba.games.aien.bots.counting import Count
from fudaba.games.aien.bots.habits import sensible
from fudaba.games.aien.bots.judgement import Judgement, Terms
from fudaba.games.aien.rules import AienKien

TABLES = {"duel": (2, 9000), "table": (4, 4500)}
"""Players, and games."""
PLAYOUTS = 2


def wins(position: AienKien, seat: int, action: Action, seed: str) -> bool:
    state = position.clone()
    state.rng = Rng(seed)
    state.rng.shuffle(state.stock)
    state.apply(seat, action)
    move = bots.quick(state)
    while not state.outcome:
        mover = state.wait.seats[0]
        state.apply(mover, move(mover, state.rng) or Action("catch"))
    return state.outcome.ranks[seat] == 1


def choices(players: int, games: int) -> Iterator[list[tuple[Terms, float]]]:
    """For each position, each play's terms and how often it won."""
    game = GAMES["aien"]
    for number in range(games):
        match = Match(game, game.setup(players), f"fit/{number}")
        while not match.outcome:
            seen = match.observe(seat := match.wait.seats[0])
            plays = [each for each in sensible(seen.legal) if each.verb in ("play", "name")]
            if len(plays) > 1 and all(len(each.cards) < len(seen.view.hand) for each in plays):
                judgement = Judgement(seen, Count(seen))
                seeds = [f"{number}/{len(match.steps)}/{nth}" for nth in range(PLAYOUTS)]
                won = ([wins(match.state, seat, play, seed) for seed in seeds] for play in plays)
                shares = (100 * sum(each) / PLAYOUTS for each in won)
                yield list(zip(map(judgement.terms, plays), shares, strict=True))
            match.play(seat, bots.BOTS["normal"].choose(seen, Rng(0)) or seen.legal[0])


def fit(table: str) -> Terms:
    positions = list(choices(*TABLES[table]))
    names = sorted({name for plays in positions for terms, _ in plays for name in terms})
    blocks = [
        np.array([[*(terms.get(name, 0) for name in names), won] for terms, won in plays], float)
        for plays in positions
    ]
    rows = np.concatenate([block - block.mean(axis=0) for block in blocks])
    weights = np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0]
    return {name: round(float(weight), 1) for name, weight in zip(names, weights, strict=True)}


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        fitted = dict(zip(TABLES, pool.map(fit, TABLES), strict=True))
    Path(bots.__file__).with_name("weights.json").write_text(json.dumps(fitted, indent=2) + "\n")
