"""What the bots' characters say, and when. It follows only from what a watcher sees."""

from collections.abc import Iterator

import msgspec

from fudaba.engine import Event, Rng
from fudaba.kit.cast import Moment
from fudaba.kit.manifest import Cue
from fudaba.room import pace
from fudaba.room.decision import OpenRoom, Spoken
from fudaba.room.live_game import LiveGame
from fudaba.room.protocol import Remark
from fudaba.text import Language

QUIET = 20
"""Seconds between remarks, however many bots there are."""
QUIET_BEFORE_A_RARE_ONE = 4
MOST_A_GAME = 5
"""After which only the rare ones are made."""
_SHORTEST_PAUSE = 2.2


def remark_on(room: OpenRoom, game: LiveGame, events: list[Event], now: float) -> list[Spoken]:
    """At most one, which is noted so that nobody repeats themselves within a game."""
    if not room.characters or not _may_speak(game):
        return []
    quiet = now - room.remarked_at
    has_time = quiet >= QUIET and len(room.remarked) < MOST_A_GAME
    for cue in game.arrangement.manifest.cues:
        if quiet < QUIET_BEFORE_A_RARE_ONE or not (cue.rare or has_time):
            continue
        lines = [
            line
            for seat in _cued(cue, events, room)
            for line in _lines(room, seat, cue.moment)
            if line not in room.remarked
        ]
        if lines:
            spoken = _chance(game).choice(lines)
            room.remarked, room.remarked_at = (*room.remarked, spoken), now
            return [spoken]
    return []


def last_words(room: OpenRoom, game: LiveGame) -> list[Spoken]:
    """Of the characters placed highest and lowest. They are the same after a reload."""
    outcome = game.match.outcome
    if not (outcome and room.characters) or len(set(outcome.ranks)) == 1:
        return []
    rng, ranks = _chance(game), outcome.ranks
    placed = sorted(rng.shuffled(list(room.characters)), key=lambda seat: ranks[seat])
    return [
        rng.choice(_lines(room, seat, "win" if ranks[seat] == 1 else "loss"))
        for seat in sorted({placed[0], placed[-1]})
    ]


def worded(spoken: list[Spoken], lang: Language) -> list[Remark]:
    return [Remark(s.seat, s.character.lines(lang, s.moment)[s.line]) for s in spoken]


def _may_speak(game: LiveGame) -> bool:
    """Not while people are up against the clock, nor in a pause too short to read in."""
    wait = game.match.wait
    if wait.kind == "pause":
        return wait.seconds >= _SHORTEST_PAUSE
    return not (game.match.outcome or wait.strict) or pace.is_talk(game)


def _cued(cue: Cue, events: list[Event], room: OpenRoom) -> Iterator[int]:
    for event in events:
        if event.code != cue.event or not event.seen_by(None):
            continue
        if any(event.args[name] != value for name, value in cue.given.items()):
            continue
        if cue.who in ("seat", "target"):
            yield from room.characters.keys() & {event.args[cue.who]}
        else:
            doer = event.args["seat"] if cue.who == "others" else None
            yield from (seat for seat in room.characters if seat != doer)


def _lines(room: OpenRoom, seat: int, moment: Moment) -> list[Spoken]:
    character = room.characters[seat]
    count = len(character.lines("ja", moment))
    return [Spoken(seat, character, moment, line) for line in range(count)]


def _chance(game: LiveGame) -> Rng:
    """Not from the deal's seed, which holds the hidden cards."""
    return Rng(msgspec.json.encode(game.match.view(None)).decode(), f"remark/{game.deal.number}")
