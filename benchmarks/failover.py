"""How long games stand still when one of two servers behind nginx is killed."""

import asyncio
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.support.postgres import Cluster, find_binaries
from tests.support.processes import ServerProcess, nginx
from tests.support.regulars import assert_nothing_lost, moves, play_through, regulars

ROOMS = 40


def main() -> None:
    with ExitStack() as stack:
        cluster = Cluster(find_binaries())
        stack.callback(cluster.remove)
        database = cluster.new_database()
        servers = [stack.enter_context(ServerProcess(database)) for _ in range(2)]
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        parties = regulars(stack.enter_context(nginx(folder, [s.port for s in servers])), ROOMS)

        async def kill_one() -> None:
            for party in parties:
                party.longest_gap = 0
            await asyncio.to_thread(servers[0].kill)
            await moves(parties, 5, each=True)

        asyncio.run(play_through(parties, kill_one))
        assert_nothing_lost(database, parties)
    moved = [party for party in parties if party.reconnections]
    print(f"{len(moved)} of {ROOMS} rooms moved to the other server, with nothing lost")
    print(f"longest time between two moves: {max(party.longest_gap for party in moved):.2f} s")


if __name__ == "__main__":
    main()
