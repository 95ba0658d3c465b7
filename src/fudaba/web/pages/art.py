"""Card faces and the other drawings. Their URLs say everything, so they are cached for ever."""

from collections.abc import Callable
from functools import lru_cache, partial

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.art import diagrams, faces, rabbits
from fudaba.art.links import read_face_query
from fudaba.decks import ATTRIBUTES
from fudaba.text import Language
from fudaba.web.pages.assets import caching, path_language

_FACES = {"face": lru_cache(512)(faces.face), "small": lru_cache(512)(faces.small_face)}


def _others(lang: Language) -> dict[str, Callable[[], str]]:
    return {
        "back": faces.back,
        "rabbit-back": rabbits.rabbit_back,
        "ring": partial(diagrams.attribute_ring, lang),
        **{f"rabbit-{n}": partial(rabbits.rabbit_face, n, lang) for n in rabbits.NUMBERS},
        **{f"attribute-{name}": partial(diagrams.attribute_icon, name) for name in ATTRIBUTES},
    }


async def drawing(request: Request) -> Response:
    lang, name = path_language(request), request.path_params["name"]
    if name in _FACES:
        try:
            card, slot = read_face_query(request.query_params)
        except msgspec.ValidationError:
            raise HTTPException(400) from None
        svg = _FACES[name](card, slot, lang)
    elif draw := _others(lang).get(name):
        svg = draw()
    else:
        raise HTTPException(404)
    headers = caching(request.path_params["version"])
    return Response(svg, headers=headers, media_type="image/svg+xml")


routes = [Route("/art/{version}/{lang}/{name}.svg", drawing)]
