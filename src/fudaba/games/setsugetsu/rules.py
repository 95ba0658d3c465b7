"""The rules of Setsugetsu Fūka. A player's pile is their entry in `hands`."""

from dataclasses import dataclass, field
from math import ceil
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from fudaba.decks.model import MAX_PICTURES
from fudaba.engine import READY, Action, Outcome, State, ranks_by
from fudaba.engine.piles import take
from fudaba.games.setsugetsu.options import LOSING_PILE, Options
from fudaba.games.setsugetsu.strength import read_flip
from fudaba.problems import Illegal

PHRASE = Action("phrase")
CHOICES = 4
_CALLS = [Action("call", (card,)) for card in range(MAX_PICTURES)]

Verdict = Literal["first", "late", "too_close", "wrong", "foul", "phrase", "idle_phrase"]


class Press(Struct, frozen=True):
    """A press and what it came to. It leaves out the card named, which must be remembered."""

    seat: int
    ms: int
    verdict: Verdict


class Settled(Struct, frozen=True):
    """How a flip ended."""

    flipped: tuple[int, ...]
    kind: Literal["win", "tie", "restoration"]
    strongest: tuple[int, ...]
    winner: int | None
    won: int
    presses: tuple[Press, ...]
    """Fastest first."""
    paid: tuple[int, ...]
    """By seat: the cards lost for a foul, or for missing the phrase."""
    received: tuple[int, ...]
    """By seat: the cards gained from others' fouls."""


@dataclass(slots=True, eq=False)
class SetsugetsuFuka(State[Options]):
    dealer: int = 0
    turned: list[int] = field(default_factory=list)
    choices: list[list[int]] = field(default_factory=list)
    """The cards that each seat picks its call from. Only their order changes between flips."""
    flipped: list[int] = field(default_factory=list)
    pressed: list[Action | None] = field(default_factory=list)
    pot: list[int] = field(default_factory=list)
    flips: int = 0
    restored: bool = False
    restored_for: int = 0
    """Flips until a limited Restoration ends."""
    last: Settled | None = None

    # 1. Each turns up a card. Your call card is the one that your right neighbour turned.

    def start(self) -> None:
        self.dealer = self.janken()
        face_down = self.rng.shuffled(self.deck.sets(ceil(self.players / len(self.deck.cards))))
        self.turned = take(face_down, self.players)
        for seat, card in enumerate(self.turned):
            target = (seat + 1) % self.players
            self.announce("turned", fleeting=True, seat=seat, target=target, card=card)
        self.choices = [self.choices_around(self.call_card(seat)) for seat in self.everyone]
        self.pressed = [None] * self.players
        self._deal()
        self.wait_for("learn", "pause", self.everyone, self.options.learn_seconds)

    def call_card(self, seat: int) -> int:
        return self.turned[seat - 1]

    def choices_around(self, call_card: int) -> list[int]:
        decoys = self.rng.shuffled([card for card in self.deck.sets(1) if card != call_card])
        return self.rng.shuffled([call_card, *decoys[: CHOICES - 1]])

    # 2. All cards are dealt into face-down piles, and all turn their top card together.

    def _deal(self) -> None:
        self.pot = self.rng.shuffled(self.deck.sets(self.options.sets))
        each = len(self.pot) // self.players
        self.hands = [take(self.pot, each) for _ in self.everyone]

    def _rest(self, beats: int = 1) -> None:
        self.wait_for("rest", "pause", (), beats * self.options.rest_ms / 1000)

    def _flip(self) -> None:
        self.flips += 1
        self.flipped = list(map(list.pop, self.hands))
        for choices in self.choices:
            self.rng.shuffle(choices)
        self.announce("flipped", flip=self.flips, cards=self.flipped[:])
        self.wait_for("flip", "race", self.everyone, self.options.flip_ms / 1000, strict=True)

    def legal(self, seat: int) -> list[Action]:
        if seat not in self.wait.seats:
            return []
        if self.wait.name == "learn":
            return [READY]
        calls = [_CALLS[card] for card in self.choices[seat]]
        return [*calls, PHRASE] if self.options.phrase_cards else calls

    def apply(self, seat: int, action: Action) -> None:
        if action.verb != "ready":
            self.pressed[seat] = action
        self.answered(seat)

    def timeout(self) -> None:
        match self.wait.name:
            case "learn":
                self._rest()
            case "rest":
                self._flip()
            case "flip":
                self._settle()

    def interrupt(self) -> None:
        if self.wait.name == "flip":
            for pile, card in zip(self.hands, self.flipped, strict=True):
                pile.insert(0, card)
            self.flipped, self.pressed = [], [None] * self.players
            self.flips -= 1
            self.announce("flip_again")
            self._rest(beats=2)

    # 3–4. The strongest card takes the table. On a tie, the first to name their call card does.

    def _settle(self) -> None:
        restoration, best = self.reading()
        presses = self._judge_presses(best, restoration) if any(self.pressed) else ()
        winner = best[0] if len(best) == 1 else None
        for press in presses:
            winner = press.seat if press.verdict == "first" else winner
        kind: Literal["win", "tie", "restoration"]
        kind = "restoration" if restoration else "win" if len(best) == 1 else "tie"
        self.pot += self.flipped
        won = 0 if winner is None else len(self.pot)
        flipped = tuple(self.flipped)
        self.flipped, self.pressed = [], [None] * self.players

        if kind == "tie":
            self.announce("tie", seats=list(best))
        for press in presses:
            self.announce("pressed", seat=press.seat, ms=press.ms, verdict=press.verdict)
        if restoration:
            self._restore()
        if winner is None:
            self.announce("carried", count=len(self.pot))
        else:
            self.announce("won", seat=winner, count=won)
            self._put_under(winner, self.pot)
            self.pot = []
        foulers = [press.seat for press in presses if press.verdict == "foul"] if presses else []
        paid = received = (0,) * self.players
        defaulted: list[int] = []
        if foulers or restoration:
            paid, received, defaulted = self._pay(foulers, presses if restoration else None)
        if self.restored_for and not restoration:
            self._count_down_restoration()
        self.last = Settled(flipped, kind, best, winner, won, presses, paid, received)
        self._check_for_loser(defaulted, beats=2 if presses or restoration else 1)

    def _pay(
        self, foulers: list[int], on_restoration: tuple[Press, ...] | None
    ) -> tuple[tuple[int, ...], tuple[int, ...], list[int]]:
        """What each seat paid and received, and who could not pay."""
        held = [len(pile) for pile in self.hands]
        received, defaulted = self._pay_fouls(foulers)
        if on_restoration is not None:
            self._pay_for_silence(
                [each.seat for each in on_restoration if each.verdict == "phrase"]
            )
        paid = [held[seat] + received[seat] - len(pile) for seat, pile in enumerate(self.hands)]
        return tuple(paid), received, defaulted

    def reading(self) -> tuple[bool, tuple[int, ...]]:
        return read_flip(self.options, self.deck, tuple(self.flipped), self.restored)

    def _right_calls(self, contenders: tuple[int, ...]) -> list[int]:
        """The times of the tied players who named their call card, fastest first."""
        times = []
        for seat in contenders if len(contenders) > 1 else ():
            if (action := self.pressed[seat]) and action.cards == (self.call_card(seat),):
                times.append(action.ms)
        return sorted(times)

    def _judge_presses(self, contenders: tuple[int, ...], restoration: bool) -> tuple[Press, ...]:
        times = self._right_calls(contenders)
        near_first = [ms for ms in times if ms - times[0] <= self.options.too_close_ms]
        presses = []
        for seat, action in enumerate(self.pressed):
            verdict: Verdict
            if action is None:
                continue
            if action.verb == "phrase":
                verdict = "phrase" if restoration else "idle_phrase"
            elif len(contenders) < 2 or seat not in contenders:
                verdict = "foul"
            elif action.cards != (self.call_card(seat),):
                verdict = "wrong"
            elif action.ms not in near_first:
                verdict = "late"
            else:
                verdict = "first" if len(near_first) == 1 else "too_close"
            presses.append(Press(seat, action.ms, verdict))
        return tuple(sorted(presses, key=attrgetter("ms")))

    def race_claimed_at(self) -> int | None:
        times = self._right_calls(self.reading()[1]) if self.wait.name == "flip" else []
        return times[0] + self.options.too_close_ms if times else None

    # 5. Calling when there is no tie is a foul.

    def _pay_fouls(self, foulers: list[int]) -> tuple[tuple[int, ...], list[int]]:
        """Pay all fouls together, a card at a time clockwise.

        Returns how many cards each seat received, and who could not pay.
        """
        options = self.options
        each = options.foul_cards if self.players == 2 else options.foul_cards_each
        received: list[list[int]] = [[] for _ in self.everyone]
        defaulted = []
        for seat in sorted(foulers):
            owed = [(seat + step) % self.players for step in range(1, self.players)] * each
            paid = take(self.hands[seat], len(owed))
            for payee, card in zip(owed, reversed(paid), strict=False):
                received[payee].append(card)
            self.announce("foul", seat=seat, count=len(paid))
            if len(paid) < len(owed):
                defaulted.append(seat)
        for seat, cards in enumerate(received):
            self._put_under(seat, cards)
        return tuple([len(cards) for cards in received]), defaulted

    # 6. A Restoration reverses all strength until it happens again.

    def _restore(self) -> None:
        self.restored = not self.restored
        self.restored_for = self.options.restoration_flips if self.restored else 0
        self.announce("restoration", restored=self.restored)

    def _count_down_restoration(self) -> None:
        self.restored_for -= 1
        if not self.restored_for:
            self.restored = False
            self.announce("restoration_ended")

    def _pay_for_silence(self, spoke: list[int]) -> None:
        for seat, pile in enumerate(self.hands):
            if self.options.phrase_cards and seat not in spoke:
                paid = take(pile, self.options.phrase_cards)
                self.pot += paid
                self.announce("missed_phrase", seat=seat, count=len(paid))

    # 7. Won cards join your pile. Whoever has 5 cards or fewer loses.

    def _put_under(self, seat: int, cards: list[int]) -> None:
        self.rng.shuffle(cards)
        self.hands[seat][:0] = cards

    def _check_for_loser(self, defaulted: list[int], beats: int) -> None:
        sizes = tuple(map(len, self.hands))
        if defaulted:
            reason = "could_not_pay"
        elif min(sizes) <= LOSING_PILE:
            reason = "pile"
        elif self.flips >= self.options.flip_limit:
            reason = "flip_limit"
        else:
            self._rest(beats)
            return
        merits = [-1 if seat in defaulted else size for seat, size in enumerate(sizes)]
        self.finish(Outcome(ranks_by(merits), sizes, reason))

    def why_not(self, seat: int, action: Action) -> Illegal | None:
        if action.verb not in ("call", "phrase"):
            return None
        if self.wait.name != "flip":
            return Illegal("setsugetsu-no-flip")
        return None if seat in self.wait.seats else Illegal("setsugetsu-one-press")

    def all_cards(self) -> list[int]:
        return [card for pile in (self.pot, self.flipped, *self.hands) for card in pile]
