"""The socket to a room, which is opened again whenever it drops."""

import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from fudaba.outside.seats import KeptSeat
from fudaba.outside.sitter import Sitter
from fudaba.problems import Problem
from fudaba.room import protocol as p
from fudaba.text import Language, say

_PATIENCE_SECONDS = 600
_LONGEST_RETRY = 5
_FORGOTTEN = ("server-unknown-token", "server-removed", "server-left", "server-moved")
_MESSAGES = {kind.__name__.lower(): kind for kind in p.Outbound.__subclasses__()}


class Line:
    def __init__(
        self, url: str, name: str, sitter: Sitter, lang: Language, tell: Callable[[str], object]
    ) -> None:
        self._site, self._code = _room_at(url)
        self._name, self._sitter, self._lang, self._tell = name, sitter, lang, tell
        self._seat, self._new_token = KeptSeat(self._site + self._code, name), secrets.token_hex(24)
        self._member, self._results = 0, -1
        self._heard_at = time.monotonic()

    def run(self) -> None:
        """Until it is sent away, which raises a `Problem`, or is interrupted, when it leaves."""
        pause = 0.25
        while True:
            address = f"{self._site}/r/{self._code}/socket"
            try:
                # A proxy is for the way out, and a plain address is on this network.
                proxy = self._site.startswith("wss") or None
                with connect(address, max_size=None, proxy=proxy) as socket:
                    pause = 0.25
                    if not self._attend(socket):
                        return
            except (OSError, WebSocketException) as error:
                if not self._member or time.monotonic() - self._heard_at > _PATIENCE_SECONDS:
                    cause = str(error)[:200] or type(error).__name__
                    raise Problem("outside-unreachable", site=self._site, cause=cause) from None
            if pause == 0.25:
                self._tell(say(self._lang, "outside-reconnecting"))
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY)

    def _attend(self, socket: ClientConnection) -> bool:
        """Whether to connect again."""

        def send(message: object) -> None:
            if message:
                socket.send(msgspec.json.encode(message).decode())

        sitter, heard = self._sitter, time.monotonic()
        if not self._seat.token:
            self._seat.keep(self._new_token)  # First, in case it dies as it is let in.
        hello = p.Hello(self._name, lang=self._lang, program=True)
        if self._seat.token == self._new_token and not self._member:
            send(replace(hello, new_token=self._new_token))
        else:
            send(replace(hello, token=self._seat.token))
        try:
            while True:
                now = time.monotonic()
                if sitter.due is not None and sitter.due <= now:
                    send(sitter.act(now))
                    continue
                silent_until = heard + 2 * p.PING_SECONDS
                try:
                    text = socket.recv(
                        max(min(sitter.due or silent_until, silent_until) - now, 0.01)
                    )
                except TimeoutError:
                    if time.monotonic() >= silent_until:
                        raise
                    continue
                self._heard_at = heard = time.monotonic()
                match message := read_message(text):
                    case p.Ping(n):
                        send(p.Pong(n))
                    case p.Bye():
                        return self._sent_away(message)
                    case p.Outbound():
                        self._note(message)
                        send(sitter.hear(message, self._heard_at))
        except KeyboardInterrupt:
            with suppress(OSError, WebSocketException):
                send(self._member and p.Remove("leave", self._member))
            self._seat.keep("")
            return False

    def _sent_away(self, bye: p.Bye) -> bool:
        was_stale = bye.code == "server-unknown-token" and not self._member
        if bye.code in _FORGOTTEN or not (
            self._member or bye.retry or bye.code == "server-new-code"
        ):
            self._seat.keep("")
        if bye.retry or was_stale or bye.code == "server-new-code":
            return True
        raise Problem("outside-sent-away", text=bye.text)

    def _note(self, message: p.Outbound) -> None:
        lang = self._lang
        match message:
            case p.Waiting():
                self._tell(say(lang, "outside-waiting"))
            case p.Welcome(member):
                self._member = member
                self._seat.keep(self._seat.token)
                self._tell(say(lang, "outside-joined", code=self._code))
            case p.Moved(code):
                token, self._code = self._seat.token, code
                self._seat = KeptSeat(self._site + code, self._name)
                self._seat.keep(token)
            case p.Refused(text=text):
                self._tell(say(lang, "outside-refused", text=text))
            case p.Room(results=results):
                latest = results[-1].number if results else 0
                if 0 <= self._results < latest and self._member in results[-1].members:
                    rank = results[-1].ranks[results[-1].members.index(self._member)]
                    self._tell(say(lang, "outside-result", number=latest, rank=rank))
                self._results = latest


def _room_at(url: str) -> tuple[str, str]:
    """The server's socket address and the room's code, from an invitation."""
    with suppress(ValueError):
        parts = urlsplit(url.strip() if "//" in url else f"http://{url.strip()}")
        room = re.fullmatch(r"/r/([0-9A-Za-z]{6})(/socket)?/?", parts.path)
        scheme = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}.get(parts.scheme)
        if room and scheme and parts.hostname and parts.port != 0:
            return f"{scheme}://{parts.netloc}", room[1].upper()
    raise Problem("outside-bad-link", url=url[:200])


def read_message(text: str | bytes) -> p.Outbound | None:
    """None for a message that a later release has added."""
    try:
        fields = msgspec.json.decode(text, type=dict)
        kind = _MESSAGES.get(str(fields.get("type")))
        return msgspec.convert(fields, kind) if kind else None
    except msgspec.DecodeError as error:
        raise Problem("outside-not-understood", cause=str(error)[:200]) from None
