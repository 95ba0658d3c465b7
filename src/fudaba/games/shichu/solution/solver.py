"""Shichū Kyūkatsu's solver, as `fudaba solve` and the deck page know it."""

from fudaba.engine import Setup
from fudaba.games.shichu.options import Options
from fudaba.games.shichu.solution import find
from fudaba.games.shichu.solution.scope import name_of, why_not
from fudaba.games.shichu.solution.tables import Tables, unpacked
from fudaba.kit.solutions import Progress, Proof, Solver
from fudaba.text import say


class OneGame(Solver):
    def name(self, setup: Setup[Options]) -> str:
        if problem := why_not(setup):
            raise problem
        return str(name_of(setup))

    def proof(self, setup: Setup[Options]) -> Proof | None:
        solution = find(setup)
        return _proof(solution.tables) if solution else None

    def proof_in(self, contents: bytes) -> Proof:
        tables = unpacked(contents)
        assert tables
        return _proof(tables)

    def solve(self, setup: Setup[Options], gap: float, threads: int, progress: Progress) -> bytes:
        from fudaba.games.shichu.solving import solve

        return solve(setup, gap, threads, progress).packed()


def _proof(tables: Tables) -> Proof:
    low, high = f"{100 * tables.secures:.2f}", f"{100 * tables.concedes:.2f}"
    return Proof(
        {"dealer_win_rate": [tables.secures, tables.concedes]},
        lambda lang: say(lang, "shichu_solve-proof", low=low, high=high),
    )
