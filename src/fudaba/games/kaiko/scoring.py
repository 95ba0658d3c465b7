"""What pairs, the Catchers and the Wanted are worth: rules 5 and 6, and variations ① and ②."""

from collections.abc import Sequence

from msgspec import Struct

from fudaba.decks import Deck
from fudaba.games.kaiko.options import Options

_MIRACLE_PAIRS = 3


class Tally(Struct, frozen=True):
    """One player's score, term by term."""

    pairs: int
    bonuses: dict[str, int]
    """By the option that grants it."""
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
    points = sum([pair_points(options, deck, card) for card in pairs])
    bonuses = _bonuses(options, deck, pairs)
    catchers = sum([card in hidden[1:] for card in hand]) * options.catcher_points
    wanted = sum([card in hidden[:1] for card in hand]) * options.wanted_points
    total = points + sum(bonuses.values()) + catchers + wanted
    return Tally(points, bonuses, catchers, wanted, total)


def _bonuses(options: Options, deck: Deck, pairs: Sequence[int]) -> dict[str, int]:
    times = {}
    if (named := options.card("bonus_pair", deck)) is not None:
        times["bonus_pair_points"] = pairs.count(named)
    if options.every_pair_points:
        complete = {card for card in pairs if pairs.count(card) == options.sets // 2}
        times["every_pair_points"] = len(complete)
    if len(pairs) >= _MIRACLE_PAIRS:
        if options.same_attribute_points:
            times["same_attribute_points"] = len({deck.cards[c].attribute for c in pairs}) == 1
        if options.same_group_points:
            groups = {deck.cards[card].group for card in pairs}
            times["same_group_points"] = len(groups) == 1 and "" not in groups
    return {name: count * getattr(options, name) for name, count in times.items() if count}
