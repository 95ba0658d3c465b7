"""The rules of Aien Kien."""

from dataclasses import dataclass
from functools import lru_cache

from fudaba.decks import ATTRIBUTES
from fudaba.engine import Action
from fudaba.engine.piles import take
from fudaba.games.aien.effects import Effects
from fudaba.games.aien.matching import place_effects
from fudaba.problems import Illegal

DRAW = Action("draw")
ACCEPT = Action("accept")
KEEP = Action("keep")
CATCH = Action("catch")
CALL = "call"
"""The `choice` of a play that is made with 「御用改めである！」."""


@lru_cache(maxsize=4096)
def _singles(cards: frozenset[int]) -> tuple[Action, ...]:
    return tuple([Action("play", (card,)) for card in sorted(cards)])


@dataclass(slots=True, eq=False)
class AienKien(Effects):
    # What may be done at each wait, what it does, and what happens when time runs out.

    def legal(self, seat: int) -> list[Action]:
        hand = self.hands[seat]
        if seat != self.turn:
            actions = []
        elif self.wait.name != "turn":
            actions = self._choices(hand)
        elif not (actions := self._plays(hand)) or (self.options.free_draw and self._can_draw()):
            actions.append(DRAW)
        if self.missed_call is not None and seat in self._others(self.missed_call):
            actions.append(CATCH)
        return actions

    def _choices(self, hand: list[int]) -> list[Action]:
        match self.wait.name:
            case "drawn":
                return [*(play for play in self._plays(hand) if self.drawn in play.cards), KEEP]
            case "attribute":
                return [Action("name", choice=attribute) for attribute in ATTRIBUTES]
            case "swap" | "choose":
                return [Action(self.wait.name, target=other) for other in self._others(self.turn)]
            case "give":
                return [Action("give", (card,)) for card in sorted(set(hand))]
            case "stack":
                return [*self._plays(hand), ACCEPT]
        return []

    def apply(self, seat: int, action: Action) -> None:
        match action.verb:
            case "play":
                self._play(seat, action.cards, action.choice == CALL)
            case "draw":
                self._draw_for_turn(seat, by_choice=True)
            case "keep":
                self._end_turn()
            case "name":
                self._name(action.choice)
            case "swap" | "choose":
                assert action.target is not None
                self._choose(action.target)
            case "give":
                self._give_chosen(action.cards[0])
            case "accept":
                self._accept(seat)
            case "catch":
                self._catch(seat)

    def timeout(self) -> None:
        match self.wait.name:
            case "turn":
                self._draw_for_turn(self.turn, by_choice=False)
            case "drawn":
                self._end_turn()
            case "attribute":
                self._name(self.deck.cards[self.discards[-1]].attribute)
            case "swap" | "choose":
                self._choose(self._others(self.turn)[0])
            case "give":
                self._give_chosen(self.rng.choice(sorted(self.hands[self.turn])))
            case "stack":
                self._accept(self.turn)
            case "catch":
                self._begin_turn()

    # 1. Each is dealt a hand, and the top of the stock is turned up. The dealer plays first.

    def start(self) -> None:
        self.dealer = self.turn = self.janken()
        self.matching = place_effects(self.options, self.deck, self.rng)
        special = self.matching.special
        while special.issuperset(self.stock):
            self.stock = self.rng.shuffled(self.deck.sets(self.options.sets))
            self.hands = [take(self.stock, self.options.hand) for _ in range(self.players)]
        for seat, hand in enumerate(self.hands):
            self.tell(seat, "dealt", cards=sorted(hand))
        while not self.discards or self.discards[-1] in special:
            self.discards.append(self.stock.pop())
            self.announce("turned_up", card=self.discards[-1])
        self._begin_turn()

    # 2. Play a card with the top card's attribute or number. If you have none, draw one.

    def playable(self) -> frozenset[int]:
        """The pictures that go on the discards now."""
        if self.penalty:
            return self.matching.answers[self.discards[-1]]
        if self.named:
            return self.matching.follows[self.named]
        return self.matching.goes_on[self.discards[-1]]

    def _plays(self, hand: list[int]) -> list[Action]:
        fitting = self.playable().intersection(hand)
        if len(hand) > 2 and not self.options.multiples:
            return list(_singles(fitting))
        plays = []
        for card in sorted(fitting):
            copies = hand.count(card) if self.options.multiples else 1
            for count in range(1, copies + 1):
                cards, left = (card,) * count, len(hand) - count
                if left == 1:  # Rule 5.
                    plays.append(Action("play", cards, choice=CALL))
                if left or card not in self.matching.special:  # Rule 6.
                    plays.append(Action("play", cards))
        return plays

    def _play(self, seat: int, cards: tuple[int, ...], called: bool) -> None:
        hand = self.hands[seat]
        for card in cards:
            hand.remove(card)
        self.discards += cards
        self.named = self.drawn = self.missed_call = None
        self.passes = 0
        if self.peeks:
            self.peeks = [peek for peek in self.peeks if peek.seat != seat]
        if self.events is not None:  # This is every other move of a simulation.
            self.announce("played", seat=seat, card=cards[0], count=len(cards))
        if called:
            self.announce("called", seat=seat)
        elif len(hand) == 1 and self.options.missed_call_cards:
            self.missed_call = seat
        if not hand:
            self._go_out(seat)
        elif self.matching.effects[cards[0]]:
            self._take_effect(cards[0], len(cards))
        else:
            self._end_turn()

    def _draw_for_turn(self, seat: int, by_choice: bool) -> None:
        self.missed_call = None
        cards = self._from_stock(1)
        if by_choice and self.options.draw_until_playable:
            while cards and cards[-1] not in self.playable() and self._can_draw():
                cards += self._from_stock(1)
        if not cards:
            self.passes += 1
            self.announce("passed", seat=seat)
            self._end_turn()
            return
        self.passes = 0
        self._give(seat, cards, "turn" if by_choice else "timeout")
        if by_choice and self.options.play_drawn:
            # Asked even when the card cannot be played, so that the pause tells nothing.
            self.drawn = cards[-1]
            self._ask("drawn")
        else:
            self._end_turn()

    # 3. Skip, reverse and wild, and those that variation ① adds or invents, are in `effects`.

    # 4. A penalty is drawn, unless it is answered with the same card, which passes the sum on.

    def _accept(self, seat: int) -> None:
        self.missed_call = None
        self._give(seat, self._from_stock(self.penalty), "penalty")
        self.penalty = 0
        self._end_turn(steps=1 if self.options.penalty_ends_turn else 0)

    # 5. Playing down to one card, you must call.

    def _catch(self, seat: int) -> None:
        caught, self.missed_call = self.missed_call, None
        assert caught is not None
        self.announce("caught", seat=seat, target=caught)
        self._give(caught, self._from_stock(self.options.missed_call_cards), "caught")
        if self.wait.name == "catch":
            self._begin_turn()

    # 6. The first empty hand wins. A special card cannot be your last card.

    def _go_out(self, seat: int) -> None:
        self.finished.append(seat)
        self.announce("went_out", seat=seat, rank=len(self.finished))
        if self.options.play_on and len(self.finished) < self.players - 1:
            self._end_turn()
        else:
            self._rank("went_out")

    # Why a move is refused.

    def why_not(self, seat: int, action: Action) -> Illegal | None:
        if action == CATCH:
            return Illegal("aien-nobody-to-catch")
        if seat != self.turn or self.wait.name not in ("turn", "stack", "drawn"):
            return None
        if action == DRAW and self.wait.name == "turn":
            return Illegal("aien-must-play")
        if action.verb != "play" or not action.cards:
            return None
        hand, card = self.hands[seat], action.cards[0]
        top = self.deck.cards[self.discards[-1]]
        if card not in hand:
            return Illegal("engine-not-in-hand")
        if self.wait.name == "drawn" and card != self.drawn:
            return Illegal("aien-only-drawn")
        if card in self.playable():
            is_last = len(action.cards) == len(hand) and card in self.matching.special
            return Illegal("aien-special-last") if is_last else None
        if self.penalty:
            return Illegal("aien-cannot-answer", count=self.penalty)
        if self.named:
            return Illegal("aien-not-named", attribute=self.named)
        return Illegal("aien-no-match", attribute=top.attribute, number=top.number)

    def all_cards(self) -> list[int]:
        return [*self.stock, *self.discards, *(card for hand in self.hands for card in hand)]
