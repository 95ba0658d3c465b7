"""Each game's rules as an arrangement plays them, for the rule pages and the printed sheet.

A game's guide is the module named after it, whose `write` fills a `Writer`. Its words are the
topic `guide_GAME`.
"""

from importlib import import_module

from fudaba.engine import HouseRules
from fudaba.games import Arrangement
from fudaba.text.catalogue import Language
from fudaba.text.guide.model import Example, Guide, Row, Section, Step
from fudaba.text.guide.writer import Writer

__all__ = ["Example", "Guide", "Row", "Section", "Step", "guide"]


def guide(arrangement: Arrangement, lang: Language, players: int | None = None) -> Guide:
    """For a table of `players`, or else for every size of table that can play it."""
    writer: Writer[HouseRules] = Writer(arrangement, lang, players)
    import_module(f"{__name__}.{arrangement.game_name}").write(writer)
    return writer.finished()
