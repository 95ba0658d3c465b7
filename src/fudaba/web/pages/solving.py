"""Whether a deck is solved under some house rules, and asking that it be."""

from typing import Literal

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.problems import NotFound, Problem
from fudaba.text import explain, say
from fudaba.web.backend import arrangement_of
from fudaba.web.rendering import language, render_json
from fudaba.web.services import address_of, limit, services


class Standing(Struct):
    state: Literal["declined", "unsolved", "working", "solved"]
    text: str
    share: float = 0.0


async def standing(request: Request) -> Response:
    limit(request, "checks")
    return render_json(await _standing(request))


async def _standing(request: Request) -> Standing:
    arrangement = await arrangement_of(request, request.path_params["game"])
    if (solver := arrangement.manifest.solver()) is None:
        raise NotFound("solve-no-solver")
    setup, lang, solving = arrangement.setup(), language(request), services(request).solving
    try:
        name = solver.name(setup)
    except Problem as problem:
        return Standing("declined", explain(problem, lang))
    if proof := solver.proof(setup):
        return Standing("solved", proof.word(lang))
    if request.method == "POST":
        solving.start(solver, setup, address_of(request))
    if attempt := solving.attempts.get(name):
        place = solving.place_of(attempt)
        text = say(lang, "solve-in-line", place=place) if place else say(lang, "solve-going-on")
        return Standing("working", text, round(attempt.share, 3))
    failure = solving.failures.get(name)
    return Standing("unsolved", explain(failure, lang) if failure else say(lang, "solve-not-yet"))


routes = [Route("/solve/{game}", standing, methods=["GET", "POST"])]
