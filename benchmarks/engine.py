"""Decisions a second in random play: every game, RLCard's UNO and OpenSpiel's crazy eights.

Each side deals, lists the legal moves, picks one at random and plays it, until the game is over, at
its smallest table. Each of our games is played twice: as `fudaba simulate --bots random` plays it,
counting every figure of the report, and through `Match`, which checks each move, keeps the events
and makes the mover's view. The sides take turns in short rounds, timed in CPU seconds, so that
anything else on the machine slows them alike.
"""

import argparse
import platform
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import pyspiel
from rlcard.games.uno.game import UnoGame

from fudaba.bots import make_bot
from fudaba.engine import Match, Rng
from fudaba.games import GAMES
from fudaba.lab import simulate

Side = Callable[[int, int], int]


def in_the_lab(name: str, games: int, seed: int) -> int:
    players = GAMES[name].seats[0]
    result = simulate(name, games=games, players=players, bots=["random"], seed=seed, jobs=1)
    return result.decisions


def through_match(name: str, games: int, seed: int) -> int:
    game, rng, decisions = GAMES[name], Rng(seed), 0
    setup, bot = game.setup(game.seats[0]), make_bot(name, "random")
    for deal in range(games):
        match = Match(game, setup, seed * games + deal)
        while match.outcome is None:
            seat = next((seat for seat in match.wait.seats if match.legal(seat)), None)
            move = None if seat is None else bot.choose(match.observe(seat), rng)
            if seat is None or move is None:
                match.expire()
            else:
                match.play(seat, move)
                decisions += 1
    return decisions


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


RIVALS: dict[str, Side] = {"RLCard UNO": rlcard, "OpenSpiel crazy_eights": open_spiel}
SIDES = RIVALS | {
    f"{name}, {way}": partial(play, name)
    for name in GAMES
    for way, play in {"lab": in_the_lab, "Match": through_match}.items()
}


def timed(side: Side, games: int, seed: int) -> tuple[int, float]:
    began = time.process_time()
    return side(games, seed), time.process_time() - began


def spread(values: list[float], form: str) -> str:
    return f"{median(values):{form}} ({min(values):{form}}–{max(values):{form}})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each side in each round")
    args = parser.parse_args()

    games = {}
    for name, side in SIDES.items():
        side(20, 0)  # Imports and caches.
        games[name] = max(round(100 * args.seconds / timed(side, 100, 0)[1]), 1)
    rates: dict[str, list[float]] = {name: [] for name in SIDES}
    for seed in range(1, args.rounds + 1):
        for name, side in SIDES.items():
            decisions, seconds = timed(side, games[name], seed)
            rates[name].append(decisions / seconds)

    print(f"Python {platform.python_version()} on {platform.machine()}, one core")
    print(f"Medians of {args.rounds} interleaved rounds, with the least and the greatest\n")
    print(f"{'':24}{'decisions a second':>32}", *(f"{name:>26}" for name in RIVALS))
    for name, ours in rates.items():
        ratios = [[a / b for a, b in zip(ours, rates[each], strict=True)] for each in RIVALS]
        print(f"{name:24}{spread(ours, ',.0f'):>32}", *(f"{spread(r, '.2f'):>26}" for r in ratios))


if __name__ == "__main__":
    main()
