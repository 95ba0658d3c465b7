"""The rules of Kaikō Sōgū."""

from dataclasses import dataclass, field

from fudaba.decks.model import MAX_PICTURES
from fudaba.engine import Action, Outcome, State, ranks_by
from fudaba.engine.piles import take
from fudaba.games.kaiko.options import Options
from fudaba.games.kaiko.scoring import Tally, of_pairs, pair_points, tally
from fudaba.problems import Illegal

_BLIND_SECONDS = 0.7
PASSES = [Action("pass", (card,)) for card in range(MAX_PICTURES)]


@dataclass(slots=True, eq=False)
class KaikoSogu(State[Options]):
    dealer: int = 0
    hidden: list[int] = field(default_factory=list)
    """The Wanted, then the Catchers."""
    pairs: list[list[int]] = field(default_factory=list)
    """By seat, one entry a pair."""
    chosen: list[int | None] = field(default_factory=list)
    direction: int = 1
    """1 is to the left, the next seat."""
    rounds: int = 0
    pairless: int = 0

    def start(self) -> None:
        self.dealer = self.janken()
        self.direction = 1 if self.options.direction == "left" else -1
        self.pairs = [[] for _ in self.everyone]
        self.chosen = [None] * self.players

        # 1. The Wanted and the Catchers come from one set.
        one_set = self.rng.shuffled(self.deck.sets(1))
        self.hidden = take(one_set, 1 + self.options.sets)
        self.announce("hidden", count=self.options.sets)

        # 2. The rest is dealt. Cards left over go one each to janken losers.
        rest = self.rng.shuffled(one_set + self.deck.sets(self.options.sets - 1))
        each = len(rest) // self.players
        self.hands = [take(rest, each) for _ in self.everyone]
        if losers := sorted(self.rng.shuffled(self.everyone)[: len(rest)]):
            self.announce("left_over", seats=losers)
        for seat in losers:
            self.hands[seat].append(rest.pop())
        for seat, hand in enumerate(self.hands):
            self.tell(seat, "dealt", cards=sorted(hand))

        self._lay_pairs(list(self.everyone))
        self._next_round()

    # 3. Everyone lays out each pair. 5. A player whose hand is paired away is finished.

    def _lay_pairs(self, seats: list[int]) -> None:
        laid = []
        for seat in seats:
            hand = self.hands[seat]
            if len(set(hand)) == len(hand):
                continue
            pictures = sorted(set(hand))
            found = [card for card in pictures for _ in range(hand.count(card) // 2)]
            self.hands[seat] = [card for card in pictures if hand.count(card) % 2]
            self.pairs[seat] += found
            laid += found
            points = sum([pair_points(self.options, self.deck, card) for card in found])
            self.announce("paired", seat=seat, cards=found, points=points)
            if not self.hands[seat]:
                self.announce("finished", seat=seat)
        if laid:
            self.pairless = 0
            if self.options.card("reverse_on_pair", self.deck) in laid:
                self.direction = -self.direction
                self.announce("reversed", direction=self.direction)

    # 4. All pass one chosen card at the same time.

    @property
    def playing(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if hand]

    @property
    def rounds_until_blind(self) -> int:
        return max(
            2 * (self.players - self.hands.count([])) + self.options.patience - self.pairless, 0
        )

    def _next_round(self) -> None:
        sizes = list(map(len, self.hands))
        if sum(sizes) == len(self.hidden):
            self._turn_hidden("stop")
        elif max(sizes) == 1:
            self._turn_hidden("one_each")
        elif self.rounds_until_blind:
            self.wait_for("pass", "sealed", tuple(self.playing), self.options.pass_seconds)
        else:
            if self.wait.name != "blind":
                self.announce("going_blind")
            self.wait_for("blind", "pause", (), _BLIND_SECONDS)

    def legal(self, seat: int) -> list[Action]:
        if seat not in self.wait.seats:
            return []
        return [PASSES[card] for card in sorted(self.hands[seat])]

    def apply(self, seat: int, action: Action) -> None:
        self.chosen[seat] = action.cards[0]
        self.answered(seat)

    def timeout(self) -> None:
        """Pass. Whoever has not chosen, as in a blind round, passes at random."""
        seats = self.playing
        cards = []
        for seat in seats:
            card = self.chosen[seat]
            if card is None:
                card = self.rng.choice(sorted(self.hands[seat]))
            self.hands[seat].remove(card)
            cards.append(card)
        self.chosen = [None] * self.players
        self.rounds += 1
        self.pairless += 1
        blind = self.wait.name == "blind"
        self.announce("passed", round=self.rounds, direction=self.direction, blind=blind)
        for index, seat in enumerate(seats):
            giver = (index - self.direction) % len(seats)
            receiver = seats[(index + self.direction) % len(seats)]
            self.hands[seat].append(cards[giver])
            self.tell(seat, "sent", card=cards[index], target=receiver)
            self.tell(seat, "received", card=cards[giver], seat=seats[giver])
        self._lay_pairs(seats)
        self._next_round()

    # 6. The Catchers are turned first, then the Wanted. The highest total wins.

    def _turn_hidden(self, reason: str) -> None:
        wanted, *catchers = self.hidden
        tallies = self.tallies(self.hidden)
        self.announce("catchers", cards=catchers)
        for seat, hand in enumerate(self.hands):
            if held := sorted(card for card in hand if card in catchers):
                self.announce("caught", seat=seat, cards=held, points=tallies[seat].catchers)
        self.announce("wanted", card=wanted)
        for seat, hand in enumerate(self.hands):
            if wanted in hand:
                self.announce("found", seat=seat, points=tallies[seat].wanted)
        next_rules = {}
        if wanted == self.options.card("reverse_on_wanted", self.deck):
            next_rules["direction"] = "right" if self.options.direction == "left" else "left"
            self.announce("next_reversed")
        totals = tuple([each.total for each in tallies])
        self.finish(Outcome(ranks_by(totals), totals, reason, next_rules))

    def tallies(self, hidden: list[int]) -> list[Tally]:
        if not hidden:
            return [of_pairs(self.options, self.deck, tuple(pairs)) for pairs in self.pairs]
        return [
            tally(self.options, self.deck, pairs, hand, hidden)
            for pairs, hand in zip(self.pairs, self.hands, strict=True)
        ]

    def why_not(self, seat: int, action: Action) -> Illegal | None:
        if action.verb != "pass":
            return None
        if not self.hands[seat]:
            return Illegal("kaiko-finished")
        if self.wait.name == "blind":
            return Illegal("kaiko-blind")
        if seat not in self.wait.seats:
            return Illegal("kaiko-already-chosen")
        return Illegal("engine-not-in-hand") if len(action.cards) == 1 else None

    def all_cards(self) -> list[int]:
        piles = [self.hidden, *self.hands, *self.pairs, *self.pairs]
        return [card for pile in piles for card in pile]
