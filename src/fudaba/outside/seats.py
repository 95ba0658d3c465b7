"""Tokens on disk, so that a program that is started again returns to its seat."""

import hashlib
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil
from platformdirs import user_state_path


class KeptSeat:
    """Two that run at once, under one name in one room, each have their own."""

    def __init__(self, room: str, name: str) -> None:
        key = hashlib.sha256(f"{room} {name}".encode()).hexdigest()[:16]
        for nth in count():
            self._file: Path = user_state_path("fudaba") / "seats" / f"{key}-{nth}"
            holder, self.token = "", ""
            with suppress(OSError, ValueError):
                holder, self.token = self._file.read_text().split()
            if not (
                holder.isdecimal() and int(holder) != os.getpid() and psutil.pid_exists(int(holder))
            ):
                break

    def keep(self, token: str) -> None:
        """An empty one is forgotten. Where nothing can be written, it lasts for this run."""
        self.token = token
        with suppress(OSError):
            if not token:
                self._file.unlink(missing_ok=True)
                return
            self._file.parent.mkdir(parents=True, exist_ok=True)
            # Whole or not at all, however it is stopped.
            unfinished = self._file.parent.with_name(f"seat-{os.getpid()}")
            unfinished.touch(0o600)
            unfinished.write_text(f"{os.getpid()} {token}")
            unfinished.replace(self._file)
