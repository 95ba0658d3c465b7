"""One seeded game of each, written out, so that any change to the rules shows as a diff.

After a deliberate change, raise the game's `rules_version`, delete its file and run this again.
"""

from pathlib import Path

import pytest

from fudaba.games import GAMES
from tests.support.tables import played_out

FOLDER = Path(__file__).parent / "playthroughs"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_game_plays_out_as_written(game):
    record = played_out(game, game.setup(game.seats[0]), seed=3).record()
    lines = [f"rules version {record.rules_version}"]
    for step in (None, *record.steps):
        lines.append(f"{step.seat}: {step.action}" if step else "deal")
        lines += [f"  {e.code} {e.args}" for e in (step.events if step else record.opening)]
    lines.append(str(record.outcome))
    path = FOLDER / f"{game.name}.txt"
    if not path.exists():
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        pytest.fail(f"wrote {path.name}: read it and commit it")
    assert lines == path.read_text(encoding="utf-8").splitlines()
