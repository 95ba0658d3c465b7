"""合縁奇縁 Aien Kien: match the attribute or the number, and be first to empty your hand."""

from typing import Any

from fudaba.engine import Game
from fudaba.games.aien.options import PRESETS, Options, resolve
from fudaba.games.aien.rules import AienKien
from fudaba.games.aien.view import View, sample, view
from fudaba.kit.bots import Bots
from fudaba.kit.encoding import Encoding
from fudaba.kit.figures import General
from fudaba.kit.manifest import Cue, Manifest, Sharing
from fudaba.kit.writer import Writer

GAME: Game[Options, View] = Game(
    name="aien",
    rules_version=1,
    seats=range(2, 13),
    usual_players=4,
    options=Options,
    presets=PRESETS,
    resolve=resolve,
    state=AienKien,
    view=view,
    sample=sample,
)


class _Manifest(Manifest):
    game = GAME
    sharing = Sharing(open_moves=("catch",))
    cues = (
        Cue("caught", "steal", rare=True),
        Cue("caught", "robbed", "target", rare=True),
        Cue("swapped", "steal", rare=True),
        Cue("swapped", "robbed", "target", rare=True),
        Cue("drew", "robbed", given={"why": "penalty"}),
        Cue("handed", "steal", "target", given={"why": "take"}),
        Cue("called", "call"),
    )
    picture = (6, 10, 8)
    uses_effects = True

    def bots(self) -> Bots:
        from fudaba.games.aien.bots import BOTS, COACH, quick

        return Bots(BOTS, COACH, quick=quick)

    def guide(self, writer: Writer[Options]) -> None:
        from fudaba.games.aien.guide import write

        write(writer)

    def encoding(self) -> type[Encoding[Options, View]]:
        from fudaba.games.aien.encoding import Arrays

        return Arrays

    def figures(self) -> General[Any]:
        from fudaba.games.aien.figures import Figures

        return Figures()


MANIFEST = _Manifest()
