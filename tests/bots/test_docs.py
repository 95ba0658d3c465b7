"""The examples in docs/bots.md."""

import doctest
import re
import shlex
import sys
from pathlib import Path

from typer.testing import CliRunner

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
