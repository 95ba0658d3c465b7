"""The table: dealing, moves, time running out, and the roster changing around a game."""

import logging

from msgspec.structs import replace

from fudaba.engine import Action, Event
from fudaba.engine.record import INTERRUPT, TIMEOUT
from fudaba.games import MANIFESTS
from fudaba.problems import Illegal, Problem
from fudaba.room import one_device, race
from fudaba.room.arrangements import amended, preset_of
from fudaba.room.codes import replay_key
from fudaba.room.decision import Decision, OpenRoom
from fudaba.room.entries import Base, Change, Deal, Finished
from fudaba.room.live_game import Countdown, LiveGame
from fudaba.room.roster import GameResult, Roster
from fudaba.room.showing import show_room, show_table, show_update, track_fleeting
from fudaba.room.signals import Connection, Measure
from fudaba.room.state import GAME_LOST
from fudaba.text import Language

_TIMEOUTS_TO_A_BOT = 2
_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class GameFault(Problem):
    """A game's rules raised an exception."""


def keep_roster(decision: Decision, roster: Roster) -> None:
    room = decision.room
    left = room.countdown.ms_left(decision.now)
    decision.write(Change(roster, left=left) if room.game else Base(roster))


def change_roster(decision: Decision, roster: Roster) -> None:
    """`keep_roster`, and tell everyone."""
    room = decision.room
    clock_was = (room.roster.paused, room.roster.held, room.timed)
    keep_roster(decision, roster)
    show_room(decision)
    if (game := room.playing) and clock_was != (roster.paused, roster.held, room.timed):
        if roster.paused:
            room.countdown = room.countdown.halted(game.match.wait, decision.now)
        show_update(decision, game, [])


def deal(decision: Decision, players: int, lang: Language) -> None:
    room = decision.room
    arrangement = room.arrangement
    arrangement.setup(players)
    roster, seats = room.roster.seat_next_game(players, room.present(decision.now), lang)
    if why := one_device.crowding(roster, seats):
        raise Problem(why)
    devices = tuple(roster.member(member).sits_at for member in seats)
    if len(set(devices)) == 1:
        arrangement = amended(
            arrangement, {**MANIFESTS[roster.game].sharing.rules, **arrangement.rules}
        )
    if roster.guided:
        arrangement = amended(arrangement, {**arrangement.game.guided_rules, **arrangement.rules})
    dealt = Deal(
        number=roster.dealt,
        game=arrangement.game_name,
        query=arrangement.query(),
        rules_version=arrangement.game.rules_version,
        seed=room.terms.new_seed(),
        seats=tuple(seats),
        names=tuple(roster.member(member).name for member in seats),
        devices=() if devices == tuple(seats) else devices,
    )
    decision.write(Base(roster, dealt))
    assert room.game
    room.countdown = Countdown(one_device.seconds_allowed(room, room.game))
    room.misses, room.missed, room.remarked = {}, {}, ()
    _await_looks(decision, room.game, room.game.match.opening, None, moved_on=True)
    _score_if_over(decision, room.game)
    show_room(decision)
    for connection in room.audience:
        show_table(decision, connection, at_deal=True)
    track_fleeting(decision, room.game, room.game.match.opening)


def play(
    decision: Decision,
    game: LiveGame,
    seat: int | None,
    action: Action,
    *,
    roster: Roster | None = None,
    mover: Connection | None = None,
) -> None:
    """A seat's move or the clock's. `roster` is for a bot that it brings in or sends off."""
    room, match = decision.room, game.match
    wait = match.wait
    try:
        decision.write(Change(roster, seat, action, room.countdown.ms_left(decision.now)))
    except Illegal:
        raise
    except Exception:
        _log.exception("game failed", extra={"game": game.deal.game})
        raise GameFault("server-fault") from None
    moved_on = match.wait.id != wait.id
    if moved_on or action == INTERRUPT:
        room.countdown = Countdown(one_device.seconds_allowed(room, game))
    elif mover and action.target is not None:
        room.agenda.bots.nudge(room)
    _await_looks(decision, game, match.steps[-1].events, seat, moved_on=moved_on)
    _score_if_over(decision, game)
    show_update(decision, game, match.steps[-1].events, mover)
    track_fleeting(decision, game, match.steps[-1].events)
    if roster or match.outcome:
        show_room(decision)
    if moved_on and match.wait.kind == "race":
        # Under the same conditions as the presses.
        decision.effects += [Measure(connection) for connection in room.connections]


def _await_looks(
    decision: Decision, game: LiveGame, events: list[Event], mover: int | None, *, moved_on: bool
) -> None:
    room = decision.room
    if not game.shared:
        return
    roster = one_device.looks_after(room, game, events, mover, moved_on=moved_on)
    if roster != room.roster:
        decision.write(Change(roster))
    if (late := one_device.out_of_time(room, game)) and late == set(game.match.wait.seats):
        room.countdown = Countdown()


def look(decision: Decision, game: LiveGame, seat: int) -> None:
    room = decision.room
    roster = one_device.look(room, game, seat)
    if roster == room.roster:
        return
    if roster.looking == seat:
        room.countdown = Countdown(game.match.wait.seconds)
    keep_roster(decision, roster)
    show_update(decision, game, [])


def _score_if_over(decision: Decision, game: LiveGame) -> None:
    room, dealt = decision.room, game.deal
    if outcome := game.match.outcome:
        key = replay_key(dealt.seed)
        result = GameResult(
            number=dealt.number,
            game=dealt.game,
            names=dealt.names,
            ranks=outcome.ranks,
            members=dealt.seats,
            replay=key,
            query=dealt.query,
            preset=preset_of(room.arrangement),
            levels=tuple(room.bots.get(seat) for seat in range(len(dealt.seats))),
        )
        query = amended(room.arrangement, outcome.next_rules).query()
        decision.write(Change(replace(room.roster.score(result), query=query)))
        record = game.match.record(dealt.names).encode()
        decision.finished = Finished(dealt.number, dealt.game, dealt.query, record, key)


def mend_race(decision: Decision) -> None:
    if (game := decision.room.playing) and decision.room.countdown.race_broken:
        play(decision, game, None, INTERRUPT)


# The clock.


def seconds_to_go(room: OpenRoom, game: LiveGame, now: float) -> float | None:
    """Until the wait runs out, if it can."""
    wait, countdown = game.match.wait, room.countdown
    if countdown.race_broken:
        return _RETRY_SECONDS
    # Bots never get to hold a table up, timed or not. A busy worker must not cost one its move.
    if not (room.timed or all(seat in room.bots for seat in wait.seats)):
        return None
    if room.agenda.bots.thinking:
        return None
    if wait.kind != "race":
        return countdown.left(now)
    # A press that was made in time may still be on its way.
    racing = [each for each in room.connections if game.seat_of.get(each.member) in wait.seats]
    lag = max((race.allowance(each.round_trips) for each in racing), default=0)
    close = wait.seconds * 1000
    if (claimed := game.match.state.race_claimed_at()) is not None:
        close = min(close, claimed + race.GATHERING)
    return (close + lag) / 1000 - countdown.elapsed(wait, now)


def run_out(decision: Decision, game: LiveGame) -> None:
    try:
        if decision.room.countdown.race_broken:
            mend_race(decision)
        else:
            _time_out(decision, game)
    except GameFault:
        # Nothing else could move this game on.
        decision.undo()
        decision.write(Base(decision.room.roster.clear_table(GAME_LOST)))
        show_room(decision)


def _time_out(decision: Decision, game: LiveGame) -> None:
    room, wait = decision.room, game.match.wait
    if room.roster.looking is not None and set(room.roster.unseen) - set(room.bots):
        # Only this seat's own time is up.
        keep_roster(decision, replace(room.roster, looking=None))
        show_update(decision, game, [])
        return
    # People who are all at one device keep nobody else waiting.
    is_owed = wait.kind in ("turn", "sealed") and not (game.shared and room.devices == 1)
    late = [game.deal.seats[seat] for seat in wait.seats if is_owed and seat not in room.bots]
    room.misses = {**room.misses, **{member: room.misses.get(member, 0) + 1 for member in late}}
    gone = [m for m in late if m not in room.online or room.misses[m] >= _TIMEOUTS_TO_A_BOT]
    play(decision, game, None, TIMEOUT, roster=room.roster.mark_away(gone) if gone else None)
