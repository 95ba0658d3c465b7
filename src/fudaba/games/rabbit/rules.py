"""The rules of Rabbit Fool. Only the Doubt looks at the cards, so nothing differs for the wolf."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import permutations

from fudaba.engine import READY, Action, Outcome, State, ranks_by
from fudaba.engine.piles import take
from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.number_words import number_named
from fudaba.games.rabbit.options import Options
from fudaba.games.rabbit.phrases import HAND, JOKER, NUMBERS
from fudaba.games.rabbit.remarks import REMARK
from fudaba.games.rabbit.speech import Said, remarked
from fudaba.problems import Illegal, Problem

INFORMATION = 3
REPHRASINGS = 2

DONE = Action("done")
"""Ends an explanation, waives a question, or gives no answer (aloud: the answer is spoken)."""
WITHDRAW = Action("withdraw")
CONFIRM = "confirm"
REPEAT = Action("repeat")
REWORD = "reword"
"""Hands a typed question back to its asker, as `unclear` or as asking for a `number`."""

_AT_ANY_TIME = ("ask_repeat", "repeat", "void")
_ORDERS = ["".join(order) for order in permutations("012")]


@dataclass(slots=True, eq=False)
class RabbitFool(State[Options]):
    order: list[int] = field(default_factory=list)
    position: int = 0
    spent: list[int] = field(default_factory=list)
    explained: list[int] = field(default_factory=list)
    asked_to_repeat: list[int] = field(default_factory=list)
    question: Said | None = None
    rephrased: int = 0
    reword: str = ""
    said: list[Said] = field(default_factory=list)
    accusing: list[int | None] = field(default_factory=list)
    confirmed: list[bool] = field(default_factory=list)
    spoke_freely: list[int] = field(default_factory=list)
    void_votes: list[tuple[int, int]] = field(default_factory=list)
    """Who would void the deal, and over whose words."""
    doubted: int | None = None

    # What may be done in each part, what it does, and what happens when time runs out.

    def legal(self, seat: int) -> list[Action]:
        awaited = seat in self.wait.seats
        match self.wait.name:
            case "explain_order" | "question_order":
                actions = [READY, *self._other_orders()] if awaited else self._other_orders()
            case "explain" if awaited:
                actions = self._statements(seat)
            case "question" if awaited:
                targets = [_target(self.question)] if self.question else self._others(seat)
                actions = [*self._questions(targets), DONE]
            case "answer" if awaited:
                actions = self._answers()
            case "answer" if seat == self.order[self.position] and self.rephrased < REPHRASINGS:
                actions = self._questions(list(self.wait.seats))
            case "debate":
                actions = self._debate_actions(seat)
            case _:
                actions = []
        return actions + self._at_any_time(seat)

    def allows(self, seat: int, action: Action) -> bool:
        if action.verb == REMARK and self.wait.name == "debate":
            return remarked(seat, action, self.said) is not None
        return action in self.legal(seat)

    def apply(self, seat: int, action: Action) -> None:
        if action.verb == "say" and seat not in self.spoke_freely:
            self.spoke_freely.append(seat)
        if action.verb in _AT_ANY_TIME:
            self._interject(seat, action)
            return
        match self.wait.name:
            case "explain_order" | "question_order":
                self._agree_order(seat, action)
            case "explain":
                self._explain(seat, action)
            case "question":
                self._ask(seat, action)
            case "answer":
                (self._answer if seat in self.wait.seats else self._ask)(seat, action)
            case "debate":
                self._debate(seat, action)

    def timeout(self) -> None:
        match self.wait.name:
            case "explain_order":
                self._next_explanation()
            case "explain":
                self._end_explanation()
            case "question_order":
                self._next_question()
            case "question" | "answer":
                self._say_nothing()
            case "debate":
                self._end("time_up")

    # 1. Four cards each. The joker's holder is the wolf.

    def start(self) -> None:
        cards = self.rng.shuffled([JOKER, *NUMBERS])
        self.hands = [sorted(take(cards, HAND)) for _ in self.everyone]
        self.spent, self.accusing, self.confirmed = [0] * 3, [None] * 3, [False] * 3
        self.explained, self.asked_to_repeat, self.said = [], [], []
        self.spoke_freely, self.void_votes = [], []
        self.question, self.rephrased, self.reword = None, 0, ""
        for seat, hand in enumerate(self.hands):
            self.tell(seat, "dealt", numbers=_numbers(hand), wolf=JOKER in hand)
        self._propose_order("explain_order")

    # 2. Explanation, in an agreed order: each gives up to three pieces of information.

    def _propose_order(self, name: str) -> None:
        self.order, self.position = self.rng.shuffled(self.everyone), 0
        self.announce(name, seats=self.order[:])
        self.wait_for(name, "pause", self.everyone, self.options.order_seconds)

    def _other_orders(self) -> list[Action]:
        current = "".join(map(str, self.order))
        return [Action("order", choice=order) for order in _ORDERS if order != current]

    def _agree_order(self, seat: int, action: Action) -> None:
        if action == READY:
            self.answered(seat)
            return
        self.order = [int(digit) for digit in action.choice]
        self.announce("reordered", seat=seat, seats=self.order[:])
        self.await_only(self.everyone)

    def _next_explanation(self) -> None:
        if self.position < self.players:
            speaker = (self.order[self.position],)
            self.wait_for("explain", "turn", speaker, self.options.explain_seconds)
        else:
            self._propose_order("question_order")

    def _statements(self, seat: int) -> list[Action]:
        left = INFORMATION - self.spent[seat]
        actions = list(_affordable(left))
        if self.options.talk == "text":
            actions += [Action("say", number=cost) for cost in range(1, left + 1)]
        return [*actions, DONE]

    def _explain(self, seat: int, action: Action) -> None:
        if action == DONE:
            self._end_explanation()
            return
        cost = action.number or 0
        self.spent[seat] += cost
        self._record(Said(seat, "explain", None, action.choice, action.text, cost))
        if self.spent[seat] == INFORMATION:
            self._end_explanation()

    def _end_explanation(self) -> None:
        self.explained.append(self.order[self.position])
        self.announce("explained", seat=self.explained[-1])
        self.position += 1
        self._next_explanation()

    # 3. Questions, in an agreed order: each asks one other one question, which may be rephrased.

    def _next_question(self) -> None:
        if self.position < self.players:
            asker = (self.order[self.position],)
            self.wait_for("question", "turn", asker, self.options.question_seconds)
        else:
            self.announce("debate")
            self.wait_for("debate", "floor", self.everyone, self.options.debate_seconds, True)

    def _questions(self, targets: Sequence[int]) -> list[Action]:
        actions = [action for target in targets for action in _asking(target)]
        if self.options.talk != "phrases":
            verb = "say" if self.options.talk == "text" else "ask"
            actions += [Action(verb, target=target) for target in targets]
        return actions

    def _ask(self, seat: int, action: Action) -> None:
        if action == DONE:
            self._say_nothing()
            return
        if self.question:
            self.rephrased, self.reword = self.rephrased + 1, ""
            self.said = [said for said in self.said if said != self.question]
            self.announce("rephrased", seat=seat)
        self.question = Said(seat, "question", action.target, action.choice, action.text)
        self._record(self.question)
        self.wait_for("answer", "turn", (_target(action),), self.options.answer_seconds)

    def _answers(self) -> list[Action]:
        assert self.question
        offered = phrases.questions().get(self.question.phrase, ())
        actions = [Action("answer", choice=statement) for statement in offered]
        if self.question.text and self.rephrased < REPHRASINGS:
            actions += [Action(REWORD, choice=why) for why in ("unclear", "number")]
        return [*actions, Action("say"), DONE] if self.options.talk == "text" else [*actions, DONE]

    def _answer(self, seat: int, action: Action) -> None:
        asker = self.order[self.position]
        if action.verb == REWORD:
            self.reword = action.choice
            self.announce("asked_to_reword", seat=seat, target=asker, why=action.choice)
            self._next_question()
        elif action == DONE and self.options.talk != "aloud":
            self._say_nothing()
        else:
            self._record(Said(seat, "answer", asker, action.choice, action.text))
            self._end_question()

    def _say_nothing(self) -> None:
        self.announce(f"no_{self.wait.name}", seat=self.wait.seats[0])
        self._end_question()

    def _end_question(self) -> None:
        self.question, self.rephrased, self.reword = None, 0, ""
        self.position += 1
        self._next_question()

    # At any time: ask for an explanation to be repeated, or vote to void the deal.

    def _at_any_time(self, seat: int) -> list[Action]:
        actions = [REPEAT] if seat in self.asked_to_repeat else []
        for other in self._others(seat):
            if other in self.explained and other not in self.asked_to_repeat:
                actions.append(Action("ask_repeat", target=other))
            unchecked = self.options.talk == "aloud" or other in self.spoke_freely
            if unchecked and (seat, other) not in self.void_votes:
                actions.append(Action("void", target=other))
        return actions

    def _interject(self, seat: int, action: Action) -> None:
        match action.verb:
            case "ask_repeat":
                self.asked_to_repeat.append(_target(action))
                self.announce("asked_to_repeat", seat=seat, target=action.target)
            case "repeat":
                self._repeat(seat)
            case "void":
                self._vote_to_void(seat, _target(action))

    def _repeat(self, seat: int) -> None:
        self.asked_to_repeat.remove(seat)
        self.announce("repeated", seat=seat)
        for said in self.said:
            if said.seat == seat and said.part == "explain":
                self._voice(said, again=True)

    def _vote_to_void(self, seat: int, target: int) -> None:
        self.void_votes.append((seat, target))
        self.announce("void_proposed", seat=seat, target=target)
        if all((other, target) in self.void_votes for other in self._others(target)):
            self.announce("voided")
            self.start()

    # 4. Debate: say anything, except more about your own cards.

    def _debate_actions(self, seat: int) -> list[Action]:
        accused, others = self.accusing[seat], self._others(seat)
        actions = [Action("accuse", target=other) for other in others if other != accused]
        if accused is not None:
            actions.append(WITHDRAW)
            if self.accusing.count(accused) == 2 and not self.confirmed[seat]:
                actions.append(Action(CONFIRM, target=accused))
        return [*actions, *_lines(*others), Action("say")]

    def _debate(self, seat: int, action: Action) -> None:
        match action.verb:
            case "line" | "say":
                self._record(Said(seat, "debate", action.target, action.choice, action.text))
            case "remark":
                said = remarked(seat, action, self.said)
                assert said
                self._record(said)
            case "accuse" | "withdraw":
                self._accuse(seat, action.target)
            case "confirm":
                self._confirm(seat)

    # 5. Accuse at will. When two accuse the same player and both confirm, that is a Doubt.

    def _accuse(self, seat: int, target: int | None) -> None:
        for other in self.everyone:
            if self.accusing[other] == self.accusing[seat]:
                self.confirmed[other] = False
        self.accusing[seat] = target
        if target is None:
            self.announce("withdrew", seat=seat)
        else:
            self.announce("accused", seat=seat, target=target)

    def _confirm(self, seat: int) -> None:
        self.confirmed[seat] = True
        self.announce("confirmed", seat=seat, target=self.accusing[seat])
        if self.confirmed.count(True) == 2:
            self.doubted = self.accusing[seat]
            self.announce("doubt", target=self.doubted)
            self._end("wolf_doubted" if self.doubted == self.wolf else "rabbit_doubted")

    # 6. The rabbits win by doubting the wolf. Otherwise the wolf does.

    @property
    def wolf(self) -> int:
        return next(seat for seat, hand in enumerate(self.hands) if JOKER in hand)

    def _end(self, reason: str) -> None:
        for seat in sorted(self.everyone, key=lambda seat: seat != self.doubted):
            hand = self.hands[seat]
            self.announce("shown", seat=seat, numbers=_numbers(hand), wolf=JOKER in hand)
        rabbits_win = self.doubted == self.wolf
        wins = tuple([int((seat == self.wolf) != rabbits_win) for seat in self.everyone])
        self.finish(Outcome(ranks_by(wins), wins, reason))

    # Speech.

    def _record(self, said: Said) -> None:
        self.said.append(said)
        self._voice(said)

    def _voice(self, said: Said, again: bool = False) -> None:
        code, args = said.as_event(again)
        self.announce(code, fleeting=self.options.remember and said.part != "debate", **args)

    def caution(self, action: Action) -> Problem | None:
        named = number_named(action.text)
        return Problem("rabbit-names-a-number", words=named) if named else None

    def _others(self, seat: int) -> tuple[int, int]:
        return ((1, 2), (0, 2), (0, 1))[seat]

    def why_not(self, seat: int, action: Action) -> Illegal | None:
        if action.target == seat:
            return Illegal("rabbit-not-yourself")
        if action.verb == CONFIRM and self.wait.name == "debate" and not self.confirmed[seat]:
            return Illegal("rabbit-confirm-needs-two")
        if action.verb in ("state", "answer") and self.wait.name == "debate":
            return Illegal("rabbit-no-more-about-cards")
        if self.wait.name == "explain" and seat in self.wait.seats:
            left = INFORMATION - self.spent[seat]
            if (action.number or 0) > left:
                return Illegal("rabbit-too-costly", count=left)
        return None

    def all_cards(self) -> list[int]:
        return [card for hand in self.hands for card in hand]


@cache
def _affordable(left: int) -> tuple[Action, ...]:
    costs = {statement: phrases.cost(statement) for statement in phrases.statements()}
    return tuple([Action("state", choice=s, number=n) for s, n in costs.items() if n <= left])


@cache
def _asking(target: int) -> tuple[Action, ...]:
    return tuple([Action("ask", (), target, asked) for asked in phrases.questions()])


@cache
def _lines(*others: int) -> tuple[Action, ...]:
    aimed = [Action("line", (), other, line) for line in phrases.LINES_ABOUT for other in others]
    return (*aimed, *(Action("line", choice=line) for line in phrases.LINES))


def _numbers(hand: list[int]) -> list[int]:
    return [card for card in hand if card != JOKER]


def _target(aimed: Action | Said) -> int:
    assert aimed.target is not None
    return aimed.target
