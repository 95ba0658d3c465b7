"""On Pyodide: keep the modules that the site can import, as bytecode, and drop all others.

Every import is followed, also one inside a function, so a module is left out only if no code names
it or `reach.py` says why that code never runs. Each folder of the stage becomes one pack, and a
module goes into the first that can reach it.
"""

import ast
import hashlib
import json
import marshal
import secrets
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from modulefinder import ModuleFinder
from opcode import opmap
from pathlib import Path
from types import CodeType

from scripts.site.reach import BY_NAME, FROM_C, NEVER_RUN, WITH_SOURCE

STAGE = Path("/stage")
KEPT = Path("/bytecode")
_NO_SOURCE_TO_CHECK = MAGIC_NUMBER + b"\x01" + bytes(11)
_RECIPE = MAGIC_NUMBER + Path(__file__).read_bytes()
_IMPORTERS = {"import_module", "__import__"}


def modules_in(folder: Path) -> dict[str, Path]:
    found = {}
    for path in folder.rglob("*.py"):
        name = ".".join(path.relative_to(folder).with_suffix("").parts)
        found[name.removesuffix(".__init__")] = path
    return found


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _within(constant)


def imports_of(name: str, package: str, module: CodeType) -> Iterator[str]:
    """Some are no modules, but names within one."""
    yield name.rpartition(".")[0]
    yield from BY_NAME.get(name, ())
    for code in _within(module):
        if _IMPORTERS.intersection(code.co_names) and name not in BY_NAME:
            sys.exit(f"{name} imports by name. Say what it can import in scripts/site/reach.py.")
        if opmap["IMPORT_NAME"] not in code.co_code[::2]:
            continue
        for kind, what in ModuleFinder().scan_opcodes(code):  # type: ignore[attr-defined]
            if kind != "store":
                level, names, source = what if len(what) == 3 else (0, *what)
                source = resolve_name("." * level + source, package)
                yield source
                yield from (f"{source}.{each}" for each in names or () if each != "*")


def _without_signatures(source: bytes) -> ast.Module:
    """Each annotated function has a second one that only gives its types. Classes need theirs."""
    tree = ast.parse(source)
    if b"singledispatch" in source:  # It reads them.
        return tree
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def _bytecode(place: Path, source: bytes) -> bytes:
    """Kept from build to build, since compiling is slow here."""
    kept = KEPT / hashlib.sha256(_RECIPE + bytes(place) + source).hexdigest()
    if not kept.exists():
        code = compile(
            _without_signatures(source), str(place), "exec", dont_inherit=True, optimize=2
        )
        unfinished = KEPT / secrets.token_hex()
        unfinished.write_bytes(marshal.dumps(code))
        unfinished.replace(kept)
    return kept.read_bytes()


def compile_into(pack: Path, name: str, source: Path) -> set[str]:
    """Returns what it imports."""
    place = Path(*source.relative_to(STAGE).parts[1:])
    bytecode = _bytecode(place, source.read_bytes())
    code = marshal.loads(bytecode)
    target = (pack / place).with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(_NO_SOURCE_TO_CHECK + bytecode)
    package = name if source.stem == "__init__" else name.rpartition(".")[0]
    never = tuple(f"{module}." for module, by in NEVER_RUN.items() if name in by.split())
    return {each for each in imports_of(name, package, code) if not f"{each}.".startswith(never)}


def main() -> None:
    sources: dict[str, Path] = {}
    kept: set[str] = set()
    wanted = set(FROM_C)
    for pack, entries in json.loads((STAGE / "entries.json").read_bytes()).items():
        sources |= modules_in(STAGE / pack)
        wanted.update(entries)
        while True:
            whole = tuple(name.removesuffix("*") for name in wanted if name.endswith(".*"))
            reached = {name for name in sources if name in wanted or name.startswith(whole)}
            if reached == kept:
                break
            for name in sorted(reached - kept):
                wanted |= compile_into(STAGE / pack, name, sources[name])
            kept = reached
    for name in sources.keys() - WITH_SOURCE:
        sources[name].unlink()
    dropped = sorted(sources.keys() - kept)
    (STAGE / "modules.json").write_text(json.dumps({"kept": sorted(kept), "dropped": dropped}))


main()
