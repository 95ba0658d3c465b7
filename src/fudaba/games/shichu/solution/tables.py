"""What a solution's file holds."""

import zlib

import msgspec
from msgspec import Struct

FORMAT = 1
ROOT_STEPS = 255
WIN_STEPS = 1000
TREMBLE = 1e-6
"""The chance that the second player allows for any exchange by the dealer, so that every discard
has a reading."""
TIED = 1e-9


class Tables(Struct, frozen=True, kw_only=True):
    """The dealer's tables have a byte for each `[hand, exchange]`, in the order of `numbering`."""

    format: int = FORMAT
    secures: float
    """The dealer's chance of winning by this strategy, against the best reply to it."""
    concedes: float
    """And by the best reply to the second player's."""
    dealer: bytes
    """The square root of each exchange's chance, in `ROOT_STEPS`, which keeps small ones apart."""
    listed: bytes
    """For each `[dealer's discard, hand]`, whether `second` lists it. Elsewhere the second player
    makes any best reply, which everywhere would invite bluffs."""
    second: bytes
    """The weight of each `[listed position, exchange]`."""
    win: bytes
    win_rest: bytes
    """In `WIN_STEPS`, the chance of winning is 4 * `win` + `win_rest`."""
    robbed: bytes
    steals: bytes
    """In hundredths."""

    def packed(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), 9)


def unpacked(contents: bytes) -> Tables | None:
    """None if it is damaged, or from a later release. Solving again replaces it."""
    try:
        tables = msgspec.msgpack.decode(zlib.decompress(contents), type=Tables)
    except (zlib.error, msgspec.DecodeError):
        return None
    return tables if tables.format == FORMAT else None
