"""The yaku list."""

from typing import Any

from fudaba.decks import Deck
from fudaba.decks.odds import percent
from fudaba.decks.patterns import needs_in
from fudaba.games.shichu.odds import all_deals, deals_with
from fudaba.kit.arranged import Arranged
from fudaba.kit.extras import Page
from fudaba.text import Language


def _context(arrangement: Arranged, lang: Language) -> dict[str, Any]:
    setup = arrangement.setup()
    chances = [percent(deals_with(setup, yaku), all_deals(setup)) for yaku in setup.deck.yaku]
    digest = setup.deck.digest() if arrangement.has_own_deck else ""
    picked = {
        pattern: _picked(pattern, setup.deck)
        for yaku in setup.deck.yaku
        for pattern in filter(None, (yaku.pattern, yaku.weakness_pattern))
    }
    return {"chances": chances, "digest": digest, "picked": picked, "options": setup.options}


def _picked(pattern: str, deck: Deck) -> list[int]:
    """The cards that it singles out, by which the list is filtered."""
    picks = [need.pick for need in needs_in(pattern) if need.pick.values]
    return sorted({card for pick in picks for card in pick.among(deck.cards)})


YAKU = Page("yaku", "play", _context)
