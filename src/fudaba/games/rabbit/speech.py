"""One thing said at the table, as the state keeps it and as it is announced."""

from typing import Any, Literal

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from fudaba.engine import Action
from fudaba.games.rabbit.remarks import MOST_QUOTES, Quote, quote, remarks

Part = Literal["explain", "question", "answer", "debate"]
_STANDS_ALONE = 24
"""An answer of more bytes is quoted without its question."""


class Said(Struct, frozen=True, omit_defaults=True):
    """A phrase, a player's own words or a remark. Something spoken aloud has none of them."""

    seat: int
    part: Part
    target: int | None = None
    phrase: str = ""
    """Beside a remark, the stock line that it amounts to."""
    text: str = ""
    cost: int = 0
    remark: str = ""
    quotes: tuple[Quote, ...] = ()

    @property
    def letters(self) -> int:
        return len(self.text) + sum([each.letters for each in self.quotes])

    def as_event(self, again: bool) -> tuple[str, dict[str, Any]]:
        """`PART_phrase`, `PART_text`, `PART_aloud`, `debate_line` or `debate_remark`."""
        args: dict[str, Any] = {"seat": self.seat, "target": self.target}
        if self.remark:
            quotes = to_builtins(list(self.quotes))
            return "debate_remark", args | {
                "line": self.phrase,
                "remark": self.remark,
                "quotes": quotes,
            }
        stock = "line" if self.part == "debate" else "phrase"
        form = stock if self.phrase else "text" if self.text else "aloud"
        if form != "aloud":
            args[form] = self.phrase or self.text
        if self.part == "explain":
            args |= {"cost": self.cost, "again": again}
        return f"{self.part}_{form}", args


def remarked(seat: int, action: Action, before: list[Said]) -> Said | None:
    """None unless the remark is well formed, and quotes only what was really said."""
    kind, places = remarks().get(action.choice), action.cards
    if not kind or action.number is not None or bool(places) != kind.quotes:
        return None
    if action.target not in ({0, 1, 2} - {seat} if kind.aimed else {None}):
        return None
    spoken = [said for said in before if said.part != "question"]
    if len(places) > MOST_QUOTES or not all(0 <= place < len(spoken) for place in places):
        return None
    quoted = [spoken[place] for place in places]
    if not all(said.text or (said.phrase and said.part != "debate") for said in quoted):
        return None
    quotes = tuple([_quote(said, before) for said in quoted])
    if len({said.seat for said in quoted}) > 1:
        # Each speaker's together, and named once.
        seats = [said.seat for said in quoted]
        order = sorted(range(len(seats)), key=lambda at: seats.index(seats[at]))
        firsts = {seats.index(each) for each in seats}
        quotes = tuple(
            [replace(quotes[at], seat=seats[at] if at in firsts else None) for at in order]
        )
    return Said(seat, "debate", action.target, kind.line, remark=action.choice, quotes=quotes)


def _quote(said: Said, before: list[Said]) -> Quote:
    if said.part != "answer" or said.phrase or len(said.text.encode()) > _STANDS_ALONE:
        return quote(said.phrase, said.text)
    asked = next(each for each in before if each.part == "question" and each.seat == said.target)
    return quote("", said.text, quote(asked.phrase, asked.text))
