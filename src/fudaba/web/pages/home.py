"""The home page."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.games import MANIFESTS, Arrangement
from fudaba.kit.manifest import Manifest
from fudaba.room.protocol import MAX_NAME
from fudaba.text import Language, say
from fudaba.web.backend import deck_of
from fudaba.web.content.courses import offers
from fudaba.web.content.game_words import game_words
from fudaba.web.rendering import language, render


def _table(manifest: Manifest, lang: Language) -> dict[str, object]:
    game, sharing = manifest.game, manifest.sharing
    rules = game.presets[manifest.usual_preset] if manifest.usual_preset else {}
    return {
        "query": Arrangement.of(game.name, rules).query() if rules else "",
        "sizes": list(game.seats),
        "usual": game.usual_players,
        "most_sharing": sharing.most or max(game.seats),
        "why_no_more": sharing.why_no_more and say(lang, sharing.why_no_more),
    }


async def home(request: Request, *, typed: str = "", not_found: bool = False) -> Response:
    deck = await deck_of(request)
    page = {
        "games": game_words(language(request)),
        "tables": {
            name: _table(manifest, language(request)) for name, manifest in MANIFESTS.items()
        },
        "offers": offers(deck, language(request)),
        "default_name": say(language(request), "server-default-name"),
        "max_name": MAX_NAME,
        "online": "edition" not in request.scope,
    }
    return render(
        request,
        "home.html",
        status_code=404 if not_found else 200,
        page=page,
        deck=deck,
        typed=typed,
        not_found=not_found,
    )


routes = [Route("/", home)]
