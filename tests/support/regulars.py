"""People who play game after game over real WebSockets, reconnecting as a browser does."""

import asyncio
import json
import time
from collections import Counter

import httpx
from sqlalchemy import select
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from fudaba.engine import Record, Rng
from fudaba.engine.match import replay
from fudaba.games import GAMES
from fudaba.store import Store
from fudaba.store.tables import entries, records

# Games in which people who keep moving hardly ever wait for a timer.
TABLES = [("aien", "", 2), ("kaiko", "rule.patience=50", 3), ("shichu", "", 2), ("rabbit", "", 3)]
_BRISK = ("confirm", "ready", "done", "accuse")
_DROPPED = (OSError, WebSocketException)


class Regulars:
    """One room's people. They make one move at a time, and resend it until it is answered."""

    def __init__(self, port, game, query, people, seed):
        made = httpx.post(f"http://127.0.0.1:{port}/rooms", json={"game": game, "query": query})
        self.code = made.raise_for_status().json()["code"]
        self.url = f"ws://127.0.0.1:{port}/r/{self.code}/socket"
        self.tokens = [made.json()["token"], *[""] * (people - 1)]
        self.sockets = [None] * people
        self.updates = [None] * people
        self.rng = Rng(seed)
        self.number = 0
        self.acknowledged = []
        self.last_acknowledged = time.monotonic()
        self.longest_gap = 0
        self.reconnections = 0
        self.reload = False
        """Set it, and the host opens a new connection before the next move."""
        self.last_game = False
        self._probes = 0

    async def play(self):
        """Until a game ends after `last_game` has been set."""
        while True:
            await self._catch_up()
            over = not self.number or self.updates[0]["outcome"]
            if over and self.last_game:
                break
            if self.reload:
                await self._hang_up(0)
                self.reload = False
            person, command = (0, {"type": "start"}) if over else self._choose()
            command["id"] = f"{command['type']}-{len(self.acknowledged)}"
            reconnections = self.reconnections
            answer = await self._ask(person, command)
            if answer["type"] == "refused":
                # Fair only if it was chosen at a server that had lost the room.
                assert self.reconnections > reconnections, (command, answer)
                continue
            self.acknowledged.append(command["id"])
            now = time.monotonic()
            self.longest_gap = max(self.longest_gap, now - self.last_acknowledged)
            self.last_acknowledged = now
        for person in range(len(self.tokens)):
            await self._hang_up(person)

    def _choose(self):
        moves = [
            (person, action)
            for person, update in enumerate(self.updates)
            for action in update["legal"]
        ]
        called = [move for move in moves if move[1].get("choice") == "call"]
        brisk = ([move for move in moves if move[1]["verb"] == verb] for verb in _BRISK)
        person, action = self.rng.choice(called or next(filter(None, brisk), moves))
        wait = self.updates[person]["wait"]["id"]
        return person, {"type": "move", "number": self.number, "wait": wait, "action": action}

    async def _catch_up(self):
        """Until everyone is shown the same moment, which a server that lost the room delays."""
        while True:
            for person in range(len(self.tokens)):
                self._probes += 1
                await self._ask(person, {"type": "probe", "id": f"probe-{self._probes}"})
            waits = [update and update["wait"] for update in self.updates]
            if waits.count(waits[0]) == len(waits) and not (
                waits[0] and waits[0]["name"] == "blind"
            ):
                return
            await asyncio.sleep(0.05)

    async def _ask(self, person, command):
        while True:
            try:
                if not self.sockets[person]:
                    self.sockets[person] = await connect(self.url, proxy=None, ping_interval=None)
                    await self._send(person, {"type": "hello", "token": self.tokens[person]})
                await self._send(person, command)
                while (message := await self._hear(person)).get("ack") != command["id"]:
                    pass
            except _DROPPED:
                self.reconnections += self.sockets[person] is not None
                await self._hang_up(person)
                await asyncio.sleep(0.02)
                continue
            return message

    async def _send(self, person, message):
        await self.sockets[person].send(json.dumps(message))

    async def _hear(self, person):
        message = json.loads(await self.sockets[person].recv())
        match message["type"]:
            case "welcome":
                self.tokens[person] = message["token"] or self.tokens[person]
            case "table":
                self.number, self.updates[person] = message["number"], message["update"]
            case "update":
                self.updates[person] = message
            case "ping":
                await self._send(person, {"type": "pong", "n": message["n"]})
            case "bye":
                assert message["retry"], message
        return message

    async def _hang_up(self, person):
        socket, self.sockets[person] = self.sockets[person], None
        if socket:
            await socket.close()


def regulars(port, rooms):
    return [Regulars(port, *TABLES[n % len(TABLES)], seed=n) for n in range(rooms)]


async def moves(parties, count, each=False):
    """Wait until that many more commands have been acknowledged, in all or in each room."""
    before = [len(party.acknowledged) for party in parties]
    gather = min if each else sum
    while gather(len(p.acknowledged) - n for p, n in zip(parties, before, strict=True)) < count:
        await asyncio.sleep(0.002)


async def play_through(parties, trouble):
    """Play while `trouble` runs, then finish every game."""
    async with asyncio.timeout(240), asyncio.TaskGroup() as group:
        for party in parties:
            group.create_task(party.play())
        await moves(parties, 2, each=True)
        await trouble()
        for party in parties:
            party.last_game = True


def assert_nothing_lost(database, parties):
    """Each room has one log, with every acknowledged command once, and every game's record."""
    store = Store(database)
    try:
        logged = store.call(lambda c: c.execute(select(entries).order_by("sequence")).all())
        recorded = store.call(lambda c: c.execute(select(records)).all())
    finally:
        store.close()
    for party in parties:
        log = [row for row in logged if row.room == party.code]
        assert [row.sequence for row in log] == list(range(1, len(log) + 1))
        commands = [json.loads(row.body).get("command") for row in log]
        assert [command for command in commands if command] == party.acknowledged
        games = [Record.decode(row.body) for row in recorded if row.room == party.code]
        for record in games:
            *_, match = replay(GAMES[record.game], record)
            assert match.outcome
        played = sum(step.seat is not None for record in games for step in record.steps)
        kinds = Counter(command.partition("-")[0] for command in party.acknowledged)
        assert kinds == {"start": len(games), "move": played}
