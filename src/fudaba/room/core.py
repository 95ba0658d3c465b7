"""All that a shell calls: `found` a room, `open_room` from its log, and `decide` each input.

One input at a time. If a decision has entries, the shell commits them, carries out the effects
and gives `Committed`, or else drops the effects and gives `NotCommitted`, before any other input.
"""

from msgspec.structs import asdict, replace

from fudaba.decks import Deck
from fudaba.games import Arrangement
from fudaba.problems import Problem
from fudaba.room import commands, consulting, door, one_device, playing, presence, screens
from fudaba.room import signals as s
from fudaba.room.arrangements import table_sizes
from fudaba.room.bot_seats import Plan
from fudaba.room.decision import Decision, OpenRoom, Terms
from fudaba.room.entries import Base, Change
from fudaba.room.live_game import SECONDS_TO_RETURN, Countdown
from fudaba.room.protocol import NewRoom
from fudaba.room.roster import Roster
from fudaba.room.state import Log, Room
from fudaba.text import Language

IDLE_SECONDS = 300
"""An empty room leaves memory after this long."""
_TIMER_GRAIN = 0.002


def found(wish: NewRoom, arrangement: Arrangement, lang: Language, token: str) -> Base:
    """A new room's first entry. `token` is its host's."""
    roster = Roster(wish.game, arrangement.query(), wish.level, guided=wish.guided, held=wish.held)
    roster = roster.add_person(wish.name, lang, token)
    for name in wish.people:
        roster = roster.add_to_device(name, lang, roster.host)
    if wish.start:
        players = _table_for(wish, arrangement) if wish.players is None else wish.players
        roster = replace(roster, deal_for=arrangement.setup(players).players)
        if why := one_device.crowding(roster, [member.id for member in roster.members][:players]):
            raise Problem(why)
    return Base(roster)


def _table_for(wish: NewRoom, arrangement: Arrangement) -> int:
    if not wish.people:
        return arrangement.usual_size()
    people = 1 + len(wish.people)
    return min((size for size in table_sizes(arrangement) if size >= people), default=people)


def open_room(code: str, log: Log, deck: Deck | None, terms: Terms) -> OpenRoom:
    room = OpenRoom(code=code, terms=terms, **asdict(log.load(deck, _try_views)))
    if room.game:
        whole = one_device.seconds_allowed(room, room.game)
        left = whole if room.left is None else room.left / 1000
        room.countdown = Countdown.recovered(room.game.match.wait, left)
    return room


def _try_views(room: Room) -> None:
    """A game that cannot be shown fails on loading, and not on every connection."""
    if room.game:
        for seat in (None, *room.game.seat_of.values()):
            room.game.match.view(seat)
            room.game.match.legal(seat)


def decide(room: OpenRoom, signal: s.Input, now: float) -> Decision:
    pending, room.uncommitted = room.uncommitted, None
    assert bool(pending) == isinstance(signal, s.Committed | s.NotCommitted)
    if pending and isinstance(signal, s.NotCommitted):
        pending.undo()
        if room.game:
            left = room.countdown.left(pending.now)
            room.countdown = Countdown.recovered(room.game.match.wait, left)
    decision = Decision(room, now)
    try:
        if not pending:
            _take(decision, signal)
    except Problem as problem:
        decision.undo()
        decision.refusal = problem
    if decision.entries:
        room.uncommitted = decision
    else:
        _wind(room, now)
        decision.effects.append(s.Alarm(_next_due(room)[0]))
    return decision


def _take(decision: Decision, signal: s.Input) -> None:
    room = decision.room
    match signal:
        case s.Received():
            commands.obey(decision, signal)
        case s.Rang():
            _ring(decision)
        case s.Thought(Plan() as plan):
            bots, now = room.agenda.bots, decision.now
            bots.hear(room, room.countdown, now, plan, signal.answer, signal.failed)
        case s.Thought(commands.HintAsked() as asked):
            commands.give_hint(decision, asked, signal.answer)
        case s.Thought(consulting.Consultation() as consultation):
            consulting.answer(decision, consultation, signal.answer, signal.failed)
        case s.Arrived():
            door.arrive(decision, signal.connection, signal.hello)
        case s.Left(connection) if connection in room.screens:
            screens.leave(decision, connection)
        case s.Left():
            presence.leave(decision, signal.connection)
        case s.Heard():
            room.hear_from(signal.connection)
        case s.Opened():
            # A room that emptied by itself would have stayed in memory for longer than that.
            if signal.idle_for < IDLE_SECONDS:
                room.returning_until = decision.now + SECONDS_TO_RETURN
            if signal.claim:
                decision.write(Change())


# The alarm.


def _wind(room: OpenRoom, now: float) -> None:
    """After anything has happened: set the clock and the bots going, or stop them."""
    agenda, game = room.agenda, room.playing
    if (awaited := presence.awaited(room)) != agenda.absences.keys():
        later = now + presence.ABSENCE_SECONDS
        agenda.absences = {m: agenda.absences.get(m, later) for m in sorted(awaited)}
    agenda.rest = None if room.everyone else agenda.rest or now + IDLE_SECONDS
    agenda.wait = None
    if not game or room.roster.paused or room.roster.held or not room.connections:
        agenda.bots.plans.clear()
        if game:
            room.countdown = room.countdown.halted(game.match.wait, now)
        return
    room.countdown = room.countdown.running(now)
    if room.awaits_a_look:
        room.countdown = room.countdown.halted(game.match.wait, now)
    if room.bots and not room.countdown.race_broken:
        agenda.bots.plan(room, game, now)
    else:
        agenda.bots.plans.clear()
    if (seconds := playing.seconds_to_go(room, game, now)) is not None:
        agenda.wait = now + seconds


def _next_due(room: OpenRoom) -> tuple[float | None, int | Plan | None]:
    """When, and for which absent member or bot's plan. For neither, it is the wait or the rest."""
    agenda = room.agenda
    if not (agenda.absences or agenda.bots.plans):
        return agenda.rest if agenda.wait is None else agenda.wait, None
    due: list[tuple[float, int | Plan | None]] = [(at, m) for m, at in agenda.absences.items()]
    due += [(plan.next_at, plan) for plan in agenda.bots.plans.values() if plan.next_at is not None]
    due += [(at, None) for at in (agenda.wait, agenda.rest) if at is not None]
    return min(due, key=lambda each: each[0], default=(None, None))


def _ring(decision: Decision) -> None:
    """Do the one thing that is due first. If another is due too, the alarm rings again at once."""
    room, game, now = decision.room, decision.room.playing, decision.now
    at, what = _next_due(room)
    if at is None or at > now + _TIMER_GRAIN:
        return
    if isinstance(what, int):
        del room.agenda.absences[what]
        presence.stand_in_for(decision, what)
    elif not room.connections or not game:
        decision.effects.append(s.Rest())
    elif what and not what.decided:
        decision.effects += room.agenda.bots.ask(room, game, what)
    elif what:
        if action := room.agenda.bots.land(game, what):
            # If someone got in first, it is refused like anyone's.
            playing.play(decision, game, what.seat, action)
    # A ping that came back meanwhile may have lengthened a race.
    elif room.countdown.race_broken or (playing.seconds_to_go(room, game, now) or 0) < _TIMER_GRAIN:
        playing.run_out(decision, game)
