"""Pages from templates, in the visitor's language."""

import hashlib
import re
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response

from fudaba.art.links import face_query
from fudaba.games import GAMES, MANIFESTS
from fudaba.games.registry import folder_of
from fudaba.problems import Problem
from fudaba.text import LANGUAGES, Language, explain, say
from fudaba.text.inventions import effect_name
from fudaba.text.narrator import name_of

_WEB = Path(__file__).parent
STATIC = _WEB / "static"
_VERSIONED = ("web/static/**/*.*", "games/*/web/**/*.*", "**/*.ftl", "art/*.py", "games/*/art.py")
_YEAR = 365 * 24 * 3600
_ACCEPTED = re.compile(r"([a-z]{2,3})[\w-]*\s*(?:;\s*q=([01](?:\.\d+)?))?")


def language(request: HTTPConnection) -> Language:
    """`?lang=`, then the cookie, then Accept-Language. Japanese unless one of them says."""
    accepted = _ACCEPTED.findall(request.headers.get("accept-language", "").lower())
    ranked = sorted(accepted, key=lambda entry: -float(entry[1] or 1))
    wishes = [request.query_params.get("lang"), request.cookies.get("lang")]
    wishes += [tag for tag, weight in ranked if float(weight or 1)]
    return next((lang for wish in wishes for lang in LANGUAGES if wish == lang), "ja")


@cache
def asset_version() -> str:
    """Changes with any script, style, message or drawing, so their URLs can be cached for ever."""
    digest = hashlib.blake2b(digest_size=4)
    package = _WEB.parent
    for pattern in _VERSIONED:
        for path in sorted(package.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def static(path: str) -> str:
    """The version is a folder, so that a module's relative imports inherit it."""
    return f"/static/{asset_version()}/{path}"


def caching(version: str | None) -> dict[str, str]:
    """A page from before an upgrade is still served, but must not fill the cache."""
    current = version == asset_version()
    return {"Cache-Control": "public, max-age=31536000, immutable" if current else "no-cache"}


def path_language(request: Request) -> Language:
    for lang in LANGUAGES:
        if lang == request.path_params["lang"]:
            return lang
    raise HTTPException(404)


def render(
    request: Request, template: str, /, *, status_code: int = 200, **context: Any
) -> HTMLResponse:
    """A page. Templates also get `request`, the globals of `_environment`, and `edition`, which
    describes the static site and is none on a server.
    """
    lang = language(request)
    context |= {"request": request, "edition": request.scope.get("edition")}
    html = _environment(lang).get_template(template).render(context)
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}
    response = HTMLResponse(html, status_code, headers)
    if request.query_params.get("lang") == lang:
        response.set_cookie("lang", lang, max_age=_YEAR, httponly=True)
    return response


def render_error(request: Request, status_code: int, problem: Problem) -> HTMLResponse:
    cause = explain(problem, language(request))
    facts = {"status": status_code, "lacks_deck": problem.code.endswith("-no-such-deck")}
    return render(request, "error.html", status_code=status_code, cause=cause, **facts)


def render_json(value: Any, status_code: int = 200) -> Response:
    """For a script. It takes whatever msgspec can encode."""
    return Response(msgspec.json.encode(value), status_code, media_type="application/json")


def _script_json(value: Any) -> Markup:
    """JSON that cannot end the <script> element around it."""
    return Markup(msgspec.json.encode(value).decode().replace("<", "\\u003c"))


def _art(lang: Language, name: str, query: str = "") -> str:
    return f"/art/{asset_version()}/{lang}/{name}.svg" + (query and f"?{query}")


@cache
def _environment(lang: Language) -> Environment:
    """One a language, so that imported macros can translate too."""
    games = PrefixLoader({name: FileSystemLoader(folder_of(name) / "templates") for name in GAMES})
    # The menus list the pages of the game that has the most first.
    pages = sorted((manifest.pages() for manifest in MANIFESTS.values()), key=len, reverse=True)
    environment = Environment(
        loader=ChoiceLoader([FileSystemLoader(_WEB / "templates"), games]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["json"] = _script_json
    environment.globals.update(
        lang=lang,
        t=partial(say, lang),
        name_of=partial(name_of, lang=lang),
        static=static,
        art=partial(_art, lang),
        face_query=partial(face_query, lang),
        effect_name=partial(effect_name, lang=lang),
        asset_version=asset_version(),
        GAMES=GAMES,
        MANIFESTS=MANIFESTS,
        game_pages=[page for each in pages for page in each],
    )
    return environment
