"""uvicorn's protocols, with no patience for a client that holds a connection by being slow."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from fudaba.server.clock import Clock, Timer

UNREAD_BYTES = 1_000_000
REQUEST_SECONDS = 20
BODY_BYTES_A_SECOND = 10_000
_TIMED_OUT = b"HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"


class ImpatientHttp(HttpToolsProtocol):
    """A request has `REQUEST_SECONDS` to arrive. Its body earns time back, up to as much again."""

    clock = Clock()
    _timer: Timer | None = None
    _deadline = 0.0
    _part = ""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timing()

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._start_timing()  # Blank lines begin no request, yet end the keep-alive timer.
        super().data_received(data)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._part = "head"
        self._start_timing()

    def on_headers_complete(self) -> None:
        self._part = "body"
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        earned = self._deadline + len(body) / BODY_BYTES_A_SECOND
        self._deadline = min(earned, self.clock.now() + REQUEST_SECONDS)
        super().on_body(body)

    def on_message_complete(self) -> None:
        is_answered = self.cycle is not None and self.cycle.response_complete
        super().on_message_complete()
        self._part = ""
        self._stop_timing()
        if is_answered:  # Before its body came, so no keep-alive timer will follow.
            self._start_timing()

    def handle_websocket_upgrade(self) -> None:
        self._stop_timing()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timing()
        super().connection_lost(exc)

    def _start_timing(self) -> None:
        if self._timer is None:
            self._deadline = self.clock.now() + REQUEST_SECONDS
            self._timer = self.clock.call_later(REQUEST_SECONDS, self._check)

    def _stop_timing(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _check(self) -> None:
        if (left := self._deadline - self.clock.now()) > 0.01:
            self._timer = self.clock.call_later(left, self._check)
            return
        if self._part == "head" or (self._part and not self.cycle.response_started):
            self.transport.write(_TIMED_OUT)
        self.transport.abort()


class ImpatientSocket(WebSocketsSansIOProtocol):
    """Drops a client that has stopped reading, where uvicorn would make the sender wait."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(UNREAD_BYTES)

    async def run_asgi(self) -> None:
        self.scope["state"]["write_text"] = self._write_text
        await super().run_asgi()

    def _write_text(self, text: bytes) -> None:
        """ASGI's way would decode it, encode it again and pass every middleware, on every move."""
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading at each message, for two system calls. We wait for a backlog."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True  # So that it sees no need to.
            super().send_receive_event_to_app()
            self.read_paused = False

    def pause_writing(self) -> None:
        self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if self.transport.get_write_buffer_size():
            # Closing would wait for it to read the rest, which it may never do.
            self.loop.call_later(self.close_timeout, self.transport.abort)
