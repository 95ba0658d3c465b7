"""A `Problem` as a response: a page for a person, and `{"code", "text"}` for a script."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from fudaba.problems import Problem
from fudaba.server.limits import TooMuch
from fudaba.server.shelf import NotFound
from fudaba.store import StoreDown
from fudaba.text import explain
from fudaba.web.services import TooLarge


class Forbidden(Problem):
    """The sender may not do this."""


_STATUS = {Forbidden: 403, NotFound: 404, TooLarge: 413, TooMuch: 429, StoreDown: 503}


async def refuse(request: Request, error: Exception) -> Response:
    headers: dict[str, str] = {}
    if isinstance(error, Problem):
        problem = error
        status = next((n for kind, n in _STATUS.items() if isinstance(error, kind)), 400)
    elif isinstance(error, HTTPException):
        status = error.status_code
        problem = Problem("server-no-such-page" if status == 404 else "server-bad-request")
        headers.update(error.headers or {})
    else:
        problem, status = Problem("server-fault"), 500
    if status in (429, 503):
        headers["Retry-After"] = "5"
    text = explain(problem, "en" if request.query_params.get("lang") == "en" else "ja")
    if "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"code": problem.code, "text": text}, status, headers)
    return PlainTextResponse(text, status, headers)
