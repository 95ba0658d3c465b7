"""Aien Kien as arrays."""

from fudaba.decks import ATTRIBUTES, EFFECTS
from fudaba.engine import Action, Observation, Setup
from fudaba.games.aien.matching import matching
from fudaba.games.aien.options import Options, fixed_effects
from fudaba.games.aien.rules import ACCEPT, CALL, CATCH, DRAW, KEEP
from fudaba.games.aien.view import View
from fudaba.kit.encoding import Encoding, Features, around, joined, one_hot, squashed


class Arrays(Encoding[Options, View]):
    waits: tuple[str, ...] = ("turn", "stack", "drawn", "attribute", "swap", "catch")

    def __init__(self, setup: Setup[Options]) -> None:
        # Other tables keep the arrays that they had before there were inventions.
        self._invents = not {None, *EFFECTS}.issuperset(fixed_effects(setup.options, setup.deck))
        self.waits += ("choose", "give") * self._invents
        super().__init__(setup)

    def actions(self) -> list[Action]:
        counts = range(1, (self.options.sets if self.options.multiples else 1) + 1)
        return [
            *(
                Action("play", (card,) * count, choice=call)
                for count in counts
                for call in ("", CALL)
                for card in self.pictures
            ),
            *(DRAW, ACCEPT, KEEP, CATCH),
            *(Action("name", choice=attribute) for attribute in ATTRIBUTES),
            *(Action("swap", target=step) for step in range(1, self.players)),
            *(Action("choose", target=step) for step in range(1, self.players) if self._invents),
            *(Action("give", (card,)) for card in self.pictures if self._invents),
        ]

    def features(self, seen: Observation[Options, View]) -> Features:
        view, sets = seen.view, self.options.sets
        rules = matching(self.options, seen.setup.deck, view.effects)
        # A card that changed hands between two looks was seen twice.
        peeked = self.cards([card for peek in view.peeks for card in peek.cards], sets)
        return {
            "hand": self.cards(view.hand, sets),
            "top": one_hot(view.discards[-1], self.pictures),
            "discards": self.cards(view.discards, sets),
            "named": one_hot(view.named, ATTRIBUTES),
            "drawn": one_hot(view.drawn, self.pictures),
            "effects": joined(one_hot(effect, EFFECTS) for effect in rules.likeness),
            "counts": [squashed(count, 5) for count in around(seen, view.counts)],
            "turn": self.seat(seen, view.turn),
            "missed_call": self.seat(seen, view.missed_call),
            "direction": [view.direction],
            "penalty": [squashed(view.penalty, 4)],
            "stock": [view.stock / (sets * len(self.pictures))],
            **({"peeked": [min(share, 1.0) for share in peeked]} if self._invents else {}),
        }
