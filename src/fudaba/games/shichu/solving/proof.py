"""Strategies as a file keeps them, and the exact best reply to each in that very form."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fudaba.games.shichu.solution.contest import ROBBED, STEALS
from fudaba.games.shichu.solution.tables import ROOT_STEPS, TIED, TREMBLE, WIN_STEPS, Tables
from fudaba.games.shichu.solving.layout import Reals
from fudaba.games.shichu.solving.tree import Subgame, Tree

_DETAIL = ((1.0, 1), (0.95, 1), (0.85, 1), (0.7, 1), (0.5, 1), (0.3, 3), (0.1, 12), (0.0, 255))
"""Ever closer to what was learned: how much of a position's chances may lie off its best replies
before it is listed, and the steps in which it then is."""


class _Reply(NamedTuple):
    """The second player's strategy in one subgame, as `Solution.mix` will play it."""

    listed: NDArray[np.bool_]
    weights: NDArray[np.uint8]
    leads: Reals
    """The dealer's against it, by final hand."""


def written_down(tree: Tree, dealer: Reals, second: list[Reals], gap: float) -> Tables:
    roots = np.rint(np.sqrt(dealer) * ROOT_STEPS)
    mix = _chances(roots.astype(float) ** 2)
    secures = _secured_by(tree, mix)
    replies = _briefest(tree, tree.final_hands(mix + TREMBLE), second, secures + gap)
    win = _win(tree, [reply.leads for reply in replies])
    steps = np.rint(win * WIN_STEPS).astype(int)

    def hundredths(bit: int) -> bytes:
        each = tree.map(partial(_chance_of, tree, bit), tree.subgames, replies)
        return _by_hand(np.rint(100 * tree.dealer_values(list(each))))

    return Tables(
        secures=secures,
        concedes=float(win.max(axis=0).mean()),
        dealer=_by_hand(roots),
        listed=b"".join([reply.listed.tobytes() for reply in replies]),
        second=b"".join([_by_hand(reply.weights[:, reply.listed]) for reply in replies]),
        win=_by_hand(steps // 4),
        win_rest=_by_hand(steps % 4),
        robbed=hundredths(ROBBED),
        steals=hundredths(STEALS),
    )


def _secured_by(tree: Tree, dealer: Reals) -> float:
    """The dealer's chance of winning, against the best reply."""

    def least(subgame: Subgame, finals: Reals) -> float:
        return float(subgame.layout.second_values(subgame.leads, finals).min(axis=0).sum())

    return (1 + sum(tree.map(least, tree.subgames, tree.final_hands(dealer))) / tree.deals) / 2


def _briefest(tree: Tree, readings: list[Reals], learned: list[Reals], most: float) -> list[_Reply]:
    """Begin with best replies alone, and add detail where the dealer gains most by its lack, until
    no more than `most` is conceded.
    """
    subgames, detail = tree.subgames, np.zeros(len(tree.subgames), int)
    best = list(tree.map(_best_replies, subgames, readings))
    fair = _win(tree, list(tree.map(_leads, subgames, learned))).max(axis=0)

    def reply(index: int) -> _Reply:
        leeway, steps = _DETAIL[detail[index]]
        chances = learned[index]
        listed = np.minimum((chances * ~best[index]).sum(axis=0), 1) > leeway
        if not leeway:
            listed[:] = True
        rounded = np.floor(chances / chances.max(axis=0) * steps + (steps > 1) / 2)
        weights = np.where(listed, rounded, best[index]).astype(np.uint8)
        return _Reply(listed, weights, _leads(subgames[index], _chances(weights)))

    replies = list(tree.map(reply, range(len(subgames))))
    while (win := _win(tree, [each.leads for each in replies])).max(axis=0).mean() > most:
        gains = tree.by_subgame(np.maximum(win - fair, 0)) * (detail < len(_DETAIL) - 1)
        if not gains.any():
            break
        worst = np.flatnonzero(gains >= gains.max() / 2)
        detail[worst] += 1
        for index, closer in zip(worst, tree.map(reply, worst), strict=True):
            replies[index] = closer
    return replies


def _best_replies(subgame: Subgame, reading: Reals) -> NDArray[np.bool_]:
    layout = subgame.layout
    wins = layout.second_values(subgame.leads, -reading) / reading[layout.rivals].sum(axis=1) / 2
    best: NDArray[np.bool_] = wins >= wins.max(axis=0) - TIED
    return best


def _leads(subgame: Subgame, second: Reals) -> Reals:
    return subgame.layout.dealer_values(subgame.leads, second)


def _win(tree: Tree, leads: list[Reals]) -> Reals:
    """`[choice, hand]`: the dealer's chance of winning."""
    return (1 + tree.dealer_values(leads)) / 2


def _chance_of(tree: Tree, bit: int, subgame: Subgame, reply: _Reply) -> Reals:
    second = _chances(reply.weights).astype(np.float32)
    return subgame.layout.dealer_values(tree.has(bit, subgame), second)


def _chances(weights: NDArray[Any]) -> Reals:
    chances: Reals = weights / weights.sum(axis=0)
    return chances


def _by_hand(table: NDArray[Any]) -> bytes:
    return table.T.astype(np.uint8).tobytes()
