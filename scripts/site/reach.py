"""What following a module's imports cannot tell."""

FROM_C = ("encodings.*", "site", "zipimport", "_pyodide.*", "pyodide", "_strptime", "_pylong")
FROM_C += ("pyodide._package_loader", "pyodide._state", "pyodide.code", "pyodide.webloop")
FROM_C += ("pyodide.ffi", "warnings", "traceback", "copyreg", "annotationlib", "_ast_unparse")
"""Imported by the interpreter or by Pyodide's script. A workbook may name any encoding."""

BY_NAME: dict[str, tuple[str, ...]] = {
    "anyio._core._eventloop": ("anyio._backends._asyncio",),
    "sysconfig": ("_sysconfigdata__emscripten_wasm32-emscripten",),
    # These import only what a caller names, or what is imported in the usual way as well.
    **dict.fromkeys(("_py_warnings", "_pyodide._base", "anyio._lazyimport", "encodings"), ()),
    **dict.fromkeys(("fudaba.bots.levels", "importlib", "importlib._bootstrap", "inspect"), ()),
    **dict.fromkeys(("importlib.resources._common", "importlib.util", "jinja2.loaders"), ()),
    **dict.fromkeys(("jinja2.utils", "pickle", "pkgutil", "runpy", "traceback"), ()),
    "lark.parsers.earley_forest": (),  # Only to draw a parse.
}
"""For each module that imports by name, what it can import."""

WITH_SOURCE = ("anyio", "anyio.abc")
"""They read it to import lazily. Without it they import everything."""

NEVER_RUN = {
    # A module's own command line or self-test, and the interactive prompt.
    "argparse": "ast calendar code dis gzip inspect mimetypes pickle platform py_compile random "
    "tokenize uuid zipfile",
    "getopt": "base64 quopri",
    "doctest": "heapq pytz",
    "pydoc": "_sitebuiltins",
    "_pyrepl": "site",
    # Processes, sockets and other systems, of which a browser has none.
    "concurrent.futures.process": "concurrent.futures",
    "concurrent.futures.interpreter": "concurrent.futures",
    "anyio.to_interpreter": "anyio",
    "anyio.to_process": "anyio",
    "asyncio.windows_events": "asyncio asyncio.events",
    "ctypes": "platform fudaba.kit.commands",
    "plistlib": "platform",
    "idna": "anyio._core._sockets",
    "urllib.request": "pathlib",
    # Installing packages, reading their versions and files, and TOML.
    "tarfile": "pyodide._package_loader shutil",
    "importlib.metadata": "attr importlib._bootstrap_external markupsafe",
    "importlib.readers": "importlib._bootstrap_external zipimport",
    "importlib.resources": "pytz",
    "tomllib": "msgspec.toml",
    # Mail. Only its dates and header values are used.
    "email.policy": "email.message",
    "email.generator": "email.message",
    "email.parser": "email",
    # There the browser encodes images.
    "PIL": "fudaba.decks.images",
    # Making solutions, and keeping them.
    "fudaba.games.shichu.solving": "fudaba.games.shichu.solution.solver",
    "platformdirs": "fudaba.kit.solutions",
    # In place of a compiled module that is there.
    "_pydatetime": "datetime",
}
"""Each of these is named by those modules in code that cannot run on the site."""
