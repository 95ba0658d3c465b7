"""Shichū Kyūkatsu's house rules."""

from math import ceil
from typing import Annotated, Literal

from msgspec.structs import replace

from fudaba.decks import Deck
from fudaba.engine import HouseRules
from fudaba.engine.options import Rule, Value
from fudaba.problems import Problem

HAND = 5

_Reward = Literal["none", "add", "double", "triple"]
TIMES = {"double": 2, "triple": 3}
_POINTS = (1, 1000)


class Options(HouseRules, frozen=True):
    weakness: Annotated[bool, Rule("variation", 1)] = True
    sets: Annotated[int, Rule("variation", 1, span=(0, 8))] = 0
    exchange_size: Annotated[int, Rule("variation", 2, span=(1, HAND))] = 3
    exchanges: Annotated[int, Rule("variation", 2, span=(0, 5))] = 1
    deal: Annotated[int, Rule("variation", 2, span=(HAND, 8))] = HAND
    face_up: Annotated[int, Rule("variation", 2, span=(0, HAND))] = 0
    carry_over: Annotated[bool, Rule("variation", 3)] = False
    steal_total: Annotated[bool, Rule("variation", 3, needs="carry_over")] = False
    bonus: Annotated[_Reward, Rule("variation", 4)] = "none"
    bonus_points: Annotated[int, Rule("variation", 4, span=_POINTS, needs="bonus")] = 20
    extras: Annotated[_Reward, Rule("variation", 5)] = "none"
    extra_points: Annotated[int, Rule("variation", 5, span=_POINTS, needs="extras")] = 20
    half_steal: Annotated[bool, Rule("variation", 6)] = False
    games: Annotated[int, Rule("ruling", span=(1, 15))] = 3
    declare_from: Annotated[Literal["held", "list"], Rule("ruling", unfelt="memory")] = "held"
    stop_when_decided: Annotated[bool, Rule("ruling", rare=True)] = False
    buta_keeps_sum: Annotated[bool, Rule("ruling", rare=True)] = False
    silence_escapes: Annotated[bool, Rule("ruling", rare=True)] = False
    exchange_seconds: Annotated[int, Rule("ruling", span=(5, 600), rare=True, unfelt="clock")] = 45
    declare_seconds: Annotated[int, Rule("source", span=(3, 120), rare=True, unfelt="clock")] = 10

    def matters(self, deck: Deck) -> dict[str, bool]:
        return {
            "exchange_size": self.exchanges > 0,
            "exchange_seconds": self.exchanges > 0 or self.deal > HAND,
            "bonus_points": self.bonus == "add",
            "extra_points": self.extras == "add",
            "steal_total": self.weakness and self.games > 1,
            "half_steal": self.weakness,
            "buta_keeps_sum": self.weakness,
            "silence_escapes": self.weakness,
            "stop_when_decided": self.games > 2 and not self.carry_over,
        }


PRESETS: dict[str, dict[str, Value]] = {
    "step1": {"weakness": False, "sets": 2, "deal": 7, "exchanges": 2, "declare_seconds": 30},
    "step2": {"weakness": False, "declare_seconds": 20},
    "step3": {"half_steal": True, "declare_seconds": 20},
    "expert": {"declare_from": "list"},
    "all_or_nothing": {"carry_over": True, "steal_total": True, "bonus": "double", "games": 5},
}


def resolve(options: Options, deck: Deck, players: int) -> Options:
    if not options.weakness and (options.steal_total or options.half_steal):
        raise Problem("shichu-steal-needs-weakness")
    if options.steal_total and not options.carry_over:
        raise Problem("shichu-total-needs-carry-over")
    if options.stop_when_decided and options.carry_over:
        raise Problem("shichu-totals-play-to-the-end")
    # Discards return to the stock, so one exchange's worth beyond the hands is always enough.
    exchange = options.exchange_size if options.exchanges else 0
    least = ceil(max(players * options.deal, players * HAND + exchange) / len(deck.cards))
    if 0 < options.sets < least:
        raise Problem("engine-too-few-sets", count=players, low=least)
    return replace(options, sets=options.sets or least)
