"""Kaikō Sōgū's bots.

The cards left at the end are the face-down pictures, and any of them may be the Wanted. So while
the Wanted outweighs the pairs, the aim is to stay out of pairs and to be left with many cards:
pass on what other hands also hold, and keep what has no partner.
"""

from functools import lru_cache
from itertools import chain
from statistics import fmean

from fudaba.engine import Action, Rng, Setup
from fudaba.games.kaiko.bots.playouts import Playouts
from fudaba.games.kaiko.bots.tracking import Seen, Whereabouts, last_rounds, ring
from fudaba.games.kaiko.options import Options
from fudaba.games.kaiko.rules import PASSES, KaikoSogu
from fudaba.games.kaiko.scoring import pair_points, tally
from fudaba.kit.bots import Better, Bot, Coach, Mover, RandomBot, Reason
from fudaba.kit.search import clearly_better

_MEMORY = 20
"""In rounds."""
_ALIKE = 0.05
_USUAL_PAIRS = 7


class Normal(Bot):
    """Counts the pairs on the table, and remembers which pictures keep coming by."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        if len(seen.legal) < 2:
            return seen.legal[0] if seen.legal else None
        return _pass(self.partners(seen), _aim(seen.setup), rng)

    def partners(self, seen: Seen) -> dict[int, float]:
        """For each card in hand, a measure of how many copies other hands hold."""
        view, rounds = seen.view, last_rounds(seen, _MEMORY)
        sent, received = [each.sent for each in rounds], [each.received for each in rounds]
        others, laid = sum(map(bool, view.counts)) - 1, list(chain(*view.pairs))
        return partners_of(view.hand, seen.setup.options.sets, laid, others, sent, received)


def partners_of(
    hand: list[int], sets: int, laid: list[int], others: int, sent: list[int], received: list[int]
) -> dict[int, float]:
    """`sent` and `received` are the latest first."""
    partners = {}
    for card in hand:
        # One that has just come has passed through a hand without finding its partner.
        held = received.index(card) if card in received else len(received)
        partners[card] = sets - 1 - 2 * laid.count(card) + held / 30
        if card in sent:
            # One that is back before it could have gone round must be a second copy.
            partners[card] += (card in sent[held : held + others]) / 2
            partners[card] += sent.count(card) / 4 if others > 1 else 0
    return partners


def _pass(partners: dict[int, float], aim: int, rng: Rng) -> Action:
    return PASSES[(max if aim > 0 else min)(rng.shuffled(list(partners)), key=partners.__getitem__)]


def quick(state: KaikoSogu) -> Mover:
    sets, aim = state.options.sets, _aim(Setup(state.options, state.deck, state.players))
    events, read, laid = state.events or [], 0, list[int]()
    passed = {code: [list[int]() for _ in state.everyone] for code in ("sent", "received")}

    def move(seat: int, rng: Rng) -> Action | None:
        nonlocal read
        for event in events[read:]:
            if event.code in passed:
                passed[event.code][event.only or 0].insert(0, event.args["card"])
            elif event.code == "paired":
                laid.extend(event.args["cards"])
        read, hand = len(events), sorted(state.hands[seat])
        if len(hand) < 2:
            return PASSES[hand[0]]
        sent, received = passed["sent"][seat][:_MEMORY], passed["received"][seat][:_MEMORY]
        others = state.players - state.hands.count([]) - 1
        return _pass(partners_of(hand, sets, laid, others, sent, received), aim, rng)

    return move


class Easy(Normal):
    """Loses track half of the time."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        return rng.choice(seen.legal) if seen.legal and rng.below(2) else super().choose(seen, rng)


class Hard(Normal, Coach):
    """Follows every card round the table. A partner in the hand that feeds it counts double."""

    def partners(self, seen: Seen) -> dict[int, float]:
        holds = Whereabouts(seen, _MEMORY).holds
        others = ring(seen.view.counts, seen.seat, seen.view.direction)[1:]
        return {
            card: sum([holds[seat][card] for seat in others]) + holds[others[-1]][card]
            for card in seen.view.hand
        }

    def explain(self, seen: Seen, action: Action | None) -> Reason | None:
        if action is None or len(seen.legal) < 2:
            return Reason("only", {"card": action.cards[0]}) if action else None
        card, partners, aim = action.cards[0], self.partners(seen), _aim(seen.setup)
        kept = min(partners, key=lambda each: aim * partners[each])
        if abs(partners[card] - partners[kept]) < _ALIKE:
            return Reason("alike", {"card": card})
        return Reason("partnered" if aim > 0 else "pairing", {"card": card, "kept_card": kept})

    def improve(self, seen: Seen, played: Action, rng: Rng) -> Better | None:
        deals = Playouts(seen, Whereabouts(seen, _MEMORY), rng)
        return clearly_better(seen.legal, played, deals, effort=1.5)


@lru_cache(maxsize=64)
def _aim(setup: Setup[Options]) -> int:
    """1 to stay out of pairs, or -1 where house rules make pairs the better prize."""
    options, deck = setup.options, setup.deck
    pair = fmean([pair_points(options, deck, card) for card in range(len(deck.cards))])
    if options.bonuses:
        cards, rng = deck.sets(options.sets // 2), Rng("aim")
        laid = [rng.shuffled(cards)[:_USUAL_PAIRS] for _ in range(50)]
        pair = fmean([tally(options, deck, pairs, (), ()).total for pairs in laid]) / _USUAL_PAIRS
    return 1 if options.wanted_points > 3 * pair else -1


COACH = Hard()
BOTS: dict[str, Bot] = {"random": RandomBot(), "easy": Easy(), "normal": Normal(), "hard": COACH}
