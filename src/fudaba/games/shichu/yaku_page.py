"""The yaku list."""

from typing import Any

from fudaba.decks.odds import percent
from fudaba.games.shichu.odds import all_deals, deals_with
from fudaba.kit.arranged import Arranged
from fudaba.kit.extras import Page
from fudaba.text import Language


def _context(arrangement: Arranged, lang: Language) -> dict[str, Any]:
    setup = arrangement.setup()
    chances = [percent(deals_with(setup, yaku), all_deals(setup)) for yaku in setup.deck.yaku]
    digest = setup.deck.digest() if arrangement.has_own_deck else ""
    return {"chances": chances, "digest": digest, "options": setup.options}


YAKU = Page("yaku", "play", _context)
