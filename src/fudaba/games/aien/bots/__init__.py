"""Aien Kien's bots."""

from msgspec.structs import replace

from fudaba.engine import Action, Rng
from fudaba.games.aien.bots.counting import Count, Seen
from fudaba.games.aien.bots.habits import by_habit, sensible
from fudaba.games.aien.bots.judgement import Judgement
from fudaba.games.aien.bots.playouts import Playouts
from fudaba.games.aien.bots.reasons import reason_for
from fudaba.games.aien.matching import matching
from fudaba.games.aien.rules import CALL, CATCH, AienKien
from fudaba.kit.bots import Better, Bot, Coach, Mover, RandomBot, Reason
from fudaba.kit.search import clearly_better

_ENDGAME = 3
_ALERT = 0.75
"""How often `easy` remembers its own call, or notices that another missed theirs."""


class Easy(Bot):
    """Plays any card that goes, and is a little absent-minded about the call."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        alert = rng.random() < _ALERT
        if alert and CATCH in seen.legal:
            return CATCH
        legal = [action for action in seen.legal if action != CATCH]
        plays = [action for action in legal if action.cards] or legal
        return rng.choice(sensible(plays) if alert else plays) if plays else None


class Normal(Bot):
    """Keeps to its longest attribute, saves wild cards, and sheds special ones before the end."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        view = seen.view
        if not seen.legal:
            return None
        rules = matching(seen.setup.options, seen.setup.deck, view.effects)
        return by_habit(seen.legal, view.hand, view.counts, rules.likeness, seen.setup.deck)


class Hard(Normal, Coach):
    """Counts cards. Near the end, where a search can tell moves apart, it plays them out too."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        actions = [a for a in sensible(seen.legal) if a.verb in ("play", "name")]
        if len(actions) < 2 or CATCH in seen.legal:
            return super().choose(seen, rng)
        count = Count(seen)
        action = max(actions, key=Judgement(seen, count).worth)
        if len(seen.view.hand) <= _ENDGAME:
            better = clearly_better(actions, action, Playouts(seen, count, rng))
            return better.action if better else action
        return action

    def explain(self, seen: Seen, action: Action | None) -> Reason | None:
        return reason_for(seen, action) if action else None

    def improve(self, seen: Seen, played: Action, rng: Rng) -> Better | None:
        actions = sensible(seen.legal)
        if played not in actions:
            cards = seen.setup.options.missed_call_cards
            return Better(replace(played, choice=CALL), cards, "cards") if cards else None
        return clearly_better(actions, played, Playouts(seen, Count(seen), rng), effort=1.5)


def quick(state: AienKien) -> Mover:
    hands, likeness, deck = state.hands, state.matching.likeness, state.deck

    def move(seat: int, rng: Rng) -> Action | None:
        if len(legal := state.legal(seat)) < 2:
            return legal[0] if legal else None
        return by_habit(legal, hands[seat], list(map(len, hands)), likeness, deck)

    return move


COACH = Hard()
BOTS: dict[str, Bot] = {"random": RandomBot(), "easy": Easy(), "normal": Normal(), "hard": COACH}
