"""Copies an event, once or every week."""

import secrets
from collections.abc import Sequence
from copy import copy
from datetime import UTC, date, datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from common.errors import Invalid, Refused
from common.validation import clean_name
from drafting.setting import copy_settings, settings_in
from hall.calendar.queries import coming_weeks, keeps_its_settings, next_week, running_series, wall_clock
from stores.access import SYSTEM, Actor
from stores.services.images import drop_unused_images
from stores.services.stores import lock_store
from tournaments.details.queries.divisions import divisions_of
from tournaments.details.services.questions import copy_questions
from tournaments.details.services.storing import follow_divisions
from tournaments.entries.services.waiting import move_up
from tournaments.events.queries.events import get_event, get_event_as_staff, newest_rules
from tournaments.events.services.changes import lock_as_staff, lock_event, save_change
from tournaments.events.services.events import cancel_event, check_start, free_code
from tournaments.models import Event, Series, Stage
from tournaments.stages.services.stages import inherit_decks

WEEKS_AHEAD = 4
_WEEK = timedelta(weeks=1)


@transaction.atomic
def copy_event(actor: Actor, code: str, starts_at: datetime | None = None, name: str = "") -> Event:
    """Copies the event's settings and stages, without players. The default start is its time in the coming week."""
    source = lock_as_staff(actor, code)
    starts_at, name = starts_at or next_week(source), clean_name(name or source.name, 80)
    if starts_at <= timezone.now():
        raise Invalid("starts_at", _("That time has passed. Choose a later one."))
    check_start(Event(starts_at=starts_at))
    lock_store(source.store_id)
    if _has_duplicate(source, name, starts_at):
        raise Refused(_("The store already has %(name)s at that time.") % {"name": name})
    return _copy(actor, source, name, starts_at)


@transaction.atomic
def repeat_weekly(actor: Actor, code: str) -> Event:
    """Makes the event repeat weekly. A stopped series resumes with its own settings, whichever week is named."""
    event, series = _lock_with_series(actor, code)
    if event.is_demo:
        raise Refused(_("A demo cannot repeat."))
    if series and series.due_at:
        return event
    lock_store(event.store_id)
    if series is None:
        start = next_week(event)
        event.series = series = Series(next_day=start.date(), time_of_day=start.time())
        event.series_day = wall_clock(event.starts_at, event.store).date()
        _save_template(series, event)
    name = series.pattern.name
    for other in running_series(event.store).filter(pattern__name=name, time_of_day=series.time_of_day):
        if other.next_day.weekday() == series.next_day.weekday():
            raise Refused(_("%(name)s already repeats on that day at that time.") % {"name": name})
    save_change(actor, event, "series.begun")
    # From its first week again, to make those that were called off when it was stopped.
    made = [_usual_day(week) for week in series.events.all()]
    first = min(wall_clock(series.pattern.starts_at, event.store).date(), *made)
    series.next_day -= round((series.next_day - first) / _WEEK) * _WEEK
    _extend(actor, series, skip=made)
    return event


def _usual_day(week: Event) -> date:
    return week.series_day or week.starts_at.date()


@transaction.atomic
def use_for_series(actor: Actor, code: str) -> Event:
    """Gives the series and its later weeks this week's name, weekday, time, settings and stages."""
    event, series = _lock_with_series(actor, code)
    if series is None or series.due_at is None:
        raise Refused(_("This event does not repeat."))
    store, slot = event.store, datetime.combine(series.next_day, series.time_of_day)

    def usual_start(week: Event) -> datetime:
        """Returns the week's start in the series. It rounds, as a new time zone can move the series by a day."""
        return slot + round((_usual_day(week) - slot.date()) / _WEEK) * _WEEK

    step = wall_clock(event.starts_at, store) - usual_start(event)
    days = {week.pk: (usual_start(week) + step).date() for week in series.events.all()}
    for later in [week for week in coming_weeks(series) if days[week.pk] > days[event.pk]]:
        week, start = lock_event(later.code), (usual_start(later) + step).replace(tzinfo=store.zone)
        if start > timezone.now() and week.status == Event.Status.SIGNUP and not keeps_its_settings(week, event):
            divisions = divisions_of(week)
            week.stages.all().delete()
            _copy_settings(event, week, event.name, start)
            week, week.next_step_at = get_event(week.code), None
            follow_divisions(week, divisions)
            save_change(actor, week, "series.followed", source=event.code)
            move_up(week)
    Event.objects.bulk_update([Event(pk=pk, series_day=day) for pk, day in days.items()], ["series_day"])
    event.series_day = days[event.pk]
    series.next_day, series.time_of_day = (slot + step).date(), (slot + step).time()
    _save_template(series, event)
    save_change(actor, event, "series.changed")
    _extend(actor, series)
    drop_unused_images(store.pk)
    return event


def _lock_with_series(actor: Actor, code: str) -> tuple[Event, Series | None]:
    """Locks the series and then the event, in the same order as the job that extends the series."""
    series_id = get_event_as_staff(actor, code).series_id
    series = Series.objects.select_for_update(no_key=True).filter(pk=series_id or 0).first()
    event = lock_event(code)
    return event, series or event.series


def _save_template(series: Series, event: Event) -> None:
    """Saves the event's settings as the series' template, so later changes to one week do not reach the others."""
    old, template = series.pattern_id, Event(store=event.store, code=f"-{secrets.token_hex(5)}", is_template=True)
    series.pattern = _copy_settings(event, template, event.name, event.starts_at)
    series.save()
    Event._base_manager.filter(pk=old or 0).delete()


@transaction.atomic
def stop_repeating(actor: Actor, code: str, cancel_empty: bool = False) -> Event:
    """Stops the series and keeps its weeks. `cancel_empty` cancels the other coming weeks that have no entries."""
    asked = get_event_as_staff(actor, code)
    series = Series.objects.select_for_update(no_key=True).filter(pk=asked.series_id or 0).exclude(due_at=None).first()
    if series is None:
        return asked
    series.due_at = None
    series.save()
    save_change(actor, lock_event(code), "series.stopped")
    for week in coming_weeks(series).exclude(pk=asked.pk) if cancel_empty else ():
        if not lock_event(week.code).entries.exists():
            cancel_event(actor, week.code)
            Event.objects.filter(pk=week.pk).update(series=None)  # so that repeating again makes this week anew
    return get_event(code)


@transaction.atomic
def extend_if_due(series_id: int) -> None:
    due = Series.objects.select_for_update(no_key=True).filter(pk=series_id, due_at__lte=timezone.now())
    if series := due.first():
        _extend(SYSTEM, series)


def _extend(actor: Actor, series: Series, skip: Sequence[date] = ()) -> None:
    """Creates the series' coming weeks, except any that passed while the server was off or that the store has.

    `skip` has the usual days of weeks that exist, perhaps moved or cancelled.
    """
    pattern, now, ahead = series.pattern, timezone.now(), timedelta(weeks=WEEKS_AHEAD)
    lock_store(pattern.store_id)
    while (start := datetime.combine(series.next_day, series.time_of_day, pattern.store.zone)) - ahead <= now:
        is_made = any(abs(series.next_day - made) < _WEEK / 2 for made in skip)
        if start > now and not is_made and not _has_duplicate(pattern, pattern.name, start):
            _copy(actor, pattern, pattern.name, start, series)
        series.next_day += timedelta(weeks=1)
    series.due_at = start - ahead
    series.save()


def _has_duplicate(source: Event, name: str, starts_at: datetime) -> bool:
    return source.store.events.filter(name=name, starts_at=starts_at).exclude(status=Event.Status.CANCELLED).exists()


def _copy(actor: Actor, source: Event, name: str, starts_at: datetime, series: Series | None = None) -> Event:
    event = Event(store=source.store, code=free_code(), seed=secrets.token_hex(32), series=series)
    event.series_day = starts_at.date() if series else None
    _copy_settings(source, event, name, starts_at)
    save_change(actor, event, "series.week_made" if series else "event.copied", source=source.code)
    return get_event(event.code)


def _copy_settings(source: Event, event: Event, name: str, starts_at: datetime) -> Event:
    """Copies settings and stages to an event with no stages, with the store's newest cards, formats and scoring."""
    store = source.store
    step = wall_clock(starts_at, store) - wall_clock(source.starts_at, store)

    def move_times(row: Event | Stage) -> None:
        for each in settings_in(type(row)).values():
            if isinstance(moment := getattr(row, each.column.name), datetime):
                moved = (wall_clock(moment, store) + step).replace(tzinfo=store.zone)
                setattr(row, each.column.name, moved.astimezone(UTC))

    copy_settings(source, event)
    event.picture_id = source.picture_id
    move_times(event)
    event.name, event.starts_at, event.is_game_chosen = name, starts_at.astimezone(UTC), source.is_game_chosen
    # A deadline in the hour that the clocks skip would otherwise land after the start.
    event.deck_deadline = event.deck_deadline and min(event.deck_deadline, event.starts_at)
    event.save()
    copy_questions(source, event)
    before = None
    for stage in map(copy, source.all_stages):
        stage.pk, stage.event, stage._state.adding = None, event, True
        stage.first_round, stage.rounds_planned, stage.paper_ends_at, stage.was_cut = None, None, None, False
        move_times(stage)
        for field, value in newest_rules(event, stage).items():
            setattr(stage, field, value)
        if before:
            inherit_decks(stage, before)
        stage.save()
        before = stage
    return event
