"""The server's own routes and templates, answering on the device, and when the site is built."""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, TypeVar
from urllib.parse import unquote

import msgspec
from msgspec import Struct
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartParser
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import Message

from fudaba.engine import Record
from fudaba.offline.addresses import on_server, relocate
from fudaba.offline.device import Device, load_deck, load_image, save_deck, save_image
from fudaba.problems import NotFound, Problem
from fudaba.server.deck_cache import DeckCache
from fudaba.text import Language
from fudaba.web.backend import Activity
from fudaba.web.content.room_page import room_page
from fudaba.web.pages import (
    arrangement,
    art,
    deck,
    game_pages,
    home,
    images,
    progress,
    replay,
    rules,
)
from fudaba.web.refusals import refuse
from fudaba.web.rendering import asset_version, render

_KEPT_HEADERS = ("content-type", "content-disposition")

T = TypeVar("T")


class Edition(Struct, frozen=True, kw_only=True):
    """One build of the static site."""

    version: str
    runtime: str
    """The folder of Pyodide and the archives."""
    deck: str = ""
    """The digest of the publisher's deck."""
    server: str = ""
    """The publisher's server, with no slash at the end."""


class Asked(Struct, frozen=True, kw_only=True):
    root: str
    """What leads to the site's root, with its last slash."""
    address: str
    """From there on."""
    lang: Language
    method: str = "GET"
    headers: dict[str, str] = {}


class Answer(Struct, frozen=True):
    status: int
    headers: dict[str, str]
    body: bytes


class DeviceBackend:
    def __init__(self, device: Device, decks: DeckCache, request: HTTPConnection) -> None:
        self._device, self.decks, self._request = device, decks, request

    def limit(self, activity: Activity) -> None:
        """Nobody else is kept waiting."""

    async def run(self, job: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
        return job(*args, **kwargs)

    async def find_image(self, image_id: str) -> bytes | None:
        return await load_image(self._device, image_id)

    async def save_image(self, image: bytes) -> None:
        await save_image(self._device, image)

    def site_url(self) -> str:
        """None is known. Scripts make a whole address of a path."""
        return ""

    async def record(self) -> Record:
        if body := await self._device.find_shared_record(self._request.path_params.get("key", "")):
            return Record.decode(body.encode())
        raise NotFound("offline-no-such-room")

    async def takes_posts(self) -> bool:
        return False


async def _room(request: Request) -> Response:
    """One page for every room. Its script reads the code from the address."""
    return room_page(request, "", "")


async def _plain(template: str, request: Request) -> Response:
    return render(request, f"offline/{template}.html")


_SHARED = (arrangement, art, deck, game_pages, home, images, progress, replay, rules)
ROUTES = [
    *(route for module in _SHARED for route in module.routes),
    Route("/r", _room),
    *(Route(f"/{name}", partial(_plain, name)) for name in ("online", "waiting")),
]


class Pages:
    def __init__(self, device: Device, edition: Edition, more: Sequence[BaseRoute] = ()) -> None:
        self._edition = edition
        handlers = dict.fromkeys((Problem, HTTPException, Exception), refuse)
        self._app = Starlette(routes=[*ROUTES, *more], exception_handlers=handlers)
        decks = DeckCache(partial(load_deck, device), partial(save_deck, device))
        self._app.state.backend = partial(DeviceBackend, device, decks)

    async def answer(self, asked: Asked, body: bytes = b"") -> Answer:
        path, _, query = asked.address.partition("?")
        sent = {**asked.headers, "accept-language": asked.lang}
        scope = {
            "type": "http",
            "method": asked.method,
            "path": unquote(on_server(path)),
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in sent.items()],
            "edition": self._edition,
        }
        messages: list[Message] = []
        incoming = asyncio.Queue[Message]()
        incoming.put_nowait({"type": "http.request", "body": body})

        async def send(message: Message) -> None:
            messages.append(message)

        try:
            await self._app(scope, incoming.get, send)
        except Exception:
            # Starlette has answered with a 500, and raises again for the log's sake.
            logging.getLogger(__name__).exception("%s failed", path)
        start, *parts = messages
        headers = {name.decode(): value.decode() for name, value in start["headers"]}
        content = b"".join(part["body"] for part in parts)
        if headers.get("content-type", "").startswith("text/html"):
            html = content.decode().replace(asset_version(), self._edition.version)
            content = relocate(html, asked.root).encode()
        kept = {name: headers[name] for name in headers if name.startswith(_KEPT_HEADERS)}
        return Answer(start["status"], kept, content)


def for_worker(device: Device, edition: str) -> Callable[[str, Any], Awaitable[tuple[str, bytes]]]:
    """For `js/offline/pages-worker.js`, which speaks JSON and byte arrays."""
    # A larger upload would be written to disk on a thread, and there are none here.
    MultiPartParser.spool_max_size = sys.maxsize
    pages = Pages(device, msgspec.json.decode(edition, type=Edition))

    async def answer(asked: str, body: Any) -> tuple[str, bytes]:
        given = await pages.answer(msgspec.json.decode(asked, type=Asked), body.to_bytes())
        head = {"status": given.status, "headers": given.headers}
        return msgspec.json.encode(head).decode(), given.body

    return answer
