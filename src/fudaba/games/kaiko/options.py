"""Kaikō Sōgū's house rules."""

from math import ceil
from typing import Annotated, Literal

from msgspec.structs import replace

from fudaba.decks import Deck
from fudaba.decks.patterns import bonuses_in
from fudaba.engine import HouseRules
from fudaba.engine.options import Rule, Value
from fudaba.problems import Problem

NO_CARD = "none"
_PAIRS_TRIED = (1, 2, 3, 4, 6, 12)

_Points = Annotated[int, Rule("variation", 1, span=(-1000, 1000))]
_Bonus = Annotated[int, Rule("variation", 2, span=(0, 1000))]
_Reverser = Annotated[str, Rule("variation", 3, card_or=(NO_CARD,))]


class Options(HouseRules, frozen=True):
    sets: Annotated[int, Rule("source", span=(0, 36), rare=True)] = 0
    person_points: _Points = 5
    group_points: _Points = 10
    heroine_points: _Points = 20
    wanted_points: _Points = 100
    catcher_points: _Points = -10
    bonus_pair: Annotated[str, Rule("variation", 2, card_or=(NO_CARD,))] = NO_CARD
    bonus_pair_points: Annotated[int, Rule("variation", 2, (1, 1000), needs="bonus_pair")] = 30
    every_pair_points: _Bonus = 0
    same_attribute_points: _Bonus = 0
    same_group_points: _Bonus = 0
    bonuses: Annotated[str, Rule("variation", 2, invents="bonuses")] = ""
    direction: Annotated[Literal["left", "right"], Rule("variation", 3)] = "left"
    reverse_on_pair: _Reverser = NO_CARD
    reverse_on_wanted: _Reverser = NO_CARD
    patience: Annotated[int, Rule("ruling", span=(0, 50), rare=True)] = 2
    pass_seconds: Annotated[int, Rule("ruling", span=(5, 600), rare=True, unfelt="clock")] = 20

    def card(self, option: str, deck: Deck) -> int | None:
        """The card that an option names, if any."""
        name = getattr(self, option)
        return None if name == NO_CARD else deck.find(name)

    def matters(self, deck: Deck) -> dict[str, bool]:
        kinds = {card.kind for card in deck.cards}
        return {f"{kind}_points": kind in kinds for kind in ("person", "group", "heroine")}

    def idle_at(self, players: int) -> set[str]:
        return {"direction", "reverse_on_pair", "reverse_on_wanted"} if players == 2 else set()


PRESETS: dict[str, dict[str, Value]] = {
    "pairs_count": {"wanted_points": 30, "catcher_points": -5},
    "high_stakes": {"wanted_points": 200, "catcher_points": -50},
    "miracles": {"same_attribute_points": 100, "same_group_points": 150},
}


def resolve(options: Options, deck: Deck, players: int) -> Options:
    pictures = len(deck.cards)
    most = (pictures - 1) // 2 * 2  # The Wanted and the Catchers all come from one set.
    least = _even(ceil((players + 1) / (pictures - 1)))  # Everyone is dealt a card.
    if options.every_pair_points:
        if 0 < options.sets < 4 or most < 4:
            raise Problem("kaiko-every-pair-needs-four")
        least = max(least, 4)
    if options.same_group_points and not any(card.group for card in deck.cards):
        raise Problem("kaiko-no-groups")
    sets = options.sets or max(least, min(_even(players), most))
    if sets % 2:
        raise Problem("kaiko-odd-sets", sets=sets)
    if least > most:
        raise Problem("kaiko-deck-too-small", count=players, pictures=pictures)
    if sets > most:
        raise Problem("kaiko-too-many-sets", high=most, pictures=pictures)
    if sets < least:
        raise Problem("engine-too-few-sets", count=players, low=least)
    for bonus in bonuses_in(options.bonuses):
        pattern = deck.pattern(bonus.pattern)
        if not any(pattern.example(pairs, sets // 2) for pairs in _PAIRS_TRIED):
            raise Problem("kaiko-bonus-never", name=bonus.name, sets=sets)
    return replace(options, sets=sets)


def _even(number: int) -> int:
    return number + number % 2
