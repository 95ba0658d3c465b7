"""Card faces and the other drawings. Their URLs say everything, so they are cached for ever."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.art import faces, pictured
from fudaba.art.cast import crest
from fudaba.art.links import read_face_query
from fudaba.decks import ATTRIBUTES
from fudaba.games import MANIFESTS
from fudaba.kit.cast import CAST
from fudaba.text import Language
from fudaba.web.rendering import caching, path_language

_FACES = {"face": lru_cache(512)(faces.face), "small": lru_cache(512)(faces.small_face)}


@cache
def named_drawings(lang: Language) -> dict[str, Callable[[], str]]:
    found: dict[str, Callable[[], str]] = {"back": faces.back}
    found |= {f"attribute-{name}": partial(faces.attribute_icon, name) for name in ATTRIBUTES}
    found |= {f"cast-{name}": partial(crest, name) for name in CAST}
    for game, manifest in MANIFESTS.items():
        found |= {f"{game}-{n}": partial(draw, lang) for n, draw in manifest.diagrams().items()}
        if own := manifest.own_cards():
            found |= {f"{game}-{card}": partial(own.face, card, lang) for card in own.ids}
            found[f"{game}-back"] = own.back
    return found


async def drawing(request: Request) -> Response:
    lang, name = path_language(request), request.path_params["name"]
    if name in _FACES:
        try:
            card, slot = read_face_query(request.query_params)
        except msgspec.ValidationError:
            raise HTTPException(400) from None
        if "over" in request.query_params:
            svg = pictured.overlay(card, lang, name == "small")
        else:
            svg = _FACES[name](card, slot, lang)
    elif draw := named_drawings(lang).get(name):
        svg = draw()
    else:
        raise HTTPException(404)
    headers = caching(request.path_params["version"])
    return Response(svg, headers=headers, media_type="image/svg+xml")


routes = [Route("/art/{version}/{lang}/{name}.svg", drawing)]
