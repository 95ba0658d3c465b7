"""Finding an equilibrium of one game. Nothing else in the game may need NumPy."""

from concurrent.futures import ThreadPoolExecutor

from threadpoolctl import threadpool_limits

from fudaba.engine import Setup
from fudaba.games.shichu.options import Options
from fudaba.games.shichu.solution.contest import Contest
from fudaba.games.shichu.solution.scope import most_thrown
from fudaba.games.shichu.solution.tables import Tables
from fudaba.games.shichu.solving.proof import written_down
from fudaba.games.shichu.solving.regret import Learning
from fudaba.games.shichu.solving.tree import Tree
from fudaba.kit.solutions import Progress

_MARGIN = 0.8
"""Writing the strategies down loses a little, so they are learned this much closer."""
_LEARNING = 0.05, 0.88
"""Its part of the progress bar."""


def solve(setup: Setup[Options], gap: float, threads: int, progress: Progress) -> Tables:
    # The matrices are small, so one thread each for many of them beats many threads for one.
    with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
        try:
            tree = Tree(Contest(setup.options, setup.deck), most_thrown(setup.options), pool.map)
            learning, aim, share = Learning(tree), gap * _MARGIN, _LEARNING[0]
            while True:
                progress(share)
                left = learning.step()
                share = max(share, _share_done(left, aim))
                if left <= aim:
                    progress(share)
                    tables = written_down(tree, *learning.strategies(), gap)
                    if tables.concedes - tables.secures <= gap:
                        return tables
                    aim = left * _MARGIN
        finally:
            pool.shutdown(cancel_futures=True)


def _share_done(gap: float, aim: float) -> float:
    """The gap falls about as the steps to the power of 1.8."""
    start, end = _LEARNING
    return float(start + (end - start) * (aim / max(gap, aim)) ** (1 / 1.8))
