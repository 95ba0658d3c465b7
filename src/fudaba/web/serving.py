"""Running the application under uvicorn."""

import asyncio
import ipaddress
import json
import logging
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

import uvicorn
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from fudaba.problems import Problem, system_cause
from fudaba.server.services import Services
from fudaba.server.sharing import Sharing, Way
from fudaba.web.app import create_app
from fudaba.web.collector import Collector
from fudaba.web.protocols import ImpatientHttp, ImpatientSocket

_VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
)
_USUAL_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().strip(),
            **{name: value for name, value in vars(record).items() if name not in _USUAL_FIELDS},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, ensure_ascii=False, default=str)


def log_to_stderr() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("fudaba").setLevel(logging.INFO)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise Problem("server-cannot-listen", port=str(port), cause=system_cause(error)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it.
    return listener


def lan_address() -> str | None:
    """The address of this machine that a phone on the same network is likeliest to reach."""
    import psutil

    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET
        and not entry.address.startswith(("127.", "169.254."))
        and (name not in states or states[name].isup)
    ]
    return str(min(found)[-1]) if found else None


def allow_many_files() -> None:
    """Each connection is one, and the usual soft limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _config(app: ASGIApp, services: Services, **particular: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http=ImpatientHttp,
        ws=ImpatientSocket,
        ws_max_size=services.settings.limits.message_bytes,
        ws_per_message_deflate=False,  # It would be most of a room's memory.
        ws_ping_interval=None,  # A page cannot see these pings, so the room sends its own.
        log_config=None,
        access_log=False,  # A path holds a room's code, which is its invitation.
        server_header=False,
        **particular,
    )


class _Entrance(uvicorn.Server):
    """The same application on one way's listener, which believes no forwarding headers but those
    that Cloudflare writes itself.
    """

    def __init__(self, app: ASGIApp, services: Services, way: Way) -> None:
        async def enter(scope: Scope, receive: Receive, send: Send) -> None:
            scope["way"] = way
            if way == "internet":
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
                # X-Forwarded-For begins with whatever the visitor sent.
                for address in Headers(scope=scope).getlist("cf-connecting-ip"):
                    scope["client"] = (address, 0)
            await app(scope, receive, send)

        config = _config(
            enter,
            services,
            lifespan="off",
            proxy_headers=False,
            # cloudflared reuses a connection for 90 s. Closing it first could fail a request.
            timeout_keep_alive=100 if way == "internet" else 5,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # They are the main server's.


class Server(uvicorn.Server):
    collector: Collector | None = None
    """For a server that has the process to itself."""

    def __init__(self, services: Services) -> None:
        self._app, self._services = create_app(services), services
        settings = services.settings
        config = _config(
            self._app,
            services,
            lifespan="on",
            forwarded_allow_ips=settings.proxies,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self.sharing = Sharing(self._entrance, services.clock, settings.lan_url)
        self._app.state.sharing = self.sharing

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._services.settings.share:
            await self.sharing.open("internet")

    async def on_tick(self, counter: int) -> bool:
        if self.collector:
            self.collector.tick(len(self.server_state.connections))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(*map(self.sharing.close, self.sharing.status))
        await super().shutdown(sockets)

    @asynccontextmanager
    async def _entrance(self, way: Way) -> AsyncIterator[tuple[str, int]]:
        with self._listener(way) as listener:
            address = listener.getsockname()
            entrance = _Entrance(self._app, self._services, way)
            serving = asyncio.create_task(entrance.serve([listener]))
            try:
                yield address
            finally:
                entrance.should_exit = True
                await asyncio.shield(serving)

    def _listener(self, way: Way) -> socket.socket:
        if way == "internet":
            return listen("127.0.0.1", 0)
        address = lan_address()
        # A public address would let in far more than the Wi-Fi.
        if address is None or ipaddress.ip_address(address).is_global:
            raise Problem("share-no-wifi")
        # The same port each time, as a browser keeps its seats by address.
        return listen(address, self.servers[0].sockets[0].getsockname()[1])


def build_server(services: Services) -> Server:
    return Server(services)
