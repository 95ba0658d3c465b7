"""Bots at a table, with every move going through the checked door."""

from fudaba.engine import Match, Rng
from fudaba.games import GAMES


def deal(game, seed=0, players=None, rules=None, deck=None):
    return Match(GAMES[game], GAMES[game].setup(players, rules, deck), seed)


def play(match, bots, until=lambda match: False, watch=None):
    """Play on to the end, or until `until`. `watch(seen, action)` is shown each choice."""
    rngs = [Rng(match.seed, f"bot{seat}") for seat in range(len(bots))]
    while not match.outcome and not until(match):
        wait, acted = match.wait, False
        for seat in wait.seats if wait.kind != "pause" else ():
            if match.wait.id != wait.id or until(match):
                break
            seen = match.observe(seat)
            action = bots[seat].choose(seen, rngs[seat])
            if watch:
                watch(seen, action)
            if action is not None:
                match.play(seat, action)
                acted = True
        goes_on = acted and wait.kind != "race"
        if match.wait.id == wait.id and not goes_on and not until(match):
            match.expire()
    return match
