"""What pairs, the Catchers and the Wanted are worth: rules 5 and 6, and variations ① and ②."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from fudaba.decks import Deck
from fudaba.decks.patterns import Need, Pattern, Pick, bonuses_in
from fudaba.games.kaiko.options import NO_CARD, Options

OWN = "+"
_MIRACLE_PAIRS = 3


class Tally(Struct, frozen=True):
    """One player's score, term by term."""

    pairs: int
    bonuses: dict[str, int]
    """By the option that grants it, or by `OWN` and the name of an invented one."""
    catchers: int
    wanted: int
    total: int


def pair_points(options: Options, deck: Deck, card: int) -> int:
    match deck.cards[card].kind:
        case "person":
            return options.person_points
        case "group":
            return options.group_points
        case "heroine":
            return options.heroine_points


def tally(
    options: Options, deck: Deck, pairs: Sequence[int], hand: Sequence[int], hidden: Sequence[int]
) -> Tally:
    """`hidden` is the Wanted and then the Catchers, or empty while they are face down."""
    laid = of_pairs(options, deck, tuple(pairs))
    catchers = sum([card in hidden[1:] for card in hand]) * options.catcher_points
    wanted = sum([card in hidden[:1] for card in hand]) * options.wanted_points
    return Tally(laid.pairs, laid.bonuses, catchers, wanted, laid.total + catchers + wanted)


@lru_cache(maxsize=1024)
def of_pairs(options: Options, deck: Deck, pairs: tuple[int, ...]) -> Tally:
    """All that counts until the end. Every view has it, and it seldom changes."""
    points = sum([pair_points(options, deck, card) for card in pairs])
    bonuses = _bonuses(options, deck, pairs)
    return Tally(points, bonuses, 0, 0, points + sum(bonuses.values()))


def _bonuses(options: Options, deck: Deck, pairs: Sequence[int]) -> dict[str, int]:
    earned = {
        key: points * pattern.times(pairs) for key, points, pattern in _offered(options, deck)
    }
    return {key: points for key, points in earned.items() if points}


@lru_cache(maxsize=64)
def _offered(options: Options, deck: Deck) -> list[tuple[str, int, Pattern]]:
    """A pair counts as one card in a pattern."""
    patterns = {
        "bonus_pair_points": options.bonus_pair != NO_CARD
        and str(Need("have", 1, Pick("name", (options.bonus_pair,)))),
        "every_pair_points": f"same_name:{options.sets // 2}:any",
        "same_attribute_points": f"same_attribute:0:any,have:{_MIRACLE_PAIRS}:any",
        "same_group_points": f"same_group:0:any,have:{_MIRACLE_PAIRS}:any",
    }
    bonuses = [(name, getattr(options, name), text) for name, text in patterns.items()]
    bonuses += [
        (OWN + each.name, each.points, each.pattern) for each in bonuses_in(options.bonuses)
    ]
    return [(key, points, deck.pattern(text)) for key, points, text in bonuses if points and text]
