"""Shichū Kyūkatsu's hints and replay marks."""

from fudaba.engine import Action, Rng
from fudaba.games.shichu.bots.showdowns import Seen, scorer_of
from fudaba.games.shichu.lesson import lesson_of
from fudaba.games.shichu.reasons import declaration
from fudaba.games.shichu.view import CHOOSING
from fudaba.kit.bots import Advice, Better, Coach


class Tutor(Coach):
    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        return self.advise(seen, rng).action

    def advise(self, seen: Seen, rng: Rng) -> Advice:
        if not seen.legal or seen.wait.kind == "pause":
            return Advice(None)
        if seen.wait.name in CHOOSING:
            lesson = lesson_of(seen)
            best = lesson.choices[0]
            return Advice(Action(seen.legal[0].verb, best.cards), best.reason, lesson)
        scorer, hands = scorer_of(seen), seen.view.shown
        action = Action("declare", number=scorer.best_declaration(hands, seen.seat))
        return Advice(action, declaration(scorer, hands, seen.seat))

    def improve(self, seen: Seen, played: Action, rng: Rng) -> Better | None:
        if seen.wait.name not in CHOOSING:
            return _better_declaration(seen, played)
        lesson = lesson_of(seen)
        own, better = lesson.choice(played.cards), Action(played.verb, lesson.choices[0].cards)
        return Better(better, 100 * own.loss, "win") if own.grade == "mistake" else None


def _better_declaration(seen: Seen, played: Action) -> Better | None:
    scorer, hands, seat = scorer_of(seen), seen.view.shown, seen.seat
    declared = [scorer.best_declaration(hands, side) for side in (0, 1)]
    better = Action("declare", number=declared[seat])
    margins = []
    for declared[seat] in (better.number, played.number):
        sides = scorer.showdown(hands, declared).sides
        margins.append(sides[seat].total - sides[1 - seat].total)
    gain = margins[0] - margins[1]
    return Better(better, gain, "points") if gain > 0 else None


COACH = Tutor()
