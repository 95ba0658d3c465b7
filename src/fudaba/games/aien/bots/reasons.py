"""Why a move is good, as one line of `aien_coach`: the most telling reason that is true."""

from fudaba.engine import Action
from fudaba.engine.piles import unseen
from fudaba.games.aien.bots.counting import Count, Seen
from fudaba.games.aien.bots.habits import ATTACKS, NEW_HAND
from fudaba.games.aien.bots.judgement import Judgement
from fudaba.games.aien.rules import CALL
from fudaba.kit.bots import Reason

_LIKELY = 0.5
_NEARLY_OUT = 2


def reason_for(seen: Seen, action: Action) -> Reason:
    view = seen.view
    match action.verb:
        case "play":
            return _play(seen, action)
        case "name":
            cards = [seen.setup.deck.cards[card] for card in view.hand]
            own = sum([card.attribute == action.choice for card in cards])
            return Reason("name", {"attribute": action.choice, "count": own})
        case "swap":
            return Reason(
                "swap", {"target": action.target, "count": view.counts[action.target or 0]}
            )
        case "choose":
            return Reason("choose", {"target": action.target})
        case "give":
            return Reason("give", {"card": action.cards[0]})
        case "accept":
            return Reason("accept", {"count": view.penalty})
    return Reason(action.verb)


def _play(seen: Seen, action: Action) -> Reason:
    view, count, card = seen.view, Count(seen), action.cards[0]
    rules, rest, played = count.matching, unseen(view.hand, action.cards), {"card": card}
    target = Judgement(seen, count).next_seat(1)
    if not rest:
        return Reason("out", played)
    if action.choice == CALL:
        return Reason("call", played)
    if view.penalty:
        return Reason("answer", {**played, "count": view.penalty})
    if len({each.cards[0] for each in seen.legal if each.cards}) == 1:
        return Reason("only", played)
    if rules.likeness[card] in NEW_HAND and len(rest) > min(filter(None, view.counts)):
        return Reason("new-hand", played)
    if rules.likeness[card] in ATTACKS and view.counts[target] <= _NEARLY_OUT:
        return Reason("stop", {**played, "target": target, "count": view.counts[target]})
    if card in rules.special and len(rest) <= _NEARLY_OUT + 1:
        return Reason("shed", played)
    if card in rules.wild:
        return Reason("wild", played)
    if rules.likeness[card] in ATTACKS:
        return Reason("attack", {**played, "target": target})
    stuck = count.lacks(target, rules.goes_on[card])
    if stuck >= _LIKELY and not rules.likeness[card]:
        return Reason("stuck", {**played, "target": target, "percent": round(100 * stuck)})
    if following := [each for each in rest if each in rules.goes_on[card] - rules.wild]:
        return Reason("run", {**played, "next_cards": sorted(set(following))[:3]})
    return Reason("loner", played)
