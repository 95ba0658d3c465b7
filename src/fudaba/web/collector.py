"""Python's garbage collector, on a schedule that keeps its pauses out of the way of moves."""

import gc
import sys
from time import monotonic, process_time

_TICKS_BETWEEN_WEIGHINGS = 100
_FLAT_OUT = 0.9
_TICKS_WHEN_FLAT_OUT = 20
_GROWTH = 2
_BLOCKS_A_CONNECTION = 700
"""About twice what one holds, with its share of a room."""


class Collector:
    """Python starts a collection by the growth in objects. Thousands of sockets renew their timers
    and futures without any growth, so each would be rare and long. Here they are often and short.
    """

    def __init__(self) -> None:
        gc.freeze()  # What has been imported stays for good.
        gc.set_threshold(200_000, 10, 1_000_000)  # For work that keeps the ticks from coming.
        self._at_start = self._usual = sys.getallocatedblocks()
        self._ticks, self._at, self._worked = 0, monotonic(), process_time()

    def tick(self, connections: int) -> None:
        """Ten times a second."""
        self._ticks += 1
        is_flat_out = process_time() - self._worked > _FLAT_OUT * (monotonic() - self._at)
        # Then most young objects are moves that await their commit, and would be visited in vain.
        if not is_flat_out or not self._ticks % _TICKS_WHEN_FLAT_OUT:
            gc.collect(1)
        self._at, self._worked = monotonic(), process_time()
        if self._ticks % _TICKS_BETWEEN_WEIGHINGS:
            return
        # A full collection stops every table, so it awaits growth that new people do not explain.
        explained = connections * _BLOCKS_A_CONNECTION
        if sys.getallocatedblocks() - explained > _GROWTH * self._usual:
            gc.collect()
            self._usual = max(sys.getallocatedblocks() - explained, self._at_start)
