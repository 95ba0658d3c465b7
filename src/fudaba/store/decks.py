"""Decks, by digest. They are kept for good, because links and printed sheets name them."""

import re

import msgspec
from sqlalchemy import Connection, func, select

from fudaba.decks import Deck
from fudaba.problems import Problem
from fudaba.store.database import upsert
from fudaba.store.tables import decks


def save_deck(connection: Connection, deck: Deck, limit: int) -> str:
    digest = deck.digest()
    if connection.scalar(select(decks.c.digest).where(decks.c.digest == digest)) is None:
        if connection.execute(select(func.count()).select_from(decks)).scalar_one() >= limit:
            raise Problem("server-too-many-decks")
        row = upsert(connection, decks).values(digest=digest, body=msgspec.json.encode(deck))
        connection.execute(row.on_conflict_do_nothing())
    return digest


def find_deck(connection: Connection, digest: str) -> Deck | None:
    if not re.fullmatch("[0-9a-f]+", digest):
        return None
    body = connection.scalar(select(decks.c.body).where(decks.c.digest == digest))
    try:
        return None if body is None else msgspec.json.decode(body, type=Deck)
    except (msgspec.DecodeError, UnicodeError):
        return None
