"""What a play is worth to someone who counts cards.

Worth is roughly in percentage points of winning. The weights are rounded from a least-squares fit
to games played out by habit with the default deck, for two players and for four.
"""

from fudaba.engine import Action
from fudaba.engine.piles import unseen
from fudaba.games.aien.bots.counting import Count, Pictures, Seen
from fudaba.games.aien.bots.habits import NEW_HAND

_GOING_OUT = 1000
_PENALTIES = ("draw2", "draw4")


class Judgement:
    def __init__(self, seen: Seen, count: Count) -> None:
        self.seen, self.count, self.rules = seen, count, count.matching
        self.duel = sum(map(bool, seen.view.counts)) == 2

    def worth(self, action: Action) -> float:
        """Of a play, or of naming an attribute."""
        view, rules = self.seen.view, self.rules
        rest = unseen(view.hand, action.cards)
        if not rest:
            return _GOING_OUT
        tame = [card for card in rest if card not in rules.wild]
        if not action.cards:
            return self._leaving(rules.follows[action.choice], tame, len(rest), self.next_seat(1))
        card = action.cards[0]
        effect = rules.likeness[card]
        worth = 40 * (len(action.cards) - 1) / (len(rest) + 2)
        if effect in NEW_HAND:
            return 12 * (len(rest) - min(filter(None, view.counts))) - 10
        steps = {"skip": 2, "reverse": -1, "again": 0}.get(effect or "", 1)
        follower = self.seen.seat if effect in _PENALTIES else self.next_seat(steps)
        tops = rules.follows.values() if card in rules.wild else [rules.goes_on[card]]
        worth += max(self._leaving(top, tame, len(rest), follower) for top in tops)
        return worth + self._hand(rest, tame) + self._effect(card, rest)

    def next_seat(self, steps: int) -> int:
        view, seat = self.seen.view, self.seen.seat
        order = [
            (seat + view.direction * step) % len(view.counts) for step in range(len(view.counts))
        ]
        playing = [other for other in order if view.counts[other]]
        return playing[steps % len(playing)]

    def _leaving(self, playable: Pictures, tame: list[int], left: int, follower: int) -> float:
        """A top card should suit this hand, and not the next player's."""
        own = sum([card in playable for card in tame])
        worth = own / left * (32 / left - 5) + 6 * (self.duel and own > 0)
        if follower != self.seen.seat:
            stuck = self.count.lacks(follower, playable)
            worth += stuck * (7 + 20 * self.duel / self.seen.view.counts[follower])
        return worth

    def _hand(self, rest: list[int], tame: list[int]) -> float:
        """Cards that go on one another are shed in a run. Special ones alone cannot go out."""
        rules, copies = self.rules, self.count.unseen
        tops = frozenset().union(*[rules.goes_on[card] for card in set(tame)]) - rules.wild
        spread = sum([copies[card] for card in tops]) / (sum(copies) or 1)
        stranded = rules.special.issuperset(rest)
        return -15 * spread - 15 * stranded * (1 + (len(rest) == 1))

    def _effect(self, card: int, rest: list[int]) -> float:
        """A wild card is for the end, and an attack for a player who is nearly out."""
        effect, victim = self.rules.likeness[card], self.next_seat(1)
        threat = (30 if self.duel else 8) / self.seen.view.counts[victim]
        worth = -3 - 35 / len(rest) if card in self.rules.wild else 0.0
        if effect in _PENALTIES:
            answers = self.rules.answers[card]
            answered = 1 - self.count.lacks(victim, answers) if answers.isdisjoint(rest) else 0
            return worth + threat - answered * (29 if self.duel else 7)
        if effect in ("skip", "again", "all_draw"):
            return worth + 16 / len(rest) - 3 + threat / 3
        return worth
