"""ラビット・フール Rabbit Fool: two rabbits and a wolf talk about their cards."""

from collections.abc import Callable
from typing import Any

from fudaba.engine import Game
from fudaba.games.rabbit.options import PRESETS, Options, resolve
from fudaba.games.rabbit.rules import CONFIRM, RabbitFool
from fudaba.games.rabbit.view import View, sample, view
from fudaba.kit.bots import Bots
from fudaba.kit.encoding import Encoding
from fudaba.kit.extras import OwnCards
from fudaba.kit.figures import General
from fudaba.kit.manifest import Cue, Manifest, Pacing, Sharing
from fudaba.kit.referee import Referee
from fudaba.kit.writer import Writer

GAME: Game[Options, View] = Game(
    name="rabbit",
    rules_version=1,
    seats=range(3, 4),
    usual_players=3,
    uses_deck=False,
    options=Options,
    presets=PRESETS,
    resolve=resolve,
    state=RabbitFool,
    view=view,
    sample=sample,
)


class _Manifest(Manifest):
    game = GAME
    pacing = Pacing(conversations=("debate",), final_words=(CONFIRM,))
    sharing = Sharing(together=True, rules={"talk": "aloud"})
    cues = (Cue("confirmed", "call"),)
    picture = (3, 8, 0)
    usual_preset = "own_words"
    has_referee = True

    def bots(self) -> Bots:
        from fudaba.games.rabbit.bots import BOTS, COACH, quick

        return Bots(BOTS, COACH, quick=quick)

    def guide(self, writer: Writer[Options]) -> None:
        from fudaba.games.rabbit.guide import write

        write(writer)

    def encoding(self) -> type[Encoding[Options, View]]:
        from fudaba.games.rabbit.encoding import Arrays

        return Arrays

    def figures(self) -> General[Any]:
        from fudaba.games.rabbit.figures import Figures

        return Figures()

    def referee(self) -> Referee:
        from fudaba.games.rabbit.account import account
        from fudaba.games.rabbit.drafts import preview

        return Referee(preview, account)

    def commands(self) -> list[Callable[..., None]]:
        from fudaba.games.rabbit.referee_command import referee

        return [referee]

    def own_cards(self) -> OwnCards:
        from fudaba.games.rabbit.art import CARDS

        return CARDS


MANIFEST = _Manifest()
