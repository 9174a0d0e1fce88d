"""Caches the answers that are the same for every phone at an event, until the event changes."""

import time
from collections.abc import Hashable, Mapping
from functools import lru_cache

from django.utils.translation import get_language

from tournaments.events.queries.progress import NextStep, next_step
from tournaments.models import Event
from tournaments.rounds.queries.rounds import has_results
from tournaments.stages.queries.ways import Outlooks, active_names, outlooks_of
from tournaments.standings.queries import Ranked, public_standings

NAMES_KEPT_SECONDS = 10


def shared_step(event: Event) -> NextStep | None:
    return _step(event, _version(event))


def shared_places(event: Event) -> Mapping[int, Ranked]:
    """Returns the standings by entry id. Names may be stale, as renaming a player does not change the event."""
    return _places(event, _version(event))


def shared_outlooks(event: Event) -> Outlooks:
    has_bracket = any(stage.is_elimination and stage.has_begun for stage in event.all_stages)
    return _outlooks(event, _version(event)) if has_bracket else {}


def shared_names(event: Event) -> Mapping[int, str]:
    """Returns the active entries' names. They also expire, as renaming a player does not change the event."""
    return _names(event, _version(event), time.monotonic() // NAMES_KEPT_SECONDS)


def _version(event: Event) -> Hashable:
    return event.code, event.revision, event.changed_at, get_language()


@lru_cache(maxsize=32)
def _step(event: Event, version: Hashable) -> NextStep | None:
    return next_step(event)


@lru_cache(maxsize=8)
def _places(event: Event, version: Hashable) -> Mapping[int, Ranked]:
    return {row.entry.pk: row for row in public_standings(event)} if has_results(event) else {}


@lru_cache(maxsize=8)
def _outlooks(event: Event, version: Hashable) -> Outlooks:
    return outlooks_of(event)


@lru_cache(maxsize=8)
def _names(event: Event, version: Hashable, period: float) -> Mapping[int, str]:
    return active_names(event)
