"""Running sums over games. They are whole numbers, so the order of adding cannot matter."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement, repeat
from operator import add, mul

from msgspec import Struct, field

from fudaba.kit.figures import Counts

_ABSENT = (0, 0)


class Sums(Struct):
    """For one figure, whose columns are each arrangement's "so many" and "out of"."""

    totals: list[int]
    products: list[int]
    """Of each pair of columns, which is all that variances and paired differences need."""

    @staticmethod
    def of(columns: Sequence[Sequence[int]]) -> "Sums":
        pairs = combinations_with_replacement(columns, 2)
        return Sums([sum(column) for column in columns], [sum(map(mul, *pair)) for pair in pairs])

    def of_columns(self, kept: Sequence[int]) -> "Sums":
        """`kept` is in ascending order."""
        pairs = combinations_with_replacement(range(len(self.totals)), 2)
        products = dict(zip(pairs, self.products, strict=True))
        wanted = combinations_with_replacement(kept, 2)
        return Sums([self.totals[each] for each in kept], [products[pair] for pair in wanted])

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            list(map(add, self.totals, other.totals)), list(map(add, self.products, other.products))
        )


class Tally(Struct):
    games: int = 0
    """Deals. Each arrangement plays every one."""
    decisions: int = 0
    sums: dict[str, Sums] = field(default_factory=dict)
    lengths: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Games, by arrangement and step of length."""

    def count(self, arms: Sequence[Sequence[Counts]]) -> None:
        """Add the same deals as each arrangement played them."""
        names = dict.fromkeys(name for games in arms for name in games[0])
        for name in names:
            columns: list[Sequence[int]] = []
            for games in arms:
                found = map(dict.get, games, repeat(name), repeat(_ABSENT))
                columns += zip(*found, strict=True)
            self._add(name, Sums.of(columns))
        self.games += len(arms[0])

    def ratio(self, name: str) -> float | None:
        """The first arrangement's figure."""
        part, whole = self.sums[name].totals[:2] if name in self.sums else _ABSENT
        return part / whole if whole else None

    def of_arms(self, *arms: int) -> "Tally":
        """As if only these arrangements had played."""
        columns = [2 * arm + half for arm in arms for half in (0, 1)]
        sums = {name: each.of_columns(columns) for name, each in self.sums.items()}
        lengths = {(arms.index(a), step): n for (a, step), n in self.lengths.items() if a in arms}
        return Tally(self.games, self.decisions, sums, Counter(lengths))

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.lengths += other.lengths
        for name, sums in other.sums.items():
            self._add(name, sums)

    def _add(self, name: str, sums: Sums) -> None:
        self.sums[name] = self.sums[name] + sums if name in self.sums else sums
