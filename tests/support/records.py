"""Finished games as records, whole and damaged."""

import json
from functools import cache

from fudaba.bots import make_bot
from tests.support.bots import deal, play

NAMES = ["あおい", "<b>Ben</b>", "千代", "Dai"]


@cache
def finished(game, seed=1, level="easy"):
    match = deal(game, seed)
    players = match.setup.players
    return play(match, [make_bot(game, level) for _ in range(players)]).record(NAMES[:players])


def edited(record, change):
    """The record's file, after `change` has been at its JSON."""
    tree = json.loads(record.encode())
    change(tree)
    return json.dumps(tree).encode()


def of_older_rules(record):
    """As if an earlier version had dealt other cards from the same seed."""
    return edited(record, lambda tree: tree.update(rules_version=0, seed="another deal"))


_JUNK = [
    *(None, True, 0, -1, 7, 63, 10**18, 10**30, -0.5, 1e308),
    *("", "say", "\x1b[2J\u202e", "長" * 3000, "../../etc", "{ $seat }"),
    *([], [[]], [-1, 99], list(range(2000)), {}, {"seat": "x"}, {"self": 1, "lang": 2}),
]


def mangled(record, rng):
    """The record's file with a few values swapped for junk, or with bytes cut out or changed."""
    if rng.below(5) == 0:
        data = record.encode()
        cut = rng.below(len(data))
        return data[:cut] + bytes([rng.below(256)]) + data[cut + rng.choice([1, 40, len(data)]) :]

    def spoil(tree):
        for _ in range(1 + rng.below(2)):
            parent, key = tree, rng.choice([*tree, *["steps", "opening", "options"] * 6])
            while key in _keys(parent) and _keys(parent[key]) and rng.below(9):
                parent, key = parent[key], rng.choice(_keys(parent[key]))
            if key in _keys(parent) and rng.below(8) == 0:
                del parent[key]
            else:
                parent[key] = json.loads(json.dumps(rng.choice(_JUNK)))

    return edited(record, spoil)


def _keys(node):
    if isinstance(node, list):
        return range(len(node))
    return list(node) if isinstance(node, dict) else []
