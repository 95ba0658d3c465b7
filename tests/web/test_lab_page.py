import asyncio
import json
from contextlib import ExitStack
from dataclasses import replace

import pytest

from fudaba import lab
from fudaba.decks import default_deck
from fudaba.decks.drafts import draft_of
from fudaba.games import GAMES, Arrangement
from fudaba.lab.study import Study
from fudaba.server.workers import Pool
from fudaba.web.content.lab_runs import Effort, LabRuns, Measure
from fudaba.web.pages.lab import EFFORTS
from tests.support.loops import run_in_new_loop
from tests.support.server import ROOMY, InlinePool, wait_until

QUERY = "rule.stacking=false&bots=easy&players=2&lang=en"


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setitem(EFFORTS, "quick", Effort(games=30, seconds=600))


@pytest.fixture
def inline(server, monkeypatch):
    async def run(self, job, /, *args):
        await asyncio.sleep(0.001)
        return job(*args)

    monkeypatch.setattr(Pool, "run", run)
    return server


def events(response):
    return [json.loads(line.removeprefix("data: ")) for line in response.text.split("\n") if line]


def test_a_run_reports_progress_and_its_links_give_the_same_figures_after_a_restart(inline):
    *progress, last = events(inline.http.post(f"/lab/aien/run?{QUERY}"))
    shares = [event["progress"] for event in progress]
    assert shares and shares == sorted(shares)
    assert "Stacks, per game: down from" in last["html"]
    expected = lab.compare("aien", rules={"stacking": False}, players=2, bots=["easy"], games=30)
    for _ in range(2):
        found = inline.http.get(f"/lab/aien/report.json?{last['query']}").json()
        assert {**found, "seconds": 0} == {**expected.as_json(), "seconds": 0}
        inline.restart()
    sheet = inline.http.get(f"/lab/aien/report.csv?{last['query']}")
    assert sheet.headers["content-disposition"].endswith('aien-lab.csv"')
    assert "Stacks, per game" in sheet.text


@pytest.mark.parametrize(
    ("baseline", "rules", "has_own_deck"),
    [
        ("", {}, True),
        ("deck", {"stacking": False}, False),
        ("standard", {}, False),
        ("preset.first_game", GAMES["aien"].presets["first_game"], True),
    ],
)
def test_the_page_chooses_the_baseline_and_its_links_keep_it(inline, baseline, rules, has_own_deck):
    draft = draft_of(default_deck())
    draft["cards"][1]["number"] = "9"
    own = inline.http.post("/deck", json=draft).json()["digest"]
    query = f"{QUERY}&deck={own}&baseline={baseline}"
    last = events(inline.http.post(f"/lab/aien/run?{query}"))[-1]
    found = inline.http.get(f"/lab/aien/report.json?{last['query']}").json()["baseline"]
    assert (found["rules"], found["deck"] == own) == (rules, has_own_deck)
    assert ("cannot say which is the cause" in last["html"]) == (baseline == "standard")


def test_runs_are_shared_or_wait_in_line_and_hanging_up_makes_room(inline, servers, monkeypatch):
    monkeypatch.setitem(EFFORTS, "thorough", Effort(games=10**9, seconds=10**9))
    monkeypatch.setattr("fudaba.lab.pieces._MOST_GAMES", 1)
    server = servers(limits=replace(ROOMY, jobs=5))

    def start(runs, seed):
        url = f"/lab/aien/run?{QUERY}&effort=thorough&seed={seed}"
        lines = runs.enter_context(server.http.stream("POST", url)).iter_lines()
        return (json.loads(line.removeprefix("data: ")) for line in lines if line)

    with ExitStack() as stay, ExitStack() as leave:
        runs = [start(leave, 1), start(leave, 2), *(start(stay, seed) for seed in (3, 4, 2, 3))]
        assert [next(run).get("place") for run in runs] == [None, None, 1, 2, None, 1]
        assert next(start(leave, 5))["code"] == "server-busy"
        leave.close()
        assert next(step for step in runs[2] if "place" not in step)["progress"] < 1
        assert next(step for step in runs[3] if step["place"] != 2)["place"] == 1
        assert "place" not in next(runs[4])
    wait_until(lambda: not server.app.state.lab_runs._shared._tasks)
    assert "html" in events(server.http.post(f"/lab/aien/run?{QUERY}"))[-1]


def test_a_game_that_is_too_slow_ends_the_run_in_words(inline, monkeypatch):
    monkeypatch.setattr("fudaba.web.content.lab_runs._PIECE_CPU_SECONDS", 1e-9)
    assert "too long" in events(inline.http.post(f"/lab/aien/run?{QUERY}"))[-1]["error"]


def test_out_of_time_a_run_is_exactly_its_first_games():
    async def result():
        study = Study.of([Arrangement.of("aien")], bots=["easy"])
        steps = LabRuns(InlinePool(), backlog=32).run(
            Measure(study), Effort(games=10**6, seconds=1e-9)
        )
        return [step async for step in steps][-1]

    found = run_in_new_loop(result())
    assert found.figures == lab.simulate("aien", bots=["easy"], games=found.games).figures


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/lab/aien", 200),
        ("/lab/aien?rule.sets=2", 200),
        ("/lab/report.css", 200),
        ("/lab/aien/report.pdf", 404),
        ("/lab/aien?bots=fudaba.kit.bots:RandomBot", 400),
        ("/lab/aien?players=13", 400),
        ("/lab/aien?seed=x", 400),
        ("/lab/aien?baseline=preset.none", 400),
        ("/lab/aien/report.csv?games=20001", 400),
        ("/lab/aien/report.csv?rule.stacking=maybe", 400),
    ],
)
def test_what_is_answered_and_what_is_refused(site, path, status):
    assert site.http.get(path).status_code == status


def test_a_sweep_of_too_many_values_is_refused_and_not_cut_short(site):
    tries = "&".join(f"try.turn_limit={limit}" for limit in range(30, 70))
    refusal = site.http.get(f"/lab/aien/report.json?ask=sweep&games=1&{tries}")
    assert refusal.json().get("code") == "lab-too-many-settings"
