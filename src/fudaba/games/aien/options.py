"""Aien Kien's house rules."""

from math import ceil
from typing import Annotated

from msgspec.structs import replace

from fudaba.decks import EFFECTS, Deck, Effect
from fudaba.decks.steps import placed_in, steps_of
from fudaba.engine import HouseRules
from fudaba.engine.options import Rule, Value
from fudaba.problems import Problem

HAND = 5

_MOST_SETS = 36
_PLACES = ("deck", "none", "random")
_Place = Annotated[str, Rule("variation", 1, card_or=_PLACES)]
_Regional = Annotated[bool, Rule("variation")]
_Ruling = Annotated[bool, Rule("ruling")]
_RareRuling = Annotated[bool, Rule("ruling", rare=True)]


class Options(HouseRules, frozen=True):
    sets: Annotated[int, Rule("source", span=(0, _MOST_SETS), rare=True)] = 0
    stacking: _Regional = True
    draw_until_playable: _Regional = False
    multiples: _Regional = False
    hand: Annotated[int, Rule("variation", span=(2, 12))] = HAND
    effects: Annotated[str, Rule("variation", 1, invents="effects")] = ""
    # Where each effect lies. These are named after the effects.
    skip: _Place = "deck"
    reverse: _Place = "deck"
    wild: _Place = "deck"
    draw2: _Place = "deck"
    draw4: _Place = "deck"
    swap: _Place = "deck"
    rotate: _Place = "deck"
    all_draw: _Place = "deck"
    again: _Place = "deck"
    play_drawn: _Ruling = False
    play_on: _Ruling = False
    draw4_wild: _RareRuling = True
    free_draw: _RareRuling = False
    penalty_ends_turn: _RareRuling = True
    mix_penalties: _RareRuling = False
    reverse_skips: _RareRuling = False
    missed_call_cards: Annotated[int, Rule("ruling", span=(0, 10), rare=True)] = 2
    catch_seconds: Annotated[int, Rule("ruling", span=(1, 10), rare=True, unfelt="clock")] = 3
    turn_seconds: Annotated[int, Rule("ruling", span=(5, 600), rare=True, unfelt="clock")] = 30
    turn_limit: Annotated[int, Rule("ruling", span=(20, 5000), rare=True)] = 2000

    @property
    def moves_effects(self) -> bool:
        return any(getattr(self, effect) != "deck" for effect in EFFECTS)

    def matters(self, deck: Deck) -> dict[str, bool]:
        places = {effect: getattr(self, effect) for effect in EFFECTS}
        printed = {card.effect for card in deck.cards if card.name not in places.values()}
        in_play = {
            effect
            for effect, place in places.items()
            if (effect in printed if place == "deck" else place != "none")
        }
        own = {each.effect for each in placed_in(self.effects)} | printed - {None, *EFFECTS}
        deeds = [step.does for effect in own if effect for step in steps_of(effect)]
        penalties = len(in_play & {"draw2", "draw4"}) + deeds.count("penalty")
        return {
            "stacking": penalties > 0,
            "penalty_ends_turn": penalties > 0,
            "mix_penalties": penalties > 1 and self.stacking,
            "draw4_wild": "draw4" in in_play,
            "reverse_skips": "reverse" in in_play or "reverse" in deeds,
            "catch_seconds": self.missed_call_cards > 0,
        }

    def idle_at(self, players: int) -> set[str]:
        if players == 2:
            return {"play_on"}
        return set() if self.play_on else {"reverse_skips"}


PRESETS: dict[str, dict[str, Value]] = {
    "first_game": {"stacking": False, "missed_call_cards": 0, "play_drawn": True},
    "regional": {"multiples": True, "mix_penalties": True, "play_drawn": True, "play_on": True},
    "shuffled": dict.fromkeys(EFFECTS[:5], "random"),
    "upheaval": dict.fromkeys(EFFECTS[5:], "random"),
}


def fixed_effects(options: Options, deck: Deck) -> list[str | None]:
    """Each picture's effect, before any is placed at random. A chosen card loses its own."""
    effects = [
        card.effect
        if card.effect not in EFFECTS or getattr(options, card.effect) == "deck"
        else None
        for card in deck.cards
    ]
    named = ((getattr(options, effect), effect) for effect in EFFECTS)
    placings: list[tuple[int | None, str]] = [
        (deck.find(n), e) for n, e in named if n not in _PLACES
    ]
    for each in placed_in(options.effects):
        placings += [(card, each.effect) for card in sorted(each.pick.among(deck.cards))]
    chosen: set[int] = set()
    for card, effect in placings:
        if card in chosen:
            raise Problem("aien-two-effects", name=deck.cards[card].name)
        if card is not None:
            chosen.add(card)
            effects[card] = effect
    return effects


def random_effects(options: Options) -> list[Effect]:
    return [effect for effect in EFFECTS if getattr(options, effect) == "random"]


def resolve(options: Options, deck: Deck, players: int) -> Options:
    plain = [
        card
        for card, effect in zip(deck.cards, fixed_effects(options, deck), strict=True)
        if effect is None and (options.moves_effects or card.kind == "person")
    ]
    if len(plain) <= len(random_effects(options)):
        raise Problem("aien-no-plain-card")
    if options.mix_penalties and not options.stacking:
        raise Problem("aien-mix-needs-stacking")
    least = max(players, ceil((options.hand + 1) * players / len(deck.cards)))
    if least > _MOST_SETS:  # A record of it could not be read back.
        raise Problem("aien-deck-too-small", count=players, hand=options.hand)
    if 0 < options.sets < least:
        raise Problem("engine-too-few-sets", count=players, low=least)
    return replace(options, sets=options.sets or least)
