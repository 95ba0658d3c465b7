"""Counting cards: what is still unseen, and what each player has shown that they lack."""

from collections import Counter
from math import prod

from fudaba.engine import Observation
from fudaba.games.aien.matching import Matching, matching
from fudaba.games.aien.options import Options
from fudaba.games.aien.view import View

Seen = Observation[Options, View]
Pictures = frozenset[int]


class Count:
    def __init__(self, seen: Seen) -> None:
        setup, view = seen.setup, seen.view
        self.matching = matching(setup.options, setup.deck, view.effects)
        self.unseen = [setup.options.sets] * len(setup.deck.cards)
        for card in view.hand + view.discards:
            self.unseen[card] -= 1
        self.hands = _follow_hands(seen, self.matching)
        """For each seat, how many of its cards lie within each set of pictures."""

    def share(self, pictures: Pictures, within: Pictures) -> float:
        """The chance that an unseen card from `within` is one of `pictures`."""
        total = sum([self.unseen[card] for card in within])
        return sum([self.unseen[card] for card in pictures & within]) / total if total else 0.0

    def lacks(self, seat: int, pictures: Pictures) -> float:
        """The chance that the seat holds none of these."""
        hand = self.hands[seat].items()
        return prod([(1 - self.share(pictures, within)) ** cards for within, cards in hand])


def _follow_hands(seen: Seen, rules: Matching) -> list[Counter[Pictures]]:
    anything = frozenset(range(len(rules.effects)))
    hands = [Counter({anything: seen.setup.options.hand}) for _ in range(seen.setup.players)]
    own: list[int] = []
    playable: Pictures = frozenset()
    for event in seen.history:
        args = event.args
        match event.code:
            case "played":
                playable = rules.goes_on[args["card"]]
                for _ in range(args["count"]):
                    if args["seat"] == seen.seat:
                        own.remove(args["card"])
                    else:
                        _remove(hands[args["seat"]], args["card"])
            case "drew" if args["seat"] != seen.seat:
                seat = args["seat"]
                if args["why"] == "turn" and not seen.setup.options.free_draw:
                    # A lone special card cannot be played even if it matches.
                    lone = hands[seat].total() == 1
                    hands[seat] = _without(
                        hands[seat], playable - rules.special if lone else playable
                    )
                hands[seat][anything] += args["count"]
            case "took":
                own += args["cards"]
            case "shed":
                for card in args["cards"]:
                    if args["seat"] == seen.seat:
                        own.remove(card)
                    else:
                        _remove(hands[args["seat"]], card)
            case "handed" if seen.seat not in (args["seat"], args["target"]):
                giver = hands[args["seat"]]
                for _ in range(args["count"]):
                    giver[max(+giver, key=len)] -= 1
                hands[args["target"]][anything] += args["count"]
            case "gave":
                for card in args["cards"]:
                    own.remove(card)
                    hands[args["target"]][frozenset((card,))] += 1
            case "received":
                own += args["cards"]
                for card in args["cards"]:
                    _remove(hands[args["seat"]], card)
            case "saw":
                hands[args["target"]] = Counter([frozenset((card,)) for card in args["cards"]])
            case "dealt" | "new_hand":
                own = list(args["cards"])
            case "named":
                playable = rules.follows[args["attribute"]]
            case "turned_up":
                playable = rules.goes_on[args["card"]]
            case "swapped" | "rotated":
                hands[seen.seat] = Counter([frozenset((card,)) for card in own])
                if event.code == "swapped":
                    seats = [args["seat"], args["target"]]
                else:
                    seats = [seat for seat, hand in enumerate(hands) if hand.total()]
                    seats = seats[:: args["direction"]]
                passed = [hands[seat] for seat in seats]
                for index, seat in enumerate(seats):
                    hands[seat] = passed[index - 1]
    return hands


def _remove(hand: Counter[Pictures], card: int) -> None:
    """Take the card from the narrowest set that allows it."""
    within = min(+hand, key=lambda pictures: (card not in pictures, len(pictures)))
    hand[within] -= 1


def _without(hand: Counter[Pictures], lacking: Pictures) -> Counter[Pictures]:
    narrowed: Counter[Pictures] = Counter()
    for within, cards in hand.items():
        if cards:
            narrowed[within - lacking or within] += cards
    return narrowed
