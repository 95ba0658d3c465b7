"""Members connecting and leaving, and what follows when one stays away."""

from msgspec.structs import replace

from fudaba.problems import Problem
from fudaba.room.decision import Decision, OpenRoom
from fudaba.room.playing import change_roster, deal, keep_roster, mend_race
from fudaba.room.roster import Roster
from fudaba.room.showing import (
    announce,
    announce_host,
    show_knocks,
    show_room,
    show_table,
    show_update,
    welcome,
)
from fudaba.room.signals import Close, Connection, Measure

ABSENCE_SECONDS = 45
"""Offline for this long while others wait, a person has a stand-in: a bot, or another host."""
_TABS_A_MEMBER = 4


def seat_connection(
    decision: Decision, connection: Connection, roster: Roster, member: int, token: str | None
) -> None:
    """Take a connection in as this member of `roster`. A new `token` signs other devices out."""
    room, host_is_back = decision.room, member == roster.absent_host
    roster = roster.mark_away([member], False)
    if host_is_back or (not roster.host and roster.member(member).can_host):
        roster = roster.make_host(member)
    mend_race(decision)
    if roster != room.roster:
        keep_roster(decision, roster)
    if token:
        room.handoffs = {other: code for other, code in room.handoffs.items() if other != member}
        for each in roster.with_owner(member):
            dismiss(decision, each.id, Problem("server-moved"))
    room.forgive(member)
    _show_screens_the_clock(decision)

    room.connections += (connection,)
    connection.member = member
    dismiss(decision, member, Problem("server-too-many-tabs"), keep=_TABS_A_MEMBER)
    decision.send(connection, welcome(room, member, token))
    if roster.deal_for and room.online.issuperset(m.id for m in roster.with_owner(roster.host)):
        deal(decision, roster.deal_for, connection.lang)
    else:
        show_room(decision)
        show_table(decision, connection, at_deal=False)
    if host_is_back:
        announce(decision, "host-back", name=roster.member(member).name)
    decision.effects.append(Measure(connection))


def leave(decision: Decision, connection: Connection) -> None:
    room = decision.room
    if connection in room.connections:
        room.connections = tuple(other for other in room.connections if other is not connection)
        _withdraw_knocks(decision)
        if connection.member not in room.online:
            show_room(decision)
        _show_screens_the_clock(decision)
    elif connection in room.everyone:
        room.knocks = tuple(each for each in room.knocks if each.connection is not connection)
        show_knocks(decision)


def _show_screens_the_clock(decision: Decision) -> None:
    """It stops as the last member goes, and runs again as the first comes."""
    if (game := decision.room.playing) and not decision.room.connections:
        show_update(decision, game, [])


def dismiss(decision: Decision, member: int, why: Problem, keep: int = 0) -> None:
    """Close a member's connections, but for the latest `keep`."""
    room = decision.room
    closing = [each for each in reversed(room.connections) if each.member == member][keep:]
    room.connections = tuple(each for each in room.connections if each not in closing)
    decision.effects += [Close(each, why) for each in closing]
    _withdraw_knocks(decision)


def _withdraw_knocks(decision: Decision) -> None:
    """Those that were made for someone else, on a connection that has ended."""
    room = decision.room
    knocks = tuple(k for k in room.knocks if not k.device or k.connection in room.connections)
    if knocks != room.knocks:
        room.knocks = knocks
        show_knocks(decision)


# Absence.


def awaited(room: OpenRoom) -> set[int]:
    """Those who are offline while others wait for them."""
    online = room.online
    if not online or len(online) == len(room.roster.members):
        return set()
    absent, host = _in_play(room) - online, room.roster.host
    # With nobody to stand in, the wait for the host would begin again for ever.
    if host not in online and any(m.can_host and m.id in online for m in room.roster.members):
        absent.add(host)
    return absent


def _in_play(room: OpenRoom) -> set[int]:
    seats = room.playing.seat_of if room.playing else {}
    return {member for member, seat in seats.items() if seat not in room.bots}


def stand_in_for(decision: Decision, member: int) -> None:
    room = decision.room
    roster = room.roster.mark_away(_in_play(room) & {member})
    if member != roster.host or roster.pass_host(room.online).host not in room.online:
        change_roster(decision, roster)
        return
    roster = replace(roster.pass_host(room.online), absent_host=roster.absent_host or member)
    change_roster(decision, roster)
    announce_host(decision)
