"""Rules of thumb that need only one's own hand. They are `normal`, and the players in a search."""

from collections.abc import Sequence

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
    if legal[-1] == CATCH or len(legal) == 1:
        return legal[-1]
    verb = legal[0].verb
    if verb in ("swap", "choose"):
        return min(legal, key=lambda action: counts[action.target or 0])
    attributes: list[str] = [deck.cards[card].attribute for card in hand if effects[card] != "wild"]
    if verb == "name":
        return max(legal, key=lambda action: attributes.count(action.choice))
    if verb == "give":

        def use(give: Action) -> int:
            card = give.cards[0]
            return 9 if effects[card] == "wild" else attributes.count(deck.cards[card].attribute)

        return min(legal, key=use)

    def liking(play: Action) -> float:
        card = play.cards[0]
        effect, left = effects[card], len(hand) - len(play.cards)
        score = 2 * len(play.cards) + (play.choice == CALL) + 100 * (not left)
        if effect in NEW_HAND:
            return score + 2 * (left - min(count for count in counts if count))
        if effect and left <= _NEARLY_OUT:
            return score + 6  # It cannot be the last card.
        if effect in ("wild", "draw4"):
            return score - 3
        return score + attributes.count(deck.cards[card].attribute) + (effect in ATTACKS)

    return max([action for action in legal if action.cards], key=liking)
