"""Rabbit Fool as arrays. Agents talk in phrases: free text is no action of theirs."""

from fudaba.engine import Action, Observation
from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.options import Options
from fudaba.games.rabbit.rules import CONFIRM, DONE, INFORMATION, REPEAT, WITHDRAW
from fudaba.games.rabbit.view import View
from fudaba.kit.encoding import Encoding, Features, around, joined, one_hot

_OTHERS = (1, 2)


def _answers() -> list[str]:
    return sorted({answer for answers in phrases.questions().values() for answer in answers})


class Arrays(Encoding[Options, View]):
    waits = ("explain", "question", "answer", "debate")

    def actions(self) -> list[Action]:
        verbs = ("accuse", CONFIRM, "ask_repeat", "void")
        return [
            *(Action("state", choice=s, number=phrases.cost(s)) for s in phrases.statements()),
            *(Action("ask", (), t, asked) for t in _OTHERS for asked in phrases.questions()),
            *(Action("answer", choice=answer) for answer in _answers()),
            *(Action("line", (), t, line) for t in _OTHERS for line in phrases.LINES_ABOUT),
            *(Action("line", choice=line) for line in phrases.LINES),
            *(Action(verb, target=target) for verb in verbs for target in _OTHERS),
            *(DONE, WITHDRAW, REPEAT),
        ]

    def features(self, seen: Observation[Options, View]) -> Features:
        view, seats = seen.view, around(seen, range(self.players))
        # The history, because statements leave the view when they must be remembered.
        claims: set[tuple[int, str]] = set()
        lines: set[tuple[int, int | None, str]] = set()
        for event in seen.history:
            if event.code == "voided":
                claims, lines = set(), set()
            elif event.code in ("explain_phrase", "answer_phrase"):
                claims.add((event.args["seat"], event.args["phrase"]))
            elif event.code in ("debate_line", "debate_remark"):
                lines.add((event.args["seat"], event.args["target"], event.args["line"]))
        vocabulary = sorted({*phrases.statements(), *_answers()})
        return {
            "hand": [card in view.hand for card in (phrases.JOKER, *phrases.NUMBERS)],
            "claims": [(seat, claim) in claims for seat in seats for claim in vocabulary],
            "question": one_hot(view.question and view.question.phrase, phrases.questions()),
            "asker": self.seat(seen, view.question.seat if view.question else None),
            "order": joined(self.seat(seen, seat) for seat in view.order),
            "spent": [spent / INFORMATION for spent in around(seen, view.spent)],
            "lines_about": [
                (seat, target, line) in lines
                for seat in seats
                for target in seats
                if target != seat
                for line in phrases.LINES_ABOUT
            ],
            "lines": [(seat, None, line) in lines for seat in seats for line in phrases.LINES],
            "accusing": joined(self.seat(seen, target) for target in around(seen, view.accusing)),
            "confirmed": around(seen, view.confirmed),
        }
