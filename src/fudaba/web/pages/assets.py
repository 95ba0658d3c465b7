"""Scripts, styles and messages. A URL that names the current version never changes."""

import mimetypes
import re
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import budoux
import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from fudaba.games import GAMES
from fudaba.games.registry import folder_of
from fudaba.paper.phrases import WHOLE_WORDS
from fudaba.text import catalogue
from fudaba.web.rendering import STATIC, caching, path_language, static

# Windows' registry may call these text/plain, which browsers refuse for a module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")

_COMMENT = re.compile(r"^[ \t]*(/\*.*?\*/|//[^\n]*)", re.MULTILINE | re.DOTALL)
"""One that starts its line. No string spans lines, so it cannot be inside one."""
_CAST = re.compile(r"/\*\* @(?:type|param) [^\n]*?\*/ ")

_files = StaticFiles(directory=STATIC)
_game_files = {name: StaticFiles(directory=folder_of(name) / "web") for name in GAMES}


@lru_cache(1024)
def _without_comments(script: Path, _etag: str) -> str:
    """With the indentation, they are a quarter of its weight. Lines keep their numbers."""
    source = script.read_text(encoding="utf-8")
    bare = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    return re.sub(r"(?m)^ +", "", _CAST.sub("", bare))


async def static_file(request: Request) -> Response:
    game = request.path_params.get("game")
    files = _files if game is None else _game_files.get(game)
    if files is None:
        raise HTTPException(404)
    response = await files.get_response(request.path_params["path"], request.scope)
    if isinstance(response, FileResponse) and response.media_type in (
        "text/javascript",
        "text/css",
    ):
        etag = response.headers["etag"]
        script = _without_comments(Path(response.path), etag)
        response = Response(script, headers={"ETag": etag}, media_type=response.media_type)
    response.headers.update(caching(request.path_params["version"]))
    return response


async def messages(request: Request) -> Response:
    topic = request.path_params["topic"]
    if topic not in catalogue.topics():
        raise HTTPException(404)
    body = msgspec.json.encode(catalogue.compiled(path_language(request), topic))
    headers = caching(request.query_params.get("v"))
    return Response(body, headers=headers, media_type="application/json")


@cache
def _phrase_model() -> bytes:
    """A feature's texts by weight, and the steps between the weights: a third smaller zipped."""
    model = budoux.load_default_japanese_parser().model
    texts = {name: "".join(sorted(of, key=of.__getitem__)) for name, of in model.items()}
    steps = {
        name: [high - low for low, high in pairwise([0, *sorted(of.values())])]
        for name, of in model.items()
    }
    return msgspec.json.encode({"texts": texts, "steps": steps, "whole": WHOLE_WORDS.pattern})


async def phrase_model(request: Request) -> Response:
    headers = caching(request.query_params.get("v"))
    return Response(_phrase_model(), headers=headers, media_type="application/json")


async def favicon(request: Request) -> Response:
    """Browsers ask for it by this name when they show a PDF."""
    return RedirectResponse(static("mark.svg"))


routes = [
    Route("/static/{version}/games/{game}/web/{path:path}", static_file),
    Route("/static/{version}/{path:path}", static_file),
    Route("/text/{lang}/{topic}.json", messages),
    Route("/text/phrases.json", phrase_model),
    Route("/favicon.ico", favicon),
]
