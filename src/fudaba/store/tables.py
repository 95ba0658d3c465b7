"""The tables as they are now. `migrations/` is what makes them. Times are Unix seconds."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

rooms = Table("rooms", metadata, Column("code", Text, primary_key=True))

# A room's log. Its key is what stops two processes from both continuing one room.
entries = Table(
    "entries",
    metadata,
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

# Only finished games have one, so a seed cannot be fetched while it matters.
records = Table(
    "records",
    metadata,
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    Column("key", Text, index=True),
)

# A code that a room no longer has, and how many games it had dealt by then.
old_codes = Table(
    "old_codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False, index=True),
    Column("games", Integer, nullable=False),
)

decks = Table(
    "decks",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

images = Table(
    "images",
    metadata,
    Column("id", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

# Games finished with each arrangement, by `Arrangement.query()`. It outlasts the rooms.
plays = Table(
    "plays",
    metadata,
    Column("game", Text, primary_key=True),
    Column("query", Text, primary_key=True),
    Column("games", Integer, nullable=False),
)
