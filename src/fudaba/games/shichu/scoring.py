"""The showdown: rules 4 to 7, and the variations that change the arithmetic."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from fudaba.decks import Deck
from fudaba.engine.piles import unseen
from fudaba.games.shichu.options import TIMES, Options

Hand = Sequence[int]


class Claim(Struct, frozen=True):
    """What one player's declaration comes to. A ブタ has no `yaku`."""

    yaku: int | None
    forced: bool = False
    """Rule 6 declared it for them."""
    added: int = 0
    multiplier: int = 1
    value: int = 0
    robbed_by: int | None = None
    """The weakness card in the opponent's hand, or the first of those that steal it together."""
    lost: int = 0


class Side(Struct, frozen=True):
    """One player's half of a showdown, with each term of the score."""

    hand: list[int]
    declared: int | None
    claim: Claim
    kept: int
    stolen: int
    number_sum: int
    bonus: int
    """The bonus card's points on a ブタ's sum."""
    score: int
    total_stolen: int
    total: int


class Showdown(Struct, frozen=True):
    sides: tuple[Side, Side]
    winner: int | None


def held_yaku(deck: Deck, hand: Hand) -> tuple[int, ...]:
    return _held_yaku(deck, tuple(sorted(hand)))


@lru_cache(maxsize=8192)
def _held_yaku(deck: Deck, hand: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([index for index, yaku in enumerate(deck.yaku) if yaku.held_by(hand, deck)])


class Scorer(Struct, frozen=True):
    options: Options
    deck: Deck
    bonus_card: int | None = None
    totals: tuple[int, int] = (0, 0)
    """From before this game."""

    def claim(self, hand: Hand, against: Hand, declared: int | None) -> Claim:
        held = held_yaku(self.deck, hand)
        if declared is not None and declared in held:
            return self._worth(declared, hand, against)
        if held and not self.options.silence_escapes:
            claims = [self._worth(yaku, hand, against, forced=True) for yaku in held]
            if all(claim.robbed_by is not None for claim in claims):
                return min(claims, key=lambda claim: claim.value)
        return Claim(None)

    def _worth(self, index: int, hand: Hand, against: Hand, forced: bool = False) -> Claim:
        """A yaku's value in its holder's hand: add, then multiply."""
        options, yaku = self.options, self.deck.yaku[index]
        extras = 0
        if options.extras != "none":
            extras = max(len(set(yaku.one_of).intersection(unseen(list(hand), yaku.all_of))) - 1, 0)
        added, multiplier = self._bonus_points(hand), 1
        if options.extras == "add":
            added += extras * options.extra_points
        if extras:
            multiplier *= TIMES.get(options.extras, 1)
        if self.bonus_card in hand:
            multiplier *= TIMES.get(options.bonus, 1)
        value = (yaku.points + added) * multiplier
        if options.weakness and (thieves := yaku.thieves_in(against, self.deck)):
            return Claim(index, forced, added, multiplier, value, thieves[0], self._share(value))
        return Claim(index, forced, added, multiplier, value)

    def _bonus_points(self, hand: Hand) -> int:
        holds = self.options.bonus == "add" and self.bonus_card in hand
        return self.options.bonus_points if holds else 0

    def _share(self, points: int) -> int:
        return points // 2 if self.options.half_steal else points

    def showdown(self, hands: Sequence[Hand], declared: Sequence[int | None]) -> Showdown:
        claims = [self.claim(hands[seat], hands[1 - seat], declared[seat]) for seat in (0, 1)]
        totals_lost = [
            self._share(total) if self.options.steal_total and claim.robbed_by is not None else 0
            for total, claim in zip(self.totals, claims, strict=True)
        ]
        sides, merits = [], []
        for seat, (hand, own, other) in enumerate(zip(hands, claims, claims[::-1], strict=True)):
            steals = other.robbed_by is not None
            sums = own.yaku is None and (not steals or self.options.buta_keeps_sum)
            number_sum = self._number_sum(hand) if sums else 0
            bonus = self._bonus_points(hand) if sums else 0
            kept = own.value - own.lost
            score = kept + other.lost + number_sum + bonus
            taken = totals_lost[1 - seat]
            total = self.totals[seat] - totals_lost[seat] + taken + score
            terms = (kept, other.lost, number_sum, bonus, score, taken, total)
            sides.append(Side(sorted(hand), declared[seat], own, *terms))
            robbed_by_buta = own.robbed_by is not None and other.yaku is None
            merits.append((score, robbed_by_buta and self.options.half_steal))
        winner = None if merits[0] == merits[1] else int(merits[1] > merits[0])
        return Showdown((sides[0], sides[1]), winner)

    def best_declaration(self, hands: Sequence[Hand], seat: int) -> int | None:
        """The one with the best margin, against an opponent who declares soundly too."""
        if not (held := held_yaku(self.deck, hands[seat])):
            return None
        hand, against = hands[seat], hands[1 - seat]
        if safe := self._best_safe(hand, against):
            # Any other choice wins by a ブタ's points at most: one's own, or those that a steal
            # would cost the opponent.
            butas = [self._number_sum(each) + self._bonus_points(each) for each in hands]
            if safe.value > max(butas) + 1:
                return safe.yaku
        elif len(held) == 1 and not self.options.silence_escapes:
            return held[0]  # Silence would have it declared anyway.
        declared = [self._sound(against, hand)] * 2

        def margin(yaku: int | None) -> tuple[int, bool, int]:
            declared[seat] = yaku
            result = self.showdown(hands, declared)
            own, other = result.sides[seat], result.sides[1 - seat]
            return own.total - other.total, result.winner == seat, own.score

        return max([*held, None], key=margin)

    def _sound(self, hand: Hand, against: Hand) -> int | None:
        """The best safe yaku, else the cheapest, or silence where that escapes a steal."""
        return (self._best_safe(hand, against) or self.claim(hand, against, None)).yaku

    def _best_safe(self, hand: Hand, against: Hand) -> Claim | None:
        claims = [self._worth(yaku, hand, against) for yaku in held_yaku(self.deck, hand)]
        safe = [claim for claim in claims if claim.robbed_by is None]
        return max(safe, key=lambda claim: claim.value, default=None)

    def _number_sum(self, hand: Hand) -> int:
        return sum([self.deck.cards[card].number for card in hand])

    def best_showdown(self, hands: Sequence[Hand]) -> Showdown:
        return self.showdown(hands, [self.best_declaration(hands, seat) for seat in (0, 1)])
