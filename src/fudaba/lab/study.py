"""What to play, and playing any stretch of it."""

from collections.abc import Sequence
from math import lcm
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fudaba.games import Arrangement
from fudaba.kit.figures import Counts, General, Played
from fudaba.lab.figures import figures_of
from fudaba.lab.table import Table, find_bot
from fudaba.lab.tally import Tally
from fudaba.problems import Problem

LENGTH_STEP_SECONDS = 15
LONGEST_STEP = 960


class Study(Struct, frozen=True):
    arms: tuple[Arrangement, ...]
    """One arrangement, or a baseline and those that are compared with it."""
    bots: tuple[str, ...]
    """One a seat."""
    seed: int
    by_yaku: bool = False
    """Whether to count how each yaku fares, in place of the usual figures."""

    @staticmethod
    def of(
        arms: Sequence[Arrangement],
        players: int | None = None,
        bots: Sequence[str] = ("normal",),
        seed: int = 0,
    ) -> "Study":
        """Check everything before any game is played. The last bot fills the seats left over."""
        game = arms[0].game
        if not bots:
            raise Problem("lab-no-bots")
        if players is None:
            sizes = _table_sizes(arms) or list(game.seats)
            wanted = len(bots) if len(bots) > 1 else game.usual_players
            players = min(sizes, key=lambda size: abs(size - wanted))
        for arm in arms:
            arm.setup(players)
        if len(bots) > players:
            raise Problem("lab-too-many-bots", count=len(bots), players=players)
        for name in dict.fromkeys(bots):
            find_bot(game.name, name)
        return Study(tuple(arms), (*bots, *[bots[-1]] * (players - len(bots))), seed)

    @property
    def game(self) -> str:
        return self.arms[0].game_name

    @property
    def is_mixed(self) -> bool:
        return len(set(self.bots)) > 1

    def of_skill(self) -> "Study | None":
        """The same deals, with random players seated. A mixed table shows skill by itself."""
        if self.is_mixed or self.bots[0] == "random":
            return None
        return replace(self, bots=figures_of(self.game).skill_table(self.bots[0], len(self.bots)))

    def play(self, numbers: range, cpu_seconds: float | None = None) -> Tally:
        """Raises a `Problem` if an arrangement's bots think for longer than `cpu_seconds`."""
        tally, counted = Tally(), []
        counter = _Counter(figures_of(self.game), len(self.bots))
        by_yaku = figures_of(self.game).by_yaku
        for index, arm in enumerate(self.arms):
            table = Table(arm.game, arm.setup(len(self.bots)), self.bots, self.seed, cpu_seconds)
            games, steps = [], []
            for number in numbers:
                played = table.play(number)
                games.append(by_yaku(played) if self.by_yaku else counter.count(played, number))
                steps.append((index, min(int(played.seconds) // LENGTH_STEP_SECONDS, LONGEST_STEP)))
                tally.decisions += len(played.verbs)
            counted.append(games)
            tally.lengths.update(steps)
        tally.count(counted)
        return tally


def _table_sizes(arms: Sequence[Arrangement]) -> list[int]:
    """The numbers of players that all these arrangements allow."""
    return sorted(set.intersection(*(set(arm.table_sizes()) for arm in arms)))


class _Counter:
    def __init__(self, figures: General[Any], players: int) -> None:
        self._figures = figures
        self._whole = lcm(*range(1, players + 1))  # A win that any number of winners can share.
        self._seat_names = [f"seat_win_rate:{place + 1}" for place in range(players)]
        self._bot_names = [f"bot_win_rate:{bot + 1}" for bot in range(players)]

    def count(self, played: Played[Any], number: int) -> Counts:
        figures, whole, ranks = self._figures, self._whole, played.outcome.ranks
        winners = ranks.count(1)
        counts = {
            "minutes": (round(played.seconds), 60),
            "turns": (figures.turns(played), 1),
        }
        if not figures.has_teams:
            counts["tie_rate"] = (winners > 1, 1)
        if halfway := figures.halfway(played):
            lead = max(halfway)
            contested = winners == 1 and lead > min(halfway)
            counts["comeback_rate"] = (contested and halfway[ranks.index(1)] < lead, contested)
        won, lost = (whole // winners, whole), (0, whole)
        for name, seat in zip(self._seat_names, played.order, strict=True):
            counts[name] = won if ranks[seat] == 1 else lost
        for seat, name in enumerate(self._bot_names, number):
            counts[name] = won if ranks[seat % len(ranks)] == 1 else lost
        counts.update(figures.own(played))
        return counts
