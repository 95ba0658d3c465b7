import os

import pytest

# No test, and nothing that a test starts, may find the real program.
os.environ["FUDABA_CLOUDFLARED"] = os.devnull
# Nor a solution that was made on this machine.
os.environ["FUDABA_DATA"] = f"{os.devnull}/fudaba"

pytest_plugins = [
    "tests.support.browser",
    "tests.support.postgres",
    "tests.support.server",
    "tests.support.sharing",
    "tests.support.shell",
    "tests.support.static_site",
    "tests.support.webkit",
]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail any test that would be skipped.")


def _fail_if_skipped(config, report):
    if report.skipped and config.getoption("no_skips") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"--no-skips: {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped(item.config, (yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped(collector.config, (yield))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"servers", "shared_server", "postgres", "built_site"}.intersection(item.fixturenames):
            item.add_marker("slow")
    # The longest go first, so that no worker is left with one at the end.
    first = ("test_kills.py", "test_evening.py")
    items.sort(key=lambda item: [item.path.name != name for name in first])
