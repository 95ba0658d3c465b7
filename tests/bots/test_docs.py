"""The examples in docs/bots.md."""

import doctest
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fudaba import lab
from fudaba.cli import build

PAGE = Path(__file__).parents[2] / "docs" / "bots.md"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


def test_the_sessions_run_as_shown():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.failed == 0 < result.attempted


def test_the_example_bot_plays_by_the_command_shown(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(blocks("python")[0])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.delitem(sys.modules, "mybot", raising=False)
    command = next(block for block in blocks("sh") if "mybot" in block)
    result = CliRunner().invoke(build(), [*shlex.split(command)[1:], "--jobs", "1"])
    del sys.modules["mybot"]
    assert result.exit_code == 0
    assert "mybot:Highest" in result.stdout


@pytest.mark.slow
def test_the_policy_that_is_trained_beats_chance(tmp_path, monkeypatch):
    pytest.importorskip("pettingzoo")
    _, training, policy = blocks("python")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    exec(training, {})
    (tmp_path / "policy.py").write_text(policy)
    result = lab.simulate("aien", bots=["policy:Learned", "random"], games=150)
    del sys.modules["policy"]
    assert result.as_json()["bots"][0]["interval"][0] > 0.6
