"""No text is missing in either language."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast

import fudaba
from fudaba.engine import Rng
from fudaba.games import GAMES
from fudaba.games.rabbit import phrases
from fudaba.text import LANGUAGES, Narrator, say
from fudaba.text.catalogue import compiled, has, resource, topics
from tests.support.tables import any_input, generated_setup, new_match

SOURCE = Path(fudaba.__file__).parent


def variables(parts, messages):
    found = set()
    for part in parts:
        if isinstance(part, str):
            continue
        if "var" in part:
            found.add(part["var"])
        elif "ref" in part:
            found |= variables(messages[part["ref"]], messages)
        else:
            for case in part["cases"].values():
                found |= variables(case, messages)
            if not set(part["cases"]) <= {"one", "other"}:  # Japanese needs no plurals.
                found.add(part["select"])
    return found


def test_both_languages_have_the_same_files():
    assert {path.stem for path in SOURCE.rglob("text/en/*.ftl")} == topics()
    assert len(list(SOURCE.rglob("text/ja/*.ftl"))) == len(topics())


@pytest.mark.parametrize("topic", sorted(topics()))
def test_both_languages_have_the_same_messages(topic):
    for lang in LANGUAGES:
        entries = resource(lang, topic).body
        assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
        ids = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
        assert len(ids) == len(set(ids))
        assert [name for name in ids if not name.startswith(f"{topic}-")] == []
    ja, en = compiled("ja", topic), compiled("en", topic)
    assert ja.keys() == en.keys()
    assert [name for name in ja if variables(ja[name], ja) != variables(en[name], en)] == []


def test_every_message_that_the_source_spells_out_exists():
    used = re.compile(
        r"""\b(?:t|say|Problem|Illegal|NotFound|Forbidden|TooMuch)\(\s*(?:[\w.]+,\s*)?"""
        r"""["']([a-z_]+-[\w-]*\w)["']\s*[,)]"""
    )
    found = {
        (path.name, message)
        for pattern in ("*.py", "*.js", "*.html")
        for path in SOURCE.rglob(pattern)
        for message in used.findall(path.read_text(encoding="utf-8"))
    }
    assert len(found) > 50
    assert sorted(pair for pair in found if not has(pair[1])) == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_its_options_and_presets_are_named(game):
    wanted = ["name", "reading", "tagline", "call"]
    for option in game.options.schema().values():
        wanted += [f"option-{option.name}", f"option-{option.name}-help"]
        wanted += [f"option-{option.name}-{choice}" for choice in option.choices]
    for preset in game.presets:
        wanted += [f"preset-{preset}", f"preset-{preset}-help"]
    assert [name for name in wanted if not has(f"{game.name}-{name}")] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_everything_that_happens_can_be_told(game):
    for seed in range(12):
        setup = generated_setup(game, seed)
        match = new_match(game.name, setup.players, seed, setup.deck, **setup.options.values())
        rng, waits = Rng(seed), {"over"}
        while not match.outcome:
            waits.add(match.wait.name)
            any_input(match, rng)
        names = [f"P{seat}" for seat in range(setup.players)]
        for lang in LANGUAGES:
            narrator = Narrator(lang, game.name, setup.deck, names)
            assert all(narrator.event(event) for event in match.events)
            assert all(say(lang, f"{game.name}-wait-{name}") for name in waits)
            assert say(lang, f"{game.name}-reason-{match.outcome.reason}")


def test_every_rabbit_phrase_is_worded():
    wanted = [f"phrase-{each}" for each in (*phrases.statements(), *phrases.questions())]
    wanted += [f"line-{each}" for each in (*phrases.LINES, *phrases.LINES_ABOUT)]
    assert [name for name in wanted if not has(f"rabbit-{name}")] == []
