"""Kaikō Sōgū's bots.

The cards left at the end are the face-down pictures, and any of them may be the Wanted. So while
the Wanted outweighs the pairs, the aim is to stay out of pairs and to be left with many cards:
pass on what other hands also hold, and keep what has no partner.
"""

from statistics import fmean

from fudaba.bots.base import Better, Bot, Coach, RandomBot
from fudaba.bots.kaiko.playouts import Playouts
from fudaba.bots.kaiko.tracking import Seen, Whereabouts, last_rounds, ring, unseen_copies
from fudaba.bots.search import clearly_better
from fudaba.engine import Action, Rng
from fudaba.games.kaiko.scoring import pair_points

_MEMORY = 12
W = dict(base=1.0, giver=1.0, receiver=1.0)


class Easy(Bot):
    """Passes at random, but holds on to the card that has just come."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        if not seen.legal:
            return None
        new = [(each.received,) for each in last_rounds(seen, 1)]
        return rng.choice([a for a in seen.legal if a.cards not in new] or seen.legal)


class Normal(Bot):
    """Counts the pairs on the table, and passes the card with most partners still about."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        if len(seen.legal) < 2:
            return seen.legal[0] if seen.legal else None
        copies, sign = unseen_copies(seen), _aim(seen)
        new = [each.received for each in last_rounds(seen, 2)]
        return max(
            rng.shuffled(seen.legal),
            key=lambda action: sign * (copies[action.cards[0]] - (action.cards[0] in new)),
        )


class Hard(Coach):
    """Follows every card round the table, and passes the one that its neighbours also hold."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        if len(seen.legal) < 2:
            return seen.legal[0] if seen.legal else None
        holds, sign = Whereabouts(seen, _MEMORY).holds, _aim(seen)
        others = ring(seen.view.counts, seen.seat, seen.view.direction)[1:]

        def partners(action: Action) -> float:
            chances = [holds[seat][action.cards[0]] for seat in others]
            return sign * (
                W["base"] * sum(chances) + W["receiver"] * chances[0] + W["giver"] * chances[-1]
            )

        return max(rng.shuffled(seen.legal), key=partners)

    def improve(self, seen: Seen, played: Action, rng: Rng) -> Better | None:
        return clearly_better(seen.legal, played, Playouts(seen, Whereabouts(seen, _MEMORY), rng))


def _aim(seen: Seen) -> int:
    """1 to stay out of pairs, or -1 where house rules make pairs the better prize."""
    options, deck = seen.setup.options, seen.setup.deck
    pair = fmean([pair_points(options, deck, card) for card in range(len(deck.cards))])
    return 1 if options.wanted_points > 3 * pair else -1


COACH = Hard()
BOTS: dict[str, Bot] = {"random": RandomBot(), "easy": Easy(), "normal": Normal(), "hard": COACH}
