"""Who a line speaks of. A name becomes one private-use character, which folded text never has."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fudaba.games.rabbit.hearing.folding import fold

_FIRST = 0xE000
NAME = "[\ue000-\ue002]"
_TITLE = "(?:さん|くん|君|ちゃん|どの|殿|氏|様|さま|はん|っち|[ -]?(?:san|kun|chan))?"


def with_names_marked(text: str, names: Sequence[str]) -> str:
    folded = [fold(name).strip(" ,.") for name in names]
    for name in sorted(filter(None, folded), key=len, reverse=True):
        if folded.count(name) == 1:
            # Apostrophes have been dropped, so "Mio's" is "mios".
            spelt = rf"@?(?<![a-z0-9]){re.escape(name)}{_TITLE}(s)?(?![a-z0-9])"
            if not name.isascii():
                spelt = rf"@?{re.escape(name)}{_TITLE}(s(?![a-z]))?"
            text = re.sub(spelt, People.mark_of(folded.index(name)), text)
    return text


class People(NamedTuple):
    speaker: int | None
    to: int | None

    @staticmethod
    def seat_of(mark: str) -> int:
        return ord(mark) - _FIRST

    @staticmethod
    def mark_of(seat: int) -> str:
        return chr(_FIRST + seat)

    def named(self, text: str) -> Iterator[int]:
        """Other than the speaker."""
        seats = map(self.seat_of, re.findall(NAME, text))
        return (seat for seat in seats if seat != self.speaker)
