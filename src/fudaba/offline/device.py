"""What the browser keeps, as `js/offline/store.js` offers it. Only text and numbers cross over."""

from base64 import b64decode, b64encode
from typing import Literal, Protocol

import msgspec
from msgspec import Struct

from fudaba.decks import Deck
from fudaba.decks.images import id_of
from fudaba.problems import Problem
from fudaba.room.protocol import NewRoom
from fudaba.text import Language

_IMAGE = "image:"
"""Images lie among the decks, so that a backup carries them."""


class Device(Protocol):
    async def read_room(self, code: str) -> str:
        """A `StoredRoom`."""

    async def count_entries(self, code: str) -> int: ...

    async def append(self, commit: str) -> Literal["done", "fenced", "failed"]:
        """Store all of a `Commit`, or none."""

    async def find_deck(self, digest: str) -> str:
        """Empty if there is none, as with a record."""

    async def save_deck(self, digest: str, deck: str) -> Literal["done", "failed"]: ...

    async def find_record(self, code: str, number: int) -> str: ...

    async def find_shared_record(self, key: str) -> str: ...


class Row(Struct, frozen=True):
    room: str
    sequence: int
    kind: str
    body: str


class StoredRecord(Struct, frozen=True):
    room: str
    number: int
    key: str | None
    body: str


class Commit(Struct, frozen=True):
    entries: list[Row]
    record: StoredRecord | None


class Wish(Struct, frozen=True):
    """A room that a page has asked for. It is founded on entering, so Python starts only once."""

    wish: NewRoom
    token: str
    lang: Language


class StoredRoom(Struct, frozen=True):
    entries: list[Row]
    wished: Wish | None = None


async def load_deck(device: Device, digest: str) -> Deck | None:
    try:
        deck = msgspec.json.decode(await device.find_deck(digest), type=Deck)
    except msgspec.DecodeError:
        return None
    return deck if deck.digest() == digest else None  # It may have come from an imported file.


async def save_deck(device: Device, deck: Deck) -> str:
    if await device.save_deck(deck.digest(), msgspec.json.encode(deck).decode()) != "done":
        raise Problem("offline-store-failed")
    return deck.digest()


async def load_image(device: Device, image_id: str) -> bytes | None:
    try:
        image = b64decode(await device.find_deck(_IMAGE + image_id))
    except ValueError:
        return None
    return image if id_of(image) == image_id else None


async def save_image(device: Device, image: bytes) -> None:
    if await device.save_deck(_IMAGE + id_of(image), b64encode(image).decode()) != "done":
        raise Problem("offline-store-failed")
