"""Which tables are small enough to solve, and which of them share a solution."""

import hashlib
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from fudaba.engine import Setup
from fudaba.games.shichu.options import HAND, Options
from fudaba.problems import Problem

MOST_CARDS = 16


def most_thrown(options: Options) -> int:
    return options.exchange_size if options.exchanges else 0


def why_not(setup: Setup[Options]) -> Problem | None:
    options, cards = setup.options, len(setup.deck.cards)
    needed = 2 * (HAND + most_thrown(options))
    reasons = {
        "cards": cards > MOST_CARDS,
        "stock": 2 * HAND <= cards < needed,
        "sets": options.sets > 1,
        "deal": options.deal > HAND,
        "exchanges": options.exchanges > 1,
        "face-up": options.face_up > 0,
        "bonus": options.bonus != "none",
        "carry-over": options.carry_over,
    }
    for reason, holds in reasons.items():
        if holds:
            size = max(cards // 2 - HAND, 0)
            return Problem(f"shichu_solve-{reason}", count=cards, most=MOST_CARDS, size=size)
    return None


@lru_cache(maxsize=64)
def name_of(setup: Setup[Options]) -> str | None:
    """From what decides a showdown, so renaming cards keeps a deck with no patterns solved."""
    if why_not(setup):
        return None
    options = setup.options
    rules: dict[str, object] = {"most_thrown": most_thrown(options)}
    if options.weakness:
        rules["steal"] = options.half_steal, options.buta_keeps_sum, options.silence_escapes
    if options.extras != "none":
        rules["extras"] = options.extra_points if options.extras == "add" else options.extras
    if any(each.pattern or each.weakness_pattern for each in setup.deck.yaku):
        rules["faces"] = [(c.name, c.kind, c.group, c.attribute) for c in setup.deck.cards]
    numbers = [card.number for card in setup.deck.cards]
    yaku = [replace(each, name="-", reading="", english="").contents() for each in setup.deck.yaku]
    digest = hashlib.blake2b(msgspec.json.encode([rules, numbers, yaku]), digest_size=10)
    return f"shichu-{digest.hexdigest()}.solution"
