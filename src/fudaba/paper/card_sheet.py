"""Cards at 63 × 88 mm, to cut out."""

from fudaba.art.links import shown_card
from fudaba.art.scenery import edge_colour
from fudaba.decks.images import Images
from fudaba.games import Arrangement
from fudaba.games.guides import guide
from fudaba.paper.press import LAYOUTS, Paper, Press, Sheet
from fudaba.problems import Problem
from fudaba.text import Language, say

MAX_SETS = 20


def sets_needed(arrangement: Arrangement, players: int | None = None) -> int:
    """For so many players, or else for the usual table."""
    options = arrangement.setup(players or arrangement.usual_size()).options
    return int(options.values().get("sets", 1))


def most_sets(arrangement: Arrangement) -> int:
    return max(MAX_SETS, sets_needed(arrangement, arrangement.table_sizes()[-1]))


def sets_advice(arrangement: Arrangement, lang: Language) -> str:
    """How many sets the smallest, the usual and the largest table need."""
    sizes = arrangement.table_sizes()
    needs = {
        n: sets_needed(arrangement, n) for n in (sizes[0], arrangement.usual_size(), sizes[-1])
    }
    if len(set(needs.values())) == 1:
        return say(lang, "print-sets-always", sets=needs[sizes[0]])
    each = (say(lang, "print-sets-for", players=n, sets=sets) for n, sets in needs.items())
    return say(lang, "print-sets-vary", needs=say(lang, "engine-list-separator").join(each))


def card_sheet(
    arrangement: Arrangement,
    lang: Language,
    paper: Paper,
    sets: int = 1,
    backs: bool = False,
    images: Images | None = None,
) -> Sheet:
    """With `backs`, each page of faces is followed by its mirror image in backs."""
    if not 1 <= sets <= most_sets(arrangement):
        raise Problem("print-sets-range", high=most_sets(arrangement))
    press = Press(lang, paper, images or {})
    notes = [say(lang, "print-actual-size")]
    if (own := arrangement.manifest.own_cards()) is None:
        fronts, back = _deck_faces(arrangement, press), press.back(arrangement.deck)
        if not arrangement.has_own_deck:
            notes.append(say(lang, "card-reconstruction"))
    else:
        fronts, back = [own.face(card, lang) for card in own.ids], own.back()
    if backs:
        notes[0] += " " + say(lang, "print-duplex-long" if paper == "a3" else "print-duplex-short")

    def card(svg: str) -> dict[str, int | str]:
        return {"picture": press.picture(svg), "bleed": edge_colour(svg)}

    return press.print(
        LAYOUTS / "cards.typ",
        title=say(lang, "print-cards"),
        cards=[card(svg) for svg in fronts] * sets,
        back=card(back) if backs else None,
        notes=notes,
    )


def _deck_faces(arrangement: Arrangement, press: Press) -> list[str]:
    """Effects are where the house rules put them, and one that is drawn by lot is on no card.

    A game that has no use for effects leaves the deck's own, so its cards serve every game.
    """
    deck, lang = arrangement.deck, press.lang
    effects = [card.effect for card in deck.cards]
    if arrangement.manifest.uses_effects:
        effects = guide(arrangement, lang).effects
    shown = (shown_card(deck, card, lang, effect) for card, effect in enumerate(effects))
    return [press.face(card, slot) for slot, card in enumerate(shown)]
