"""Puts the static site together. The application itself draws every page."""

import asyncio
import gzip
import hashlib
import json
import shutil
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from fudaba.decks import Deck, default_deck
from fudaba.decks.images import Images
from fudaba.offline.pages import ROUTES, Edition
from fudaba.problems import Problem
from fudaba.web.rendering import STATIC, asset_version
from scripts.site import installing, runtime
from scripts.site.prerender import Prerenderer

ROOT = Path(__file__).parents[2]
MOST_BYTES = 9_000_000
"""Of the whole site, compressed. Most players fetch it on a phone's data plan."""
RUNTIMES = ROOT / "build" / "runtime"
_IN_RUNTIME = (
    *(f"src/fudaba/**/*.{kind}" for kind in ("py", "ftl", "html", "csv", "json", "solution")),
    "src/fudaba/games/*/hearing/languages/*",
    *(f"scripts/site/{name}.*" for name in ("runtime", "compile", "reach", "check", "locales")),
    *("src/fudaba/web/static/js/offline/packs.js", "constraints.txt", "package.json"),
)
_MARK = ".nojekyll"
"""GitHub Pages then serves the files as they are."""


@dataclass(frozen=True)
class Publisher:
    deck: Deck = field(default_factory=default_deck)
    deck_name: str = ""
    server: str = ""
    images: Images = field(default_factory=dict, repr=False)


def build(out: Path, publisher: Publisher | None = None) -> None:
    publisher = publisher or Publisher()
    if out.exists() and not (out.is_dir() and (_is_site(out) or not any(out.iterdir()))):
        raise Problem("offline-folder-in-use", folder=str(out))
    python = _runtime()
    own = _digest(Path(__file__).parent.glob("*.py"))
    version = _hash(f"{asset_version()} {python.name} {own} {publisher}".encode())[:8]
    edition = Edition(
        version=version,
        runtime=f"runtime/{python.name}",
        deck="" if publisher.deck == default_deck() else publisher.deck.digest(),
        server=publisher.server,
    )
    made = Prerenderer(edition, publisher.deck)
    with ThreadPoolExecutor() as thread:  # The caller's may have a loop running.
        thread.submit(asyncio.run, made.everything()).result()
    files = made.files | installing.files(version)
    files[f"static/{version}/edition.json"] = msgspec.json.encode(edition)
    if edition.deck:
        given = {"name": publisher.deck_name, "deck": publisher.deck}
        files[f"static/{version}/deck.json"] = msgspec.json.encode(given)
    files |= {f"{edition.runtime}/{path.name}": path.read_bytes() for path in python.iterdir()}
    files |= {f"images/{name}.jpg": image for name, image in publisher.images.items()}
    files["sw.js"] = _service_worker(version, files, made.drawn)
    files[_MARK] = b""
    for old in out.glob("*"):
        # A publisher may keep a checkout here, and GitHub Pages its domain's name.
        if old.name not in (".git", "CNAME"):
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def compressed_size(site: Path) -> int:
    return sum(len(gzip.compress(p.read_bytes(), 6)) for p in site.rglob("*") if p.is_file())


def _is_site(folder: Path) -> bool:
    return any(folder.glob("static/*/edition.json"))


def _runtime() -> Path:
    """Compiling takes most of a build's time, so the last result is kept."""
    sources = (path for pattern in _IN_RUNTIME for path in ROOT.glob(pattern))
    kept = RUNTIMES / _digest(sources)
    if not kept.exists():
        shutil.rmtree(RUNTIMES, ignore_errors=True)
        RUNTIMES.mkdir(parents=True)
        with TemporaryDirectory(dir=RUNTIMES) as folder:
            runtime.build(Path(folder, "new"))
            Path(folder, "new").rename(kept)
    return kept


def _service_worker(version: str, files: dict[str, bytes], drawn: list[tuple[str, ...]]) -> bytes:
    paths = [*files, *(route.path[1:] for route in ROUTES)]
    site = {
        "version": version,
        "files": {name: (_hash(content), len(content)) for name, content in files.items()},
        "drawn": drawn,
        "folders": sorted({path.split("/")[0] for path in paths}),
    }
    source = (STATIC / "js/offline/service-worker.js").read_bytes()
    return f"self.SITE = {json.dumps(site, separators=(',', ':'))};\n".encode() + source


def _digest(paths: Iterable[Path]) -> str:
    return _hash(b"".join(path.name.encode() + path.read_bytes() for path in sorted(paths)))[:8]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
