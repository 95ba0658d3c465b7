"""What the pages that need no server ask of wherever they run: a server, or the player's device."""

from collections.abc import Callable
from typing import Any, Literal, Protocol, TypeVar, cast

from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.requests import HTTPConnection

from fudaba.decks import Deck, default_deck
from fudaba.engine import Record
from fudaba.games import Arrangement
from fudaba.server.deck_cache import DeckCache

T = TypeVar("T")

Activity = Literal[
    "connects", "guesses", "rooms", "uploads", "images", "checks", "posts", "labs", "pdfs"
]
"""Each has an `…_a_minute` in `Limits`."""


class _SmallInteger(IntegerConvertor):
    """Any `{name:int}` in a route. A longer one fits no column, or is more than `int` will read."""

    regex = "[0-9]{1,9}"


register_url_convertor("int", _SmallInteger())


class Backend(Protocol):
    """For one request."""

    @property
    def decks(self) -> DeckCache: ...

    def limit(self, activity: Activity) -> None:
        """Count one use. Past the limit, raises what becomes a 429."""

    async def run(self, job: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
        """Work that may take seconds. Its result must depend on its arguments alone."""

    async def find_image(self, image_id: str) -> bytes | None: ...

    async def save_image(self, image: bytes) -> None: ...

    def site_url(self) -> str:
        """The address to give to other people, with no slash at the end."""

    async def record(self) -> Record:
        """The finished game that the path names."""

    async def takes_posts(self) -> bool: ...


def backend(request: HTTPConnection) -> Backend:
    return cast(Backend, request.app.state.backend(request))


async def arrangement_of(request: HTTPConnection, game: str) -> Arrangement:
    """The arrangement that the request's query string names."""
    return await backend(request).decks.arrangement(game, str(request.query_params))


async def deck_of(request: HTTPConnection) -> Deck:
    """The deck that `?deck=` names, or else the default one."""
    return await backend(request).decks.deck(request.query_params.get("deck"))


async def images_of(request: HTTPConnection, deck: Deck) -> dict[str, bytes]:
    """Those that are still there."""
    found = {each: await backend(request).find_image(each) for each in deck.images()}
    return {each: image for each, image in found.items() if image}


async def work_on(request: HTTPConnection, deck: Deck, job: Callable[..., T], *args: Any) -> T:
    """A job that is instant on the default deck. On someone's own it may take seconds, for which
    every table would stand still, so it goes to a worker.
    """
    return job(*args) if deck == default_deck() else await backend(request).run(job, *args)
