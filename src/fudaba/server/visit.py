"""One WebSocket from its hello to its close: reading, limits and the heartbeat."""

import asyncio
import random
from collections.abc import Callable
from contextlib import AbstractContextManager
from time import monotonic

from starlette.types import Receive

from fudaba.problems import Problem
from fudaba.room.arrangements import deck_named
from fudaba.room.pace import is_talk
from fudaba.room.protocol import (
    PING_SECONDS,
    Arrange,
    Chat,
    Command,
    Hello,
    Look,
    Move,
    Moved,
    Pong,
    Probe,
)
from fudaba.room.signals import Heard, Left, Received
from fudaba.server.connection import SocketConnection, command_id_in, read_message
from fudaba.server.limits import Bucket, TooMuch
from fudaba.server.rooms import Rooms
from fudaba.server.runner import RoomRunner
from fudaba.store import StoreDown

_SILENCE_SECONDS = 25
_FREE = (Look, Probe)


class Visit:
    """Its heartbeat and limits run on real time, whatever clock the games are on."""

    __slots__ = (
        "_bucket",
        "_connection",
        "_greeted",
        "_heard",
        "_heart",
        "_receive",
        "_refusals",
        "_rooms",
    )

    def __init__(self, rooms: Rooms, connection: SocketConnection, receive: Receive) -> None:
        self._rooms = rooms
        self._connection = connection
        self._receive = receive
        self._heard = monotonic()
        self._bucket = Bucket(rooms.services.settings.limits.messages_a_minute, self._heard)
        self._refusals = 0
        self._greeted = False
        self._heart = asyncio.get_running_loop().call_later(PING_SECONDS, self._beat)

    async def run(self, code: str, guessing: Callable[[], AbstractContextManager[None]]) -> None:
        connection = self._connection
        try:
            if (data := await self._next()) is None:
                return
            hello = read_message(data)
            if not isinstance(hello, Hello):
                raise Problem("server-hello-first")
            connection.lang = hello.lang
            self._greeted = True
            with guessing():
                if moved := await self._rooms.follow(code, hello):
                    await connection.send(Moved(moved))
                    raise Problem("server-new-code")
                runner = await self._rooms.enter(code, connection, hello)
            try:
                await self._attend(runner)
            finally:
                await runner.run(Left(connection))
        except Problem as problem:
            await connection.close(problem, retry=isinstance(problem, TooMuch | StoreDown))
        finally:
            self._heart.cancel()

    async def _attend(self, runner: RoomRunner) -> None:
        connection, services = self._connection, self._rooms.services
        while (data := await self._next()) is not None:
            try:
                if not self._bucket.take(self._heard):
                    self._refusals += 1
                    raise TooMuch("server-too-fast")
                message = read_message(data)
                if isinstance(message, Pong):
                    caught_up = await connection.pong(message.n, services.clock.now())
                    if caught_up and connection.member in runner.room.missed:
                        await runner.run(Heard(connection))
                elif isinstance(message, Hello):
                    raise Problem("engine-not-allowed")
                else:
                    await self._pass_on(runner, message)
            except Problem as problem:
                if self._refusals > services.settings.limits.messages_a_minute:
                    raise  # It is not listening, and even refusing has a cost.
                services.metrics.refusals.labels(problem.code).inc()
                await connection.refuse(command_id_in(data), problem)

    async def _pass_on(self, runner: RoomRunner, command: Command) -> None:
        connection, services = self._connection, self._rooms.services
        arrived, deck = services.clock.now(), None
        limits, key = services.settings.limits, (runner.room.code, connection.member, type(command))
        if isinstance(command, Chat) or (isinstance(command, Move) and command.action.text):
            services.limiter.spend((*key, "words"), limits.chats_a_minute)
        elif _is_open_floor(runner) if isinstance(command, Move) else type(command) not in _FREE:
            services.limiter.spend(key, limits.changes_a_minute)
        if isinstance(command, Arrange):
            deck = await services.decks.find(deck_named(command.game, command.query))
        if refusal := await runner.run(Received(connection, command, arrived, deck)):
            raise refusal

    async def _next(self) -> str | bytes | None:
        event = await self._receive()
        if event["type"] != "websocket.receive":
            return None
        self._heard = monotonic()
        data: str | bytes = event.get("text") or event.get("bytes") or ""
        return data

    def _beat(self) -> None:
        connection, services = self._connection, self._rooms.services
        if not self._greeted or monotonic() - self._heard > _SILENCE_SECONDS:
            services.spawn(connection.close(Problem("server-silent"), retry=True))
        else:
            services.spawn(connection.ping(services.clock.now()))
            # Or else all who came back together after a restart would be pinged together for ever.
            seconds = PING_SECONDS * random.uniform(0.8, 1.2)
            self._heart = asyncio.get_running_loop().call_later(seconds, self._beat)


def _is_open_floor(runner: RoomRunner) -> bool:
    """Elsewhere the rules limit how often a seat moves."""
    return bool((game := runner.room.playing) and is_talk(game))
