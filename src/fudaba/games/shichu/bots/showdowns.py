"""The showdowns that an exchange could lead to, against the hands that the opponent may hold."""

from math import exp, sqrt
from typing import NamedTuple

from fudaba.engine import Action, Observation, Rng
from fudaba.engine.piles import unseen
from fudaba.games.shichu.bots.goals import goals_of
from fudaba.games.shichu.options import HAND, Options
from fudaba.games.shichu.scoring import Scorer
from fudaba.games.shichu.view import View
from fudaba.kit import search

Seen = Observation[Options, View]

_RIVALS = 600
FITTING = 100
"""How much likelier a hand is if its discards were those that chase the likeliest yaku."""


class Holding(NamedTuple):
    mask: int
    yaku: list[tuple[int, int]]
    """The value and the weakness cards of each, dearest first."""
    buta: int


class Showdowns(search.Deals):
    def __init__(self, seen: Seen, rng: Rng) -> None:
        self.seen, self.rng = seen, rng
        self.options = options = seen.setup.options
        view, deck, other = seen.view, seen.setup.deck, 1 - seen.seat
        self.goals = goals_of(deck, options.sets)
        # Caches compare an equal deck yaku by yaku, but the very same one at once.
        self.scorer = Scorer(options, self.goals.deck, view.bonus_card)
        self.totals = view.totals[seen.seat], view.totals[other]
        self.gone = view.discards[0] + view.discards[1]
        self.thrown = _last_exchange(seen)
        first = int(other != view.dealer)
        self.will_exchange = any(
            turn % 2 == first for turn in range(view.exchanged, 2 * options.exchanges)
        )
        self.kept = {action: self._kept(action) for action in seen.legal}
        self.holdings: dict[int, Holding] = {}
        self.plans: dict[tuple[int, ...], tuple[int, ...]] = {}
        self.rivals = self._rivals()
        self.theirs = Holding(0, [], 0)
        self.draws: list[int] = []
        usual = self.goals.points or [HAND]
        self.swing = usual[len(usual) // 4] * sqrt(options.games - view.game)

    def _kept(self, action: Action) -> tuple[list[int], int]:
        cards = unseen(self.seen.view.hand, action.cards)
        return cards, self.goals.mask(cards)

    def _rivals(self) -> list[tuple[list[int], int, list[int]]]:
        """What the opponent may keep, how many they will draw, and the stock that leaves."""
        view, other = self.seen.view, 1 - self.seen.seat
        hidden = view.counts[other] - len(view.shown[other])
        pool = unseen(
            self.goals.deck.sets(self.options.sets), view.hand, view.shown[other], self.gone
        )
        rivals = []
        for _ in range(_RIVALS):
            self.spent += 10
            hand, stock = view.shown[other] + self._draw(pool, hidden), pool[hidden:]
            weight = FITTING if self._fits_discards(hand) else 1
            if len(hand) > HAND:
                hand = unseen(hand, self._plan(hand))
            if self.will_exchange:
                thrown = self._plan(hand)
                rival = unseen(hand, thrown), len(thrown), stock
            else:
                # Few hands fit the discards, so what they drew is dealt anew each time.
                kept = HAND - len(self.thrown or ())
                rival = hand[:kept], HAND - kept, hand[kept:] + stock
            rivals += [rival] * weight
            if self.spent > search.THOUGHT:
                break
        return rivals

    def deal(self) -> None:
        self.spent += 8
        size = self.options.exchange_size
        kept, draws, stock = self.rng.choice(self.rivals)
        cards = self._draw(stock, size + draws)
        if len(cards) < size + draws:
            # The stock is refilled from the discards, or at worst the two draws overlap.
            cards = (cards + self.rng.shuffled(self.gone)) * 2
        self.draws = cards[:size]
        self.theirs = self.holding(kept + cards[size : size + draws])

    def _draw(self, pile: list[int], count: int) -> list[int]:
        """Shuffle only as far as is needed."""
        for place in range(min(count, len(pile))):
            other = place + self.rng.below(len(pile) - place)
            pile[place], pile[other] = pile[other], pile[place]
        return pile[:count]

    def _fits_discards(self, hand: list[int]) -> bool:
        """Whether they would have thrown what they did, had they kept this hand's first cards."""
        thrown = self.thrown
        return thrown is not None and self._plan([*hand[: HAND - len(thrown)], *thrown]) == thrown

    def _plan(self, hand: list[int]) -> tuple[int, ...]:
        key = tuple(sorted(hand))
        if key not in self.plans:
            self.spent += (
                15 + 4 * len(self.goals.all) + 8 * self.goals.patterns * self.goals.pictures
            )
            size = self.options.exchange_size
            if len(hand) > HAND:
                self.plans[key] = tuple(self.goals.rank(key, (), size)[1][: len(hand) - HAND])
            else:
                self.plans[key] = self.goals.chase(key, (), size)
        return self.plans[key]

    def chance(self, action: Action) -> float:
        self.spent += 3
        kept, mask = self.kept[action]
        drawn = self.draws[: HAND - len(kept)]
        mine = self.holdings.get(self.goals.mask(drawn, mask)) or self.holding(kept + drawn)
        return self.worth(self.lead(mine, self.theirs))

    def worth(self, lead: int) -> float:
        """The chance of winning with this lead: the game, or the match if scores carry over."""
        if self.options.carry_over and self.swing:
            return 1 / (1 + exp(max(min(-lead / self.swing, 30), -30)))
        return 1.0 if lead > 0 else 0.0 if lead < 0 else 0.5

    def holding(self, hand: list[int]) -> Holding:
        options, mask = self.options, self.goals.mask(hand)
        if mask in self.holdings:
            return self.holdings[mask]
        held = self.goals.held(mask)
        self.spent += 6 + len(self.goals.all) // 10 + len(held) + 8 * self.goals.patterns
        values = [goal.points for goal in held]
        if held and (options.extras != "none" or self.scorer.bonus_card in hand):
            self.spent += len(self.goals.all) + (8 + self.goals.pictures // 6) * len(held)
            values = [self.scorer.claim(hand, (), goal.yaku).value for goal in held]
        weaknesses = [goal.weakness if options.weakness else 0 for goal in held]
        buta = sum([self.scorer.deck.cards[card].number for card in hand])
        if options.bonus == "add" and self.scorer.bonus_card in hand:
            buta += options.bonus_points
        yaku = sorted(zip(values, weaknesses, strict=True), reverse=True)
        self.holdings[mask] = Holding(mask | self.goals.threats(hand), yaku, buta)
        return self.holdings[mask]

    def lead(self, mine: Holding, theirs: Holding) -> int:
        """The lead in totals if each declares their best safe yaku, else their cheapest.

        `Scorer` says the same, with every term, but too slowly to search with.
        """
        options, halves = self.options, 2 if self.options.half_steal else 1
        value, robbed = self._declare(mine, theirs)
        their_value, steals = self._declare(theirs, mine)
        lead = self.totals[0] - self.totals[1]
        if value is not None:
            lead += value - 2 * robbed * (value // halves)
        elif not steals or options.buta_keeps_sum:
            lead += mine.buta
        if their_value is not None:
            lead -= their_value - 2 * steals * (their_value // halves)
        elif not robbed or options.buta_keeps_sum:
            lead -= theirs.buta
        if options.steal_total:
            lead += 2 * (steals * (self.totals[1] // halves) - robbed * (self.totals[0] // halves))
        return lead

    def _declare(self, own: Holding, other: Holding) -> tuple[int | None, bool]:
        """The value declared, which is None for a ブタ, and whether it is stolen."""
        if not own.yaku:
            return None, False
        for value, weakness in own.yaku:
            if not weakness & other.mask:
                return value, False
        self.spent += len(own.yaku) // 16
        return (None, False) if self.options.silence_escapes else (own.yaku[-1][0], True)


def scorer_of(seen: Seen) -> Scorer:
    return Scorer(seen.setup.options, seen.setup.deck, seen.view.bonus_card, seen.view.totals)


def _last_exchange(seen: Seen) -> tuple[int, ...] | None:
    """What the opponent threw in their latest exchange of this game."""
    for event in reversed(seen.history):
        if event.code == "game":
            break
        if event.code == "exchanged" and event.args["seat"] != seen.seat:
            return tuple(sorted(event.args["cards"]))
    return None
