"""The pages that games declare in their manifests."""

from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.games import MANIFESTS, Arrangement
from fudaba.kit.extras import Call, Page
from fudaba.web.backend import arrangement_of, backend, deck_of, work_on
from fudaba.web.bodies import read_json
from fudaba.web.rendering import language, render, render_json


async def _arrangement(request: Request, game: str, page: Page) -> Arrangement:
    if page.follows_rules:
        return await arrangement_of(request, game)
    return Arrangement.of(game, deck=await deck_of(request))


async def _show(game: str, page: Page, request: Request) -> Response:
    arrangement, lang = await _arrangement(request, game, page), language(request)
    # The odds of patterns are counted hand by hand.
    if any(yaku.pattern for yaku in arrangement.deck.yaku):
        backend(request).limit("checks")
        context = await backend(request).run(page.context, arrangement, lang)
    else:
        context = page.context(arrangement, lang)
    return render(
        request,
        f"{game}/{page.name}.html",
        arrangement=arrangement,
        asks=bool(page.calls),
        **context,
    )


async def _answer(game: str, page: Page, call: Call[Any], request: Request) -> Response:
    backend(request).limit("checks")
    arrangement = await _arrangement(request, game, page)
    asked = (arrangement, language(request), await read_json(request, call.body))
    if call.thinks:
        return render_json(await backend(request).run(call.answer, *asked))
    if call.slow:
        return render_json(await work_on(request, arrangement.deck, call.answer, *asked))
    return render_json(call.answer(*asked))


def _routes(game: str, page: Page) -> list[Route]:
    return [Route(f"/{page.name}", partial(_show, game, page))] + [
        Route(f"/{page.name}/{call.name}", partial(_answer, game, page, call), methods=["POST"])
        for call in page.calls
    ]


routes = [
    route
    for game, manifest in MANIFESTS.items()
    for page in manifest.pages()
    for route in _routes(game, page)
]
