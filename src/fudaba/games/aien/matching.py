"""Which card does what, and which goes on which, worked out once for a deck and its rules."""

from functools import lru_cache

from msgspec import Struct

from fudaba.decks import ATTRIBUTES, Deck, Effect
from fudaba.engine import Rng
from fudaba.games.aien.options import Options, fixed_effects, random_effects

PENALTIES: dict[Effect | None, int] = {"draw2": 2, "draw4": 4}


class Matching(Struct, frozen=True):
    effects: tuple[Effect | None, ...] = ()
    special: frozenset[int] = frozenset()
    """Cards that can be neither the first turned up nor a player's last."""
    wild: frozenset[int] = frozenset()
    goes_on: tuple[frozenset[int], ...] = ()
    """By the top card."""
    follows: dict[str, frozenset[int]] = {}
    """By the attribute that was named."""
    answers: tuple[frozenset[int], ...] = ()
    """By the top card of a stack."""


def place_effects(options: Options, deck: Deck, rng: Rng) -> Matching:
    fixed, to_place = _as_agreed(options, deck)
    if not to_place:
        return fixed
    effects = list(fixed.effects)
    plain = rng.shuffled([card for card, effect in enumerate(effects) if effect is None])
    for card, effect in zip(plain, to_place, strict=False):
        effects[card] = effect
    return matching(options, deck, tuple(effects))


@lru_cache(maxsize=64)
def _as_agreed(options: Options, deck: Deck) -> tuple[Matching, list[Effect]]:
    return matching(options, deck, tuple(fixed_effects(options, deck))), random_effects(options)


@lru_cache(maxsize=64)
def matching(options: Options, deck: Deck, effects: tuple[Effect | None, ...]) -> Matching:
    cards = list(enumerate(deck.cards))
    by_kind = not options.moves_effects
    wilds = ("wild", "draw4") if options.draw4_wild else ("wild",)
    wild = frozenset(i for i, _ in cards if effects[i] in wilds)
    follows: dict[str, frozenset[int]] = {
        attribute: wild.union(i for i, card in cards if card.attribute == attribute)
        for attribute in ATTRIBUTES
    }
    stackable = [i for i, _ in cards if effects[i] in PENALTIES and options.stacking]
    return Matching(
        effects=effects,
        special=frozenset(i for i, c in cards if effects[i] or (by_kind and c.kind != "person")),
        wild=wild,
        goes_on=tuple(
            follows[top.attribute].union(i for i, card in cards if card.number == top.number)
            for top in deck.cards
        ),
        follows=follows,
        answers=tuple(
            frozenset(i for i in stackable if options.mix_penalties or effects[i] == effect)
            for effect in effects
        ),
    )
