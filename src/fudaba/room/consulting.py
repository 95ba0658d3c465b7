"""Asking a game's referee. The answer goes to the asker alone, and nothing is stored."""

from msgspec import Struct, to_builtins

from fudaba.games import MANIFESTS
from fudaba.kit.referee import Proceedings
from fudaba.problems import Illegal, Problem
from fudaba.room import protocol as p
from fudaba.room.decision import Decision
from fudaba.room.names import one_line
from fudaba.room.signals import Connection, Think
from fudaba.text import explain


class Consultation(Struct, frozen=True):
    connection: Connection
    command: str


def consult(decision: Decision, sender: Connection, command: p.Draft | p.Recap) -> None:
    if not (game := decision.room.game):
        raise Illegal("server-no-game")
    match, name, about = game.match, game.deal.game, Consultation(sender, command.id)
    if not MANIFESTS[name].has_referee or bool(match.outcome) != isinstance(command, p.Recap):
        raise Illegal("engine-not-allowed")
    heard = Proceedings(match.history(None), game.deal.names, match.wait, sender.lang)
    if isinstance(command, p.Recap):
        decision.effects.append(Think(about, _account, (name, heard)))
        return
    if (seat := game.seat_of.get(sender.member)) is None:
        raise Illegal("engine-no-seat")
    if command.target not in (None, *game.seat_of.values()):
        raise Illegal("engine-not-allowed")
    draft = (seat, one_line(command.text), command.target)
    decision.effects.append(Think(about, _draft, (name, heard, *draft)))


def answer(decision: Decision, asked: Consultation, found: object, failed: bool) -> None:
    fault, sender = Problem("server-fault"), asked.connection
    refusal = p.Refused(asked.command, fault.code, explain(fault, sender.lang))
    decision.send(sender, refusal if failed else p.Consulted(asked.command, found))


# In the worker, which alone loads the referee.


def _draft(game: str, heard: Proceedings, seat: int, text: str, target: int | None) -> object:
    return to_builtins(MANIFESTS[game].referee().draft(heard, seat, text, target))


def _account(game: str, heard: Proceedings) -> object:
    return to_builtins(MANIFESTS[game].referee().account(heard))
