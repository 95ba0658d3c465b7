"""Whether a record is what the rules make of its seed and its moves."""

from collections import deque

from fudaba.engine import Record
from fudaba.engine.match import replay
from fudaba.games.registry import find_game
from fudaba.problems import Problem


def discrepancy(record: Record) -> Problem | None:
    """Why today's rules do not reproduce the record, if they do not."""
    game = find_game(record.game)
    try:
        deque(replay(game, record), maxlen=0)
    except Problem as problem:
        return problem
    return None


def is_of_other_rules(record: Record) -> bool:
    """If so, a discrepancy is to be expected. If not, it means that the record was changed."""
    return record.rules_version != find_game(record.game).rules_version
