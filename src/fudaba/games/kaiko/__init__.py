"""邂逅相遇 Kaikō Sōgū: pass cards, lay out pairs, and be left holding the Wanted."""

from typing import Any

from fudaba.engine import Game
from fudaba.games.kaiko.options import PRESETS, Options, resolve
from fudaba.games.kaiko.rules import KaikoSogu
from fudaba.games.kaiko.view import View, sample, view
from fudaba.kit.bots import Bots
from fudaba.kit.encoding import Encoding
from fudaba.kit.extras import Page
from fudaba.kit.figures import General
from fudaba.kit.manifest import Cue, Manifest
from fudaba.kit.writer import Writer

GAME: Game[Options, View] = Game(
    name="kaiko",
    rules_version=1,
    seats=range(2, 13),
    usual_players=4,
    options=Options,
    presets=PRESETS,
    resolve=resolve,
    state=KaikoSogu,
    view=view,
    sample=sample,
)


class _Manifest(Manifest):
    game = GAME
    cues = (Cue("paired", "steal"), Cue("passed", "call", "anyone"))
    picture = (11, 11, None)

    def bots(self) -> Bots:
        from fudaba.games.kaiko.bots import BOTS, COACH, quick

        return Bots(BOTS, COACH, quick=quick)

    def guide(self, writer: Writer[Options]) -> None:
        from fudaba.games.kaiko.guide import write

        write(writer)

    def encoding(self) -> type[Encoding[Options, View]]:
        from fudaba.games.kaiko.encoding import Arrays

        return Arrays

    def figures(self) -> General[Any]:
        from fudaba.games.kaiko.figures import Figures

        return Figures()

    def pages(self) -> list[Page]:
        from fudaba.games.kaiko.scorepad_page import SCOREPAD

        return [SCOREPAD]


MANIFEST = _Manifest()
