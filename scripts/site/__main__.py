"""`make site`: Fudaba as static files, which play with no server."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from urllib.parse import urlsplit

from fudaba.kit.commands import deck_and_images_at, terminal_language
from fudaba.problems import Problem
from fudaba.text import explain, say
from scripts.site.build import MOST_BYTES, ROOT, Publisher, build, compressed_size


def _web_address(typed: str) -> str:
    parts = urlsplit(typed)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ArgumentTypeError(say(terminal_language(), "offline-bad-server", value=typed))
    return typed.rstrip("/")


def main() -> None:
    parser = ArgumentParser("make site", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist" / "site", metavar="FOLDER")
    parser.add_argument("--deck", type=Path, help="the deck that visitors start with")
    parser.add_argument("--deck-name", help="what to call it, if not by its file's name")
    parser.add_argument("--server", type=_web_address, metavar="URL", help="your Fudaba server")
    given, lang = parser.parse_args(), terminal_language()
    try:
        name = given.deck_name or (given.deck.resolve().stem if given.deck else "")
        deck, images = deck_and_images_at(given.deck, lang)
        build(given.out, Publisher(deck, name, given.server or "", images))
    except Problem as problem:
        sys.exit(explain(problem, lang))
    size = compressed_size(given.out)
    if size - sum(map(len, images.values())) > MOST_BYTES:
        sys.exit(
            say(lang, "offline-too-large", megabytes=round(size / 1e6, 2), most=MOST_BYTES / 1e6)
        )
    megabytes = round(size / 1e6, 1)
    print(say(lang, "offline-built", folder=str(given.out), megabytes=megabytes))


main()
