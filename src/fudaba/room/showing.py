"""What each connection is sent. Messages are built here from the room, and never stored."""

from itertools import accumulate

import msgspec
from msgspec.structs import asdict, replace

from fudaba.engine import Event
from fudaba.room import protocol as p
from fudaba.room.arrangements import table_sizes
from fudaba.room.decision import Decision, Knock, OpenRoom
from fudaba.room.entries import Chat, Line, Note
from fudaba.room.live_game import LiveGame
from fudaba.room.names import free_name
from fudaba.room.one_device import crowding
from fudaba.room.remarks import last_words, remark_on, worded
from fudaba.room.roster import Member
from fudaba.room.signals import Connection, Measure

_LOG_EVENTS = 1000
_LOG_BYTES = 100_000
_MISSED_KEPT = 50


# The room.


def welcome(room: OpenRoom, member: int, token: str | None) -> p.Welcome:
    chat = [_said(line) for line in room.chat if isinstance(line, Line)]
    return p.Welcome(member, token, chat, [_news(n) for n in room.chat if isinstance(n, Note)])


def say(decision: Decision, speaker: Member, text: str) -> None:
    line = Line(speaker.id, speaker.name, text, decision.room.next_line)
    decision.write(Chat(said=line))
    decision.tell_all(_said(line))


def announce(decision: Decision, what: str, /, **args: str) -> None:
    """It is kept with the chat, so those who are offline learn of it too."""
    note = Note(f"server-news-{what}", args, decision.room.next_line)
    decision.write(Chat(noted=note))
    decision.tell_all(_news(note))


def announce_host(decision: Decision) -> None:
    roster = decision.room.roster
    name = roster.member(roster.host).name
    if roster.absent_host:
        announce(decision, "stand-in", name=name, absent=roster.member(roster.absent_host).name)
    else:
        announce(decision, "host", name=name)


def _said(line: Line) -> p.Said:
    return p.Said(line.member, line.name, line.text, line.number)


def _news(note: Note) -> p.News:
    return p.News(note.number, note.code, note.args)


def show_room(decision: Decision, *, only_the_host: bool = False) -> None:
    room, summary = decision.room, _summary(decision.room)
    knocks = [_knock(each) for each in room.knocks]
    for connection in room.audience:
        if connection.member == room.roster.host:
            decision.send(connection, replace(summary, knocks=knocks))
        elif not only_the_host:
            decision.send(connection, summary)
    room.knocks = tuple(_tell_why(decision, knock) for knock in room.knocks)


def _tell_why(decision: Decision, knock: Knock) -> Knock:
    roster = decision.room.roster
    hosts_seat = knock.claims == (roster.absent_host or roster.host)
    why = p.Waiting(bool(knock.claims), hosts_seat, roster.host in decision.room.online)
    if why != knock.told and not knock.device:
        decision.send(knock.connection, why)
    return replace(knock, told=why)


def show_knocks(decision: Decision) -> None:
    show_room(decision, only_the_host=True)


def _knock(knock: Knock) -> p.Knock:
    hello = knock.hello
    name = free_name(hello.name, (), hello.lang)
    return p.Knock(
        knock.id, name, knock.claims or None, knock.device or None, hello.screen, hello.program
    )


def _info(m: Member, online: bool) -> p.MemberInfo:
    return p.MemberInfo(
        *(m.id, m.name, m.bot, online, m.away, m.sitting_out, m.games, m.wins, m.points, m.benched),
        device=m.device or None,
        character=m.character or None,
        program=m.program,
    )


def _summary(room: OpenRoom) -> p.Room:
    roster, online, arrangement = room.roster, room.online, room.arrangement
    sizes = table_sizes(arrangement)
    lineup = roster.lineup(max(sizes), online)
    return p.Room(
        code=room.code,
        phase="playing" if room.playing else "over" if room.game else "lobby",
        host=roster.host,
        members=[_info(member, member.id in online) for member in roster.members],
        game=arrangement.game_name,
        query=arrangement.query(),
        rules=arrangement.rules,
        sizes=sizes,
        lineup=lineup,
        paused=roster.paused,
        guided=roster.guided,
        hints=room.people == 1,
        results=[p.Result(**asdict(result)) for result in roster.results],
        notice=crowding(roster, lineup) or roster.notice,
        door=roster.door,
        knocks=[],
        absent_host=roster.absent_host or None,
        former=[_info(member, False) for member in roster.former],
        queries=roster.queries,
        held=roster.held,
        screens=[p.ScreenInfo(each.id, each.id in room.screens_on) for each in roster.screens],
    )


# The game.


def track_fleeting(decision: Decision, game: LiveGame, events: list[Event]) -> None:
    """These are shown once, so they are kept for each seat until its page is known to have them."""
    room = decision.room
    if not (fleeting := [event for event in events if event.fleeting]):
        return
    room.missed = {
        member: [*room.missed.get(member, ()), *seen][-_MISSED_KEPT:]
        for member, seat in game.seat_of.items()
        if (seen := [event for event in fleeting if event.seen_by(seat)]) or member in room.missed
    }
    decision.effects += [Measure(connection) for connection in room.connections]


def show_update(
    decision: Decision, game: LiveGame, events: list[Event], mover: Connection | None = None
) -> None:
    remaining, command = _remaining(decision), decision.cause and decision.cause[1]
    decision.room.updates += 1
    spoken = last_words(decision.room, game) or remark_on(decision.room, game, events, decision.now)
    for connection in decision.room.audience:
        seat, ack = game.seat_of.get(connection.member), command if connection is mover else None
        passing = _passing(decision.room, game, connection) if game.shared else None
        remarks = worded(spoken, connection.lang) if spoken else []
        decision.send(connection, _update(game, seat, remaining, events, passing, remarks, ack))


def show_table(decision: Decision, connection: Connection, *, at_deal: bool) -> None:
    if not (game := decision.room.game):
        return
    deal, match, seat = game.deal, game.match, game.seat_of.get(connection.member)
    member = decision.room.roster.find(connection.member)
    log = [] if at_deal else match.history(seat)
    if not (member and member.program):
        log = _latest([event for event in log if not event.fleeting])
    passing = _passing(decision.room, game, connection)
    events = match.opening if at_deal else []
    remarks = worded(last_words(decision.room, game), connection.lang)
    table = p.Table(
        number=deal.number,
        game=deal.game,
        query=deal.query,
        options=match.setup.options.values(),
        deck=match.setup.deck,
        seats=deal.seats,
        names=deal.names,
        seat=seat,
        log=log,
        update=_update(game, seat, _remaining(decision), events, passing, remarks),
        missed=decision.room.missed.get(connection.member, []),
        shared=_shared(decision.room, game, connection),
    )
    decision.send(connection, table)


def _shared(room: OpenRoom, game: LiveGame, connection: Connection) -> p.Shared | None:
    member = room.roster.find(connection.member) if game.deal.devices else None
    if not (member and (seats := game.seats_at(member.sits_at))):
        return None
    return p.Shared(seats, game.sharing.together, game.sharing.open_moves)


def _passing(room: OpenRoom, game: LiveGame, connection: Connection) -> p.Passing | None:
    if not _shared(room, game, connection):
        return None
    public = None if room.roster.member(connection.member).device else game.match.view(None)
    return p.Passing(room.updates, public, room.roster.unseen, room.roster.looking)


def _latest(log: list[Event]) -> list[Event]:
    sizes = accumulate(len(msgspec.json.encode(event)) for event in reversed(log[-_LOG_EVENTS:]))
    return log[len(log) - sum(size <= _LOG_BYTES for size in sizes) :]


def _remaining(decision: Decision) -> int | None:
    return decision.room.countdown.ms_left(decision.now) if decision.room.timed else None


def _update(
    game: LiveGame,
    seat: int | None,
    remaining: int | None,
    events: list[Event],
    passing: p.Passing | None,
    remarks: list[p.Remark],
    ack: str | None = None,
) -> p.Update:
    match = game.match
    seen = [event for event in events if event.seen_by(seat)]
    view, legal = match.view(seat), match.legal(seat)
    return p.Update(view, legal, match.wait, remaining, match.outcome, seen, ack, passing, remarks)
