"""What each exchange may lead to: by the solution where there is one, and otherwise by search."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from fudaba.engine import Action, Rng
from fudaba.engine.piles import unseen
from fudaba.games.shichu.bots.showdowns import FITTING, Holding, Seen, Showdowns
from fudaba.games.shichu.options import HAND
from fudaba.games.shichu.prospects import Appraisal, Prospect
from fudaba.games.shichu.solution import find, position_of
from fudaba.kit import search

_EFFORT = 3.5
"""In moves' worth of a bot's thought."""
_FEWEST_DEALS = 20
_MOST_AHEAD = 2
"""How many further exchanges each side is played through."""
_GUESSES = 1500


def appraise(seen: Seen, rng: Rng) -> Appraisal:
    """For a seat that is to exchange, or to keep five."""
    if solution := find(seen.setup):
        return solution.appraise(*position_of(seen))
    return Playouts(seen, rng).appraisal()


class Playouts(Showdowns):
    """Every choice on the same deals, with the exchanges that are still to come played quickly."""

    def __init__(self, seen: Seen, rng: Rng) -> None:
        super().__init__(seen, rng)
        view = seen.view
        turns = range(view.exchanged + (seen.wait.name == "exchange"), 2 * self.options.exchanges)
        own = sum((view.dealer + turn) % 2 == seen.seat for turn in turns)
        skipped = max(max(own, len(turns) - own) - _MOST_AHEAD, 0)
        self.own_ahead = max(own - skipped, 0)
        # A rival has had the first of theirs already.
        self.their_ahead = max(len(turns) - own - skipped - 1, 0)
        self.spares: dict[int, list[int]] = {}

    def appraisal(self) -> Appraisal:
        holds, holds_yaku = self._read_opponent()
        ends: dict[Action, list[tuple[Holding, Holding]]] = {each: [] for each in self.kept}
        end, dealt = self.spent + _EFFORT * search.THOUGHT, 0
        while self.spent < end or dealt < _FEWEST_DEALS:
            dealt += 1
            theirs, draws = self._deal_out()
            for action, (kept, _) in self.kept.items():
                self.spent += 5
                mine = self._play_on(kept, draws + list(action.cards), self.own_ahead)
                ends[action].append((self.holding(mine), theirs))
        wins = {each: [self.worth(self.lead(*pair)) for pair in ends[each]] for each in ends}
        ranked = sorted(ends, key=lambda action: -sum(wins[action]))
        prospects = [
            self._prospect(each, ends[each], wins[each], wins[ranked[0]]) for each in ranked
        ]
        return Appraisal(False, prospects, holds, holds_yaku)

    def _deal_out(self) -> tuple[Holding, list[int]]:
        """The opponent's last hand, and the cards that we would draw, in order."""
        self.spent += 15
        size = self.options.exchange_size
        kept, draws, stock = self.rng.choice(self.rivals)
        first = size if self.seen.wait.name == "exchange" else 0
        wanted = first + draws + size * (self.own_ahead + self.their_ahead)
        pile = self._draw(stock, wanted)
        if len(pile) < wanted:
            # The stock is refilled from the discards.
            everything = self.goals.deck.sets(self.options.sets)
            pile += self.rng.shuffled(unseen(everything, self.seen.view.hand, kept, pile))
        first = min(first, len(pile) - draws)
        own, rest = pile[:first], pile[first:]
        theirs = self._play_on(kept, rest, self.their_ahead)
        return self.holding(theirs), own + rest

    def _play_on(self, kept: list[int], pile: list[int], exchanges: int) -> list[int]:
        """Fill the hand from the front of `pile`, and exchange. Discards go to its back."""
        hand, spare = kept, []
        for turn in range(exchanges + 1):
            if turn:
                self.spent += 6
                spare = self._spare(hand)
                hand = unseen(hand, spare)
                pile += spare
            count = HAND - len(hand)
            hand = hand + pile[:count]
            del pile[:count]
        return hand

    def _spare(self, hand: list[int]) -> list[int]:
        """What the nearest yaku does not need. `Goals.chase` is wiser, and ten times as slow."""
        mask = self.goals.mask(hand)
        if mask not in self.spares:
            self.spent += 6 + len(self.goals.all) // 2 + 10 * self.goals.patterns
            goal = min(
                self.goals.all,
                key=lambda g: (self.goals.away(g, mask), -g.points),
                default=None,
            )
            needed = self.goals.part(goal, mask) if goal else 0
            lowest_first = sorted(hand, key=lambda card: self.goals.deck.cards[card].number)
            spare = [card for card, bit in self.goals.bits(lowest_first) if not bit & needed]
            self.spares[mask] = spare[: self.options.exchange_size]
        return self.spares[mask]

    def _prospect(
        self,
        action: Action,
        ends: Sequence[tuple[Holding, Holding]],
        wins: Sequence[float],
        best: Sequence[float],
    ) -> Prospect:
        count = len(ends)
        gaps = [top - own for top, own in zip(best, wins, strict=True)]
        variance = sum([gap * gap for gap in gaps]) / count - (sum(gaps) / count) ** 2
        made = Counter(mine.mask for mine, _ in ends if mine.yaku)
        return Prospect(
            cards=action.cards,
            win=sum(wins) / count,
            yaku=made.total() / count,
            robbed=sum([self._declare(own, other)[1] for own, other in ends if own.yaku]) / count,
            steals=sum([self._declare(other, own)[1] for own, other in ends if other.yaku]) / count,
            makes=self._yaku_among(made, count),
            error=sqrt(max(variance, 0) / count),
        )

    def _yaku_among(self, hands: Counter[int], count: int) -> tuple[tuple[int, float], ...]:
        found: Counter[int] = Counter()
        for mask, times in hands.items():
            for goal in self.goals.held(mask):
                found[goal.yaku] += times
        return tuple((yaku, times / count) for yaku, times in found.most_common())

    def _read_opponent(self) -> tuple[list[float], tuple[tuple[int, float], ...]]:
        """What they hold now. Until they have exchanged, only their face-up cards say anything."""
        view, other = self.seen.view, 1 - self.seen.seat
        shown, pictures = view.shown[other], range(self.goals.pictures)
        pool = unseen(self.goals.deck.sets(self.options.sets), view.hand, shown, self.gone)
        hands: Counter[int] = Counter()
        if self.will_exchange or view.counts[other] > HAND:
            for _ in range(_GUESSES // (1 + len(self.goals.all) // 25)):
                hand = shown + self._draw(pool, view.counts[other] - len(shown))
                hands[self.goals.mask(hand)] += FITTING if self._fits_discards(hand) else 1
                if self.spent > 2 * search.THOUGHT:
                    break
        else:
            for _ in range(_GUESSES):
                kept, draws, stock = self.rng.choice(self.rivals)
                hands[self.goals.mask(kept + self._draw(stock, draws))] += 1
        count = hands.total()
        holds = [sum([n for mask, n in hands.items() if mask >> card & 1]) for card in pictures]
        return [times / count for times in holds], self._yaku_among(hands, count)
