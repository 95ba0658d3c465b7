"""Setsugetsu Fūka's house rules."""

from math import ceil
from typing import Annotated, Literal

from msgspec.structs import replace

from fudaba.decks import Deck
from fudaba.decks.patterns import Pattern
from fudaba.engine import HouseRules, Rng
from fudaba.engine.options import Rule, Value
from fudaba.problems import Problem

LOSING_PILE = 5

_Trigger = Literal["standard", "same_picture", "all_heroine", "same_group"]
_TRIGGERS = {
    "same_picture": "same_name:0:any",
    "all_heroine": "have:0:kind=heroine",
    "same_group": "same_name:0:kind=group",
}


class Options(HouseRules, frozen=True):
    sets: Annotated[int, Rule("source", span=(0, 36), rare=True)] = 0
    trigger: Annotated[_Trigger, Rule("variation", 1)] = "standard"
    combination: Annotated[str, Rule("variation", 1, invents="pattern")] = ""
    restoration: Annotated[bool, Rule("variation", 2)] = True
    restoration_flips: Annotated[int, Rule("variation", 2, span=(0, 100))] = 0
    phrase_cards: Annotated[int, Rule("variation", 3, span=(0, 10))] = 0
    phrase: Annotated[str, Rule("variation", 3, needs="phrase_cards", unfelt="words")] = (
        "日本の夜明けぜよー！"
    )
    by_number: Annotated[bool, Rule("variation", 4)] = False
    flip_ms: Annotated[int, Rule("ruling", span=(800, 10000))] = 2000
    flip_limit: Annotated[int, Rule("ruling", span=(5, 2000))] = 300
    rest_ms: Annotated[int, Rule("ruling", span=(400, 5000), rare=True)] = 1200
    too_close_ms: Annotated[int, Rule("ruling", span=(0, 300), rare=True)] = 60
    foul_cards: Annotated[int, Rule("ruling", span=(0, 20), rare=True)] = 5
    foul_cards_each: Annotated[int, Rule("ruling", span=(0, 10), rare=True)] = 2
    learn_seconds: Annotated[int, Rule("ruling", span=(2, 120), rare=True, unfelt="clock")] = 8

    def matters(self, deck: Deck) -> dict[str, bool]:
        names = ("trigger", "restoration_flips", "phrase_cards", "phrase")
        matters = dict.fromkeys((*names, "combination"), self.restoration)
        return matters | {"trigger": self.restoration and not self.combination}

    def restores_on(self, players: int) -> str:
        """The pattern of a flip that is a Restoration."""
        standard = f"have:1:kind=heroine,have:{1 if players == 2 else 2}:kind=group"
        return self.combination or _TRIGGERS.get(self.trigger, standard)

    def idle_at(self, players: int) -> set[str]:
        return {"foul_cards_each" if players == 2 else "foul_cards"}


PRESETS: dict[str, dict[str, Value]] = {
    "step1": {"restoration": False, "by_number": True, "flip_ms": 3500, "flip_limit": 40},
    "step2": {"restoration": False, "flip_ms": 3000, "flip_limit": 60},
    "step3": {"restoration_flips": 5, "flip_ms": 2500, "flip_limit": 100},
    "dawn": {"phrase_cards": 3, "flip_ms": 1500, "rest_ms": 800},
}


def resolve(options: Options, deck: Deck, players: int) -> Options:
    if not options.restoration and (
        options.trigger != "standard"
        or options.combination
        or options.restoration_flips
        or options.phrase_cards
    ):
        raise Problem("setsugetsu-needs-restoration")
    least = max(2, ceil((LOSING_PILE + 1) * players / len(deck.cards)))
    if options.trigger != "standard" and not options.combination:
        kind = {"all_heroine": "heroine", "same_group": "group"}.get(options.trigger)
        if kind and all(card.kind != kind for card in deck.cards):
            raise Problem("setsugetsu-no-trigger-card", kind=kind)
        least = max(least, players)  # Everyone must be able to turn the same picture.
    if 0 < options.sets < least:
        raise Problem("engine-too-few-sets", count=players, low=least)
    roomy = ceil(2 * LOSING_PILE * players / len(deck.cards))
    sets = options.sets or max(least, players, roomy)
    if options.combination:
        _check_combination(deck.pattern(options.combination), deck.sets(sets), players, sets)
    return replace(options, sets=sets)


def _check_combination(pattern: Pattern, cards: list[int], players: int, sets: int) -> None:
    if not pattern.example(players, sets):
        raise Problem("setsugetsu-combination-never", count=players)
    rng = Rng("combination")
    if all(pattern.holds(rng.shuffled(cards)[:players]) for _ in range(100)):
        raise Problem("setsugetsu-combination-always", count=players)
