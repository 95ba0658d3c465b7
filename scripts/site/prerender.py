"""Asks the application for everything that can be known ahead, so that it needs no Python."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import msgspec

from fudaba.art.links import face_query
from fudaba.decks import ATTRIBUTES, Deck, default_deck
from fudaba.games import GAMES
from fudaba.games.registry import folder_of
from fudaba.offline.addresses import on_static_site
from fudaba.offline.device import Device
from fudaba.offline.pages import ROUTES, Asked, Edition, Pages
from fudaba.problems import Problem
from fudaba.text import LANGUAGES, Language, catalogue
from fudaba.web.pages import art, assets
from fudaba.web.rendering import STATIC

_SERVER_ONLY = ("js/lab/", "js/print/", "js/offline/service-worker.js")
_UNUSED_TOPICS = ("cli", "lab", "outside", "print", "remarks")


class _Publisher:
    """As much of a device as a build needs."""

    def __init__(self, deck: Deck) -> None:
        self._deck = msgspec.json.encode(deck).decode()

    async def find_deck(self, digest: str) -> str:
        return self._deck


class Prerenderer:
    def __init__(self, edition: Edition, deck: Deck) -> None:
        self.files: dict[str, bytes] = {}
        self.drawn: list[tuple[str, ...]] = []
        """For the service worker: an address, a language, and the file that answers them."""
        self._edition, self._deck = edition, deck
        self._pages = Pages(cast(Device, _Publisher(deck)), edition, assets.routes)

    async def everything(self) -> None:
        for address in self._plain_files():
            name = on_static_site(address).partition("?")[0]
            self.files[name] = await self._get(address, "ja")
        # With a publisher's deck, the host's own file is the one that a new visitor asks for.
        queries = [f"deck={self._edition.deck}", ""] if self._edition.deck else [""]
        for lang in LANGUAGES:
            for path in _pages():
                await self._page(path, queries, lang)
            for name, game in GAMES.items():
                for query in queries:
                    for players in ("", *game.seats):
                        await self._answer(f"/a/{name}/form.json?{query}&players={players}", lang)

    async def _page(self, path: str, queries: list[str], lang: Language) -> None:
        folder = on_static_site(path)
        file = folder + ("index.html" if lang == "ja" else f"{lang}.html")
        page = await self._get(path, lang)
        if b'data-query="*"' in page:
            self._keep(f"{folder}?*=*", lang, file, page)
        elif len(queries) == 1 or b'data-follows-deck="always"' not in page:
            self._keep(folder, lang, file, page)
            for query in queries[:-1]:
                await self._answer(f"{path}?{query}", lang, "html")
        else:
            address = f"{path}?{queries[0]}"
            self._keep(on_static_site(address), lang, file, await self._get(address, lang))
            await self._answer(path, lang, "html")

    async def _answer(self, address: str, lang: Language, kind: str = "json") -> None:
        """One that only the service worker can find."""
        content = await self._get(address, lang)
        file = f"drawn/{hashlib.sha256(content).hexdigest()[:12]}.{kind}"
        self._keep(on_static_site(address), lang, file, content)

    def _keep(self, address: str, lang: Language, file: str, content: bytes) -> None:
        self.files[file] = content
        self.drawn.append((address, lang, file))

    async def _get(self, address: str, lang: Language) -> bytes:
        there = on_static_site(address)
        root = "../" * there.partition("?")[0].count("/") or "./"
        answer = await self._pages.answer(Asked(root=root, address=there, lang=lang))
        if answer.status != 200:
            raise Problem("offline-not-built", address=address, cause=answer.body.decode())
        return answer.body

    def _plain_files(self) -> Iterator[str]:
        version = self._edition.version
        folders = {"": STATIC} | {f"games/{g}/web/": folder_of(g) / "web" for g in GAMES}
        for prefix, folder in folders.items():
            yield from (f"/static/{version}/{prefix}{name}" for name in _served(folder))
        yield "/text/phrases.json"
        yield from (f"/art/any/ja/attribute-{name}.svg" for name in ATTRIBUTES)
        topics = [t for t in catalogue.topics() if not t.endswith(_UNUSED_TOPICS)]
        for lang in LANGUAGES:
            yield from (f"/text/{lang}/{topic}.json" for topic in topics)
            drawings = [f"{name}.svg" for name in art.named_drawings(lang)]
            drawings += {
                f"{size}.svg?{face_query(lang, deck, card, effect, over)}": None
                for deck in (default_deck(), self._deck)
                for card in range(len(deck.cards))
                for size in ("face", "small")
                for effect in ("own", None)
                for over in {False, bool(deck.cards[card].image)}
            }
            yield from (f"/art/{version}/{lang}/{drawing}" for drawing in drawings)


def _pages() -> Iterator[str]:
    """Each route to a page whose path names nothing but a game."""
    for route in ROUTES:
        if "GET" in (route.methods or ()) and "." not in route.path:
            paths = {route.path.replace("{game}", game): None for game in GAMES}
            yield from (path for path in paths if "{" not in path)


def _served(folder: Path) -> Iterator[str]:
    names = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*.*")))
    return (
        name for name in names if not name.endswith(".ts") and not name.startswith(_SERVER_ONLY)
    )
