"""One process, several, or a cluster."""

import pickle
import socket

import pytest

from fudaba import lab
from fudaba.games import Arrangement
from fudaba.lab import running
from fudaba.lab.pieces import Pieces
from fudaba.lab.study import Study
from fudaba.lab.tally import Tally
from fudaba.problems import Problem

pytestmark = pytest.mark.slow

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}


def compared(**where):
    result = lab.compare("aien", rules={"stacking": False}, bots=["easy"], games=40, **where)
    return {**result.as_json(), "seconds": None}


def cluster(workers):
    distributed = pytest.importorskip("distributed")
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        **LOOPBACK,
    )


def test_processes_give_the_same_result():
    assert compared(jobs=2) == compared(jobs=1)


def test_a_dask_cluster_gives_the_same_result():
    with cluster(2) as local:
        assert compared(scheduler=local.scheduler_address) == compared(jobs=1)
        assert local.scheduler.n_tasks > 2


def test_a_cluster_that_cannot_work_is_explained(monkeypatch):
    monkeypatch.setattr(running, "CONNECT_SECONDS", 1)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with cluster(0) as local, pytest.raises(Problem, match=r"lab-no-workers"):
            compared(scheduler=local.scheduler_address)
        with pytest.raises(Problem, match="lab-no-scheduler"):
            compared(scheduler=f"tcp://127.0.0.1:{closed.getsockname()[1]}")


@pytest.mark.parametrize("address", ["nonsense://127.0.0.1:1", "tcp://127.0.0.1:port"])
def test_a_malformed_address_is_explained(address):
    pytest.importorskip("distributed")
    with pytest.raises(Problem, match="lab-no-scheduler"):
        compared(scheduler=address)


def test_pieces_cover_every_game_once_and_stay_bounded():
    pieces, taken = Pieces(10**6), []
    while numbers := pieces.take():
        taken.append(numbers)
        pieces.give_back([Tally(games=len(numbers))], seconds=0)
    assert [each.start for each in taken[1:]] == [each.stop for each in taken[:-1]]
    assert (pieces.played, max(map(len, taken))) == (10**6, 2000)


def test_what_is_kept_does_not_grow_with_the_games():
    study = Study.of([Arrangement.of("aien", {"turn_limit": 20})], 2, ["random"])
    few, many = (len(pickle.dumps(study.play(range(games)))) for games in (50, 2000))
    assert many < 1.25 * few
