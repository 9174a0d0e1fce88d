"""Timed work. Each job is first a due-at column, so losing the broker loses nothing."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from celery import current_app
from django.db import transaction
from django.utils import timezone

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    due: Callable[[datetime], Iterable[Any]]
    """The ids of the rows that are due."""
    run: Callable[[Any], None]
    """Takes one id, opens its own transaction, and checks again that the row is due. Safe to run twice or late."""
    after_outage: Callable[[timedelta], None] | None = None
    """Gives back the time for which no sweep ran, where people could not act in it."""


JOBS: dict[str, Job] = {}


def run_due() -> None:
    for name, job in JOBS.items():
        for row_id in list(job.due(timezone.now())):
            try:
                job.run(row_id)
            except Exception:  # one bad row must not stop the clocks of all the others
                logger.exception("Job %s failed for %s, and stays due.", name, row_id)


def enqueue(name: str, row_id: int | str) -> None:
    """Saves the wait for the next sweep. Runs after commit and never fails the request."""

    def send() -> None:
        try:
            current_app.send_task("rooms.tasks.run_job", (name, row_id), retry=False, ignore_result=True)
        except Exception as error:
            logger.warning("Could not queue %s for %s, so the sweep will do it: %r", name, row_id, error)

    transaction.on_commit(send)
