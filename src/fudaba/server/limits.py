"""Rate limits, as token buckets that hold a minute's worth."""

from collections.abc import Callable, Hashable
from time import monotonic

from fudaba.problems import Problem

_MAX_KEYS = 100_000


class TooMuch(Problem):
    """A limit was reached. Trying again later may work."""


class Bucket:
    __slots__ = ("_at", "_size", "_tokens")

    def __init__(self, a_minute: int, now: float) -> None:
        self._size = a_minute
        self._tokens = float(a_minute)
        self._at = now

    def has_room(self, now: float) -> bool:
        self._tokens = min(self._size, self._tokens + (now - self._at) * self._size / 60)
        self._at = now
        return self._tokens >= 1

    def take(self, now: float) -> bool:
        allowed = self.has_room(now)
        self._tokens -= allowed
        return allowed


class Limiter:
    """A bucket for each key. The longest unused are forgotten, so memory is bounded."""

    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self._buckets: dict[Hashable, Bucket] = {}

    def spend(self, key: Hashable, a_minute: int) -> None:
        now = self._now()
        bucket = self._buckets.pop(key) if key in self._buckets else Bucket(a_minute, now)
        self._buckets[key] = bucket
        if len(self._buckets) > _MAX_KEYS:
            del self._buckets[next(iter(self._buckets))]
        if not bucket.take(now):
            raise TooMuch("server-too-fast")

    def check(self, key: Hashable) -> None:
        """Refuse if the key's bucket is empty, but spend nothing."""
        if (bucket := self._buckets.get(key)) and not bucket.has_room(self._now()):
            raise TooMuch("server-too-fast")
