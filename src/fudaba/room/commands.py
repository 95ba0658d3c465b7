"""What each of a member's commands does to a room."""

from msgspec import Struct
from msgspec.structs import astuple, replace

from fudaba.bots.coaching import advise
from fudaba.engine import Rng
from fudaba.engine.match import SPEECH
from fudaba.kit.bots import Advice
from fudaba.problems import Illegal, Problem
from fudaba.room import consulting, door, one_device, race, screens
from fudaba.room import protocol as p
from fudaba.room.arrangements import read_arrangement, table_sizes
from fudaba.room.decision import Decision, OpenRoom
from fudaba.room.entries import Base
from fudaba.room.live_game import LiveGame
from fudaba.room.names import free_name, is_blank, one_line
from fudaba.room.playing import change_roster, deal, look, mend_race, play
from fudaba.room.presence import dismiss
from fudaba.room.showing import announce, announce_host, say, show_room
from fudaba.room.signals import Connection, Received, Think
from fudaba.text import explain


class HintAsked(Struct, frozen=True):
    connection: Connection
    command: str
    wait: int


def obey(decision: Decision, received: Received) -> None:
    """Carry out a command and answer it, or raise why not."""
    room, sender, command = decision.room, received.connection, received.command
    if sender in room.screens:
        screens.obey(decision, sender, command)
        return
    if sender not in room.connections:
        raise Problem("server-not-admitted")
    room.hear_from(sender)
    if command.id in room.done.get(sender.member, ()):
        decision.send(sender, p.Ack(command.id))
        return
    decision.cause = (sender.member, command.id)
    match command:
        case p.Move():
            _move(decision, sender, command, received.at)
        case p.Hint():
            _ask_for_hint(decision, sender, command)
        case p.Draft() | p.Recap():
            consulting.consult(decision, sender, command)
        case p.Handoff():
            code = door.hand_off(decision, sender.member)
            decision.send(sender, p.HandoffCode(command.id, code, door.HANDOFF_SECONDS))
        case p.Remove() if any(each.id == command.member for each in room.roster.screens):
            _check_host(room, sender)
            screens.remove(decision, sender, command)
        case p.Remove():
            _remove(decision, sender, command)
        case p.NewCode():
            _check_host(room, sender)
            door.change_code(decision, (sender, p.Ack(command.id)))
        case _:
            _request(decision, received)
            decision.send(sender, p.Ack(command.id))


def _seat_of(room: OpenRoom, sender: Connection) -> tuple[LiveGame, int]:
    if not room.game:
        raise Illegal("server-no-game")
    if (seat := room.game.seat_of.get(sender.member)) is None:
        raise Illegal("engine-no-seat")
    return room.game, seat


def _seat_in_time(
    room: OpenRoom, sender: Connection, move: p.Move | p.Look
) -> tuple[LiveGame, int]:
    game, seat = _seat_of(room, sender)
    match = game.match
    if room.roster.paused:
        raise Illegal("server-paused")
    if match.outcome:
        raise Illegal("engine-over")
    if (move.number, move.wait) != (game.deal.number, match.wait.id) or room.countdown.race_broken:
        raise Illegal("engine-stale")
    if seat in one_device.out_of_time(room, game):
        raise Illegal("engine-stale")
    return game, seat


def _move(decision: Decision, sender: Connection, move: p.Move, arrived: float) -> None:
    room = decision.room
    game, seat = _seat_in_time(room, sender, move)
    match, action = game.match, move.action
    if len(match.steps) >= room.terms.moves_a_game:
        raise Illegal("server-game-too-long")
    if match.wait.kind == "race":
        elapsed = room.countdown.elapsed(match.wait, arrived) * 1000
        action = replace(action, ms=race.reaction(action.ms, elapsed, sender.round_trips))
        if action.ms > match.wait.seconds * 1000:
            raise Illegal("engine-stale")
    if action.verb == SPEECH:
        action = replace(action, text=one_line(action.text))
    if not move.sure and (warning := match.state.caution(action)):
        match.check(seat, action)
        decision.send(sender, p.Caution(move.id, warning.code, explain(warning, sender.lang)))
        return
    roster = None
    if seat in room.bots or room.roster.held:
        roster = replace(room.roster.mark_away([sender.member], False), held=False)
    play(decision, game, seat, action, roster=roster, mover=sender)
    room.forgive(sender.member)


def _ask_for_hint(decision: Decision, sender: Connection, command: p.Hint) -> None:
    game, seat = _seat_of(decision.room, sender)
    if decision.room.people > 1 or not game.match.legal(seat):
        raise Illegal("server-no-hints")
    seen = game.observe(seat)
    # Not from the deal's seed: nothing that a seat is sent may depend on what it cannot see.
    rng = Rng(seen.wait.id, "hint")
    asked = HintAsked(sender, command.id, seen.wait.id)
    decision.effects.append(Think(asked, advise, (seen, rng)))


def give_hint(decision: Decision, asked: HintAsked, advice: Advice | None) -> None:
    """`advice` is None if the coach failed."""
    fault, sender = Problem("server-fault"), asked.connection
    if advice is None:
        decision.send(sender, p.Refused(asked.command, fault.code, explain(fault, sender.lang)))
    else:
        decision.send(sender, p.Hinted(asked.command, asked.wait, *astuple(advice)))


def _remove(decision: Decision, sender: Connection, command: p.Remove) -> None:
    room, roster, leaving = decision.room, decision.room.roster, command.member == sender.member
    if not leaving:
        _check_host(room, sender)
    gone = roster.member(command.member)
    if gone.id == roster.absent_host:
        raise Problem("server-host-will-return")
    remove = roster.remove if leaving or gone.bot or gone.device == sender.member else roster.expel
    change_roster(decision, remove(gone.id, room.online))
    decision.send(sender, p.Ack(command.id))
    for each in roster.with_owner(gone.id):
        dismiss(decision, each.id, Problem("server-left" if leaving else "server-removed"))
    for each in () if gone.bot else roster.with_owner(gone.id):
        announce(decision, "left" if leaving else "removed", name=each.name)
    if room.roster.door != roster.door:
        announce(decision, "door-ask")
    for knock in room.knocks:
        if not (room.roster.host or knock.hello.program):
            door.let_in(decision, knock)  # Nobody is left to answer them.
    if room.roster.host not in (0, roster.host):
        announce_host(decision)


def _check_host(room: OpenRoom, sender: Connection) -> None:
    if sender.member != room.roster.host:
        raise Problem("server-host-only")


def _request(decision: Decision, received: Received) -> None:
    room, sender, command = decision.room, received.connection, received.command
    roster, me = room.roster, room.roster.member(sender.member)
    match command:
        case p.Probe():
            pass
        case p.Chat():
            if len(text := one_line(command.text)) > p.MAX_CHAT or is_blank(text):
                raise Problem("engine-text-length", high=p.MAX_CHAT)
            say(decision, me, text)
        case p.Rename():
            name = free_name(command.name, roster.names(besides=me.id), sender.lang)
            change_roster(decision, roster.amend(me.id, name=name))
            if name != me.name:
                announce(decision, "renamed", old=me.name, name=name)
        case p.Back():
            back = [member.id for member in roster.with_owner(me.id)]
            for member in back:
                room.forgive(member)
            change_roster(decision, roster.mark_away(back, False))
        case p.AddPerson():
            door.add_person(decision, sender, command.name)
        case p.Look():
            look(decision, *_seat_in_time(room, sender, command))
        case p.Begin():
            change_roster(decision, replace(roster, held=False))
        case p.Seat() if command.member == me.id != roster.host:
            if me.benched and command.seated:
                raise Problem("server-benched")
            change_roster(decision, roster.amend(me.id, sitting_out=not command.seated))
        case _:
            _check_host(room, sender)
            _as_host(decision, received)


def _as_host(decision: Decision, received: Received) -> None:
    room, roster, command = decision.room, decision.room.roster, received.command
    match command:
        case p.Start() | p.Arrange() | p.Lobby():
            _set_table(decision, received)
        case p.Seat():
            _seat(decision, command)
        case p.AddBot():
            roster = door.with_space(room).add_bot(command.level, received.connection.lang)
            change_roster(decision, roster)
        case p.SetLevel():
            lang = received.connection.lang
            change_roster(decision, roster.set_level(command.member, command.level, lang))
        case p.Pause():
            if not room.playing:
                raise Problem("server-no-game")
            change_roster(decision, replace(roster, paused=command.paused))
            mend_race(decision)
        case p.MakeHost():
            if (heir := roster.member(command.member)).bot or heir.program:
                raise Problem("server-bot-cannot-host")
            if heir.device:
                raise Problem("device-cannot-host")
            change_roster(decision, roster.make_host(heir.id))
            announce_host(decision)
        case p.SetDoor():
            door.set_door(decision, command.door)
        case p.Admit():
            door.answer_knock(decision, command)


def _seat(decision: Decision, command: p.Seat) -> None:
    roster = decision.room.roster
    member = roster.member(command.member)
    benched = not command.seated and not member.bot and member.id != roster.host
    roster = roster.amend(member.id, sitting_out=not command.seated, benched=benched)
    if command.seated:
        roster = roster.amend(member.id, streak=min(m.streak for m in roster.members) - 1)
    change_roster(decision, roster)
    if benched and not member.benched:
        announce(decision, "benched", name=member.name)


def _set_table(decision: Decision, received: Received) -> None:
    room, command = decision.room, received.command
    if room.playing and not isinstance(command, p.Lobby):
        raise Problem("server-game-on")
    if isinstance(command, p.Start):
        sizes = table_sizes(room.arrangement)
        if not (keen := len(room.roster.lineup(max(sizes), room.present(decision.now)))):
            raise Problem("server-nobody-seated")
        fewest = min(size for size in sizes if size >= keen)
        players = fewest if command.players is None else command.players
        deal(decision, players, received.connection.lang)
        return
    roster = room.roster.clear_table()
    if isinstance(command, p.Arrange):
        arrangement = read_arrangement(command.game, command.query, received.deck)
        roster = roster.set_game(arrangement.game_name, arrangement.query())
    abandoned = room.playing
    decision.write(Base(roster), received.deck)
    show_room(decision)
    if abandoned:
        announce(decision, "game-ended", name=roster.member(roster.host).name)
