import math

import pytest

from fudaba.server import visit


@pytest.fixture(autouse=True)
def patient_rooms(monkeypatch):
    """A test's own sockets answer no pings while it works the pages, however long that takes."""
    monkeypatch.setattr(visit, "_SILENCE_SECONDS", math.inf)
