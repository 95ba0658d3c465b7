"""One game's rules on one page, as this table plays them."""

from collections.abc import Sequence
from typing import Any

from fudaba.art.links import shown_card
from fudaba.decks.images import Images
from fudaba.games import Arrangement
from fudaba.games.guides import guide
from fudaba.kit.guide import Example, Section
from fudaba.paper.margins import foot
from fudaba.paper.press import LAYOUTS, Paper, Press, Sheet
from fudaba.text import Language, say


def rules_sheet(
    arrangements: Sequence[Arrangement],
    lang: Language,
    paper: Paper,
    public_url: str | None = None,
    images: Images | None = None,
) -> Sheet:
    """A page for each arrangement."""
    press = Press(lang, paper, images or {})
    pages = [_page(press, arrangement, public_url) for arrangement in arrangements]
    title = pages[0]["name"] if len(pages) == 1 else say(lang, "print-rules")
    words = {word: say(lang, f"print-{word}") for word in ("changed", "example")}
    return press.print(LAYOUTS / "rules.typ", title=title, words=words, pages=pages)


def _page(press: Press, arrangement: Arrangement, public_url: str | None) -> dict[str, Any]:
    lang, prose = press.lang, press.prose
    rules = guide(arrangement, lang).core()
    own, diagrams = arrangement.manifest.own_cards(), arrangement.manifest.diagrams()

    def picture(card: int, small: bool = True) -> int:
        if own:
            return press.picture(own.face(card, lang))
        shown = shown_card(arrangement.deck, card, lang, rules.effects[card])
        return press.picture(press.face(shown, card, small))

    def example(worked: Example) -> dict[str, Any]:
        rows = [
            {
                "label": prose(row.label),
                "note": prose(row.note),
                "cards": [{"picture": picture(c), "marked": c in row.marked} for c in row.cards],
            }
            for row in worked.rows
        ]
        return {"title": prose(worked.title), "rows": rows, "result": prose(worked.result)}

    def section(part: Section) -> dict[str, Any]:
        steps = [
            {
                "text": prose(step.text),
                "detail": step.detail,
                "changed": step.changed,
                "cards": list(map(picture, step.cards)),
            }
            for step in part.steps
        ]
        return {
            "heading": part.heading,
            "steps": steps,
            "diagram": diagrams[part.diagram](lang) if part.diagram else None,
            "examples": list(map(example, part.examples)),
        }

    game = arrangement.game_name
    return {
        "name": say(lang, f"{game}-name"),
        "reading": say(lang, f"{game}-reading"),
        "goal": prose(rules.goal),
        "facts": rules.facts,
        "call": say(lang, "print-call", call=say(lang, f"{game}-call")),
        "fan": [picture(card, small=False) for card in (own.fan if own else _fan(arrangement))],
        "sections": list(map(section, rules.sections)),
        "foot": foot(arrangement, press, public_url),
    }


def _fan(arrangement: Arrangement) -> list[int]:
    """Cards to adorn the title: one of each kind, in different colours if it can be."""
    cards = arrangement.deck.cards
    chosen: list[int] = []
    for kind in ("group", "heroine", "person"):
        taken = {cards[card].attribute for card in chosen}
        alike = [card for card in range(len(cards)) if cards[card].kind == kind]
        chosen += sorted(alike, key=lambda c: (cards[c].attribute in taken, -cards[c].number))[:1]
    return chosen
