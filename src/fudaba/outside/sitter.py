"""What a program knows of its room, and when it moves. It has no socket and no clock."""

import secrets
from collections.abc import Callable
from typing import Any, get_type_hints

import msgspec
from msgspec.structs import replace

from fudaba.bots import Bot
from fudaba.bots.levels import bot_raised
from fudaba.engine import READY, Action, Event, Observation, Rng, Setup
from fudaba.games import MANIFESTS, find_game
from fudaba.problems import Problem
from fudaba.room import pace
from fudaba.room import protocol as p

_TURN_SECONDS = 0.6
"""So that people can follow."""


class Sitter:
    def __init__(self, bot_for: Callable[[str], Bot]) -> None:
        self._bot_for = bot_for
        self._table: p.Table | None = None
        self._is_paused = False
        self._unanswered: p.Move | None = None
        self._decided: Action | None = None
        self.due: float | None = None
        """When `act` has something to do."""

    def hear(self, message: p.Outbound, now: float) -> p.Move | None:
        """Gives a move that is to be sent at once."""
        match message:
            case p.Room(paused=paused, phase=phase):
                self._is_paused = paused
                self._table = None if phase == "lobby" else self._table
            case p.Table():
                self._sit(message, now)
                return self._unanswered  # It counts once, however often it is sent.
            case p.Update() if self._table:
                self._follow(message, now)
            case p.Caution() if self._unanswered:
                self._unanswered = replace(self._unanswered, id=secrets.token_hex(8), sure=True)
                return self._unanswered
            case p.Ack(ack=ack) | p.Refused(ack=ack):
                if self._unanswered and ack == self._unanswered.id:
                    is_late = self._unanswered.wait != self._update.wait.id
                    self._unanswered = None
                    if is_late or isinstance(message, p.Ack):
                        self._plan(now)
        return None

    def _sit(self, table: p.Table, now: float) -> None:
        game = find_game(table.game)
        self._table, self._history = table, list[Event](table.log)
        self._setup = Setup(
            msgspec.convert(table.options, game.options), table.deck, len(table.seats)
        )
        self._view: Any = get_type_hints(game.view)["return"]
        self._rng, self._waited = Rng(secrets.token_hex(8)), (0, now)
        if self._unanswered and self._unanswered.number != table.number:
            self._unanswered = None
        self._follow(table.update, now)

    def _follow(self, update: p.Update, now: float) -> None:
        self._update = update
        self._history += update.events
        if update.wait.id != self._waited[0]:
            self._waited, self._decided, self.due = (update.wait.id, now), None, None
        if self._unanswered and update.ack == self._unanswered.id:
            self._unanswered = None
        self._plan(now)

    def _plan(self, now: float) -> None:
        table, update = self._table, self._update
        if not table or self._unanswered or self._decided or self.due or not update.legal:
            return
        is_addressed = any(
            event.code.startswith("asked") and event.args.get("target") == table.seat
            for event in update.events
        )
        if update.wait.kind == "race":
            # It is asked once, as the flip comes, and not again when another has pressed.
            self.due = now if self._waited[1] == now and table.seat in update.wait.seats else None
        elif table.seat in update.wait.seats or is_addressed:
            is_talk = update.wait.name in MANIFESTS[table.game].pacing.conversations
            self.due = now + (pace.BETWEEN_LINES if is_talk else _TURN_SECONDS)

    def seen(self) -> Observation[Any, Any]:
        table, update = self._table, self._update
        assert table and table.seat is not None
        view, history = msgspec.convert(update.view, self._view), tuple(self._history)
        return Observation(
            table.game,
            self._setup,
            table.seat,
            update.wait,
            view,
            update.legal,
            history,
            table.names,
        )

    def act(self, now: float) -> p.Move | None:
        table, wait, self.due = self._table, self._update.wait, None
        if not table or self._is_paused or not self._update.legal:
            return None
        action, self._decided = self._decided or self._choose(), None
        if action and wait.kind == "race" and now < (due := self._waited[1] + action.ms / 1000):
            # The room believes a reaction time only if about that long has passed.
            self._decided, self.due = action, due
        elif action:
            self._unanswered = p.Move(secrets.token_hex(8), table.number, wait.id, action)
            return self._unanswered
        return None

    def _choose(self) -> Action | None:
        seen = self.seen()
        if seen.wait.kind == "pause" and READY in seen.legal:
            return READY
        assert self._table
        bot = self._bot_for(seen.game)
        where = {"bot": type(bot).__name__, "game": self._table.number, "wait": seen.wait.name}
        try:
            action = bot.choose(seen, self._rng)
        except Exception as error:
            raise bot_raised(error, **where) from error
        if not isinstance(action, Action | None):
            raise Problem("lab-bot-no-action", move=repr(action)[:200], **where)
        return action
