"""Arrangements as a room stores them: a game's name and a query. The shell finds the deck."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from urllib.parse import parse_qsl

from fudaba.decks import Deck
from fudaba.engine.options import Value
from fudaba.games import GAMES, Arrangement
from fudaba.problems import NotFound, Problem

_KEPT = 128

table_sizes = lru_cache(_KEPT)(Arrangement.table_sizes)
"""A room asks whenever its roster changes, and the answer takes a try at every size."""


def _pairs(query: str) -> dict[str, str]:
    return dict(parse_qsl(query.removeprefix("?")))


def deck_named(game: str, query: str) -> str | None:
    """The digest of the deck that has to be found before `read_arrangement`."""
    return _pairs(query).get("deck") if game in GAMES and GAMES[game].uses_deck else None


@lru_cache(_KEPT)
def read_arrangement(game: str, query: str, deck: Deck | None) -> Arrangement:
    """The inverse of `Arrangement.query()`. Other parameters in the query are ignored."""
    if game not in GAMES:
        raise NotFound("engine-no-such-game", name=game[:40], choices=list(GAMES))
    if not deck_named(game, query):
        deck = None
    elif deck is None:
        raise NotFound("server-no-such-deck")
    return Arrangement.from_query(game, _pairs(query), deck)


def amended(base: Arrangement, rules: Mapping[str, Value]) -> Arrangement:
    """With these rules too, if they can be played together."""
    if rules:
        with suppress(Problem):
            return Arrangement.of(base.game_name, {**base.rules, **rules}, base.deck)
    return base


def preset_of(arrangement: Arrangement) -> str | None:
    game = arrangement.game
    for name, rules in {"standard": {}, **game.presets}.items():
        # A preset may name a card that this deck lacks.
        with suppress(Problem):
            if game.options.read(rules, arrangement.deck) == arrangement.options:
                return name
    return None
