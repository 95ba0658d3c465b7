"""Seeded chance that is the same on every Python: `random` promises no stable shuffle."""

from collections.abc import Sequence
from hashlib import shake_128
from struct import Struct
from typing import Any, TypeVar

T = TypeVar("T")

_BLOCK = Struct("<42I")  # One squeeze of SHAKE-128.
_SPAN = 1 << 32


class Rng:
    """A stream of SHAKE-128 blocks, keyed by a seed and the stream's name."""

    __slots__ = ("_blocks", "_key", "_words")

    def __init__(self, seed: int | str, stream: str = "") -> None:
        self._key = f"{seed}/{stream}/".encode()
        self._blocks = 0
        self._words: list[int] = []

    def _refill(self) -> list[int]:
        block = shake_128(b"%b%d" % (self._key, self._blocks)).digest(_BLOCK.size)
        self._blocks += 1
        self._words = list(_BLOCK.unpack(block))
        return self._words

    def below(self, bound: int) -> int:
        """An integer in `range(bound)`. The bias is under `bound` in 2**32."""
        return (self._words or self._refill()).pop() % bound

    def random(self) -> float:
        """A float strictly between 0 and 1."""
        return ((self._words or self._refill()).pop() + 0.5) / _SPAN

    def choice(self, items: Sequence[T]) -> T:
        return items[(self._words or self._refill()).pop() % len(items)]

    def shuffle(self, items: list[Any]) -> None:
        words, last = self._words, len(items) - 1
        while last > 0:
            if not words:
                words = self._refill()
            other = words.pop() % (last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        self.shuffle(result)
        return result

    def clone(self) -> "Rng":
        twin = Rng.__new__(Rng)
        twin._key, twin._blocks, twin._words = self._key, self._blocks, self._words[:]
        return twin
