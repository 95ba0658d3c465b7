"""Before `make test`: see that there is a Chromium, and else install Playwright's."""

import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tests.support.browser import launch

ADVICE = """\
The browser tests need Chromium, and none could be started. Install it (on Debian:
apt install chromium) or name one in FUDABA_CHROMIUM. To run only the other tests:
.venv/bin/pytest -m 'not browser'"""


def starts():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


if __name__ == "__main__" and not starts():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if not starts():
        sys.exit(ADVICE)
