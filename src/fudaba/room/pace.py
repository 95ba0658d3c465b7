"""When a bot acts. It depends only on what everyone can see, so it gives no hand or role away."""

from fudaba.engine import Action, Rng
from fudaba.games import MANIFESTS
from fudaba.room.live_game import LiveGame

THINKING = 0.5
"""A bot is asked this long before it acts, which hides how long it took to decide."""
ASIDE = 1.2
"""Until a bot does something out of turn that a person has asked for."""
HEARING = 20
"""Before a bot first gives its final word, people have this long to change its mind."""
BETWEEN_LINES = 2.5
"""In a conversation no bot speaks this close to another."""
_CEREMONY = 2.5
_GUIDED = 1.6


def is_talk(game: LiveGame) -> bool:
    return game.match.wait.name in MANIFESTS[game.deal.game].pacing.conversations


def needs_hearing(game: LiveGame, action: Action, people: set[int], seconds_left: float) -> bool:
    """Not once all of `people` have given the same final word."""
    if action.verb not in MANIFESTS[game.deal.game].pacing.final_words:
        return False
    agreed = {step.seat for step in game.match.steps if step.action == action}
    return seconds_left > 2 * HEARING and not people <= agreed


def delay(game: LiveGame, rng: Rng, *, guided: bool, watched_only: bool) -> float:
    """Seconds until a bot acts. With `watched_only`, no person is awaited."""
    wait, chance = game.match.wait, rng.random()
    if wait.kind == "race":
        return 0  # Its own reaction time decides.
    if wait.kind == "pause":
        return wait.seconds * 0.8 if watched_only else 0
    if is_talk(game):
        return 4 + 4 * chance
    if wait.kind == "floor":
        return wait.seconds * (0.6 + 0.25 * chance)
    # The longer the rules allow for a move, the more there is to take in.
    seconds = min(max(wait.seconds / 25, 1), 2.5) * (0.9 + 0.4 * chance)
    opening = _CEREMONY if wait.id == 1 else 0
    return min(seconds * (_GUIDED if guided else 1) + opening, wait.seconds / 2)


def reply_delay(rng: Rng) -> float:
    """Seconds until a bot may respond to something that a person said."""
    return 2.5 + 2.5 * rng.random()
