"""The print page, and PDFs at plain URLs, which even a chat app's browser can open and save."""

import re
import unicodedata
from dataclasses import replace

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba import paper
from fudaba.games import GAMES, Arrangement
from fudaba.games.registry import PRINTED
from fudaba.kit.house_rules import differences
from fudaba.problems import Problem
from fudaba.web.backend import arrangement_of, images_of
from fudaba.web.rendering import language, render
from fudaba.web.services import limit, services

# A phone asks once to show a PDF and again to save it.
_CACHING = {"Cache-Control": "private, max-age=600", "Vary": "Accept-Language, Cookie"}


async def _arrangement(request: Request, usual_game: str) -> Arrangement:
    return await arrangement_of(request, request.query_params.get("game") or usual_game)


def _paper_size(request: Request) -> paper.Paper:
    asked = request.query_params.get("paper", "").lower() or "a3"
    for size in paper.PAPERS:
        if size == asked:
            return size
    raise Problem("print-no-such-paper")


def _sets(request: Request, arrangement: Arrangement) -> int | None:
    typed = unicodedata.normalize("NFKC", request.query_params.get("sets", "")).strip()
    if not re.fullmatch("[0-9]{0,4}", typed):
        raise Problem("print-sets-range", high=paper.most_sets(arrangement))
    return int(typed) if typed else None


async def page(request: Request) -> Response:
    lang = language(request)
    arrangement = await _arrangement(request, next(iter(GAMES)))
    warning = None
    if arrangement.query():
        typed = msgspec.json.encode([arrangement.deck, arrangement.rules]).decode()
        warning = await run_in_threadpool(paper.font_warning, typed, lang)
    return render(
        request,
        "print.html",
        arrangement=arrangement,
        changes=differences(arrangement, lang),
        carried=QueryParams(arrangement.query()),
        warning=warning,
        own_sheets=paper.OWN_SHEETS,
        papers=paper.PAPERS,
        sets=paper.sets_needed(arrangement),
        max_sets=paper.most_sets(arrangement),
        sets_advice=paper.sets_advice(arrangement, lang),
    )


async def _order(request: Request) -> paper.Order:
    name, size = request.path_params["sheet"], _paper_size(request)
    if name not in paper.SHEETS:
        raise HTTPException(404)
    arrangement = await _arrangement(request, PRINTED)
    images = await images_of(request, arrangement.deck)
    order = paper.Order(name, (arrangement,), language(request), size, images=images)
    if name != "cards":
        return replace(order, public_url=services(request).settings.public_url)
    backs = request.query_params.get("backs", "").lower() in ("1", "true", "on", "yes")
    return replace(order, sets=_sets(request, arrangement), backs=backs)


async def pdf(request: Request) -> Response:
    order = await _order(request)
    limit(request, "pdfs")
    name = f"{order.arrangements[0].game_name}-rules" if order.name == "rules" else order.name
    headers = {
        **_CACHING,
        "Content-Disposition": f'inline; filename="fudaba-{name}-{order.paper}-{order.lang}.pdf"',
        # The pages' own policy would stop some browsers' PDF viewers.
        "Content-Security-Policy": "frame-ancestors 'none'",
    }
    body = await services(request).jobs.run(order.pdf)
    return Response(body, headers=headers, media_type="application/pdf")


async def preview(request: Request) -> Response:
    order = await _order(request)
    limit(request, "pdfs")
    body = await services(request).jobs.run(order.preview)
    return Response(body, headers=_CACHING, media_type="image/webp")


routes = [
    Route("/print", page),
    Route("/print/{sheet}.pdf", pdf),
    Route("/print/{sheet}.webp", preview),
]
