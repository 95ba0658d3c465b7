"""The game as the engine knows it. The coach sets up positions with it too."""

from fudaba.engine import Game
from fudaba.games.shichu.options import PRESETS, Options, resolve
from fudaba.games.shichu.rules import ShichuKyukatsu
from fudaba.games.shichu.view import View, sample, view

GAME: Game[Options, View] = Game(
    name="shichu",
    rules_version=1,
    seats=range(2, 3),
    usual_players=2,
    options=Options,
    presets=PRESETS,
    guided_rules={"declare_seconds": 30},
    resolve=resolve,
    state=ShichuKyukatsu,
    view=view,
    sample=sample,
)
