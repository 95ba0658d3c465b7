"""The manual leads where it says, and what it shows works."""

import re
from dataclasses import asdict
from pathlib import Path

import pytest

from fudaba.decks import default_deck
from fudaba.decks.inventing import read_hand_pattern
from fudaba.games import Arrangement
from fudaba.server.settings import Limits

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_limits_are_those_listed():
    listed = re.findall(r"`([a-z_]+)=(\d+)`", read(ROOT / "docs" / "hosting.md"))
    assert {name: int(value) for name, value in listed} == asdict(Limits())


@pytest.mark.parametrize("name", ["house-rules.md", "house-rules.ja.md"])
def test_the_example_inventions_can_be_played(name):
    *rules, pattern = (
        each.replace("\\|", "|")
        for each in re.findall(r"`([^`]+)` \|$", read(ROOT / "docs" / name), re.MULTILINE)
    )
    homes = {"aien": "effects", "kaiko": "bonuses", "setsugetsu": "combination"}
    for (game, rule), text in zip(homes.items(), rules, strict=True):
        assert rule in Arrangement.of(game, {rule: text}).setup(4).options.changed()
    assert read_hand_pattern(pattern, default_deck().cards, 5) == "run:3:any"
