"""Who wins Setsugetsu Fūka's ties: the quicker player far away, or the slower one nearby.

Each plays a real server on loopback through a proxy that delays every byte.
"""

import argparse
import asyncio
import json
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import httpx
from websockets.asyncio.client import connect

from fudaba.games import Arrangement
from fudaba.games.setsugetsu.strength import strongest
from fudaba.store import database_url
from tests.support.processes import ServerProcess

FAR, NEAR = 0.300, 0.020
SOONER = 0.120
ROOMS = 16
RULES = Arrangement.of(
    "setsugetsu",
    {"restoration": False, "sets": 36, "flip_ms": 1000, "rest_ms": 400, "flip_limit": 2000},
)


async def delaying_proxy(port: int, round_trip: float, jitter: float) -> asyncio.Server:
    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        line: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, data = await line.get()
                await asyncio.sleep(due - time.perf_counter())
                if not data:
                    return writer.close()
                writer.write(data)

        delivering, data = asyncio.create_task(deliver()), b"."
        while data:
            data = await reader.read(65536)
            delay = round_trip / 2 * random.uniform(1 - jitter, 1 + jitter)
            line.put_nowait((time.perf_counter() + delay, data))
        await delivering

    async def join(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    return await asyncio.start_server(join, "127.0.0.1", 0)


async def player(
    proxy: asyncio.Server,
    room: dict[str, str],
    lag: float,
    claim: Callable[[int], int],
    ties: int,
    tally: Counter[str] | None,
) -> None:
    """Calls on every tie, `lag` after a reaction time that both players share."""
    url = f"ws://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/r/{room['code']}/socket"
    async with connect(url, proxy=None) as socket, asyncio.TaskGroup() as presses:
        ids = (str(number) for number in count())

        async def send(kind: str, **fields: Any) -> None:
            await socket.send(json.dumps({"type": kind, **fields}))

        async def press(wait: int, card: int) -> None:
            seen = time.perf_counter()
            await asyncio.sleep(random.Random(f"{room['code']}{wait}").uniform(0.35, 0.7) + lag)
            ms = claim(round((time.perf_counter() - seen) * 1000))
            action = {"verb": "call", "cards": [card], "ms": ms}
            await send("move", id=next(ids), number=1, wait=wait, action=action)

        await send("hello", token=room.get("token", ""))
        started = False
        async for text in socket:
            match message := json.loads(text):
                case {"type": "ping", "n": n}:
                    await send("pong", n=n)
                case {"type": "room", "lineup": [_, _]} if "token" in room and not started:
                    started = True
                    await send("start", id=next(ids))
                case {"type": "table", "seat": seat, "update": {"view": {"call_card": call_card}}}:
                    await send("move", id=next(ids), number=1, wait=1, action={"verb": "ready"})
                case {"type": "update", "view": view, "events": events}:
                    codes = {event["code"] for event in events}
                    if "flipped" in codes and is_tie(view["flipped"]):
                        presses.create_task(press(message["wait"]["id"], call_card))
                    if "tie" in codes:
                        if tally is not None:
                            winner = view["last"]["winner"]
                            tally[{seat: "far", None: "carried"}.get(winner, "near")] += 1
                        if not (ties := ties - 1):
                            return


def is_tie(flipped: list[int]) -> bool:
    return len(strongest(RULES.setup(2).options, RULES.deck, flipped, False)) == 2


async def trial(port: int, ties: int, jitter: float, near_claim: Callable[[int], int]) -> str:
    tally: Counter[str] = Counter()
    far, near = [await delaying_proxy(port, trip, jitter) for trip in (FAR, NEAR)]
    each = -(-ties // ROOMS)
    async with (
        asyncio.timeout(60 + 10 * each),
        httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http,
        asyncio.TaskGroup() as players,
    ):
        for _ in range(ROOMS):
            wish = {"game": RULES.game_name, "query": RULES.query()}
            room = (await http.post("/rooms", json=wish)).json()
            players.create_task(player(far, room, 0, int, each, tally))
            guest = {"code": room["code"]}
            players.create_task(player(near, guest, SOONER, near_claim, each, None))
    await asyncio.sleep(FAR)  # For the proxies to empty.
    share = tally["far"] / tally.total()
    return (
        f"{tally.total():>6}{tally['far']:>6}{tally['carried']:>9}{tally['near']:>6}{share:>9.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ties", type=int, default=200, help="in each trial")
    parser.add_argument("--jitter", type=float, default=0.1, help="of each delay, either way")
    args = parser.parse_args()
    print(f"Far: {FAR * 1000:.0f} ms round trip, {SOONER * 1000:.0f} ms sooner.", end=" ")
    print(f"Near: {NEAR * 1000:.0f} ms. Jitter: ±{args.jitter:.0%}.")
    print("the near player   ties   far  carried  near  far wins", flush=True)
    with tempfile.TemporaryDirectory() as data, ServerProcess(database_url(Path(data))) as server:
        run = partial(trial, server.port, args.ties, args.jitter)
        print("is honest       " + asyncio.run(run(int)), flush=True)
        print("claims 0 ms     " + asyncio.run(run(lambda _: 0)))


if __name__ == "__main__":
    main()
