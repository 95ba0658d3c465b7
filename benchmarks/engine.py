"""Decisions a second in two-player random play: Aien Kien, RLCard's UNO, OpenSpiel's crazy eights.

Each side deals, lists the legal moves, picks one at random and plays it, until the game is over.
Fudaba runs what `fudaba simulate aien --players 2 --bots random --jobs 1` runs, so it also counts
every figure of the report. The sides take turns in short rounds, timed in CPU seconds, so that
anything else on the machine slows them alike.
"""

import argparse
import platform
import random
import time
from collections.abc import Callable
from statistics import median

import pyspiel
from rlcard.games.uno.game import UnoGame

from fudaba.lab import simulate


def fudaba(games: int, seed: int) -> int:
    return simulate("aien", games=games, players=2, bots=["random"], seed=seed, jobs=1).decisions


def rlcard(games: int, seed: int) -> int:
    """The raw game, without the environment that encodes observations."""
    game, choose, decisions = UnoGame(num_players=2), random.Random(seed).choice, 0
    game.np_random.seed(seed)
    for _ in range(games):
        state, _player = game.init_game()
        while not game.is_over():
            state, _player = game.step(choose(state["legal_actions"]))
            decisions += 1
    return decisions


def open_spiel(games: int, seed: int) -> int:
    """C++ driven from Python. Dealing a card is a chance node, which is no decision."""
    game, rng, decisions = pyspiel.load_game("crazy_eights", {"players": 2}), random.Random(seed), 0
    choose = rng.choice
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            # With one pack every outcome of a chance node is as likely as any other.
            decisions += not state.is_chance_node()
            state.apply_action(choose(state.legal_actions()))
    return decisions


SIDES: dict[str, Callable[[int, int], int]] = {
    "Fudaba aien": fudaba,
    "RLCard UNO": rlcard,
    "OpenSpiel crazy_eights": open_spiel,
}


def timed(side: Callable[[int, int], int], games: int, seed: int) -> tuple[int, float]:
    began = time.process_time()
    return side(games, seed), time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each side in each round")
    args = parser.parse_args()

    games = {}
    for name, side in SIDES.items():
        side(20, 0)  # Imports and caches.
        games[name] = max(round(500 * args.seconds / timed(side, 500, 0)[1]), 1)
    rates: dict[str, list[float]] = {name: [] for name in SIDES}
    for seed in range(1, args.rounds + 1):
        for name, side in SIDES.items():
            decisions, seconds = timed(side, games[name], seed)
            rates[name].append(decisions / seconds)

    print(f"Python {platform.python_version()} on {platform.machine()}, one core")
    print(f"Medians of {args.rounds} interleaved rounds, with the least and the greatest\n")
    print(f"{'':24}{'decisions a second':>32}{'Fudaba is':>26}")
    ours = rates["Fudaba aien"]
    for name, theirs in rates.items():
        rate = f"{median(theirs):,.0f} ({min(theirs):,.0f}–{max(theirs):,.0f})"
        ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
        ratio = f"{median(ratios):.2f}× ({min(ratios):.2f}–{max(ratios):.2f})"
        print(f"{name:24}{rate:>32}{'' if theirs is ours else ratio:>26}")


if __name__ == "__main__":
    main()
