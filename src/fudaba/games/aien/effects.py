"""Rule 3: what a special card does, a step at a time. Copies played together add their counts."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from fudaba.decks.steps import Step
from fudaba.games.aien.table import Peek, Table


class Doing(Struct, frozen=True):
    steps: tuple[Step, ...]
    """Those still to be done."""
    copies: int
    onward: int = 1
    """How many places the turn will then move."""
    chosen: int | None = None
    owed: tuple[int, ...] = ()
    """For each card that is still to be given, who gets it."""


@dataclass(slots=True, eq=False)
class Effects(Table):
    doing: Doing | None = None

    def _take_effect(self, card: int, copies: int) -> None:
        self._go_on(Doing(self.matching.steps[card], copies))

    def _go_on(self, doing: Doing) -> None:
        """Until the player has a choice to make, or the turn is over."""
        while doing.steps or doing.owed:
            if doing.owed and len(self.hands[self.turn]) > 1:
                return self._await("give", doing)
            if not doing.steps:
                break
            step, rest = (
                doing.steps[0],
                Doing(doing.steps[1:], doing.copies, doing.onward, doing.chosen),
            )
            if step.who == "chosen" and doing.chosen is None:
                return self._await("swap" if step.does == "swap" else "choose", doing)
            if step.does == "name":
                return self._await("attribute", rest)
            doing = self._do(step, rest)
        self.doing = None
        return self._end_turn(doing.onward)

    def _await(self, name: str, doing: Doing) -> None:
        if name == "swap":
            self.missed_call = None
        self.doing = doing
        self._ask(name)

    # The choices.

    def _name(self, attribute: str) -> None:
        assert self.doing
        self.named = attribute
        self.announce("named", seat=self.turn, attribute=attribute)
        self._go_on(self.doing)

    def _choose(self, target: int) -> None:
        assert self.doing
        if self.wait.name == "choose":
            self.announce("chose", seat=self.turn, target=target)
        self._go_on(replace(self.doing, chosen=target, owed=()))

    def _give_chosen(self, card: int) -> None:
        assert self.doing
        self._hand_over(self.turn, self.doing.owed[0], [card], "give")
        self._go_on(replace(self.doing, owed=self.doing.owed[1:]))

    # The steps.

    def _do(self, step: Step, doing: Doing) -> Doing:
        count = doing.copies * (int(step.amount) if step.amount.isdecimal() else 1)
        match step.does:
            case "penalty":
                self.penalty += count
            case "skip":
                return replace(doing, onward=self._skip(count))
            case "reverse":
                return replace(doing, onward=self._reverse(count) * bool(doing.onward))
            case "again":
                self.announce("again", seat=self.turn)
                return replace(doing, onward=0)
            case "rotate":
                self.announce("rotated", direction=self.direction)
                self._hand_on([self.turn, *self._others(self.turn)])
            case "give":
                return replace(doing, owed=tuple(self._seats(step, doing) * count))
            case _:
                for seat in self._seats(step, doing):
                    self._do_to(seat, step, count)
        return doing

    def _seats(self, step: Step, doing: Doing) -> list[int]:
        others = self._others(self.turn)
        return {
            "self": [self.turn],
            "next": others[:1],
            "previous": others[-1:],
            "chosen": [doing.chosen or 0],
            "others": others,
            "all": [self.turn, *others],
        }[step.who]

    def _do_to(self, seat: int, step: Step, count: int) -> None:
        hand = self.hands[seat]
        match step.does:
            case "draw":
                self._give(seat, self._from_stock(count), "effect")
            case "look":
                self.peeks = [p for p in self.peeks if (p.seat, p.target) != (self.turn, seat)]
                self.peeks.append(Peek(self.turn, seat, tuple(sorted(hand))))
                self.announce("looked", seat=self.turn, target=seat)
                self.tell(self.turn, "saw", target=seat, cards=sorted(hand))
            case "take" if len(hand) > 1:
                self._hand_over(
                    seat, self.turn, self.rng.shuffled(sorted(hand))[1 : 1 + count], "take"
                )
            case "discard":
                self._discard(seat, step.amount)
            case "swap":
                self.announce("swapped", seat=self.turn, target=seat)
                self._hand_on([self.turn, seat])
        if len(self.hands[self.turn]) > 1:
            self.missed_call = None  # The player is no longer down to that one card.

    def _skip(self, count: int) -> int:
        skipped = self._others(self.turn)[:count]
        self.announce("skipped", seats=skipped)
        return len(skipped) + 1

    def _reverse(self, count: int) -> int:
        for _ in range(count):
            self.direction = -self.direction
            self.announce("reversed", direction=self.direction)
        skips = self.options.reverse_skips and self.players - len(self.finished) == 2
        return self._skip(1) if skips else 1

    def _hand_on(self, seats: list[int]) -> None:
        """Each of these seats takes the hand of the one before it."""
        self.missed_call = None
        hands = [self.hands[seat] for seat in seats]
        for index, seat in enumerate(seats):
            self.hands[seat] = hands[index - 1]
            self.tell(seat, "new_hand", cards=sorted(self.hands[seat]))

    def _hand_over(self, seat: int, target: int, cards: list[int], why: str) -> None:
        for card in cards:
            self.hands[seat].remove(card)
        self.hands[target] += cards
        self.announce("handed", seat=seat, target=target, count=len(cards), why=why)
        self.tell(seat, "gave", target=target, cards=sorted(cards))
        self.tell(target, "received", seat=seat, cards=sorted(cards))

    def _discard(self, seat: int, attribute: str) -> None:
        """They go under the pile. Nobody goes out by an effect, so a last card stays."""
        hand, faces = self.hands[seat], self.deck.cards
        wanted = faces[self.discards[-1]].attribute if attribute == "same" else attribute
        if cards := sorted(card for card in hand if faces[card].attribute == wanted)[
            : len(hand) - 1
        ]:
            for card in cards:
                hand.remove(card)
            self.discards[:0] = cards
            self.announce("shed", seat=seat, cards=cards)
