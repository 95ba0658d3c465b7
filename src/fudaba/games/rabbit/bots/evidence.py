"""The fewest statements that cannot all be true, for a bot to quote. All of them are public."""

from collections.abc import Callable
from itertools import combinations

from fudaba.games.rabbit.bots.hands import NO_STORY, Story, can_both_be_true, fitting
from fudaba.games.rabbit.bots.talk import Talk
from fudaba.games.rabbit.remarks import MOST_QUOTES

Places = tuple[int, ...]


def _fewest(talk: Talk, seats: tuple[int, ...], suffice: Callable[..., bool]) -> Places:
    """Empty if no few statements by these seats, as a story each, `suffice`."""
    if not suffice(*(talk.stories[seat] for seat in seats)):
        return ()
    statements = [each for each in talk.statements if each.seat in seats]
    for size in range(1, MOST_QUOTES + 1):
        for chosen in combinations(statements, size):
            told = [NO_STORY.union(*(s.story for s in chosen if s.seat == seat)) for seat in seats]
            if suffice(*told):
                return tuple(sorted({each.place for each in chosen}))
    return ()


def contradiction(talk: Talk, seat: int) -> Places:
    return _fewest(talk, (seat,), lambda story: not fitting(story))


def clash(talk: Talk, seat: int, other: int) -> Places:
    """Between two stories that each hold together."""

    def clashes(first: Story, second: Story) -> bool:
        return bool(fitting(first) and fitting(second)) and not can_both_be_true(first, second)

    return _fewest(talk, (seat, other), clashes)


def settling(talk: Talk, seat: int, answers: list[int]) -> Places:
    """What the seat has said that shows which of these sets its hand is in."""
    return _fewest(talk, (seat,), lambda s: bool(s) and any(not fitting(s) & ~a for a in answers))


def everything(talk: Talk, seat: int) -> Places:
    return tuple(sorted({s.place for s in talk.statements if s.seat == seat})[:MOST_QUOTES])
