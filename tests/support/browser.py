"""One Chromium for the whole run, and pages that fail their test on any console error."""

import itertools
import os
import shutil
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import Error

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Browsers trust loopback addresses. Under this name the server is what it is on a LAN.
LAN_HOST = "fudaba.test"

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

MOST_BYTES = 150_000
TRANSFERS = """() => [...performance.getEntriesByType("navigation"),
  ...performance.getEntriesByType("resource")].map((each) => [each.name, each.encodedBodySize])"""

# A test taps far faster than a person does, and two quick taps on one spot are a double tap. So for
# taps a millisecond lasts a second, until `in_real_time`.
_UNHURRIED = """for (const type of ["mousedown", "click"]) {
  addEventListener(type, (event) => {
    if (window.inRealTime || !event.isTrusted) return;
    const { timeOrigin } = performance;
    const value = (timeOrigin + event.timeStamp) * 1000 - timeOrigin;
    Object.defineProperty(event, "timeStamp", { value });
  }, true);
}"""
_moments = itertools.count(2, 2)


def launch_options():
    """`FUDABA_CHROMIUM`, else a Chromium on the PATH, else Playwright's own."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("FUDABA_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    flags = [f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"]
    return {"executable_path": path, "args": flags}


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


def process_group(profile):
    """Of the browser that we have launched with this folder of its own."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if f"--user-data-dir={profile}" in " ".join(child.cmdline()):
                assert os.getpgid(child.pid) != os.getpgrp()
                return os.getpgid(child.pid)
    raise LookupError(profile)


def insecure(url):
    """The same address where `isSecureContext` is false."""
    return url.replace("127.0.0.1", LAN_HOST).replace("localhost", LAN_HOST)


class Devices:
    """Opens pages, each with cookies and storage of its own, and gathers their errors."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._errors = []
        self._allowed = []

    def open(self, device=PHONE, lang="ja", **options):
        settings = {"locale": lang, "reduced_motion": "reduce", **device, **options}
        context = self._browser.new_context(**settings)
        context.set_default_timeout(20_000)
        context.add_init_script(_UNHURRIED)
        # Chromium reports CSP violations on the console too.
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self._errors.append(str(error.error)))
        self._contexts.append(context)
        return context.new_page()

    def allow(self, *fragments):
        """Errors that the test causes on purpose, such as "404" or "ERR_INTERNET_DISCONNECTED"."""
        self._allowed += fragments

    def close(self):
        errors = [e for e in self._errors if not any(text in e for text in self._allowed)]
        for context in self._contexts:
            context.close()
        assert not errors, "\n".join(errors)

    def _on_console(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def devices(chromium):
    opened = Devices(chromium)
    yield opened
    opened.close()


@pytest.fixture
def phone(devices):
    return devices.open(PHONE)


@pytest.fixture
def desktop(devices):
    return devices.open(DESKTOP)


def in_real_time(page):
    """From now on the page takes taps to be as quick as they are. Returns what makes one.

    Each carries its own time, in seconds from the first, so a slow machine cannot pull two apart.
    """
    page.add_init_script("window.inRealTime = true")
    start = page.evaluate("(window.inRealTime = true, performance.timeOrigin + performance.now())")
    mouse = page.context.new_cdp_session(page)

    def tap(x, y, at):
        press = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": start / 1000 + at}
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", {"type": kind, **press})

    return tap


def double_tap(locator, between=lambda: None, across=0.5):
    """Two taps 150 ms apart. `between` may wait for what the first one brings about."""
    locator.scroll_into_view_if_needed()
    box, page = locator.bounding_box(), locator.page
    x, y = box["x"] + box["width"] * across, box["y"] + box["height"] / 2
    tap = in_real_time(page)
    # Later than whatever the page has just done by itself, and than any earlier double tap.
    at = next(_moments)
    tap(x, y, at)
    between()
    tap(x + 2, y, at + 0.15)
    page.add_init_script("window.inRealTime = false")
    with suppress(Error):  # The tap may have led to another page.
        page.evaluate("window.inRealTime = false")


def assert_accessible(page):
    """axe-core finds nothing serious or critical on the page as it stands."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
    serious = [
        f"{violation['id']}: {node['html'][:160]}\n{node['failureSummary']}"
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)


def assert_fits(page):
    """Nothing makes the page scroll sideways."""
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"]


def assert_light(page, url):
    """Counts what came from the cache too, as for someone who opens this page first."""
    page.wait_for_load_state("networkidle")
    transfers = dict(page.evaluate(TRANSFERS))
    assert all(name.startswith(url) for name in transfers)
    assert 10_000 < sum(transfers.values()) <= MOST_BYTES, page.url
