"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute

from fudaba.problems import Problem
from fudaba.server.rooms import Rooms
from fudaba.server.services import Services
from fudaba.web.guard import Guard
from fudaba.web.pages import (
    arrangement,
    art,
    assets,
    board,
    deck,
    game_pages,
    health,
    home,
    images,
    join,
    lab,
    printing,
    progress,
    replay,
    room,
    room_socket,
    rules,
    sharing,
    solving,
)
from fudaba.web.refusals import refuse
from fudaba.web.services import ServerBackend


def create_app(services: Services) -> Starlette:
    settings, rooms = services.settings, Rooms(services)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with rooms.open():
            yield

    app = Starlette(
        routes=all_routes(),
        middleware=[Middleware(Guard, settings.public_url), Middleware(GZipMiddleware)],
        exception_handlers=dict.fromkeys((Problem, HTTPException, Exception), refuse),
        lifespan=lifespan,
    )
    app.state.rooms = rooms
    app.state.backend = ServerBackend
    return app


def all_routes() -> list[BaseRoute]:
    modules = (
        arrangement,
        art,
        assets,
        board,
        deck,
        game_pages,
        health,
        home,
        images,
        join,
        lab,
        printing,
        progress,
        replay,
        room,
        room_socket,
        rules,
        sharing,
        solving,
    )
    return [route for module in modules for route in module.routes]
