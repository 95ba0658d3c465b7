"""The lab page: an arrangement against a baseline, a wish, a sweep, or the yaku list's balance."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from urllib.parse import urlencode

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Route

from fudaba.bots import LEVELS
from fudaba.decks import default_deck
from fudaba.engine.options import as_typed
from fudaba.games import Arrangement
from fudaba.lab import Result
from fudaba.lab.balance import Balance
from fudaba.lab.baseline import baseline_for
from fudaba.lab.document import STYLESHEETS
from fudaba.lab.figures import figures_of
from fudaba.lab.offers import examples
from fudaba.lab.pieces import Effort, Inquiry
from fudaba.lab.searching import Search
from fudaba.lab.study import Study
from fudaba.lab.sweeping import Sweep, Swept, read_tries
from fudaba.lab.wishes import read_wishes
from fudaba.problems import Problem
from fudaba.server.limits import TooMuch
from fudaba.text import explain, say
from fudaba.web.backend import arrangement_of
from fudaba.web.content.lab_runs import LabRuns, Measure, Step, Waiting, fragment, written
from fudaba.web.rendering import language, render
from fudaba.web.services import limit, services

EFFORTS = {"quick": Effort(games=2000, seconds=6), "thorough": Effort(games=20_000, seconds=60)}
ASKS = {
    "wish": Effort(games=2000, seconds=45),
    "sweep": Effort(games=2000, seconds=25),
    "balance": Effort(games=4000, seconds=20),
}
_MOST_SETTINGS = 36
_TRY = "try."
_MOST_SEED = 999_999_999
_FORMATS = {"html": "text/html", "csv": "text/csv", "json": "application/json"}


async def page(request: Request) -> Response:
    arrangement = await arrangement_of(request, request.path_params["game"])
    study, figures = _study(request, arrangement), figures_of(arrangement.game_name)
    return render(
        request,
        "lab.html",
        game=arrangement.game,
        query=arrangement.query(),
        study=study,
        baseline=request.query_params.get("baseline") or "alike",
        presets=[
            (name, say(language(request), f"{study.game}-preset-{name}"))
            for name in arrangement.game.presets
        ],
        deck=request.query_params.get("deck", ""),
        levels=LEVELS,
        efforts=EFFORTS,
        asks=["compare", *(ask for ask in ASKS if ask != "balance" or figures.has_yaku)],
        wishes=examples(study.game, language(request)),
        knobs={name: ",".join(map(as_typed, values)) for name, values in figures.knobs.items()},
    )


async def run(request: Request) -> Response:
    """Server-sent events: `progress` with any `place` in line, then `html` and `query` or else
    `error`. Hang up to stop.
    """
    limit(request, "labs")
    effort = EFFORTS[_one_of(request, "effort", list(EFFORTS), "quick")]
    steps = _runs(request).run(await _inquiry(request), ASKS.get(_ask(request), effort))
    await anext(steps)  # A refusal is raised while it can still be a status code.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(_events(request, steps), 200, headers, "text/event-stream")


async def _events(request: Request, steps: AsyncGenerator[Step]) -> AsyncIterator[bytes]:
    def event(**fields: object) -> bytes:
        return b"data: %b\n\n" % msgspec.json.encode(fields)

    lang = language(request)
    try:
        async with aclosing(steps):
            async for step in steps:
                if isinstance(step, Waiting):
                    yield event(progress=0, place=step.place)
                elif isinstance(step, float):
                    yield event(progress=round(step, 3))
                else:
                    html = await services(request).jobs.run(fragment, step, lang)
                    files = _query(request, step) if isinstance(step, Result | Swept) else ""
                    yield event(html=html, query=files)
    except Problem as problem:
        yield event(error=explain(problem, lang))


async def download(request: Request) -> Response:
    """The URL says all that a result depends on, so any process can answer it at any time."""
    form = request.path_params["form"]
    if form not in _FORMATS:
        raise HTTPException(404)
    limit(request, "labs")
    if _ask(request) not in ("compare", "sweep"):
        raise HTTPException(404)
    inquiry = await _inquiry(request)
    most = EFFORTS["thorough"]
    games = _number(request, "games", 1, most.games) or 100
    result = None
    async with aclosing(_runs(request).run(inquiry, Effort(games, 2 * most.seconds))) as steps:
        async for step in steps:
            if isinstance(step, Result | Swept):
                result = step
            elif await request.is_disconnected():
                break
    if result is None or result.games < games:
        raise TooMuch("lab-too-slow")
    data = await services(request).jobs.run(written, result, form, language(request))
    headers = {
        "Content-Disposition": f'attachment; filename="fudaba-{result.study.game}-lab.{form}"',
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; font-src data:",
    }
    return Response(data, 200, headers, _FORMATS[form])


async def stylesheet(request: Request) -> Response:
    return FileResponse(
        STYLESHEETS[request.url.path.rpartition("/")[2]], headers={"Cache-Control": "no-cache"}
    )


def _ask(request: Request) -> str:
    return _one_of(request, "ask", ["compare", *ASKS], "compare")


async def _inquiry(request: Request) -> Inquiry:
    arrangement = await arrangement_of(request, request.path_params["game"])
    study, query = _study(request, arrangement), request.query_params
    match _ask(request):
        case "wish":
            return Search(study, read_wishes(query.get("wish", ""), study.game))
        case "balance":
            return Balance.of(study)
        case "sweep":
            typed = [
                (k.removeprefix(_TRY), v) for k, v in query.multi_items() if k.startswith(_TRY)
            ]
            table = (len(study.bots), study.bots, study.seed)
            if len(typed) > _MOST_SETTINGS:
                raise Problem("lab-too-many-settings", count=len(typed), high=_MOST_SETTINGS)
            tries = await asyncio.to_thread(read_tries, arrangement, typed)
            return await asyncio.to_thread(Sweep.of, arrangement, tries, _MOST_SETTINGS, *table)
    return Measure(study)


def _study(request: Request, arrangement: Arrangement) -> Study:
    baseline = _baseline(request, arrangement)
    is_alone = _ask(request) != "compare" or (arrangement == baseline and not arrangement.query())
    return Study.of(
        [arrangement] if is_alone else [baseline, arrangement],
        _number(request, "players", 1, 99),
        [_one_of(request, "bots", list(LEVELS), "normal")],  # Never a module to import.
        _number(request, "seed", 0, _MOST_SEED) or 0,
    )


def _baseline(request: Request, arrangement: Arrangement) -> Arrangement:
    presets = {f"preset.{name}": rules for name, rules in arrangement.game.presets.items()}
    match _one_of(request, "baseline", ["alike", "deck", "standard", *presets], "alike"):
        case "alike":
            return baseline_for(arrangement)
        case "deck":
            return baseline_for(arrangement, arrangement.rules, default_deck())
        case "standard":
            return baseline_for(arrangement, deck=default_deck())
        case preset:
            return Arrangement.of(arrangement.game_name, presets[preset], arrangement.deck)


def _query(request: Request, result: Result | Swept) -> str:
    study = result.study
    named = {"players": len(study.bots), "bots": study.bots[0], "seed": study.seed}
    if isinstance(result, Swept):
        return urlencode([*request.query_params.multi_items(), ("games", result.games)])
    named["baseline"] = request.query_params.get("baseline") or "alike"
    rest = urlencode({**named, "games": result.games, "lang": language(request)})
    return f"{study.arms[-1].query()}&{rest}".removeprefix("&")


def _number(request: Request, name: str, low: int, high: int) -> int | None:
    typed = request.query_params.get(name, "")
    if not typed:
        return None
    if not (typed.isdecimal() and len(typed) < 12 and low <= int(typed) <= high):
        raise Problem("engine-not-in-range", name=name, value=typed[:40], low=low, high=high)
    return int(typed)


def _one_of(request: Request, name: str, choices: list[str], default: str) -> str:
    typed = request.query_params.get(name) or default
    if typed not in choices:
        raise Problem("engine-not-a-choice", name=name, value=typed[:40], choices=choices)
    return typed


def _runs(request: Request) -> LabRuns:
    state, found = request.app.state, services(request)
    if not hasattr(state, "lab_runs"):
        state.lab_runs = LabRuns(found.jobs, found.settings.limits.jobs)
    runs: LabRuns = state.lab_runs
    return runs


routes = [
    *(Route(f"/lab/{name}", stylesheet) for name in STYLESHEETS),
    Route("/lab/{game}", page),
    Route("/lab/{game}/run", run, methods=["POST"]),
    Route("/lab/{game}/report.{form}", download),
]
