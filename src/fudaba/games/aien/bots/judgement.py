"""What a play is worth to someone who counts cards, in percentage points of winning.

It is a weighted sum of terms. `scripts/fit_aien.py` fits the weights, for two players and for more.
"""

import json
from functools import cache
from pathlib import Path

from fudaba.engine import Action
from fudaba.engine.piles import unseen
from fudaba.games.aien.bots.counting import Count, Pictures, Seen
from fudaba.games.aien.bots.habits import NEW_HAND

Terms = dict[str, float]

_GOING_OUT = 1000
_PENALTIES = ("draw2", "draw4")


@cache
def _weights() -> dict[str, Terms]:
    return dict(json.loads(Path(__file__).with_name("weights.json").read_bytes()))


class Judgement:
    def __init__(self, seen: Seen, count: Count) -> None:
        self.seen, self.count, self.rules = seen, count, count.matching
        self.duel = sum(map(bool, seen.view.counts)) == 2

    def worth(self, action: Action) -> float:
        """Of a play, or of naming an attribute. What the standard game lacks is set by hand."""
        view, left = self.seen.view, len(self.seen.view.hand) - len(action.cards)
        if not left:
            return _GOING_OUT
        if action.cards and self.rules.likeness[action.cards[0]] in NEW_HAND:
            return 12 * (left - min(filter(None, view.counts))) - 10
        weights = _weights()["duel" if self.duel else "table"]
        fitted = sum([weights[name] * value for name, value in self.terms(action).items()])
        return fitted + 40 * max(len(action.cards) - 1, 0) / (left + 2)

    def terms(self, action: Action) -> Terms:
        rules, rest = self.rules, unseen(self.seen.view.hand, action.cards)
        tame = [card for card in rest if card not in rules.wild]
        if not action.cards:
            return self._leaving(rules.follows[action.choice], tame, len(rest), self.next_seat(1))
        card = action.cards[0]
        effect = rules.likeness[card]
        steps = {"skip": 2, "reverse": -1, "again": 0}.get(effect or "", 1)
        follower = self.seen.seat if effect in _PENALTIES else self.next_seat(steps)
        tops = rules.follows.values() if card in rules.wild else [rules.goes_on[card]]
        left_with = [self._leaving(top, tame, len(rest), follower) for top in tops]
        top = max(left_with, key=lambda terms: terms["suited"] + terms["stuck"] / 2)
        return top | self._hand(rest, tame) | self._effect(card, rest)

    def next_seat(self, steps: int) -> int:
        view, seat = self.seen.view, self.seen.seat
        order = [
            (seat + view.direction * step) % len(view.counts) for step in range(len(view.counts))
        ]
        playing = [other for other in order if view.counts[other]]
        return playing[steps % len(playing)]

    def _leaving(self, playable: Pictures, tame: list[int], left: int, follower: int) -> Terms:
        """A top card should suit this hand, and not the next player's."""
        own = sum([card in playable for card in tame])
        is_own_turn = follower == self.seen.seat
        stuck = 0.0 if is_own_turn else self.count.lacks(follower, playable)
        return {
            "suited": own / left,
            "suited_late": own / left / left,
            "any_suited": own > 0,
            "suited_at_once": (own > 0) * is_own_turn / left,
            "stuck": stuck,
            "stuck_late": stuck / self.seen.view.counts[follower],
        }

    def _hand(self, rest: list[int], tame: list[int]) -> Terms:
        """Cards that go on one another are shed in a run. Special ones alone cannot go out."""
        rules, copies = self.rules, self.count.unseen
        tops = frozenset().union(*[rules.goes_on[card] for card in set(tame)]) - rules.wild
        stranded = rules.special.issuperset(rest)
        return {
            "spread": sum([copies[card] for card in tops]) / (sum(copies) or 1),
            "stranded": stranded,
            "stranded_last": stranded and len(rest) == 1,
        }

    def _effect(self, card: int, rest: list[int]) -> Terms:
        """A wild card is for the end, and an attack for a player who is nearly out."""
        effect, victim = self.rules.likeness[card], self.next_seat(1)
        late, threat = 1 / len(rest), 1 / self.seen.view.counts[victim]
        terms: Terms = {"wild": 1, "wild_late": late} if card in self.rules.wild else {}
        if effect in _PENALTIES:
            answers = self.rules.answers[card]
            answered = 1 - self.count.lacks(victim, answers) if answers.isdisjoint(rest) else 0
            terms |= {"penalty": 1, "penalty_late": late, "penalty_threat": threat}
            terms |= {"answered": answered, "answered_late": answered * late}
        elif effect in ("skip", "again", "all_draw"):
            terms |= {"tempo": 1, "tempo_late": late, "tempo_threat": threat}
        elif effect == "reverse":
            away = threat - 1 / self.seen.view.counts[self.next_seat(-1)]
            terms |= {"reverse_late": late, "reverse_threat": away}
        return terms
