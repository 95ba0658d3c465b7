"""The static site's Python: Pyodide, and Fudaba with what it imports, compiled ahead of time."""

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

import deflate

from scripts.site import locales

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules" / "pyodide"
WHEELS = ROOT / "build" / "wheels"
BYTECODE = ROOT / "build" / "bytecode"


class Pack(NamedTuple):
    """One download, as `js/offline/packs.js` reads it."""

    entries: str
    """The modules that a script imports."""
    distributions: str


PACKS = {
    "table": Pack(
        "fudaba.offline.line",
        "msgspec fluent.runtime fluent.syntax attrs babel lark pytz typing_extensions",
    ),
    "pages": Pack("fudaba.offline.pages", "starlette anyio jinja2 markupsafe python-multipart"),
    "sheets": Pack("openpyxl", "python-calamine openpyxl et_xmlfile xlrd"),
}
"""Each needs those before it. A deal waits only for the first, which has Fudaba's data too."""
_TIGHTEST = 12
"""At this level libdeflate packs a thirtieth smaller than zlib can."""
_COMPILED = ("msgspec", "python-calamine")
_SERVER_ONLY = ("cli", "lab", "outside", "paper", "store", "static", "__pycache__", "py.typed")


def build(target: Path) -> None:
    target.mkdir(parents=True)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, target / name)
    # Pyodide insists on a zip of the standard library, which we have in the first pack.
    ZipFile(target / "empty.zip", "w").close()
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        _fill(stage, info)
        BYTECODE.mkdir(parents=True, exist_ok=True)
        _on_pyodide("compile.mjs", stage, BYTECODE)
        for name in PACKS:
            _pack(stage / name, target / f"{name}.pack")
        sizes = {file.name: file.stat().st_size for file in sorted(target.iterdir())}
        # Pyodide's own packages are not shipped, so its list of them is not either.
        contents = {"lock": {"info": info, "packages": {}}, "sizes": sizes}
        (target / "runtime.json").write_text(json.dumps(contents))
        _on_pyodide("check.mjs", target.resolve(), stage)
    (target / "licences.txt").write_text("\n\n".join(_licences()), encoding="utf-8")


def _on_pyodide(script: str, *arguments: Path) -> None:
    if subprocess.run(["node", Path(__file__).with_name(script), *arguments]).returncode:
        sys.exit("The site's Python could not be built.")


def _fill(stage: Path, info: dict[str, str]) -> None:
    first = stage / next(iter(PACKS))
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", first)
    for name, pack in PACKS.items():
        for distribution in pack.distributions.split():
            _install(distribution, stage / name, info)
    locales.trim(first / "babel")
    _copy_fudaba(first / "fudaba")
    entries = {name: pack.entries.split() for name, pack in PACKS.items()}
    (stage / "entries.json").write_text(json.dumps(entries))


def _copy_fudaba(target: Path) -> None:
    def left_out(folder: str, names: list[str]) -> list[str]:
        is_game = Path(folder).parent.name == "games"
        return [name for name in names if name in _SERVER_ONLY or (is_game and name == "web")]

    shutil.copytree(ROOT / "src" / "fudaba", target, ignore=left_out)


def _install(name: str, target: Path, info: dict[str, str]) -> None:
    """In the version that is installed here, which is the one that was tested."""
    installed = metadata.distribution(name)
    if name in _COMPILED:
        with ZipFile(_wheel(name, installed.version, info)) as wheel:
            wheel.extractall(target, [n for n in wheel.namelist() if n.endswith((".py", ".so"))])
        return
    for file in filter(_is_needed, installed.files or ()):
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file.locate(), target / file)


def _is_needed(file: metadata.PackagePath) -> bool:
    if "locale-data" in file.parts:
        return file.stem in locales.KEPT
    return file.suffix in (".py", ".dat") and file.parts[0] != ".."


def _wheel(name: str, version: str, info: dict[str, str]) -> Path:
    platform = f"pyemscripten_{info['abi_version']}_wasm32"
    pattern = f"{name.replace('-', '_')}-{version}-*{platform}.whl"
    if not any(WHEELS.glob(pattern)):
        pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
        wanted = ["--platform", platform, "--python-version", info["python"], f"{name}=={version}"]
        subprocess.run([*pip, "download", "--no-deps", "--dest", str(WHEELS), *wanted], check=True)
    return next(WHEELS.glob(pattern))


def _pack(folder: Path, target: Path) -> None:
    """With no dates, so that what has not changed is not downloaded again."""
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"), key=lambda path: (path.suffix, path))
        if path.is_file()
    }
    index = json.dumps({name: len(body) for name, body in files.items()}).encode()
    target.write_bytes(deflate.gzip_compress(b"".join([index, b"\n", *files.values()]), _TIGHTEST))


def _licences() -> Iterator[str]:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    yield (
        f"===== Pyodide {version} =====\n\n"
        "Under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        "Its source, with the licences of Emscripten and the libraries compiled into it:\n"
        f"https://github.com/pyodide/pyodide/tree/{version}"
    )
    yield (
        "===== Python =====\n\n"
        "Compiled to bytecode, without the modules that Fudaba does not use.\n"
        "With its incorporated software: https://docs.python.org/3/license.html"
    )
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    )
    yield from [place.read_text(encoding="utf-8") for place in places if place.exists()][:1]
    for name in " ".join(pack.distributions for pack in PACKS.values()).split():
        installed = metadata.distribution(name)
        about = installed.metadata
        terms = about.get_all("License-Expression") or about.get_all("License") or [""]
        yield f"===== {name} {installed.version} =====\n\n{terms[0]}"
        for file in installed.files or ():
            if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                yield file.read_text(encoding="utf-8")
