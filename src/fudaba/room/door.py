"""Who gets in: members by their tokens, and newcomers as the host has set the door."""

from msgspec.structs import replace

from fudaba.problems import NotFound, Problem
from fudaba.room import protocol as p
from fudaba.room import screens
from fudaba.room.codes import HANDOFF_CODE, ROOM_CODE, hashed, new_code, new_token, read_code
from fudaba.room.decision import Decision, Knock, OpenRoom
from fudaba.room.names import free_name
from fudaba.room.playing import change_roster
from fudaba.room.presence import seat_connection
from fudaba.room.roster import Roster
from fudaba.room.showing import announce, show_knocks
from fudaba.room.signals import Close, Connection, Rest, Send
from fudaba.text import explain, say

HANDOFF_SECONDS = 300
_REMEMBERED = 3
"""A room remembers this many times as many members as may be in it at once."""


def arrive(decision: Decision, connection: Connection, hello: p.Hello) -> None:
    room, roster = decision.room, decision.room.roster
    token = hello.new_token or new_token()
    if hello.screen:
        _screen_arrives(decision, Knock(room.knocked + 1, connection, hello, token))
    elif member := roster.bearer(token):
        seat_connection(decision, connection, roster, member.id, token)
    elif hello.handoff:
        taken = _handed_off(room, hello.handoff, decision.now)
        seat_connection(decision, connection, roster.give_token(taken, token), taken, token)
    elif not hello.token:
        _newcomer(decision, Knock(room.knocked + 1, connection, hello, token))
    elif member := roster.bearer(hello.token):
        seat_connection(decision, connection, roster, member.id, None)
    else:
        raise _not_known(roster, hello.token)


def _screen_arrives(decision: Decision, knock: Knock) -> None:
    """A member's token, name or handoff code means nothing here: no hand may reach a screen."""
    roster, hello = decision.room.roster, knock.hello
    if screen := roster.screen_bearing(knock.token):
        screens.connect(decision, knock.connection, screen, knock.token)
    elif not hello.token:
        name = say(hello.lang, "server-screen-name")
        _newcomer(decision, replace(knock, hello=p.Hello(name, lang=hello.lang, screen=True)))
    elif screen := roster.screen_bearing(hello.token):
        screens.connect(decision, knock.connection, screen, None)
    else:
        raise _not_known(roster, hello.token)


def _not_known(roster: Roster, token: str) -> Problem:
    removed = hashed(token) in roster.untold
    return Problem("server-removed") if removed else NotFound("server-unknown-token")


def _newcomer(decision: Decision, knock: Knock) -> None:
    roster, hello = decision.room.roster, knock.hello
    # A room with no host takes whoever comes next as one, which a program cannot be.
    if roster.door == "closed" if roster.host else hello.program:
        raise Problem("server-door-closed")
    free_name(hello.name, (), hello.lang)  # A bad name is refused now, not once they have waited.
    if hello.same_name != "number" and (namesake := roster.namesake(hello.name, hello.program)):
        if hello.same_name == "ask":
            raise Problem("server-name-taken", name=namesake.name)
        knock = replace(knock, claims=namesake.id)
    # With no host, nobody could answer.
    if not roster.host or (roster.door == "open" and not knock.claims):
        let_in(decision, knock)
        return
    _keep_waiting(decision, knock)


def add_person(decision: Decision, sender: Connection, name: str) -> None:
    """Someone on the sender's device. Only the host's device can do without the door."""
    room, roster = decision.room, decision.room.roster
    device, hello = roster.member(sender.member).sits_at, p.Hello(name, lang=sender.lang)
    knock = Knock(room.knocked + 1, sender, hello, new_token(), device=device)
    if roster.door == "open" or device == roster.host:
        let_in(decision, knock)
    elif roster.door == "closed":
        raise Problem("server-door-closed")
    else:
        free_name(name, (), sender.lang)
        _keep_waiting(decision, knock)


def _keep_waiting(decision: Decision, knock: Knock) -> None:
    room = decision.room
    if len(room.knocks) >= room.terms.members:
        raise Problem("server-room-full", high=room.terms.members)
    # A page that reconnects says the same hello again, perhaps before its old socket has closed.
    again = [each for each in room.knocks if each.token == knock.token]
    _turn_away(decision, again, "server-too-many-tabs")
    room.knocks, room.knocked = (*room.knocks, knock), knock.id
    show_knocks(decision)


def let_in(decision: Decision, knock: Knock) -> None:
    room = decision.room
    room.knocks = tuple(each for each in room.knocks if each.id != knock.id)
    if knock.hello.screen:
        screens.add(decision, knock.connection, knock.token)
        return
    if knock.device:
        name, lang = knock.hello.name, knock.hello.lang
        change_roster(decision, with_space(room).add_to_device(name, lang, knock.device))
        return
    roster = room.roster.bring_back(member := knock.claims)
    if roster.find(member):
        roster = roster.give_token(member, knock.token)
    else:
        hello = knock.hello
        roster = with_space(room).add_person(hello.name, hello.lang, knock.token, hello.program)
        member = roster.joined
    seat_connection(decision, knock.connection, roster, member, knock.token)


def _turn_away(decision: Decision, knocks: list[Knock], why: str) -> None:
    decision.room.knocks = tuple(each for each in decision.room.knocks if each not in knocks)
    for knock in knocks:
        _refuse(decision, knock, Problem(why))


def _refuse(decision: Decision, knock: Knock, why: Problem) -> None:
    if knock.device:
        decision.send(knock.connection, p.Refused(None, why.code, explain(why, knock.hello.lang)))
    else:
        decision.effects.append(Close(knock.connection, why))


def with_space(room: OpenRoom) -> Roster:
    """The roster, ready for one more member. The absent take no space, up to a point."""
    roster, most = room.roster, room.terms.members
    # Whoever shares a device is here when it is, or any number could be added without connecting.
    here = room.online | {m.sits_at for m in roster.members if m.id in room.online}
    absent = [m for m in roster.members if not (m.bot or m.sits_at in here)]
    if len(roster.members) - len(absent) >= most:
        raise Problem("server-room-full", high=most)
    needed = {roster.host, roster.absent_host, *(room.playing.seat_of if room.playing else ())}
    spare = [m for m in absent if needed.isdisjoint(each.id for each in roster.with_owner(m.id))]
    if spare and len(roster.members) >= _REMEMBERED * most:
        return roster.remove(min(spare, key=lambda member: member.games).id, room.online)
    return roster


# What the host does about it.


def answer_knock(decision: Decision, command: p.Admit) -> None:
    room = decision.room
    knock = next((each for each in room.knocks if each.id == command.knock), None)
    if knock is None:
        raise Problem("server-no-such-knock")
    if command.answer == "no":
        _turn_away(decision, [knock], "server-turned-away")
        show_knocks(decision)
    elif command.answer == "new":
        let_in(decision, replace(knock, claims=0))
    elif knock.claims and knock.claims == room.roster.absent_host:
        raise Problem("server-host-will-return")
    else:
        let_in(decision, knock)


def set_door(decision: Decision, door: p.Door) -> None:
    room = decision.room
    if door == room.roster.door:
        return
    if door == "closed":
        _turn_away(decision, list(room.knocks), "server-door-closed")
    change_roster(decision, replace(room.roster, door=door))
    announce(decision, f"door-{door}")
    for knock in room.knocks if door == "open" else ():
        if not knock.claims:
            try:
                let_in(decision, knock)
            except Problem as full:
                _refuse(decision, knock, full)
                show_knocks(decision)


def change_code(decision: Decision, ack: tuple[Connection, p.Ack]) -> None:
    """The log moves to a new code, where members follow it. Those outside are not told it."""
    room = decision.room
    decision.new_code = new_code(ROOM_CODE)
    announce(decision, "new-code")
    decision.send(*ack)
    _turn_away(decision, list(room.knocks), "server-code-changed")
    decision.effects += [Send(each, p.Moved(decision.new_code)) for each in room.audience]
    decision.effects += [Close(each, Problem("server-new-code")) for each in room.audience]
    decision.effects.append(Rest())
    room.connections = room.screens = ()


# Moving a seat to another device.


def hand_off(decision: Decision, member: int) -> str:
    room, code = decision.room, new_code(HANDOFF_CODE)
    room.handoffs = {**room.handoffs, member: (hashed(code), decision.now + HANDOFF_SECONDS)}
    return code


def _handed_off(room: OpenRoom, typed: str, now: float) -> int:
    code = hashed(read_code(typed))
    for member, (issued, until) in room.handoffs.items():
        if issued == code and now < until and room.roster.find(member):
            return member
    raise NotFound("server-bad-handoff")
