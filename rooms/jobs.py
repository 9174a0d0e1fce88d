"""Timed work. Each job is first a due-at column, so losing the broker loses nothing."""

import logging
import math
import threading
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from celery import current_app
from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from rooms import uptime

logger = logging.getLogger(__name__)

_LONGEST_BACKLOG = timedelta(minutes=1)


@dataclass(frozen=True)
class ClockChange:
    by: timedelta
    """Negative if the clock was set back."""
    last_sweep: datetime
    """By the old clock."""

    @property
    def earliest(self) -> datetime:
        """Returns the earliest time to move. Earlier ones were stored by the new clock, before it was noticed."""
        return self.last_sweep - _LONGEST_BACKLOG

    def move(self, rows: QuerySet[Any], column: str) -> None:
        """Moves a due-at column with the clock, so that each row keeps the time that it had left."""
        rows.filter(**{f"{column}__gte": self.earliest}).update(**{column: F(column) + self.by})


@dataclass(frozen=True)
class Job:
    due: Callable[[datetime], Iterable[Any]]
    """The ids of the rows that are due."""
    run: Callable[[Any], None]
    """Takes one id, opens its own transaction, and checks again that the row is due. Safe to run twice or late."""
    after_outage: Callable[[timedelta], None] | None = None
    """Gives back the time for which no sweep ran, where people could not act in it."""
    after_clock_change: Callable[[ClockChange], None] | None = None
    """Moves the times that stand for a length of time, and leaves those that stand for a date. It runs first."""
    calls_out: bool = False
    """It waits for another server or computes for long, so the sweep gives it a thread, where it holds up no clock."""


JOBS: dict[str, Job] = {}
_running: dict[tuple[str, str], int] = {}


def run_due(before_each: Callable[[], None] = lambda: None, seconds_each: float = math.inf) -> None:
    """Runs what is due. A job that has used `seconds_each` leaves its other rows to the next sweep."""
    for name, job in JOBS.items():
        until, due = uptime.seconds() + seconds_each, list(job.due(timezone.now()))
        if not job.calls_out:
            for row_id in due:
                if uptime.seconds() > until:
                    break
                before_each()
                _run_or_log(name, row_id)
        elif due and all(thread.name != name for thread in threading.enumerate()):
            threading.Thread(target=_run_apart, args=[name, due], name=name, daemon=True).start()


def _run_apart(name: str, due: list[Any]) -> None:
    with closing(connection):
        for row_id in due:
            _run_or_log(name, row_id)


def _run_or_log(name: str, row_id: Any) -> None:
    try:
        run_one(name, row_id)
    except Exception:  # one bad row must not stop the clocks of all the others
        logger.exception("Job %s failed for %s, and stays due.", name, row_id)


def run_one(name: str, row_id: Any) -> None:
    """Runs a job for one row, unless another thread is on it, so that one long job cannot take up every thread."""
    key, thread = (name, str(row_id)), threading.get_ident()
    if _running.setdefault(key, thread) == thread:
        try:
            JOBS[name].run(row_id)
        finally:
            del _running[key]


def enqueue(name: str, row_id: int | str) -> None:
    """Queues a job after commit, which saves the wait for the next sweep. It never fails the request."""

    def send() -> None:
        try:
            current_app.send_task("rooms.tasks.run_job", (name, row_id), retry=False, ignore_result=True)
        except Exception as error:
            logger.warning("Could not queue %s for %s, so the sweep will do it: %r", name, row_id, error)

    transaction.on_commit(send)
