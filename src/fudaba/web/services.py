"""What a page can ask of the server that it runs in."""

import ipaddress
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar, cast

from starlette.requests import HTTPConnection

from fudaba.engine import Record
from fudaba.problems import NotFound
from fudaba.room.codes import read_code
from fudaba.server.rooms import Rooms
from fudaba.server.services import Services
from fudaba.server.workers import asker
from fudaba.store import board, images
from fudaba.store.log import find_record, find_shared_record
from fudaba.web.backend import Activity

if TYPE_CHECKING:
    from fudaba.server.sharing import Sharing

T = TypeVar("T")


def services(request: HTTPConnection) -> Services:
    return cast(Services, request.app.state.rooms.services)


def rooms(request: HTTPConnection) -> Rooms:
    return cast(Rooms, request.app.state.rooms)


def sharing(request: HTTPConnection) -> "Sharing":
    return cast("Sharing", request.app.state.sharing)


def seems_local(request: HTTPConnection) -> bool:
    """No proof: a proxy on this machine can look the same."""
    return "way" not in request.scope and request.url.hostname in ("localhost", "127.0.0.1", "::1")


def site_url(request: HTTPConnection) -> str:
    """The address to give to other people, with no slash at the end."""
    ways = seems_local(request) and getattr(request.app.state, "sharing", None)
    shared: str | None = ways.url(request.query_params.get("way")) if ways else None
    asked_for = str(request.base_url.replace(scheme="https" if request.url.is_secure else "http"))
    return services(request).settings.public_url or shared or asked_for.rstrip("/")


def address_of(request: HTTPConnection) -> str:
    """Whom limits count against. An IPv6 subscriber has a whole /64 to choose from."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def limit(request: HTTPConnection, activity: Activity) -> None:
    """Count one use against the sender's address, in whose name the request's jobs then queue.

    Past the limit, raises what becomes a 429.
    """
    found, address = services(request), address_of(request)
    asker.set(address)
    a_minute = getattr(found.settings.limits, f"{activity}_a_minute")
    found.limiter.spend((activity, address), a_minute)


@contextmanager
def guessing(request: HTTPConnection) -> Iterator[None]:
    """Around a look-up by a secret. After too many misses, even a right guess is refused."""
    services(request).limiter.check(("guesses", address_of(request)))
    try:
        yield
    except NotFound:
        limit(request, "guesses")
        raise


async def room_code(request: HTTPConnection, typed: str | None = None) -> str:
    """The code of the room that the path's `{code}`, or else `typed`, means. It seats nobody."""
    code = read_code(request.path_params["code"] if typed is None else typed)
    with guessing(request):
        if not await rooms(request).exists(code):
            raise NotFound("server-no-such-room")
    return code


async def record_of(request: HTTPConnection) -> Record:
    """The game that the path's `{key}`, or its `{code}` and `{number:int}`, name, if it is over."""
    store, path = services(request).store, request.path_params
    if "key" in path:
        body = await store.run(find_shared_record, path["key"])
    else:
        number = min(path["number"], 2**31 - 1)
        body = await store.run(find_record, await room_code(request), number)
    if body is None:
        raise NotFound("server-no-such-record")
    return Record.decode(body)


class ServerBackend:
    def __init__(self, request: HTTPConnection) -> None:
        self._request = request
        self.decks = services(request).decks

    def limit(self, activity: Activity) -> None:
        limit(self._request, activity)

    async def run(self, job: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
        return await services(self._request).jobs.run(job, *args, **kwargs)

    async def find_image(self, image_id: str) -> bytes | None:
        return await services(self._request).store.run(images.find_image, image_id)

    async def save_image(self, image: bytes) -> None:
        found = services(self._request)
        await found.store.run(images.save_image, image, found.settings.limits.images)

    def site_url(self) -> str:
        return site_url(self._request)

    async def record(self) -> Record:
        return await record_of(self._request)

    async def takes_posts(self) -> bool:
        return await services(self._request).store.run(board.is_open)
