"""Games played on by habit, from deals that fit the count."""

from fudaba.engine import Action, Rng
from fudaba.engine.piles import take
from fudaba.games.aien.bots.counting import Count, Seen
from fudaba.games.aien.bots.habits import by_habit
from fudaba.games.aien.view import sample
from fudaba.kit.search import Deals

_LONGEST = 120
_PER_CARD = 0.7
"""An unfinished game is judged by cards: each one more takes the odds of winning down to this."""


class Playouts(Deals):
    def __init__(self, seen: Seen, count: Count, rng: Rng) -> None:
        self.seat, self.counts, self.rng = seen.seat, seen.view.counts, rng
        self.state = sample(seen, rng)
        self.others = [seat for seat in self.state.everyone if seat != seen.seat]
        self.pool = [card for card, copies in enumerate(count.unseen) for _ in range(copies)]
        narrowed = [
            (within, seat)
            for seat in self.others
            for within in count.hands[seat].elements()
            if len(within) < len(count.unseen)
        ]
        self.narrowed = sorted(narrowed, key=lambda each: len(each[0]))

    def deal(self) -> None:
        self.spent += 5 + len(self.pool) // 4 + len(self.narrowed)
        stock, hands = self.rng.shuffled(self.pool), self.state.hands
        for seat in self.others:
            hands[seat] = []
        for within, seat in self.narrowed:
            for place, card in enumerate(stock):
                if card in within:
                    hands[seat].append(stock.pop(place))
                    break
        for seat in self.others:
            hands[seat] += take(stock, self.counts[seat] - len(hands[seat]))
        if self.narrowed:
            # The search above left the cards that nobody can hold at the bottom.
            self.spent += len(self.pool) // 4
            self.rng.shuffle(stock)
        self.state.stock, self.state.rng = stock, Rng(self.rng.below(1 << 32))

    def chance(self, action: Action) -> float:
        state = self.state.clone()
        hands, effects, deck = state.hands, state.matching.likeness, state.deck
        gone = len(state.finished)
        state.apply(self.seat, action)
        self.spent += 20 + len(self.pool) // 50
        for _ in range(_LONGEST):
            if state.outcome or len(state.finished) > gone:
                break
            seat = state.wait.seats[0]
            legal = state.legal(seat)
            self.spent += 5
            if len(legal) > 1:
                self.spent += 2 * len(legal) + len(hands[seat]) * len(legal) // 8 + len(hands) // 2
                action = by_habit(legal, hands[seat], [len(h) for h in hands], effects, deck)
            else:
                action = legal[0]
            state.apply(seat, action)
        if len(state.finished) > gone:
            return float(state.finished[gone] == self.seat)
        fewest = min(len(hand) for hand in hands if hand)
        odds = [_PER_CARD ** (len(hand) - fewest) if hand else 0.0 for hand in hands]
        return odds[self.seat] / sum(odds)
