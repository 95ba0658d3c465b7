"""In a process of its own, since it changes how Python collects."""

import subprocess
import sys

SCRIPT = """
import sys, weakref
from fudaba.web.collector import Collector

class Knot:
    def __init__(self):
        self.itself = self

def a_minute(connections):
    for _ in range(600):
        collector.tick(connections)

collector = Collector()
old, young = Knot(), weakref.ref(Knot())
a_minute(0)
assert young() is None
old = weakref.ref(old)
growth = [str(n) for n in range(2 * sys.getallocatedblocks())]
a_minute(1000)
assert old() is not None
a_minute(0)
assert old() is None
"""


def test_young_garbage_goes_soon_and_old_garbage_when_growth_is_unexplained():
    script = SCRIPT
    if sys.version_info >= (3, 14):  # Its young collections also go through some of the old.
        script = script.replace("assert old() is not None", "")
    subprocess.run([sys.executable, "-c", script], check=True)
