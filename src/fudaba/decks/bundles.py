"""A deck with its images: as one zip file, or as files side by side."""

import io
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import PurePath, PurePosixPath

from fudaba.decks import images
from fudaba.decks.model import MAX_PICTURES, name_key
from fudaba.decks.sheets import SUFFIXES
from fudaba.decks.tables import Table
from fudaba.decks.vocabulary import says_nothing, shown, tidy
from fudaba.problems import Problem

MOST_BYTES = images.MOST_GIVEN_BYTES
BACKS = ("back", "裏", "裏面", "うら")
"""What the file of the cards' back is called. Ours add its id after a dot."""

_MOST_FILES = 4 * MAX_PICTURES
_MOST_UNPACKED = 4 * MOST_BYTES

Files = Mapping[str, Callable[[], bytes]]
"""By name. Only those that the deck uses are read."""


def is_image(name: str) -> bool:
    return name.lower().endswith(images.SUFFIXES)


def unpacked(bundle: bytes) -> list[tuple[str, bytes]]:
    """Its sheets and images, without their folders. A workbook that was renamed has none."""
    too_large = Problem("deck-too-large", megabytes=MOST_BYTES // 1_000_000)
    if len(bundle) > MOST_BYTES:
        raise too_large
    try:
        with zipfile.ZipFile(io.BytesIO(bundle)) as opened:
            if {"[Content_Types].xml", "content.xml"} & set(opened.namelist()):
                return []
            named = [(_name_of(entry), entry) for entry in opened.infolist()]
            wanted = [
                (name, entry)
                for name, entry in named
                if name.lower().endswith(SUFFIXES + images.SUFFIXES) and name[0] not in ".~"
            ]
            if len(wanted) > _MOST_FILES:
                raise Problem("deck-too-many-files", high=_MOST_FILES)
            if sum(entry.file_size for _, entry in wanted) > _MOST_UNPACKED:
                raise too_large
            return [(name, opened.open(entry).read(entry.file_size)) for name, entry in wanted]
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise Problem("deck-bad-zip") from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Windows and macOS write Japanese names without saying in what."""
    name = entry.filename
    for encoding in () if entry.flag_bits & 0x800 else ("utf-8", "cp932"):
        try:
            name = entry.orig_filename.encode("cp437").decode(encoding)
            break
        except UnicodeError:
            continue
    return PurePosixPath(name.replace("\\", "/")).name


def packed(files: Mapping[str, bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as bundle:
        for name, data in files.items():
            bundle.writestr(zipfile.ZipInfo(name), data)
    return out.getvalue()


class Album:
    """The images that came with a table of cards."""

    def __init__(self) -> None:
        self.images: dict[str, bytes] = {}
        self.back = ""
        self.notes: list[Problem] = []

    def attach(self, cards: Table, files: Files) -> None:
        """Puts ids into the 画像 column. A card that names no file takes the one named after it."""
        by_name = {_key(name): name for name in files}
        by_stem = {_key(PurePath(name).stem): name for name in files}
        ids: dict[str, str] = {}

        def take(name: str) -> str:
            if name not in ids:
                ids[name] = self._prepare(name, files[name]())
            return ids[name]

        for row in cards.rows[:MAX_PICTURES]:
            typed = tidy(row.cells.get("image", ""))
            own = [row.cells.get(column, "") for column in ("name", "english", "reading")]
            keys = map(_key, own if says_nothing(typed) else [typed])
            name = next(filter(None, (by_name.get(key) or by_stem.get(key) for key in keys)), "")
            if name:
                row.cells["image"] = take(name)
                cards.headings.setdefault("image", "image")
        backs = [name for name in files if _key(name.partition(".")[0]) in BACKS]
        self.back = take(backs[0]) if backs else ""
        if backs[1:]:
            self.notes.append(Problem("deck-several-backs", file=shown(backs[0])))

    def _prepare(self, name: str, given: bytes) -> str:
        try:
            image = images.prepared(given, name.removeprefix(f"{BACKS[0]}."))
        except Problem as problem:
            self.notes.append(Problem("deck-in", file=shown(name), problem=problem))
            return ""
        self.images[images.id_of(image)] = image
        return images.id_of(image)


def _key(name: str) -> str:
    return name_key(name.replace("\\", "/").rpartition("/")[2])
