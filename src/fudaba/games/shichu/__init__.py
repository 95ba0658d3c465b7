"""死中求活 Shichū Kyūkatsu: make a yaku, or steal your opponent's with its weakness card."""

from collections.abc import Callable
from typing import Any

from fudaba.games.shichu.game import GAME
from fudaba.games.shichu.options import Options
from fudaba.games.shichu.view import View
from fudaba.kit.bots import Bots
from fudaba.kit.encoding import Encoding
from fudaba.kit.extras import OwnSheet, Page
from fudaba.kit.figures import General
from fudaba.kit.manifest import Cue, Manifest, Sharing, Step
from fudaba.kit.solutions import Solver
from fudaba.kit.writer import Writer

__all__ = ["GAME", "MANIFEST"]


class _Manifest(Manifest):
    game = GAME
    sharing = Sharing(open_moves=("ready",))
    cues = (
        Cue("stole", "steal", rare=True),
        Cue("stole", "robbed", "others", rare=True),
        Cue("exchanged", "call"),
    )
    picture = (14, 1, 13)
    course = (
        *(Step(preset, "easy") for preset in ("step1", "step2", "step3")),
        *(Step(preset, "normal") for preset in ("standard", "expert")),
    )
    has_practice = True

    def bots(self) -> Bots:
        from fudaba.games.shichu.bots import BOTS, quick
        from fudaba.games.shichu.coach import COACH
        from fudaba.games.shichu.debrief import debrief

        return Bots(BOTS, COACH, debrief, quick)

    def guide(self, writer: Writer[Options]) -> None:
        from fudaba.games.shichu.guide import write

        write(writer)

    def encoding(self) -> type[Encoding[Options, View]]:
        from fudaba.games.shichu.encoding import Arrays

        return Arrays

    def figures(self) -> General[Any]:
        from fudaba.games.shichu.figures import Figures

        return Figures()

    def solver(self) -> Solver:
        from fudaba.games.shichu.solution.solver import OneGame

        return OneGame()

    def pages(self) -> list[Page]:
        from fudaba.games.shichu.daily_page import DAILY
        from fudaba.games.shichu.showdown_page import SHOWDOWN
        from fudaba.games.shichu.trainer_page import TRAINER
        from fudaba.games.shichu.yaku_page import YAKU

        return [DAILY, YAKU, TRAINER, SHOWDOWN]

    def sheets(self) -> list[OwnSheet]:
        from fudaba.games.shichu.yaku_sheet import YAKU_SHEET

        return [YAKU_SHEET]

    def commands(self) -> list[Callable[..., None]]:
        from fudaba.games.shichu.score import score_command

        return [score_command(GAME)]


MANIFEST = _Manifest()
