"""The rooms that one tab holds. The key of the device's log keeps two tabs from both going on."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import msgspec

from fudaba.offline.clock import WakingClock
from fudaba.offline.device import (
    Commit,
    Device,
    Row,
    StoredRecord,
    StoredRoom,
    Wish,
    load_deck,
    save_deck,
)
from fudaba.problems import NotFound, Problem
from fudaba.room import core
from fudaba.room.decision import Decision, Terms
from fudaba.room.entries import Entry, Fenced, encode
from fudaba.room.signals import Opened, Think
from fudaba.room.state import Log
from fudaba.server.clock import Clock
from fudaba.server.connection import SocketConnection
from fudaba.server.deck_cache import DeckCache
from fudaba.server.runner import RoomRunner
from fudaba.server.settings import Limits

_CLAIMS = 3


class LocalRooms:
    def __init__(
        self,
        device: Device,
        clock: Clock | None = None,
        new_seed: Callable[[], str] = lambda: secrets.token_hex(16),
    ) -> None:
        self.device = device
        self.clock = clock or WakingClock(Clock())
        self.decks = DeckCache(partial(load_deck, device), partial(save_deck, device))
        self.held: dict[str, RoomRunner] = {}
        self.tasks: set[asyncio.Task[object]] = set()
        self._terms = Terms(new_seed, Limits.members, Limits.moves_a_game)
        self._loading = asyncio.Lock()

    async def hold(self, code: str) -> RoomRunner:
        """The room, which this tab takes over if another has it."""
        async with self._loading:
            runner = self.held.get(code)
            if runner and not runner.room.everyone:
                async with runner.queue:
                    # A tab that slept has not heard of another tab's moves, or of an import.
                    if await self.device.count_entries(code) != runner.sequence:
                        await runner.close("fenced")
            # The tab that we take it from may get one more move in before our claim.
            for _ in range(_CLAIMS):
                if code not in self.held:
                    await self._claim(code)
            if code not in self.held:
                raise Problem("offline-other-tab")
            return self.held[code]

    async def _claim(self, code: str) -> None:
        stored = msgspec.json.decode(await self.device.read_room(code), type=StoredRoom)
        try:
            rows = stored.entries or await self._found(code, stored.wished)
        except Fenced:
            return
        log = Log([(row.kind, row.body.encode()) for row in rows])
        room = core.open_room(code, log, await self.decks.find(log.deck_named), self._terms)
        runner = self.held[code] = RoomRunner(self, room, rows[-1].sequence)
        await runner.run(Opened(claim=True))

    async def _found(self, code: str, wished: Wish | None) -> list[Row]:
        if wished is None:
            raise NotFound("offline-no-such-room")
        arrangement = await self.decks.arrangement(wished.wish.game, wished.wish.query)
        rows = _rows(code, [core.found(wished.wish, arrangement, wished.lang, wished.token)], 0)
        await self._append(Commit(rows, None))
        return rows

    def give_way(self, code: str) -> None:
        """Another tab has taken the room. Reconnecting by itself would only take it back."""
        if runner := self.held.get(code):
            self.spawn(_hand_over(runner))

    async def _append(self, commit: Commit) -> None:
        match await self.device.append(msgspec.json.encode(commit).decode()):
            case "fenced":
                raise Fenced
            case "failed":
                raise Problem("offline-store-failed")

    # What a runner asks of its keeper.

    async def commit(self, decision: Decision, after: int) -> None:
        code, record = decision.room.code, None
        if decision.new_code:
            raise Problem("engine-not-allowed")  # Nobody else can reach this room.
        if game := decision.finished:
            record = StoredRecord(code, game.number, game.key, game.record.decode())
        try:
            await self._append(Commit(_rows(code, decision.entries, after), record))
        except Fenced:
            await _send_off(self.held[code])
            raise

    async def think(self, question: Think) -> object:
        return question.job(*question.args)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.get_running_loop().create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def let_go(self, code: str, cause: str) -> None:
        del self.held[code]


def _rows(code: str, entries: list[Entry], after: int) -> list[Row]:
    numbered = enumerate(entries, after + 1)
    return [Row(code, at, entry.kind, encode(entry).decode()) for at, entry in numbered]


async def _hand_over(runner: RoomRunner) -> None:
    async with runner.queue:
        await _send_off(runner)
        await runner.close("fenced")


async def _send_off(runner: RoomRunner) -> None:
    for connection in runner.room.everyone:
        assert isinstance(connection, SocketConnection)
        await connection.close(Problem("offline-other-tab"), retry=False)
