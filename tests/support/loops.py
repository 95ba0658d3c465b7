"""Running a coroutine from a test, whatever ran before it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_in_new_loop(coroutine):
    """On another thread, because Playwright keeps a loop running in this one once it starts."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
