"""Chooses the positions of 今日の一手 by the default deck's solution.

    python -m scripts.make_daily

Another list gives people with different releases different days, so run it only if the default deck
or its rules change.
"""

from itertools import cycle, islice
from pathlib import Path

import msgspec

from fudaba.engine import Rng
from fudaba.games import shichu
from fudaba.games.shichu.positions import dealt, is_puzzle

DAYS = 728
TOPICS = [(day % 7 == 3, day % 2 == 0) for day in range(14)]
"""Whether the player deals, and whether the hand holds a yaku. Few of the dealer's are puzzles."""


def main() -> None:
    setup, rng = shichu.GAME.setup(), Rng("daily")
    days: list[object] = []
    for deals, has_yaku in islice(cycle(TOPICS), DAYS):
        while True:
            lesson = dealt(setup, rng, deals=deals, has_yaku=has_yaku)
            position = (lesson.hand, lesson.thrown)
            if position not in days and is_puzzle(setup.deck, lesson):
                days.append(position)
                break
    Path(shichu.__file__).with_name("daily.json").write_bytes(msgspec.json.encode(days) + b"\n")


if __name__ == "__main__":
    main()
