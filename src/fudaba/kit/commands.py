"""Arguments and output for commands."""

import codecs
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from fudaba.decks import Deck, default_deck
from fudaba.decks.images import Images
from fudaba.decks.reading import read_path
from fudaba.problems import Problem
from fudaba.text import LANGUAGES, Language, explain, say

_WINDOWS_JAPANESE = 0x11

RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule. See `fudaba rules GAME`."),
]
DeckOption = Annotated[
    Path | None,
    typer.Option("--deck", help="A folder with cards.csv and yaku.csv, or a workbook."),
]
LangOption = Annotated[
    Language | None, typer.Option("--lang", help="The default follows your system.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def terminal_language(args: list[str] | None = None) -> Language:
    """`--lang`, `FUDABA_LANG`, the locale, then the system. Japanese unless one names another."""
    words = " ".join(sys.argv[1:] if args is None else args).replace("--lang=", "--lang ")
    for lang in LANGUAGES:
        if f"--lang {lang}" in words:
            return lang
    if not (name := os.environ.get("FUDABA_LANG")):
        if not can_print("札場"):
            return "en"
        names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
        name = next(filter(None, names), "")
    if name.partition(".")[0] in ("", "C", "POSIX", "UTF-8"):
        name = _system_language() or "ja"
    return "ja" if name.startswith("ja") else "en"


def _system_language() -> str | None:
    """That of the menus, on systems that need not set LANG."""
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "ja" if primary == _WINDOWS_JAPANESE else "en"
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, LookupError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    return None


def can_print(text: str) -> bool:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeError:
        return False
    return True


def prepare_terminal() -> None:
    """An ASCII locale is one that was never set up, on what is by now a UTF-8 terminal."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_unset = codecs.lookup(stream.encoding).name == "ascii"
            # A Western code page cannot hold card names.
            stream.reconfigure(encoding="utf-8" if is_unset else None, errors="replace")


def typed_rules(pairs: list[str] | None) -> dict[str, str]:
    rules = {}
    for pair in pairs or ():
        name, equals, value = pair.replace("＝", "=", 1).partition("=")
        if not equals:
            raise Problem("cli-rule-form", text=pair)
        rules[name] = value
    return rules


def deck_at(path: Path | None, lang: Language | None) -> Deck:
    return deck_and_images_at(path, lang)[0]


def deck_and_images_at(path: Path | None, lang: Language | None) -> tuple[Deck, Images]:
    """Whatever was guessed or left unused in its files is said on standard error."""
    if path is None:
        return default_deck(), {}
    reading, lang = read_path(path), lang or terminal_language()
    deck = reading.deck()
    for note in reading.notes:
        print(say(lang, "deck-warning", text=explain(note, lang)), file=sys.stderr)
    return deck, reading.album.images


def print_json(value: Any) -> None:
    """Always in UTF-8, whatever the terminal uses."""
    typer.echo(msgspec.json.encode(value))
