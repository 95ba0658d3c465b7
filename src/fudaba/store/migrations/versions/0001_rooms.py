"""Rooms, their logs and records, decks, and counts of games played."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _room() -> sa.Column[str]:
    owner = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    return sa.Column("room", sa.Text, owner, primary_key=True)


def upgrade() -> None:
    op.create_table("rooms", sa.Column("code", sa.Text, primary_key=True))
    op.create_table(
        "entries",
        _room(),
        sa.Column("sequence", sa.Integer, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "records",
        _room(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "decks",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "plays",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("query", sa.Text, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
    )
