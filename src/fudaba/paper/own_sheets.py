"""The sheets that games declare in their manifests."""

from fudaba.decks.images import Images
from fudaba.games import MANIFESTS, Arrangement
from fudaba.paper.margins import foot
from fudaba.paper.press import Paper, Press, Sheet
from fudaba.text import Language

OWN_SHEETS = {
    sheet.name: (game, sheet) for game, manifest in MANIFESTS.items() for sheet in manifest.sheets()
}
"""By name, each with its game."""


def own_sheet(
    name: str,
    arrangement: Arrangement,
    lang: Language,
    paper: Paper,
    public_url: str | None = None,
    images: Images | None = None,
) -> Sheet:
    """Another game's arrangement gives only its deck."""
    game, sheet = OWN_SHEETS[name]
    if arrangement.game_name != game:
        arrangement = Arrangement.of(game, deck=arrangement.deck)
    press = Press(lang, paper, images or {})
    content = sheet.content(arrangement, lang, press)
    return press.print(sheet.layout, **content, foot=foot(arrangement, press, public_url))
