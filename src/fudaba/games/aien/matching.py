"""Which card does what, and which goes on which, worked out once for a deck and its rules."""

from functools import lru_cache

from msgspec import Struct

from fudaba.decks import ATTRIBUTES, EFFECTS, Deck, Effect
from fudaba.decks.steps import Step, steps_of
from fudaba.engine import Rng
from fudaba.games.aien.options import Options, fixed_effects, random_effects

_LIKE: dict[str, Effect] = {
    "swap": "swap",
    "rotate": "rotate",
    "name": "wild",
    "penalty": "draw2",
    "skip": "skip",
    "again": "again",
    "reverse": "reverse",
}


class Matching(Struct, frozen=True):
    effects: tuple[str | None, ...] = ()
    steps: tuple[tuple[Step, ...], ...] = ()
    """What each card does."""
    likeness: tuple[Effect | None, ...] = ()
    """For bots: each card's effect, or the named one that it is most like."""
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
def matching(options: Options, deck: Deck, effects: tuple[str | None, ...]) -> Matching:
    cards = list(enumerate(deck.cards))
    by_kind = not options.moves_effects
    steps = tuple([_steps(options, effect) for effect in effects])
    deeds = [{step.does for step in each} for each in steps]
    wild = frozenset(i for i, _ in cards if "name" in deeds[i])
    follows: dict[str, frozenset[int]] = {
        attribute: wild.union(i for i, card in cards if card.attribute == attribute)
        for attribute in ATTRIBUTES
    }
    stackable = [i for i, _ in cards if "penalty" in deeds[i] and options.stacking]
    return Matching(
        effects=effects,
        steps=steps,
        likeness=tuple(map(_likeness, effects)),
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


def _steps(options: Options, effect: str | None) -> tuple[Step, ...]:
    steps = steps_of(effect) if effect else ()
    return steps[:1] if effect == "draw4" and not options.draw4_wild else steps


def _likeness(effect: str | None) -> Effect | None:
    if effect is None or effect in EFFECTS:
        return effect
    deeds = {step.does for step in steps_of(effect)}
    return next((like for does, like in _LIKE.items() if does in deeds), "all_draw")
