"""A game with its house rules and deck: what a table plays, a link names and a sheet prints."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from msgspec import Struct

from fudaba.decks import Deck, default_deck
from fudaba.engine import Game, HouseRules, Setup
from fudaba.engine.options import Value, as_typed
from fudaba.games.registry import find_game
from fudaba.problems import Problem

_RULE_PREFIX = "rule."


def rules_in(query: Mapping[str, str]) -> dict[str, str]:
    """The house rules that a link names, as they were typed."""
    return {
        key.removeprefix(_RULE_PREFIX): value
        for key, value in query.items()
        if key.startswith(_RULE_PREFIX)
    }


class Arrangement(Struct, frozen=True):
    game_name: str
    options: HouseRules
    deck: Deck

    @staticmethod
    def of(
        game_name: str, rules: Mapping[str, Value] | None = None, deck: Deck | None = None
    ) -> "Arrangement":
        """Read house rules as typed. Raises a `Problem` unless some table size can play them."""
        game = find_game(game_name)
        if deck is None or not game.uses_deck:
            deck = default_deck()
        arrangement = Arrangement(game.name, game.options.read(rules or {}, deck), deck)
        if not arrangement.table_sizes():
            arrangement.setup()
        return arrangement

    @staticmethod
    def from_query(game_name: str, query: Mapping[str, str], deck: Deck | None) -> "Arrangement":
        """The inverse of `query`. The caller looks up the deck that `query["deck"]` names."""
        return Arrangement.of(game_name, rules_in(query), deck)

    @property
    def game(self) -> Game[Any, Any]:
        return find_game(self.game_name)

    @property
    def rules(self) -> dict[str, Value]:
        """What differs from the standard game."""
        return self.options.changed()

    @property
    def has_own_deck(self) -> bool:
        return self.deck != default_deck()

    def setup(self, players: int | None = None) -> Setup[Any]:
        return self.game.setup(players, self.rules, self.deck)

    def table_sizes(self) -> list[int]:
        """The numbers of players for which these rules and this deck work."""
        sizes = []
        for players in self.game.seats:
            try:
                self.game.resolve(self.options, self.deck, players)
            except Problem:
                continue
            sizes.append(players)
        return sizes

    def usual_size(self) -> int:
        """The table size that works and is nearest to the game's usual one."""
        return min(self.table_sizes(), key=lambda size: abs(size - self.game.usual_players))

    def query(self) -> str:
        """The query string of every link to it, such as `rule.stacking=false&deck=…`."""
        pairs = [(_RULE_PREFIX + name, as_typed(v)) for name, v in sorted(self.rules.items())]
        if self.has_own_deck:
            pairs.append(("deck", self.deck.digest()))
        return urlencode(pairs)
