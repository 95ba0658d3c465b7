"""A player's courses and record. The browser keeps them, so its script draws them."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.games import GAMES
from fudaba.text import say
from fudaba.web.backend import deck_of
from fudaba.web.content.courses import offers
from fudaba.web.rendering import language, render


async def progress(request: Request) -> Response:
    lang = language(request)
    page = {
        "games": {name: say(lang, f"{name}-name") for name in GAMES},
        "offers": offers(await deck_of(request), lang),
    }
    return render(request, "progress.html", page=page)


routes = [Route("/progress", progress)]
