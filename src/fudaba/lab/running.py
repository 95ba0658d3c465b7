"""Running a study: in this process, on every core, or on a Dask cluster."""

import multiprocessing
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any

from fudaba.lab.pieces import Pieces, play_piece
from fudaba.lab.results import Result
from fudaba.lab.study import Study
from fudaba.lab.tally import Tally
from fudaba.problems import Problem
from fudaba.processes import cores, prepare_worker

CONNECT_SECONDS = 10

Progress = Callable[[float], object]
"""Told the share of the work that is done."""

_Workers = tuple[Executor, Callable[[], int]]
"""Where pieces go, and how many it can play at once just now."""


def run(
    study: Study,
    games: int,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Progress = lambda share: None,
) -> Result:
    """With `jobs` None, every core is used. The figures are the same however it is run."""
    return run_all([study], games, jobs, scheduler, progress)[0]


def run_all(
    studies: Sequence[Study],
    games: int,
    jobs: int | None,
    scheduler: str | None,
    progress: Progress,
) -> list[Result]:
    if games < 1 or (jobs is not None and jobs < 1):
        raise Problem("lab-not-positive", name="games" if games < 1 else "jobs")
    skilled = [each for study in studies if (each := study.of_skill())]
    main = len(studies[0].bots) / (len(studies[0].bots) + bool(skilled))
    with _cluster(scheduler) if scheduler else _processes(studies[0], games, jobs) as workers:
        began = time.perf_counter()
        tallies = _play(studies, games, workers, lambda share: progress(share * main))
        seconds = time.perf_counter() - began
        skills: Sequence[Tally | None] = [None] * len(studies)
        if skilled:
            skills = _play(skilled, games, workers, lambda s: progress(main + s * (1 - main)))
    return [Result.of(*each, seconds) for each in zip(studies, tallies, skills, strict=True)]


def _play(
    studies: Sequence[Study], games: int, workers: _Workers | None, progress: Progress
) -> list[Tally]:
    pieces = Pieces(games, len(studies))
    out: set[Future[tuple[list[Tally], float]]] = set()
    while pieces.played < games:
        if workers is None:
            pieces.give_back(*play_piece(studies, pieces.take()))
        else:
            executor, size = workers
            # Two pieces a worker keep it busy, and are all that is ever in memory.
            room = 2 * size() - len(out)
            for _ in range(room):
                if numbers := pieces.take():
                    out.add(executor.submit(play_piece, studies, numbers))
            done, out = wait(out, return_when=FIRST_COMPLETED)
            for future in done:
                pieces.give_back(*future.result())
        progress(pieces.played / games)
    return pieces.tallies


@contextmanager
def _processes(study: Study, games: int, jobs: int | None) -> Iterator[_Workers | None]:
    size = min(jobs or cores(), games)
    if size == 1:
        yield None
        return
    pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), prepare_worker)
    try:
        # Starting Python is not playing, so it is over before the clock starts.
        wait([pool.submit(Study.of, study.arms, len(study.bots), study.bots) for _ in range(size)])
        yield pool, lambda: size
    except BrokenProcessPool:
        raise Problem("lab-worker-died") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[_Workers]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import get_address_host_port  # type: ignore[attr-defined]
    except ImportError:
        raise Problem("lab-needs-extra", extra="dask") from None
    try:
        get_address_host_port(address)  # A client given a malformed one hangs as it closes.
        client: Any = Client(  # type: ignore[no-untyped-call]
            address, timeout=CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError) as error:
        raise Problem("lab-no-scheduler", address=address, cause=str(error)) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise Problem("lab-no-workers", address=address) from None
        try:
            yield client.get_executor(pure=False), lambda: sum(client.nthreads().values()) or 1
        except (KilledWorker, CancelledError, OSError, ImportError) as error:
            raise Problem("lab-cluster-failed", address=address, cause=str(error)) from None
