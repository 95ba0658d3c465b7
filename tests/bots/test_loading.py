import sys

import pytest

from fudaba.bots import Bot, load_bot, make_bot
from fudaba.problems import Problem
from fudaba.text import LANGUAGES, explain

MODULES = {
    "own_bots": """
from fudaba.bots import Bot
class Mine(Bot):
    def choose(self, seen, rng): return None
class Unfinished(Bot): pass
class Plain: pass
""",
    "own_typo": "class (",
    "own_needy": "import something_not_installed",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, source in MODULES.items():
        (tmp_path / f"{name}.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield
    sys.modules.pop("own_bots", None)


@pytest.mark.parametrize("name", ["own_bots:Mine", "own_bots.py:Mine"])
def test_a_bot_is_found_in_the_current_folder(name):
    bot = load_bot(name)
    assert isinstance(bot, Bot)
    assert type(bot).__name__ == "Mine"


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("own_bots", "bots-bad-name", "mybot:MyBot"),
        (":Mine", "bots-bad-name", ":Mine"),
        ("../own_bots:Mine", "bots-bad-name", "../own_bots"),
        ("absent.inner:Mine", "bots-no-module", "absent.inner"),
        ("own_bots:Yours", "bots-no-class", "Yours"),
        ("own_bots:Plain", "bots-not-a-bot", "fudaba.bots.Bot"),
        ("own_bots:Unfinished", "bots-failed-to-load", "choose"),
        ("own_typo:Mine", "bots-failed-to-load", "SyntaxError"),
        ("own_needy:Mine", "bots-failed-to-load", "something_not_installed"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(name, code, cause):
    with pytest.raises(Problem) as raised:
        load_bot(name)
    assert raised.value.code == code
    assert all(cause in explain(raised.value, lang) for lang in LANGUAGES)


def test_a_level_is_never_imported():
    with pytest.raises(Problem, match="bots-no-such-level"):
        make_bot("aien", "own_bots:Mine")
    assert "own_bots" not in sys.modules
