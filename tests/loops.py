import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(work):
    """In a thread, as a browser test may have left an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(lambda: asyncio.run(asyncio.wait_for(work(), 10))).result()
