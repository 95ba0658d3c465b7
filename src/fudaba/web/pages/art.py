"""Card faces and other drawings."""

from html import escape

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route


async def drawing(request: Request) -> Response:
    query = request.query_params
    label = escape(query.get("name", request.path_params["name"])[:6])
    corner = escape(query.get("number", "") + " " + query.get("attribute", ""))
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">'
        '<rect width="63" height="88" fill="#f7f0df"/>'
        f'<text x="4" y="14" font-size="12">{corner}</text>'
        f'<text x="4" y="50" font-size="9">{label}</text></svg>'
    )
    return Response(svg, media_type="image/svg+xml")


routes = [Route("/art/{version}/{lang}/{name}.svg", drawing)]
