"""`fudaba serve`."""

import logging
import secrets
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from fudaba.cli.common import DatabaseOption, DataOption
from fudaba.kit.commands import LangOption, can_print, terminal_language
from fudaba.kit.solutions import use_data_folder
from fudaba.problems import Problem
from fudaba.server.settings import Limits, Settings
from fudaba.text import Language, explain, say
from fudaba.text.story import printable

if TYPE_CHECKING:
    from fudaba.server.sharing import Status, Way

_KEY_BYTES = 16
_EXPOSED = ("who", "through", "lasts")
_log = logging.getLogger(__name__)


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar="FUDABA_PORT", help="0 picks a free one.")
    ] = 8000,
    lan: Annotated[
        bool,
        typer.Option(
            "--lan", envvar="FUDABA_LAN", help="Let the local network in; show a QR code."
        ),
    ] = False,
    share: Annotated[
        bool,
        typer.Option(
            "--share", envvar="FUDABA_SHARE", help="Let the internet in, through cloudflared."
        ),
    ] = False,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", envvar="FUDABA_HOST", help="Listen on this address."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="FUDABA_PUBLIC_URL", help="The address to put in invitations."
        ),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    proxies: Annotated[
        str,
        typer.Option(
            metavar="ADDRESSES",
            envvar="FUDABA_PROXIES",
            help="Believe X-Forwarded-For from these addresses or networks, joined by commas.",
        ),
    ] = Settings.proxies,
    keep_days: Annotated[
        int,
        typer.Option(
            min=0,
            max=100_000,
            envvar="FUDABA_KEEP_DAYS",
            help="Delete rooms and their records after this many days unused. 0 keeps them.",
        ),
    ] = Settings.keep_days,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", envvar="FUDABA_LIMITS", help="Change a limit."),
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open", help="Open it in your browser.")] = False,
    lang: LangOption = None,
) -> None:
    """Run the card table. Only this machine can reach it, until you share it."""
    from fudaba.server.services import Services
    from fudaba.server.tunnel import need_program
    from fudaba.store import database_url
    from fudaba.web import serving
    from fudaba.web.collector import Collector

    limits, public_url = Limits().changed(limit or []), _site(public_url)
    lang, is_home = lang or terminal_language(), not (host or public_url)
    if share:
        if not is_home:
            raise Problem("share-not-at-home")
        need_program()
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    with serving.listen(host, port) as listener:
        port = listener.getsockname()[1]
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        here = f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}"
        address = serving.lan_address() if lan else None
        use_data_folder(data)
        store = database_url(data, database)
        settings = Settings(
            database=store,
            owner_key=_owner_key(store) if is_home else None,
            share=share,
            public_url=public_url,
            lan_url=address and f"http://{address}:{port}",
            proxies=proxies,
            keep_days=keep_days,
            limits=limits,
        )
        server = serving.build_server(Services(settings))
        serving.log_to_stderr()
        serving.allow_many_files()
        _announce(lang, here, settings, lan)
        server.sharing.on_change = partial(_report, lang)
        if open_browser:
            # A text browser would not return until it is closed.
            link = _owners_link(here, settings)
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        server.collector = Collector()
        # Once it has closed cleanly, uvicorn raises the signal again.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        _log.info("started", extra={"host": host, "port": port})
        with suppress(KeyboardInterrupt):
            server.run([listener])
        _log.info("stopped")


def _site(typed: str | None) -> str | None:
    if not typed:
        return None
    with suppress(ValueError):
        url = urlsplit(typed.strip())
        bare = not (url.path.strip("/") or url.query or url.fragment or url.username)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and bare:
            return f"{url.scheme}://{url.netloc}"
    raise Problem("server-bad-public-url", value=typed[:200])


def _owner_key(database: str) -> str:
    """Kept beside a SQLite file, so that a browser which has had it needs no link again."""
    from fudaba.store.database import read_url, sqlite_path

    key = secrets.token_hex(_KEY_BYTES)
    if store := sqlite_path(read_url(database)):
        path = store.with_name("owner.key")
        with suppress(OSError, ValueError):
            store.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            path.touch(0o600)
            if len(kept := path.read_text("ascii", "replace")) == len(key) and kept.isalnum():
                return kept
            path.write_text(key, "ascii")
    return key


def _owners_link(here: str, settings: Settings) -> str:
    """A browser sends no fragment, so only the page itself learns the key."""
    return f"{here}/#owner={settings.owner_key}" if settings.owner_key else here


def _announce(lang: Language, here: str, settings: Settings, lan: bool) -> None:
    print(say(lang, "server-serving", url=here))
    if settings.owner_key:
        print(say(lang, "share-serving-owner", url=_owners_link(here, settings)))
    if settings.public_url:
        print(say(lang, "server-serving-public", url=settings.public_url))
    if settings.lan_url:
        print(say(lang, "server-serving-lan", url=settings.lan_url))
        _print_qr(settings.lan_url)
    elif lan:
        print(say(lang, "server-no-lan"))
    if settings.share:
        print(*(say(lang, f"share-internet-{part}") for part in _EXPOSED), sep="\n")
    print(say(lang, "server-serving-stop"), flush=True)


def _report(lang: Language, way: "Way", status: "Status") -> None:
    with suppress(OSError):  # Nobody is reading any more.
        if status.problem:
            print(printable(explain(status.problem, lang)))
        elif status.state == "open" and status.url:
            print(say(lang, f"share-serving-{way}", url=status.url))
            _print_qr(status.url)
        elif way == "internet":
            print(say(lang, f"share-{status.state}"))
        sys.stdout.flush()


def _print_qr(url: str) -> None:
    import segno

    if can_print("█▀▄"):
        segno.make(url, micro=False).terminal(compact=True)


def register(app: typer.Typer) -> None:
    app.command()(serve)
