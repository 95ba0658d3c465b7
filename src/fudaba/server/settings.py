"""What an operator can set."""

from dataclasses import dataclass, field, fields, replace
from typing import Self

from fudaba.decks.vocabulary import guess
from fudaba.problems import Problem


@dataclass(frozen=True)
class Limits:
    """Those ending in `_a_minute` may also all be used at once."""

    message_bytes: int = 16_384
    members: int = 40
    """In one room at once, bots included. Those who are offline do not count."""
    moves_a_game: int = 40_000
    """Talk has no end of its own, and a game is held in memory."""
    rooms: int = 10_000
    """In one process's memory."""
    decks: int = 100_000
    """In the store."""
    images: int = 10_000
    """Of cards, in the store. Each is at most 240 KB."""
    solutions: int = 1000
    """Of solved decks in the data folder."""
    connections: int = 20_000
    connections_an_address: int = 200
    messages_a_minute: int = 600
    """On one connection."""
    chats_a_minute: int = 40
    """From one member, and as many again of typed talk in a game."""
    changes_a_minute: int = 120
    """From one member, of each other kind of command. Moves count only in a debate."""
    jobs: int = 256
    """Different PDFs, checks and the like that are running or waiting. Also as many lab runs."""

    # From one address, behind which there may be a class of thirty.
    connects_a_minute: int = 600
    guesses_a_minute: int = 120
    """Wrong room codes, tokens and handoff codes."""
    rooms_a_minute: int = 120
    uploads_a_minute: int = 1200
    images_a_minute: int = 600
    checks_a_minute: int = 3600
    """Previews, scores and other small jobs."""
    posts_a_minute: int = 120
    labs_a_minute: int = 300
    pdfs_a_minute: int = 600

    def changed(self, typed: list[str]) -> Self:
        """With each `NAME=NUMBER` applied."""
        names = [limit.name for limit in fields(self)]
        values = {}
        for pair in typed:
            name, _, value = pair.partition("=")
            name = name.strip().replace("-", "_")
            if name not in names:
                raise Problem("server-no-such-limit", name=name, **guess(name, names))
            if not (value.strip().isdecimal() and len(value) < 16 and int(value) > 0):
                raise Problem("server-bad-limit", name=name, value=value)
            values[name] = int(value)
        return replace(self, **values)


@dataclass(frozen=True)
class Settings:
    database: str
    """A SQLAlchemy URL."""
    public_url: str | None = None
    """Where the world reaches this server, with no slash at the end."""
    lan_url: str | None = None
    """Where the local network reaches it, for invitations made on the machine itself."""
    owner_key: str | None = field(default=None, repr=False)
    """Whoever has it is at this machine, and may share it. An operator's server has none."""
    share: bool = False
    """Open the tunnel at the start."""
    proxies: str = "127.0.0.1,::1"
    """The addresses and networks whose X-Forwarded-For and -Proto are believed."""
    keep_days: int = 30
    """A room and its records are deleted this long after its last use. 0 keeps them for ever."""
    limits: Limits = field(default_factory=Limits)
