"""Games a second in the lab, with `normal` bots on one core, against the first release.

Each side is a process that runs `fudaba.lab.simulate` when asked. They take turns in short rounds
on the same deals, so that anything else on the machine slows them alike.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean, median

from benchmarks.released import COMMIT, ROOT, released_source

GAMES = {"aien": 400, "shichu": 250, "rabbit": 100, "setsugetsu": 80, "kaiko": 40}
_PLAYER = """
import sys
from fudaba.lab import simulate
for line in sys.stdin:
    game, games, seed = line.split()
    result = simulate(game, games=int(games), seed=int(seed))
    print(result.games / result.seconds, flush=True)
"""


def started(source: Path) -> subprocess.Popen[str]:
    environment = {**os.environ, "PYTHONPATH": str(source)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", _PLAYER], text=True, env=environment, **pipes)  # type: ignore[call-overload,no-any-return]


def rate(side: subprocess.Popen[str], game: str, seed: int) -> float:
    assert side.stdin and side.stdout
    print(game, GAMES[game], seed, file=side.stdin, flush=True)
    return float(side.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--against", default=COMMIT, metavar="COMMIT")
    args = parser.parse_args()
    gains = []
    with released_source(args.against) as old, started(old) as before, started(ROOT / "src") as now:
        for game in GAMES:
            pairs = [(rate(before, game, n), rate(now, game, n)) for n in range(args.rounds)]
            ratios = [ours / theirs for theirs, ours in pairs]
            theirs, ours = map(median, zip(*pairs, strict=True))
            gains.append(median(ratios))
            spread = f"{gains[-1]:.2f}× ({min(ratios):.2f}–{max(ratios):.2f})"
            print(f"{game:11} {theirs:6,.0f} → {ours:6,.0f} games a second  {spread}")
    print(f"Geometric mean: {geometric_mean(gains):.2f}×")


if __name__ == "__main__":
    main()
