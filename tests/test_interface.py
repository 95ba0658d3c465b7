"""docs/interface.md lists the public surface as it is."""

import inspect
import json
import re
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import get_type_hints

import pytest
from starlette.routing import Match
from typer.main import get_command
from typer.testing import CliRunner

from fudaba.cli import build
from fudaba.decks import default_deck
from fudaba.engine import Match as GameMatch
from fudaba.engine.record import FORMAT
from fudaba.games import GAMES
from fudaba.store import Store, board, database_url
from fudaba.web.app import all_routes

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")
FIXTURES = ROOT / "tests" / "fixtures"
RELEASED = json.loads((FIXTURES / "released-games.json").read_text(encoding="utf-8"))
PACKAGES = re.findall(r"^### `(fudaba\.\w+)`$", PAGE, re.MULTILINE)


def rows(heading):
    """The table under a heading: each cell of each row, as the list of its code spans."""
    section = PAGE.partition(f"# {heading}\n")[2].partition("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    assert lines, heading
    return [[re.findall("`(.+?)`", cell) for cell in line.split("|")[1:-1]] for line in lines]


def commands(command, *path):
    if not hasattr(command, "commands"):
        flags = {flag for each in command.params for flag in each.opts if flag.startswith("-")}
        return {" ".join(path): flags}
    found = {}
    for name, inner in command.commands.items():
        found |= commands(inner, *path, name)
    return found


def test_the_commands_and_their_flags_are_those_listed():
    listed = {
        re.match("[a-z -]+", use)[0].strip(): set(flags) for (use,), flags in rows("Commands")
    }
    assert listed == commands(get_command(build()), "fudaba")


def keys_of(answer):
    for key, value in answer.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield from (f"{key}[].{inner}" for inner in value[0])
        else:
            yield key


@pytest.mark.parametrize("row", rows("JSON"), ids=lambda row: row[0][0])
def test_the_json_keys_are_those_listed(row, tmp_path):
    (command,), keys = row
    names = [card.name for card in default_deck().cards]
    few_games = ["aien", "--games", "2", "--bots", "random", "--jobs", "1"]
    arguments = {
        "rules": ["aien"],
        "simulate": few_games,
        "compare": few_games,
        "sweep": [*few_games, "--try", "hand=5"],
        "referee": ["odd"],
        "replay": [str(FIXTURES / "format-1" / "record.json")],
        "score": [",".join(names[:5]), ",".join(names[5:10])],
        "deck check": [],
        "board list": ["--data", str(tmp_path)],
    }[command]
    if command == "board list":
        with closing(Store(database_url(tmp_path))) as store:
            store.call(board.add_post, board.Content("aien", "", "A post", "", ""), "", 0)
    result = CliRunner().invoke(build(), [*command.split(), *arguments, "--json"])
    assert set(keys_of(json.loads(result.stdout))) == set(keys)


ROUTES = [route for who in ("For people", "For programs") for row in rows(who) for route in row[0]]


@pytest.mark.parametrize("route", ROUTES)
def test_a_listed_route_is_served(route):
    method, path = route.replace("/N", "/1").split()
    kind = "websocket" if method == "WebSocket" else "http"
    scope = {"type": kind, "method": method, "path": path}
    assert any(each.matches(scope)[0] == Match.FULL for each in all_routes())


def arguments_of(function):
    """As the page writes them: by name, with a star before those that must be named."""
    written = []
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind == parameter.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        if name != "self":
            written.append(f"**{name}" if parameter.kind == parameter.VAR_KEYWORD else name)
    return ", ".join(written)


def assert_has(owner, entry):
    name, bracket, arguments = entry.removesuffix(")").partition("(")
    if bracket:
        assert arguments_of(getattr(owner, name)) == arguments, entry
    elif not (hasattr(owner, name) or name in get_type_hints(owner)):
        assert f"self.{name} = " in inspect.getsource(owner), entry


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_exports_what_is_listed_and_no_more(package):
    module, listed = import_module(package), []
    for entries, members in rows(f"`{package}`"):
        for entry in entries:
            assert_has(module, entry)
            listed.append(entry.partition("(")[0])
        for member in members:
            assert_has(getattr(module, listed[-1]), member)
    assert sorted(module.__all__) == sorted(listed)


def test_the_formats_have_the_versions_listed():
    migrations = ROOT.glob("src/fudaba/store/migrations/versions/[0-9]*.py")
    assert f"Revision `{max(path.name[:4] for path in migrations)}`" in PAGE
    assert f"`format` {FORMAT}," in PAGE


@pytest.mark.parametrize("name", RELEASED)
def test_a_game_keeps_its_released_defaults_and_view(name):
    """A link leaves out the defaults, so changing one would change every link."""
    game, released = GAMES[name], RELEASED[name]
    assert released["rules"].items() <= game.options().values().items()
    view = GameMatch(game, game.setup(), 0).view(0)
    assert set(released["view"]) <= set(view.__struct_fields__)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_corrected_game_keeps_its_earlier_rules_for_games_in_progress(game):
    assert set(game.earlier_rules) == set(range(1, game.rules_version))
