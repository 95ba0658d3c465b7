"""雪月風花 Setsugetsu Fūka: flip together, and on a tie be first to name your call card."""

from typing import Any

from fudaba.engine import Game
from fudaba.games.setsugetsu.options import PRESETS, Options, resolve
from fudaba.games.setsugetsu.rules import SetsugetsuFuka
from fudaba.games.setsugetsu.view import View, sample, view
from fudaba.kit.bots import Bots
from fudaba.kit.encoding import Encoding
from fudaba.kit.extras import Drawing
from fudaba.kit.figures import General
from fudaba.kit.manifest import Cue, Manifest, Sharing, Step
from fudaba.kit.writer import Writer

GAME: Game[Options, View] = Game(
    name="setsugetsu",
    rules_version=1,
    seats=range(2, 13),
    usual_players=2,
    options=Options,
    presets=PRESETS,
    guided_rules={"flip_ms": 3500, "rest_ms": 2200, "flip_limit": 25},
    resolve=resolve,
    state=SetsugetsuFuka,
    view=view,
    sample=sample,
)


class _Manifest(Manifest):
    game = GAME
    sharing = Sharing(together=True, most=2, why_no_more="setsugetsu-two-ends")
    cues = (
        Cue("foul", "robbed"),
        Cue("pressed", "steal", given={"verdict": "first"}),
        Cue("pressed", "robbed", given={"verdict": "late"}),
    )
    picture = (2, 10, 15)
    course = (
        *(Step(preset, "easy") for preset in ("step1", "step2", "step3")),
        Step("standard", "normal"),
    )

    def bots(self) -> Bots:
        from fudaba.games.setsugetsu.bots import BOTS, COACH, quick

        return Bots(BOTS, COACH, quick=quick)

    def guide(self, writer: Writer[Options]) -> None:
        from fudaba.games.setsugetsu.guide import write

        write(writer)

    def encoding(self) -> type[Encoding[Options, View]]:
        from fudaba.games.setsugetsu.encoding import Arrays

        return Arrays

    def figures(self) -> General[Any]:
        from fudaba.games.setsugetsu.figures import Figures

        return Figures()

    def diagrams(self) -> dict[str, Drawing]:
        from fudaba.games.setsugetsu.art import attribute_ring

        return {"ring": attribute_ring}


MANIFEST = _Manifest()
