"""What the first release stored. `scripts/make_format_1.py` says how the evening was made."""

import json
import shutil
from pathlib import Path

from fudaba.store import database_url

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
FORMAT_2 = FIXTURES.with_name("format-2")
EVENING = FIXTURES / "evening"
BROWSER_KEYS = json.loads((EVENING / "browser.json").read_text(encoding="utf-8"))
OWN_DECK = json.loads(BROWSER_KEYS["fudaba.decks"])[0]["digest"]
POST = next(key for key in BROWSER_KEYS if key.startswith("fudaba.post.")).rpartition(".")[2]


def open_copy(servers, folder, tmp_path):
    """A server on a copy of the folder's database."""
    shutil.copy(folder / "fudaba.db", tmp_path)
    return servers(database_url(tmp_path), keep_days=0)
