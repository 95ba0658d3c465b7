"""On the finished packs: fail the build if anything that was left out turns out to be wanted."""

import json
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

_sought: set[str] = set()


class _Missing:
    """The last finder, so it hears even of an import whose failure someone catches."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> None:
        _sought.add(name)


def check_table() -> None:
    """With the first pack alone."""
    sys.meta_path.append(_Missing)
    import_module("fudaba.offline.line")
    from fluent.runtime import FluentBundle, FluentResource

    from fudaba.bots import LEVELS, hint, make_bot
    from fudaba.decks import default_deck
    from fudaba.decks.reading import read_files
    from fudaba.engine import Match, Rng
    from fudaba.games import GAMES, Arrangement
    from fudaba.games.rabbit.hearing import phrase_claim, read
    from fudaba.text import LANGUAGES, Narrator

    for game in GAMES.values():
        match = Match(game, Arrangement.of(game.name).setup(game.usual_players), "check")
        while match.wait.kind == "pause":
            match.expire()
        seen = match.observe(match.wait.seats[0])
        for level in LEVELS:
            make_bot(game.name, level).choose(seen, Rng("check", level))
        hint(seen, Rng("check", "hint"))
        for lang in LANGUAGES:
            narrator = Narrator(lang, game.name, names="ABCDEFGHIJKL")
            assert all(narrator.event(event) for event in match.history(None))

    for line in ("奇数は2枚あるよ", "I have two odds"):
        assert read(line).claim == phrase_claim("odd-2")

    for lang, one in (("en", "one"), ("ja", "1")):
        bundle = FluentBundle([lang], use_isolating=False)
        bundle.add_resource(FluentResource("a = { $n ->\n [one] one\n *[other] { $n }\n }"))
        pattern = bundle.get_message("a").value
        assert pattern
        for n, words in ((1, one), (-1234.5, "-1,234.5")):
            assert bundle.format_pattern(pattern, {"n": n}) == (words, [])

    folder = Path("/library/fudaba/decks/default")
    tables = {table.name: table.read_text("utf-8-sig") for table in folder.iterdir()}
    for encoding in ("cp932", "utf-16"):
        files = [(name, text.encode(encoding, "replace")) for name, text in tables.items()]
        assert len(read_files(files).cards) == len(default_deck().cards)

    try:
        json.load_s  # type: ignore[attr-defined]  # noqa: B018
    except AttributeError:
        assert "Did you mean" in traceback.format_exc()


def check_imports(modules: str) -> None:
    """With all of them."""
    listed = json.loads(modules)
    for name in listed["kept"]:
        try:
            import_module(name)
        except ImportError:
            continue  # One for another system, or for a library that only the server has.
    if wanted := sorted(_sought.intersection(listed["dropped"])):
        sys.exit(f"Left out, but imported: {', '.join(wanted)}. See scripts/site/reach.py.")
