"""A hint's reason, in a line."""

from fudaba.engine import Action
from fudaba.games.rabbit.bots.debate import FAIRLY_SURE, Debater
from fudaba.games.rabbit.bots.hands import fitting, phrased
from fudaba.games.rabbit.bots.talk import Seen, Talk
from fudaba.games.rabbit.phrases import JOKER
from fudaba.games.rabbit.rules import CONFIRM, REWORD
from fudaba.kit.bots import Reason


def reason_for(
    seen: Seen, talk: Talk, debater: Debater | None, action: Action | None
) -> Reason | None:
    wolf = JOKER in seen.view.hand
    if action is None:
        return Reason("wait") if debater else None
    match action.verb:
        case "state":
            hands = fitting(talk.stories[seen.seat] | phrased(action.choice))
            return Reason("state", {"count": hands.bit_count(), "wolf": wolf})
        case "ask":
            return Reason("ask", {"target": action.target, "wolf": wolf})
        case "answer" | "say":
            return Reason("answer", {"wolf": wolf})
        case "done" if seen.wait.name == "explain":
            return Reason("enough")
        case "repeat" | "void":
            return Reason(action.verb)
    if action.verb == REWORD:
        return Reason(f"reword-{action.choice}")
    return _in_debate(debater, action, wolf) if debater else None


def _in_debate(debater: Debater, action: Action, wolf: bool) -> Reason:
    if action.choice in ("innocent", "clash", "hurry"):
        return Reason(action.choice)
    is_against = action.target is not None and action.choice != "trust"
    target = action.target if is_against and action.target is not None else debater.suspect
    if wolf:
        return Reason("wolf-confirm" if action.verb == CONFIRM else "wolf", {"target": target})
    if target != debater.suspect:
        return Reason("give_way", {"target": target})
    if debater.conduct(target) == "confessed":
        return Reason("confessed", {"target": target})
    if (grounds := debater.grounds(target)) in ("contradiction", "impossible"):
        return Reason(grounds, {"target": target})
    chance = debater.chances[target]
    code = "likely" if chance >= FAIRLY_SURE else "close"
    return Reason(code, {"target": target, "percent": 5 * min(round(20 * chance), 19)})
