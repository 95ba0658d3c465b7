"""Points that fit how hard each yaku is to make."""

from itertools import permutations

from fudaba.decks.model import Deck
from fudaba.decks.odds import count_hands

_FAR_COMMONER = 3
_FAR_DEARER = 2
_ROUND = 5


def suggested_points(deck: Deck) -> list[int]:
    """The list's own points, handed out again so that no yaku beats one that is clearly rarer.

    Between two hands only the order matters, so the owner's scale is kept, and so is their order
    among yaku that are about as rare. None is left below a hand without a yaku.
    """
    odds = count_hands(deck)
    waiting = [at for at, held in enumerate(odds.per_yaku) if held]
    waiting.sort(key=lambda at: deck.yaku[at].points)
    points = [yaku.points for yaku in deck.yaku]
    floor = odds.best_buta or 0
    for worth in [points[at] for at in waiting]:
        commonest = max(odds.per_yaku[at] for at in waiting)
        cheapest = next(at for at in waiting if odds.per_yaku[at] * _FAR_COMMONER > commonest)
        waiting.remove(cheapest)
        points[cheapest] = worth if worth >= floor else (floor // _ROUND + 1) * _ROUND
    return points


def worst_misfit(deck: Deck) -> tuple[int, int] | None:
    """A yaku that is far commoner than another, and yet worth far more; and that other."""
    held, yaku = count_hands(deck).per_yaku, deck.yaku
    misfits = [
        (held[a] * yaku[a].points / (held[b] * max(yaku[b].points, 1)), a, b)
        for a, b in permutations(range(len(yaku)), 2)
        if held[a] >= _FAR_COMMONER * held[b] > 0 and yaku[a].points > _FAR_DEARER * yaku[b].points
    ]
    return max(misfits)[1:] if misfits else None
