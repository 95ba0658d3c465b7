"""`fudaba board`: the operator's hand on the board. It works while the server runs."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fudaba.cli.common import DatabaseOption, DataOption
from fudaba.games import find_game
from fudaba.kit.commands import JsonOption, LangOption, print_json, terminal_language
from fudaba.problems import Problem
from fudaba.text import Language, say

if TYPE_CHECKING:
    from fudaba.store import Store


def register(app: typer.Typer) -> None:
    board = typer.Typer(help="List or remove posts, or turn posting off.", no_args_is_help=True)
    board.command("list")(list_posts)
    board.command()(remove)
    board.command("remove-image")(remove_images)
    board.command()(close)
    board.command("open")(reopen)
    app.add_typer(board, name="board")


def list_posts(
    words: Annotated[str, typer.Argument(help="Only posts that hold these words.")] = "",
    game: Annotated[str | None, typer.Option(help="Only this game's posts.")] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """List the posts, the newest first: id, day, game, times played, title and author."""
    from fudaba.store import board

    with _opened(data, database) as store:
        while words and store.call(board.renew_keywords):
            pass
        posts, _ = store.call(board.search_posts, game=game and find_game(game).name, words=words)
        is_open = store.call(board.is_open)
    if json:
        rows = [{k: v for k, v in asdict(post).items() if k != "figures"} for post in posts]
        print_json({"open": is_open, "posts": rows})
        return
    for post in posts:
        day = date.fromtimestamp(post.posted)
        by = f"  ({post.author})" if post.author else ""
        print(f"{post.id}  {day}  {post.game:<10} {post.played:>5}  {post.title}{by}")
    print(say(lang or terminal_language(), "board-found", count=len(posts)))
    _tell(is_open, lang)


def remove(
    posts: Annotated[list[str], typer.Argument(metavar="POST...", help="Ids, or links to posts.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    lang: LangOption = None,
) -> None:
    """Remove posts for good. If one of them is not there, none is removed."""
    from urllib.parse import urlsplit

    from fudaba.store import board

    ids = dict.fromkeys(urlsplit(post).path.rstrip("/").rpartition("/")[2] for post in posts)
    with _opened(data, database) as store:
        for post_id in ids:
            if store.call(board.find_post, post_id) is None:
                raise Problem("board-no-such-id", id=post_id[:40])
        for post_id in ids:
            store.call(board.remove_post, post_id)
            print(say(lang or terminal_language(), "board-removed", id=post_id))


def remove_images(
    images: Annotated[list[str], typer.Argument(metavar="IMAGE...", help="Ids, or their links.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    lang: LangOption = None,
) -> None:
    """Remove cards' images for good, from every deck. Those cards show their drawn faces again."""
    from fudaba.decks.images import id_in
    from fudaba.store.images import find_image, remove_image

    with _opened(data, database) as store:
        for image in images:
            if store.call(find_image, id_in(image)) is None:
                raise Problem("board-no-such-image", id=image[-40:])
        for image_id in dict.fromkeys(map(id_in, images)):
            store.call(remove_image, image_id)
            print(say(lang or terminal_language(), "board-removed", id=image_id))


def close(
    data: DataOption = None, database: DatabaseOption = None, lang: LangOption = None
) -> None:
    """Turn posting and editing off, at once and on every server that shares the database."""
    _switch(False, data, database, lang)


def reopen(
    data: DataOption = None, database: DatabaseOption = None, lang: LangOption = None
) -> None:
    """Turn posting on again."""
    _switch(True, data, database, lang)


def _switch(is_on: bool, data: Path | None, database: str | None, lang: Language | None) -> None:
    from fudaba.store import board

    with _opened(data, database) as store:
        store.call(board.set_open, is_on)
    _tell(is_on, lang)


def _tell(is_open: bool, lang: Language | None) -> None:
    print(say(lang or terminal_language(), "board-now-open" if is_open else "board-now-closed"))


@contextmanager
def _opened(data: Path | None, database: str | None) -> Iterator["Store"]:
    from fudaba.store.database import Store, database_url, read_url, sqlite_path

    url = database_url(data, database)
    # Making a new one would report a board as closed while the real one stays open.
    if (path := sqlite_path(read_url(url))) and not path.exists():
        raise Problem("board-no-store", path=str(path))
    with closing(Store(url)) as store:
        yield store
