"""Fudaba beside boardgame.io, on loopback, each on one core under the same load client."""

import argparse
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from fudaba.web.serving import allow_many_files

HERE = Path(__file__).parent
PACED_RATE = 500
PACED_SECONDS = 20
ROUND_SECONDS = 2
LIMITS = ("messages_a_minute", "rooms_a_minute", "connects_a_minute", "connections_an_address")


@dataclass
class Contender:
    name: str
    server: psutil.Process
    client: subprocess.Popen[str]

    def order(self, **order: float) -> dict[str, float]:
        assert self.client.stdin and self.client.stdout
        before = self.cpu_seconds()
        print(json.dumps(order), file=self.client.stdin, flush=True)
        if not (line := self.client.stdout.readline()):
            sys.exit(f"The load client for {self.name} failed.")
        result: dict[str, float] = json.loads(line)
        if "moves" in result:
            result["cpu_us"] = (self.cpu_seconds() - before) / result["moves"] * 1e6
        return result

    def cpu_seconds(self) -> float:
        times = self.server.cpu_times()
        return float(times.user + times.system)

    def kilobytes(self) -> float:
        return float(self.server.memory_info().rss / 1000)

    def paced(self, rooms: int, seconds: float) -> dict[str, float]:
        """Latency at a steady rate, and the memory that the rooms hold in mid-game."""
        self.order(rooms=10)
        self.order(seconds=1, rate=200)  # What is loaded once is no room's memory.
        empty = self.kilobytes()
        self.order(rooms=rooms)
        result = self.order(seconds=seconds, rate=PACED_RATE)
        return {**result, "kb": (self.kilobytes() - empty) / (rooms - 10)}


@contextmanager
def running(command: list[str], core: int, **options: Any) -> Iterator[subprocess.Popen[str]]:
    def pin() -> None:
        if hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, {sorted(os.sched_getaffinity(0))[core]})

    with subprocess.Popen(command, text=True, preexec_fn=pin, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def contender(name: str, data: Path | None) -> Iterator[Contender]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    with tempfile.TemporaryDirectory(dir=data) as folder:
        if name == "fudaba":
            command = [sys.executable, "-m", "fudaba", "serve", "--port", port, "--data", folder]
            command += [f"--limit={limit}=1000000" for limit in LIMITS]
        else:
            command = ["node", str(HERE / "peer.cjs"), port]
        env = {**os.environ, "NODE_ENV": "production"}
        load = ["node", str(HERE / "load.js"), "fudaba" if name == "fudaba" else "peer", port]
        with running(command, 0, stdout=subprocess.DEVNULL, env=env) as server:
            wait_for_port(int(port))
            with running(load, -1, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as client:
                yield Contender(name, psutil.Process(server.pid), client)


def wait_for_port(port: int) -> None:
    for _ in range(300):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    sys.exit("A server did not start.")


def measure(names: list[str], rooms: int, rounds: int, data: Path | None) -> list[list[float]]:
    """Print a row for each server, and return their moves a second in each round."""
    with ExitStack() as stack:
        servers = [stack.enter_context(contender(name, data)) for name in names]
        paced = [server.paced(rooms, PACED_SECONDS) for server in servers]
        # In turns, so that a busy spell on the machine falls on both.
        turns = [[each.order(seconds=ROUND_SECONDS) for each in servers] for _ in range(rounds)]
    rates = []
    for name, calm, runs in zip(names, paced, zip(*turns, strict=True), strict=True):
        rate, cpu = (median(run[key] for run in runs) for key in ("rate", "cpu_us"))
        rates.append([run["rate"] for run in runs])
        print(
            f"{name:<13}{rooms:>6}{rate:>9,.0f}{cpu:>13.0f}"
            f"{calm['p50']:>8.1f}{calm['p99']:>8.1f}{calm['kb']:>11.0f}",
            flush=True,
        )
    return rates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=500)
    parser.add_argument("--many-rooms", type=int, default=5000, help="0 leaves this run out")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--data", type=Path, help="a folder on the disk to commit to")
    args = parser.parse_args()
    allow_many_files()
    print(f"moves/s and CPU: flat out. Move to broadcast and memory: at {PACED_RATE} moves/s.")
    print("server        rooms  moves/s  CPU µs/move  p50 ms  p99 ms  KB a room", flush=True)
    ours, theirs = measure(["fudaba", "boardgame.io"], args.rooms, args.rounds, args.data)
    if args.many_rooms:
        measure(["fudaba"], args.many_rooms, args.rounds, args.data)
    ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
    print(f"ratio: {median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f} by round)")


if __name__ == "__main__":
    main()
