"""Runs a room's core on asyncio. One thing happens at a time, and is stored before it is shown."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, Protocol, cast

from fudaba.problems import Problem
from fudaba.room import signals as s
from fudaba.room.core import decide
from fudaba.room.decision import Decision, OpenRoom
from fudaba.room.entries import Fenced
from fudaba.server.clock import Clock, Timer
from fudaba.server.connection import SocketConnection

_THINKING_SECONDS = 20
_log = logging.getLogger(__name__)


class Keeper(Protocol):
    """Whoever holds the rooms: a server, or a browser that plays without one."""

    @property
    def clock(self) -> Clock: ...

    async def commit(self, decision: Decision, after: int) -> None:
        """Store it after that entry. Raises `Fenced` if the log has gone on, or a `Problem`."""

    async def think(self, question: s.Think) -> object: ...

    def spawn(self, work: Coroutine[Any, Any, object]) -> None: ...

    def let_go(self, code: str, cause: str) -> None: ...


class RoomRunner:
    __slots__ = ("_alarm", "_alarm_at", "_keeper", "closed", "queue", "room", "sequence")

    def __init__(self, keeper: Keeper, room: OpenRoom, sequence: int) -> None:
        self.room = room
        self.sequence = sequence
        """Of the last entry in the log."""
        self.closed = False
        self.queue = asyncio.Lock()
        self._keeper = keeper
        self._alarm: Timer | None = None
        self._alarm_at = 0.0

    async def run(self, signal: s.Input) -> Problem | None:
        """Give the core an input once all before it is done. Returns why it was refused."""
        async with self.queue:
            if self.closed:
                return None
            connected = self.room.everyone
            try:
                return await self._decide(signal)
            except Fenced:
                cause = "fenced"
            except Exception:
                _log.exception("room failed")
                if isinstance(signal, s.Received):
                    # Unanswered, it would be sent again after reconnecting, and fail for ever.
                    sender = cast(SocketConnection, signal.connection)
                    await sender.refuse(signal.command.id, Problem("server-fault"))
                cause = "fault"
            # Memory may be in any state, but the log is sound: everyone comes back to that.
            await self.close(cause, connected)
            return None

    async def _decide(self, signal: s.Input) -> Problem | None:
        decision = decide(self.room, signal, self._keeper.clock.now())
        if decision.entries:
            try:
                await self._keeper.commit(decision, self.sequence)
            except Problem as problem:
                await self._decide(s.NotCommitted())
                return problem
            self.sequence += len(decision.entries)
        for effect in decision.effects:
            if type(effect) is s.Send:
                await cast(SocketConnection, effect.connection).send(effect.message)
            elif type(effect) is s.Alarm:
                self._set_alarm(effect.at)
            else:
                await self._carry_out(effect)
        if decision.entries:
            await self._decide(s.Committed())
        return decision.refusal

    async def _carry_out(self, effect: s.Effect) -> None:
        """Those that do not come with every move."""
        match effect:
            case s.Measure(SocketConnection() as connection):
                await connection.ping(self._keeper.clock.now())
            case s.Close(SocketConnection() as connection):
                await connection.close(effect.why, retry=False)
            case s.Think():
                self._keeper.spawn(self._think(effect))
            case s.Rest():
                await self.close("idle")

    def _set_alarm(self, at: float | None) -> None:
        if self._alarm:
            if at is not None and at >= self._alarm_at:
                return  # Ringing early does no harm, and costs less than a new timer every move.
            self._alarm.cancel()
        self._alarm_at = at or 0
        clock = self._keeper.clock
        self._alarm = None if at is None else clock.call_later(at - clock.now(), self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self._keeper.spawn(self.run(s.Rang()))

    async def _think(self, question: s.Think) -> None:
        try:
            async with asyncio.timeout(_THINKING_SECONDS):
                answer = await self._keeper.think(question)
        except Exception:
            _log.exception("bot failed", extra={"game": self.room.roster.game})
            await self.run(s.Thought(question.about, None, failed=True))
        else:
            await self.run(s.Thought(question.about, answer))

    async def close(self, cause: str, connected: tuple[s.Connection, ...] = ()) -> None:
        """Leave memory. Anyone connected reconnects, and finds the room as it was stored."""
        if self.closed:
            return
        self.closed = True
        self._set_alarm(None)
        self._keeper.let_go(self.room.code, cause)
        for connection in connected or self.room.everyone:
            await cast(SocketConnection, connection).close(Problem("server-reconnect"), retry=True)
