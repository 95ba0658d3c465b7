"""Rules of thumb that need only one's own hand. They are `normal`, and the players in a search."""

from collections.abc import Sequence
from math import inf

from fudaba.decks import Deck, Effect
from fudaba.engine import Action
from fudaba.games.aien.rules import CALL, CATCH

NEW_HAND = ("swap", "rotate")
_NEARLY_OUT = 2
ATTACKS = ("skip", "draw2", "draw4", "all_draw")


def sensible(legal: list[Action]) -> list[Action]:
    """Without the plays that forget the call."""
    called = {action.cards for action in legal if action.choice == CALL}
    return [a for a in legal if a.choice == CALL or a.cards not in called] if called else legal


def by_habit(
    legal: list[Action],
    hand: list[int],
    counts: Sequence[int],
    effects: Sequence[Effect | None],
    deck: Deck,
) -> Action:
    if legal[-1].verb == CATCH.verb or len(legal) == 1:
        return legal[-1]
    verb = legal[0].verb
    if verb in ("swap", "choose"):
        return min(legal, key=lambda action: counts[action.target or 0])
    faces = deck.cards
    attributes: list[str] = [faces[card].attribute for card in hand if effects[card] != "wild"]
    if verb == "name":
        return max(legal, key=lambda action: attributes.count(action.choice))
    if verb == "give":

        def use(give: Action) -> int:
            card = give.cards[0]
            return 9 if effects[card] == "wild" else attributes.count(faces[card].attribute)

        return min(legal, key=use)

    best, most, held = legal[0], -inf, len(hand)
    for play in legal:
        if not play.cards:
            continue
        card, left = play.cards[0], held - len(play.cards)
        effect = effects[card]
        liking = 2 * (held - left) + (play.choice == CALL) + 100 * (not left)
        if effect is None:
            liking += attributes.count(faces[card].attribute)
        elif effect in NEW_HAND:
            liking += 2 * (left - min(count for count in counts if count))
        elif left <= _NEARLY_OUT:
            liking += 6  # It cannot be the last card.
        elif effect in ("wild", "draw4"):
            liking -= 3
        else:
            liking += attributes.count(faces[card].attribute) + (effect in ATTACKS)
        if liking > most:
            best, most = play, liking
    return best
