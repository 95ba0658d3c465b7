"""The yaku trainer. The browser keeps the progress, and asks for a question on a yaku."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.engine import Rng
from fudaba.games import Arrangement
from fudaba.games.shichu.options import Options
from fudaba.problems import Problem
from fudaba.web.content.drills import DRILLS, askable
from fudaba.web.rendering import render, render_json
from fudaba.web.services import deck_of, limit, read_json


class Wish(msgspec.Struct, forbid_unknown_fields=True):
    drill: str
    yaku: int
    seed: int


async def page(request: Request) -> Response:
    deck = await deck_of(request)
    data = {
        "deck": deck,
        "digest": deck.digest(),
        "askable": askable(deck),
        "seconds": Options().declare_seconds,
    }
    return render(
        request, "learn/trainer.html", arrangement=Arrangement.of("shichu", {}, deck), data=data
    )


async def question(request: Request) -> Response:
    limit(request, "checks")
    deck, wish = await deck_of(request), await read_json(request, Wish)
    if wish.yaku not in askable(deck).get(wish.drill, ()):
        raise Problem("trainer-no-question")
    asked = DRILLS[wish.drill](deck, wish.yaku, Rng(wish.seed))
    return render_json(asked)


routes = [Route("/trainer", page), Route("/trainer/question", question, methods=["POST"])]
