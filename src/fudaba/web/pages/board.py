"""The board (遊び方掲示板), where players post their arrangements."""

import time
from dataclasses import replace
from math import ceil
from typing import Any

from msgspec import Struct
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.games import GAMES
from fudaba.problems import NotFound
from fudaba.store import board
from fudaba.store.board import Content, Post
from fudaba.store.keywords import keywords_of
from fudaba.web.bodies import read_json
from fudaba.web.content.posts import (
    LONGEST,
    Shown,
    content_of,
    measure,
    presets,
    shown,
)
from fudaba.web.refusals import Forbidden
from fudaba.web.rendering import language, render, render_json
from fudaba.web.services import limit, services, site_url

PAGE = 20


class Proof(Struct, frozen=True):
    secret: str = ""


class Written(Proof, frozen=True, kw_only=True):
    game: str
    query: str = ""
    title: str
    description: str = ""
    author: str = ""
    may_share_images: bool = False


async def listing(request: Request) -> Response:
    limit(request, "checks")
    asked = request.query_params
    game = asked.get("game") if asked.get("game") in GAMES else None
    words = asked.get("q", "")[:100]
    order: board.Order = "played" if asked.get("order") == "played" else "new"
    typed = asked.get("page", "")
    page = max(1, int(typed)) if typed.isdecimal() and len(typed) < 6 else 1
    is_renewing = bool(words)
    while is_renewing:
        is_renewing = await services(request).store.run(board.renew_keywords)
    posts, total = await services(request).store.run(
        board.search_posts, game=game, words=words, order=order, start=(page - 1) * PAGE, count=PAGE
    )
    view = {"game": game, "words": words, "order": order, "page": page, "pages": ceil(total / PAGE)}
    ours = presets(game, words, language(request)) if page * PAGE >= total else []
    return await _page(request, "board.html", posts, total=total, presets=ours, **view)


async def one(request: Request) -> Response:
    return await _page(request, "post.html", [await _post(request)])


async def words_json(request: Request) -> Response:
    post = await _post(request)
    return render_json({name: getattr(post, name) for name in ("game", "query", *LONGEST)})


async def ticket(request: Request) -> Response:
    limit(request, "checks")
    post_id, secret = board.new_ticket()
    return render_json({"id": post_id, "secret": secret})


async def add(request: Request) -> Response:
    limit(request, "posts")
    written = await read_json(request, Written)
    content, keywords = await _content(request, written)
    store = services(request).store
    post_id, secret = await store.run(
        board.add_post, content, keywords, time.time(), written.secret
    )
    return render_json({"id": post_id, "secret": secret}, 201)


async def change(request: Request) -> Response:
    written = await read_json(request, Written)
    post = await _own_post(request, written)
    await services(request).store.run(board.change_post, post.id, *await _content(request, written))
    return render_json({"id": post.id})


async def remove(request: Request) -> Response:
    post = await _own_post(request, await read_json(request, Proof))
    await services(request).store.run(board.remove_post, post.id)
    return render_json({"id": post.id})


async def prove(request: Request) -> Response:
    """Lets a browser test an author's link before it keeps the secret."""
    post = await _own_post(request, await read_json(request, Proof))
    return render_json({"id": post.id})


async def _page(request: Request, template: str, posts: list[Post], **context: Any) -> Response:
    found = services(request)
    views: list[Shown] = [await shown(found, post, language(request)) for post in posts]
    posting = await found.store.run(board.is_open)
    response = render(
        request, template, posts=views, posting=posting, site=site_url(request), **context
    )
    response.background = BackgroundTask(measure, found, views)
    return response


async def _post(request: Request) -> Post:
    post = await services(request).store.run(board.find_post, request.path_params["id"])
    if post is None:
        raise NotFound("board-no-such-post")
    return post


async def _own_post(request: Request, proof: Proof) -> Post:
    limit(request, "posts")
    post = await _post(request)
    if not await services(request).store.run(board.is_author, post.id, proof.secret):
        raise Forbidden("board-not-yours")
    return post


async def _content(request: Request, written: Written) -> tuple[Content, str]:
    if not await services(request).store.run(board.is_open):
        raise Forbidden("board-closed")
    arrangement = await services(request).decks.arrangement(written.game, written.query)
    if arrangement.deck.images() and not written.may_share_images:
        arrangement = replace(arrangement, deck=arrangement.deck.without_images())
        await services(request).decks.save(arrangement.deck)
    typed = {name: getattr(written, name) for name in LONGEST}
    return content_of(arrangement, typed, language(request)), keywords_of(arrangement)


routes = [
    Route("/board", listing),
    Route("/board", add, methods=["POST"]),
    Route("/board/ticket", ticket, methods=["POST"]),
    Route("/board/{id}", one),
    Route("/board/{id}", change, methods=["PUT"]),
    Route("/board/{id}", remove, methods=["DELETE"]),
    Route("/board/{id}/words.json", words_json),
    Route("/board/{id}/author", prove, methods=["POST"]),
]
