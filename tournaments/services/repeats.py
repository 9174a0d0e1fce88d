"""Copying an event, once or every week."""

import secrets
from copy import copy
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from stores.access import SYSTEM, Actor
from stores.errors import Invalid, Refused
from stores.services.stores import lock_store
from stores.validation import clean_name
from tournaments.models import Event, Series
from tournaments.queries.calendar import coming_weeks, next_week, wall_clock
from tournaments.queries.events import EVENT_SETTINGS, get_event, get_event_as_staff, newest_rules
from tournaments.services.changes import lock_as_staff, lock_event, save_change
from tournaments.services.events import cancel_event, check_start, free_code
from tournaments.services.stages import inherit_decks

WEEKS_AHEAD = 4


@transaction.atomic
def copy_event(actor: Actor, code: str, starts_at: datetime | None = None, name: str = "") -> Event:
    """With its settings and stages, and no players. By default at the same local time in the coming week."""
    source = lock_as_staff(actor, code)
    starts_at, name = starts_at or next_week(source), clean_name(name or source.name, 80)
    if starts_at <= timezone.now():
        raise Invalid("starts_at", _("That time has passed. Choose a later one."))
    check_start(Event(starts_at=starts_at))
    lock_store(source.store_id)
    if _twin(source, name, starts_at):
        raise Refused(_("The store already has %(name)s at that time.") % {"name": name})
    return _copy(actor, source, name, starts_at)


@transaction.atomic
def repeat_weekly(actor: Actor, code: str) -> Event:
    event = lock_as_staff(actor, code)
    if not (event.series and event.series.due_at):
        start = next_week(event)
        event.series = Series.objects.create(pattern=event, next_day=start.date(), time_of_day=start.time())
        save_change(actor, event, "series.begun")
        _extend(actor, event.series)
    return event


@transaction.atomic
def stop_repeating(actor: Actor, code: str, cancel_empty: bool = False) -> Event:
    """The weeks that exist stay. `cancel_empty` calls off the others that nobody has signed up for."""
    asked = get_event_as_staff(actor, code)
    series = Series.objects.select_for_update(no_key=True).filter(pk=asked.series_id or 0).exclude(due_at=None).first()
    if series is None:
        return asked
    series.due_at = None
    series.save()
    save_change(actor, lock_event(code), "series.stopped")
    for week in coming_weeks(series).exclude(pk__in=(asked.pk, series.pattern_id)) if cancel_empty else ():
        if not lock_event(week.code).entries.exists():
            cancel_event(actor, week.code)
    return get_event(code)


@transaction.atomic
def extend_if_due(series_id: int) -> None:
    due = Series.objects.select_for_update(no_key=True).filter(pk=series_id, due_at__lte=timezone.now())
    if series := due.first():
        _extend(SYSTEM, series)


def _extend(actor: Actor, series: Series) -> None:
    """Weeks that passed while the server was off are not made, nor one that the store already has."""
    pattern, now, ahead = series.pattern, timezone.now(), timedelta(weeks=WEEKS_AHEAD)
    lock_store(pattern.store_id)
    while (start := datetime.combine(series.next_day, series.time_of_day, pattern.store.zone)) - ahead <= now:
        if start > now and not _twin(pattern, pattern.name, start):
            _copy(actor, pattern, pattern.name, start, series)
        series.next_day += timedelta(weeks=1)
    series.due_at = start - ahead
    series.save()


def _twin(source: Event, name: str, starts_at: datetime) -> bool:
    return source.store.events.filter(name=name, starts_at=starts_at).exclude(status=Event.Status.CANCELLED).exists()


def _copy(actor: Actor, source: Event, name: str, starts_at: datetime, series: Series | None = None) -> Event:
    """It takes the store's cards, formats and scoring as they are now."""
    store = source.store
    step = wall_clock(starts_at, store) - wall_clock(source.starts_at, store)

    def moved(moment: datetime) -> datetime:
        return (wall_clock(moment, store) + step).replace(tzinfo=store.zone).astimezone(UTC)

    settings = {setting: getattr(source, setting) for setting in EVENT_SETTINGS}
    event = Event(store=store, code=free_code(), seed=secrets.token_hex(32), series=series, **settings)
    event.name, event.starts_at = name, starts_at.astimezone(UTC)
    # A deadline in the hour that the clocks skip would otherwise land after the start.
    event.deck_deadline = source.deck_deadline and min(moved(source.deck_deadline), event.starts_at)
    event.save()
    before = None
    for stage in map(copy, source.all_stages):
        stage.pk, stage.event, stage._state.adding = None, event, True
        stage.first_round, stage.rounds_planned, stage.paper_ends_at, stage.was_cut = None, None, None, False
        stage.not_before = stage.not_before and moved(stage.not_before)
        for field, value in newest_rules(event, stage).items():
            setattr(stage, field, value)
        if before:
            inherit_decks(stage, before)
        stage.save()
        before = stage
    save_change(actor, event, "event.copied", source=source.code)
    return get_event(event.code)
