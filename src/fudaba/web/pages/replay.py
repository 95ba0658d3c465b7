"""Replays of a room's finished games, and of a record that the visitor has kept.

An opened file is never stored: the page sends it again with each request.
"""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.room.codes import replay_key
from fudaba.text import say
from fudaba.web.backend import backend
from fudaba.web.bodies import read_body
from fudaba.web.content import replays
from fudaba.web.rendering import language, render

_MOST_UPLOAD_BYTES = 4_000_000
_PARTS = {
    job.__name__: job for job in (replays.outline, replays.frames, replays.review, replays.debrief)
}


async def stored_page(request: Request) -> Response:
    record = await backend(request).record()
    path = f"/replay/{replay_key(record.seed)}"
    title = say(language(request), f"{record.game}-name")
    page = {"title": title, "source": path, "link": backend(request).site_url() + path}
    return render(request, "replay.html", page=page)


async def upload_page(request: Request) -> Response:
    page = {"title": say(language(request), "site-name"), "source": "/replay", "link": None}
    return render(request, "replay.html", page=page)


async def download(request: Request) -> Response:
    record = await backend(request).record()
    name = f"fudaba-{record.game}-{replay_key(record.seed)[:6]}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(record.encode(), headers=headers, media_type="application/json")


async def part(request: Request) -> Response:
    job = _PARTS.get(request.path_params["part"])
    if job is None:
        raise HTTPException(404)
    uploaded = request.method == "POST"
    backend(request).limit(
        "uploads" if uploaded or job in (replays.review, replays.debrief) else "checks"
    )
    if uploaded:
        data = await read_body(request, _MOST_UPLOAD_BYTES)
    else:
        data = (await backend(request).record()).encode()
    seat, shown, start = (_whole_number(request, name) for name in ("seat", "open", "start"))
    asked = replays.Asked(language(request), seat, bool(shown), start)
    body = await backend(request).run(job, data, asked)
    return Response(body, media_type="application/json")


def _whole_number(request: Request, name: str) -> int:
    typed = request.query_params.get(name, "0")
    if not (typed.isdecimal() and len(typed) < 10):
        raise HTTPException(400)
    return int(typed)


routes = [
    Route("/replay", upload_page),
    Route("/replay/{part}", part, methods=["POST"]),
    # Links of the second form, which holds the room's code, may have been shared long ago.
    *(
        Route(game + rest, endpoint)
        for game in ("/replay/{key}", "/r/{code}/games/{number:int}")
        for rest, endpoint in (("", stored_page), ("/record.json", download), ("/{part}", part))
    ),
]
