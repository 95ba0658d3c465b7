"""The deck editor, and decks going in and out as files."""

from typing import cast

from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fudaba.decks import EFFECTS, Deck, bundles, default_deck, images
from fudaba.decks.drafts import Draft, draft_of
from fudaba.decks.inventing import MENUS
from fudaba.decks.model import MAX_NAME, MAX_PICTURES, MAX_YAKU
from fudaba.decks.reading import pasted
from fudaba.decks.sheets import MAX_BYTES
from fudaba.decks.vocabulary import COLUMNS, Part
from fudaba.decks.writing import as_bundle, as_csv, as_workbook
from fudaba.games import MANIFESTS
from fudaba.problems import Problem
from fudaba.text import explain, say
from fudaba.web.backend import backend, deck_of, images_of
from fudaba.web.bodies import decoded, read_form, read_json
from fudaba.web.content.deck_jobs import Wishes, finished_deck, read_upload, report_on
from fudaba.web.rendering import language, render, render_json

_MOST_UPLOADED = len(COLUMNS) * MAX_BYTES + 50_000
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


async def editor(request: Request) -> Response:
    deck = await deck_of(request)
    page = {
        "digest": _link_name(deck),
        "rows": draft_of(deck),
        "faces": deck.cards,
        "effects": EFFECTS,
        "menus": MENUS,
        "solvable": [name for name, manifest in MANIFESTS.items() if manifest.solver()],
        "balanced": [name for name, each in MANIFESTS.items() if each.figures().has_yaku],
        "images": {
            "size": images.SIZE,
            "bytes": images.MOST_BYTES,
            "pixels": images.MOST_PIXELS,
            "backs": bundles.BACKS,
        },
        "most": {"cards": MAX_PICTURES, "yaku": MAX_YAKU, "name": MAX_NAME},
    }
    return render(request, "deck.html", page=page)


async def check(request: Request) -> Response:
    backend(request).limit("checks")
    draft = await _draft(request)
    return render_json(await backend(request).run(report_on, draft, language(request)))


async def save(request: Request) -> Response:
    backend(request).limit("uploads")
    deck = await backend(request).run(finished_deck, await _draft(request))
    await backend(request).decks.save(deck)
    return render_json({"digest": _link_name(deck)})


async def upload(request: Request) -> Response:
    """Mistakes are an answer and not an error, since the editor opens what could be read."""
    backend(request).limit("uploads")
    has_bundle = "bundle" in request.query_params
    form = await read_form(request, bundles.MOST_BYTES + 50_000 if has_bundle else _MOST_UPLOADED)
    lang = language(request)
    sent = [file for file in form.getlist("files") if isinstance(file, UploadFile)]
    files = [(file.filename or "", await file.read()) for file in sent]
    # A file, because a form's field is limited to less than a file is.
    if isinstance(cells := form.get("pasted"), UploadFile):
        text = (await cells.read()).decode(errors="replace")
        files.append(pasted(text, say(lang, "upload-pasted")))
    await form.close()
    wishes = decoded(str(form.get("wishes", "{}")), Wishes)
    answer, deck, found = await backend(request).run(read_upload, files, wishes, lang)
    for image in found:
        if await backend(request).find_image(images.id_of(image)):
            continue  # So an upload that met the limit gets further when it is sent again.
        backend(request).limit("images")
        try:
            await backend(request).save_image(image)
        except Problem as problem:
            answer.notes = list(dict.fromkeys([*answer.notes, explain(problem, lang)]))
    if deck:
        await backend(request).decks.save(deck)
        answer.digest = _link_name(deck)
    return render_json(answer)


async def download(request: Request) -> Response:
    """A plain URL, because an in-app browser cannot save a file that a script made."""
    backend(request).limit("uploads")
    deck, run = await deck_of(request), backend(request).run
    name = request.url.path.rpartition("/")[2]
    in_japanese = language(request) == "ja"
    if name.endswith(".zip"):
        own = await images_of(request, deck)
        data, kind = await run(as_bundle, deck, own, in_japanese=in_japanese), "application/zip"
    elif name.endswith(".xlsx"):
        data, kind = await run(as_workbook, deck, in_japanese=in_japanese), _WORKBOOK
    else:
        part = cast(Part, name.removesuffix(".csv"))
        data, kind = await run(as_csv, deck, part, in_japanese=in_japanese), "text/csv"
    return Response(data, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, kind)


async def _draft(request: Request) -> Draft:
    return await read_json(request, Draft, _MOST_UPLOADED)


def _link_name(deck: Deck) -> str:
    """Links leave the default deck unnamed."""
    return "" if deck == default_deck() else deck.digest()


routes = [
    Route("/deck", editor),
    Route("/deck", save, methods=["POST"]),
    Route("/deck/check", check, methods=["POST"]),
    Route("/deck/upload", upload, methods=["POST"]),
    *(
        Route(f"/deck/{name}", download)
        for name in ("deck.xlsx", "deck.zip", "cards.csv", "yaku.csv")
    ),
]
