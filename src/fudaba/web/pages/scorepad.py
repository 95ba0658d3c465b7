"""A score pad for Kaikō Sōgū played with real cards."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.engine import Setup
from fudaba.games.kaiko.options import Options
from fudaba.games.kaiko.scoring import Tally, tally
from fudaba.problems import Problem
from fudaba.text.house_rules import differences
from fudaba.text.narrator import name_of
from fudaba.text.sums import tally_terms
from fudaba.web.rendering import language, render, render_json
from fudaba.web.services import arrangement_of, limit, read_json

_Count = Annotated[int, Meta(ge=0)]


class Entry(Struct, forbid_unknown_fields=True):
    """What lies before one player at the end of a game."""

    pairs: list[_Count] = []
    catchers: _Count = 0
    wanted: bool = False


class Pad(Struct, forbid_unknown_fields=True):
    entries: list[Entry]
    sets: _Count = 0
    """0 leaves it to the house rules."""


async def page(request: Request) -> Response:
    arrangement = await arrangement_of(request, "kaiko")
    most_sets = min(Options.schema()["sets"].rule.span[1], len(arrangement.deck.cards) - 1)
    data = {
        "deck": {"cards": arrangement.deck.cards},
        "digest": arrangement.deck.digest(),
        "query": arrangement.query(),
        "seats": [arrangement.game.seats[0], arrangement.game.seats[-1]],
        "players": arrangement.usual_size(),
        "setChoices": list(range(2, most_sets + 1, 2)),
    }
    changes = differences(arrangement, language(request))
    return render(
        request, "learn/scorepad.html", arrangement=arrangement, differences=changes, data=data
    )


async def count(request: Request) -> Response:
    limit(request, "checks")
    lang = language(request)
    arrangement = await arrangement_of(request, "kaiko")
    pad = await read_json(request, Pad)
    rules = arrangement.rules | ({"sets": pad.sets} if pad.sets else {})
    setup = arrangement.game.setup(len(pad.entries), rules, arrangement.deck)
    sets = setup.options.sets
    for card, pairs in Counter(card for entry in pad.entries for card in entry.pairs).items():
        if card >= len(setup.deck.cards):
            raise Problem("learn-not-in-deck")
        if 2 * pairs > sets:
            name = name_of(setup.deck.cards[card], lang)
            raise Problem("scorepad-too-many-pairs", name=name, count=pairs, sets=sets)
    if any(entry.catchers > sets for entry in pad.entries):
        raise Problem("scorepad-too-many-catchers", sets=sets)
    tallies = [_tally(setup, entry) for entry in pad.entries]
    scores = [{"terms": tally_terms(each, lang), "total": each.total} for each in tallies]
    return render_json({"sets": sets, "scores": scores})


def _tally(setup: Setup[Options], entry: Entry) -> Tally:
    # Which pictures were hidden makes no difference to the points, so nobody has to enter them.
    wanted, *catchers = hidden = list(range(1 + setup.options.sets))
    hand = [wanted] * entry.wanted + catchers[: entry.catchers]
    return tally(setup.options, setup.deck, entry.pairs, hand, hidden)


routes = [Route("/scorepad", page), Route("/scorepad/count", count, methods=["POST"])]
