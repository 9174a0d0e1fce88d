"""A real Celery worker and beat, in threads of the server's process."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from celery import beat

from drafthall.celery import app

_WORKER_THREADS = 2
_STOP_SECONDS = 5


@contextmanager
def embedded_celery() -> Iterator[None]:
    # Python's default of 5 ms lets one busy task delay every pick by that much at each query.
    sys.setswitchinterval(0.0005)
    worker = app.WorkController(
        pool="threads",
        concurrency=_WORKER_THREADS,
        prefetch_multiplier=0,  # with a limit, the memory broker stalls for seconds between batches
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    clock = beat.Service(app, scheduler_cls=app.conf.beat_scheduler)
    threads = [
        threading.Thread(target=worker.start, name="celery-worker", daemon=True),
        threading.Thread(target=clock.start, name="celery-beat", daemon=True),
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        clock.stop()
        worker.stop()
        for thread in threads:
            thread.join(_STOP_SECONDS)
