"""Setsugetsu Fūka's bots. There is nothing to think about: a level is a person's reflexes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import exp
from statistics import NormalDist

from msgspec.structs import replace

from fudaba.engine import Action, Event, Observation, Rng, Wait
from fudaba.games.setsugetsu.options import Options
from fudaba.games.setsugetsu.rules import PHRASE, SetsugetsuFuka
from fudaba.games.setsugetsu.strength import is_restoration, read_flip
from fudaba.games.setsugetsu.view import View, turned_cards
from fudaba.kit.bots import Better, Bot, Coach, Mover, Reason, ReflexBot

Seen = Observation[Options, View]


@dataclass(frozen=True)
class Reflexes:
    """Assumed, not measured on people. Times are log-normal; the rest are chances a flip."""

    median_ms: int
    spread: float
    """The standard deviation of the time's logarithm."""
    missed: float
    """Not noticing a tie, or a Restoration that needs its phrase."""
    wrong_name: float
    foul: float
    """With two players. A larger table shares the same number of fouls."""


@dataclass(frozen=True)
class Confusion:
    """Factors on time and errors on the flip after a Restoration. They fade over `flips`."""

    flips: int
    slower: float
    errors: float


REFLEXES = {
    "easy": Reflexes(median_ms=1500, spread=0.22, missed=0.15, wrong_name=0.08, foul=0.03),
    "normal": Reflexes(median_ms=1150, spread=0.22, missed=0.07, wrong_name=0.04, foul=0.015),
    "hard": Reflexes(median_ms=850, spread=0.2, missed=0.02, wrong_name=0.015, foul=0.005),
}
AFTER_RESTORATION = Confusion(flips=3, slower=1.3, errors=2.0)
MS_PER_EXTRA_PLAYER = 40
"""The time to read each card beyond two."""

_FASTEST_MS = 300
_NORMAL = NormalDist()


class Random(ReflexBot):
    """Any press, or none, at any moment."""

    def pick(self, wait: Wait, legal: list[Action], rng: Rng) -> Action | None:
        if wait.kind != "race":
            return legal[0]
        action = rng.choice([*legal, None])
        return action and replace(action, ms=_FASTEST_MS + rng.below(_window(wait) - _FASTEST_MS))


@dataclass(frozen=True)
class Player(Bot):
    reflexes: Reflexes

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        if seen.wait.kind != "race" or not seen.legal:
            return None
        table = (seen.wait, seen.setup.players, _call(seen), lambda: seen.legal)
        return self.react(_right_press(seen), _confusion(seen.history), *table, rng)

    def react(
        self,
        right: Action | None,
        confusion: float,
        wait: Wait,
        players: int,
        call: Action,
        legal: Callable[[], list[Action]],
        rng: Rng,
    ) -> Action | None:
        reflexes, errors = self.reflexes, 1 + (AFTER_RESTORATION.errors - 1) * confusion
        if right is None:
            if rng.random() >= reflexes.foul * errors * 2 / players:
                return None
            action = call
        elif rng.random() < reflexes.missed * errors:
            return None
        elif right != PHRASE and rng.random() < reflexes.wrong_name * errors:
            action = rng.choice([each for each in legal() if each not in (right, PHRASE)])
        else:
            action = right
        median: float = reflexes.median_ms + MS_PER_EXTRA_PLAYER * (players - 2)
        median *= 1 + (AFTER_RESTORATION.slower - 1) * confusion
        ms = round(median * exp(reflexes.spread * _NORMAL.inv_cdf(rng.random())))
        return replace(action, ms=max(ms, _FASTEST_MS)) if ms < _window(wait) else None


def quick(state: SetsugetsuFuka) -> Mover:
    react, has_phrase = Player(REFLEXES["normal"]).react, bool(state.options.phrase_cards)
    calls = [Action("call", (state.call_card(seat),)) for seat in state.everyone]
    legal = [partial(state.legal, seat) for seat in state.everyone]
    flip, restoration, best, confusion = 0, False, tuple[int, ...](), 0.0

    def move(seat: int, rng: Rng) -> Action | None:
        nonlocal flip, restoration, best, confusion
        if flip != state.wait.id:
            flip, (restoration, best) = state.wait.id, state.reading()
            confusion = _confusion(state.events or ())
        right = calls[seat] if len(best) > 1 and seat in best else None
        right = PHRASE if restoration and has_phrase else right
        return react(right, confusion, state.wait, state.players, calls[seat], legal[seat], rng)

    return move


class Referee(Coach):
    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        return _right_press(seen) if seen.wait.kind == "race" and seen.legal else None

    def explain(self, seen: Seen, action: Action | None) -> Reason | None:
        flipped = seen.view.flipped
        if action is None:
            return Reason("silent")
        if action == PHRASE:
            return Reason("phrase", {"cards": flipped})
        tied = [flipped[seat] for seat in _tied(seen)]
        return Reason("call", {"cards": tied, "card": action.cards[0]})

    def improve(self, seen: Seen, played: Action, rng: Rng) -> Better | None:
        right, options, players = _right_press(seen), seen.setup.options, seen.setup.players
        if replace(played, ms=0) == right:
            return None
        tied = _tied(seen)
        # The cards on the table would still have had to be raced for.
        cards = (seen.view.pot + players) / len(tied) if seen.seat in tied else 0
        if seen.seat not in tied and played != PHRASE:
            cards += options.foul_cards if players == 2 else options.foul_cards_each * (players - 1)
        if right == PHRASE:
            cards += options.phrase_cards
        return Better(right, cards, "cards") if cards else None


def _window(wait: Wait) -> int:
    return int(wait.seconds * 1000)


def _call(seen: Seen) -> Action:
    return Action("call", (turned_cards(seen)[seen.seat - 1],))


def _tied(seen: Seen) -> tuple[int, ...]:
    setup, view = seen.setup, seen.view
    _, best = read_flip(setup.options, setup.deck, tuple(view.flipped), view.restored)
    return best if len(best) > 1 else ()


def _right_press(seen: Seen) -> Action | None:
    options = seen.setup.options
    if options.phrase_cards and is_restoration(options, seen.setup.deck, seen.view.flipped):
        return PHRASE
    return _call(seen) if seen.seat in _tied(seen) else None


def _confusion(history: Sequence[Event]) -> float:
    """1 on the flip after strength was reversed, fading to 0."""
    left = AFTER_RESTORATION.flips + 1
    for event in reversed(history):
        if event.code == "flipped":
            left -= 1
            if not left:
                break
        elif event.code in ("restoration", "restoration_ended"):
            return left / AFTER_RESTORATION.flips
    return 0.0


BOTS: dict[str, Bot] = {"random": Random()} | {
    level: Player(reflexes) for level, reflexes in REFLEXES.items()
}
COACH = Referee()
