"""Cards' own images, coming and going."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.art.svg import document
from fudaba.decks.images import MOST_GIVEN_BYTES, id_in, id_of, prepared
from fudaba.web.backend import backend
from fudaba.web.bodies import read_body
from fudaba.web.rendering import render_json

# Not for ever, since the operator may remove one.
_CACHING = {"Cache-Control": "private, max-age=86400"}


async def add(request: Request) -> Response:
    backend(request).limit("images")
    image = await backend(request).run(prepared, await read_body(request, MOST_GIVEN_BYTES))
    await backend(request).save_image(image)
    return render_json({"id": id_of(image)}, 201)


async def image(request: Request) -> Response:
    """One that is gone is see-through, and the drawn face shows from beneath it."""
    if found := await backend(request).find_image(id_in(request.path_params["id"])):
        return Response(found, 200, _CACHING, "image/jpeg")
    return Response(document(1, 1), 404, {"Cache-Control": "no-store"}, "image/svg+xml")


routes = [Route("/images", add, methods=["POST"]), Route("/images/{id}.jpg", image)]
