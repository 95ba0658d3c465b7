"""All the rooms that this process holds. A room is read from its log when someone connects."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from fudaba.problems import NotFound, Problem
from fudaba.room import core
from fudaba.room.codes import ROOM_CODE, hashed, new_code, new_token
from fudaba.room.decision import Decision, Terms
from fudaba.room.entries import Change, encode
from fudaba.room.protocol import Created, Hello, NewRoom
from fudaba.room.signals import Arrived, Connection, Opened, Think
from fudaba.room.state import CHAT_KEPT, Log
from fudaba.server.limits import TooMuch
from fudaba.server.runner import RoomRunner
from fudaba.server.services import Services
from fudaba.store import StoreDown
from fudaba.store import log as stored
from fudaba.store.codes import change_code, moved_to
from fudaba.store.writer import Append
from fudaba.text import Language

PURGE_SECONDS = 3600
SWEEP_SECONDS = 2
_DAY = 24 * 3600
_log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.clock, self.spawn = services.clock, services.spawn
        self.held: dict[str, RoomRunner] = {}
        self._loading: dict[str, asyncio.Task[RoomRunner]] = {}
        limits = services.settings.limits
        self._terms = Terms(services.new_seed, limits.members, limits.moves_a_game)
        # Only PostgreSQL lets other processes write.
        self._shared = services.store.engine.dialect.name != "sqlite"
        services.metrics.rooms.set_function(lambda: len(self.held))

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        chores = [asyncio.create_task(_every(PURGE_SECONDS, self.purge))]
        if self._shared:
            chores.append(asyncio.create_task(_every(SWEEP_SECONDS, self.sweep)))
        else:
            chores.append(asyncio.create_task(self.services.upkeep.checkpoint_when_idle()))
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            for runner in list(self.held.values()):
                async with runner.queue:
                    await runner.close("shutdown")
            await self.services.close()

    async def create(self, wish: NewRoom, lang: Language) -> Created:
        """Only stores the room, because its sockets may be routed to another process."""
        arrangement = await self.services.decks.arrangement(wish.game, wish.query)
        entry = core.found(wish, arrangement, lang, token := new_token())
        while True:
            code = new_code(ROOM_CODE)
            if await self.services.store.run(stored.create_room, code, encode(entry)):
                return Created(code, token)

    async def exists(self, code: str) -> bool:
        """Also by a code that it used to have, which its members may still come back to."""
        run = self.services.store.run
        return code in self.held or bool(
            await run(stored.heads, [code]) or await run(moved_to, code)
        )

    async def follow(self, code: str, hello: Hello) -> str | None:
        """The new code of a room that has left this one, which only a member may know."""
        run = self.services.store.run
        if code in self.held or not (new := await run(moved_to, code)):
            return None
        rows = await run(stored.read_log, new, 0)
        roster = Log([(kind, body) for _, kind, body in rows]).roster
        known = roster.screen_bearing if hello.screen else roster.bearer
        if not any(token and known(token) for token in (hello.token, hello.new_token)):
            removed = hashed(hello.token) in roster.untold
            raise Problem("server-removed" if removed else "server-code-changed")
        return new

    async def enter(self, code: str, connection: Connection, hello: Hello) -> RoomRunner:
        if self._shared and code in self.held:
            await self._drop_stale([self.held[code]])
        runner = self.held.get(code)
        if runner is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
                self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
            runner = await asyncio.shield(self._loading[code])
        if refusal := await runner.run(Arrived(connection, hello)):
            raise refusal
        if runner.closed:
            raise TooMuch("server-reconnect")
        return runner

    async def _load(self, code: str) -> RoomRunner:
        services = self.services
        rows = await services.store.run(stored.read_log, code, CHAT_KEPT)
        if not rows:
            raise NotFound("server-no-such-room")
        head, log = rows[-1][0], Log([(kind, body) for _, kind, body in rows])
        room = core.open_room(code, log, await services.decks.find(log.deck_named), self._terms)
        # A new room has nobody to wait for.
        used = await services.store.run(stored.last_used, code) if head > 1 else 0
        await self._make_space()
        runner = self.held[code] = RoomRunner(self, room, head)
        await runner.run(Opened(self._shared, time.time() - used))
        return runner

    async def _make_space(self) -> None:
        if len(self.held) >= self.services.settings.limits.rooms:
            empty = (r for r in self.held.values() if not (r.room.everyone or r.queue.locked()))
            if (runner := next(empty, None)) is None:
                raise TooMuch("server-busy")
            await runner.close("idle")

    # What a runner asks of its keeper.

    async def commit(self, decision: Decision, after: int) -> None:
        room, metrics, finished = decision.room, self.services.metrics, decision.finished
        rows = [
            Append(room.code, sequence, entry.kind, encode(entry))
            for sequence, entry in enumerate(decision.entries, after + 1)
        ]
        if finished:
            rows[-1] = replace(rows[-1], finished=finished)
        try:
            if code := decision.new_code:
                await self.services.store.run(change_code, rows, code, room.roster.dealt)
            else:
                await self.services.writer.append(*rows)
        except StoreDown:
            metrics.store_failures.inc()
            raise
        metrics.commit_seconds.observe(self.clock.now() - decision.now)
        for entry in decision.entries:
            if isinstance(entry, Change) and entry.action:
                metrics.moves.inc()
        if finished:
            metrics.games.labels(finished.game).inc()

    async def think(self, question: Think) -> object:
        return await self.services.thinkers.run(question.job, *question.args)

    def let_go(self, code: str, cause: str) -> None:
        del self.held[code]
        if cause == "fenced":
            _log.info("room let go: it was continued elsewhere, or purged")
        self.services.metrics.dropped.labels(cause).inc()

    # Chores.

    async def sweep(self) -> None:
        """Let go of rooms that another process has taken over, so that their people follow."""
        await self._drop_stale([runner for runner in self.held.values() if runner.room.everyone])

    async def _drop_stale(self, runners: list[RoomRunner]) -> None:
        if not runners:
            return
        heads = await self.services.store.run(stored.heads, [each.room.code for each in runners])
        for runner in runners:
            if (head := heads.get(runner.room.code)) != runner.sequence:
                async with runner.queue:  # In its turn, no entry of its own is on the way.
                    if head is None or head > runner.sequence:
                        await runner.close("fenced")

    async def purge(self) -> None:
        if days := self.services.settings.keep_days:
            while count := await self.services.store.run(stored.purge, time.time() - days * _DAY):
                _log.info("rooms purged", extra={"count": count})


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        with suppress(StoreDown):
            await chore()
        await asyncio.sleep(seconds)
