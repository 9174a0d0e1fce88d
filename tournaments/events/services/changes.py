"""Locks an event for a change, and saves, logs and publishes the change."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from common.errors import Refused
from rooms.jobs import enqueue
from rooms.live import notify
from stores.access import Actor, require_judge, require_staff
from stores.services import audit
from stores.services.links import return_moved_seats
from tournaments.events.queries.events import entry_topic, event_topic, get_event, news_topic, players_topic
from tournaments.events.queries.progress import Action, NextStep, next_step
from tournaments.models import Event
from tournaments.rounds.queries.rounds import latest_round

NEXT_STEP = "event.next_step"
_NEWS = (
    *("event.started", "stage.begun", "round.", "announcement.", "result.corrected"),
    *("entry.came_late", "entry.reinstated", "entry.moved_up", "look.", "entry.profile_linked", "entry.link_reissued"),
)
"""How the actions begin that can give a player a new seat or something to read."""
_ENDS_JUDGE_CALLS = ("round.paired", "round.published", "stage.begun")


def _locking() -> QuerySet[Event]:
    return Event.objects.select_for_update(of=("self",), no_key=True)


def lock_event(code: str) -> Event:
    return get_event(code, _locking())


def lock_as_staff(actor: Actor, code: str) -> Event:
    event = lock_event(code)
    require_staff(actor, event.store_id)
    return event


def lock_as_judge(actor: Actor, code: str) -> Event:
    event = lock_event(code)
    require_judge(actor, event.store_id)
    return event


def lock_by_id(event_id: int) -> Event | None:
    return _locking().filter(pk=event_id).first()


def require_not_over(event: Event) -> None:
    if event.is_over:
        raise Refused(_("This event is %(status)s.") % {"status": event.status})


def step_taken(event: Event) -> None:
    """Clears the hold, failure, break and countdown, each of which belongs to one step."""
    event.is_held, event.failure, event.next_step_at, event.break_minutes = False, "", None, None


def restart_pause(event: Event) -> None:
    """Gives players a whole pause in which to object, once the event is saved. A longer break runs on."""
    if event.break_minutes and event.next_step_at:
        event.next_step_at = max(event.next_step_at, timezone.now() + timedelta(seconds=event.pause_seconds))
    else:
        event.next_step_at = None


def change_length(actor: Actor, event: Event, rounds: int | None, action: str, **details: Any) -> None:
    """Saves and logs the running stage's new number of rounds, as part of another change."""
    stage = event.stage
    stage.rounds_planned = rounds
    stage.save()
    audit.record(actor, event.store_id, event.owner_key, action, stage=stage.number, rounds=rounds, **details)


def save_pause(event: Event) -> None:
    """Saves a pause that restarted by itself, and notifies open pages without logging a change."""
    event.next_step_at, event.revision = _next_step_time(event), event.revision + 1
    event.save(update_fields=["next_step_at", "revision"])
    notify([event_topic(event), players_topic(event)], event.revision)


def save_change(actor: Actor, event: Event, action: str, only_for: Iterable[int] = (), **details: Any) -> None:
    """Logs the change, plans the next step, saves the event and notifies open pages.

    `only_for` names the entries whose phones are notified, where that is not all of them.
    """
    audit.record(actor, event.store_id, event.owner_key, action, **details)
    was_due, event.next_step_at = event.next_step_at, _next_step_time(event)
    event.revision, event.changed_at = event.revision + 1, timezone.now()
    event.save()
    if event.is_over:
        return_moved_seats(event.owner_key)
    if event.is_over or action in _ENDS_JUDGE_CALLS:
        event.judge_calls.filter(closed_at=None).update(closed_at=event.changed_at)
    # One that was due already is left to the sweep, which first looks whether the server has been asleep.
    if event.next_step_at and event.next_step_at != was_due and event.next_step_at <= timezone.now():
        enqueue(NEXT_STEP, event.pk)
    phones = [entry_topic(entry_id) for entry_id in only_for] if was_due == event.next_step_at else []
    news = [news_topic(event)] if action.startswith(_NEWS) else []
    notify([event_topic(event), *(phones or [players_topic(event)]), *news], event.revision)


def _next_step_time(event: Event) -> datetime | None:
    if event.is_held or event.failure:
        return None
    if event.status == Event.Status.SIGNUP:
        return (event.next_step_at or event.starts_at) if event.auto_start else None
    step = next_step(event)
    if step is None or step.blocker or step.question or not event.auto_pair:
        return None
    if event.status == Event.Status.DRAFTING and event.stage.paper_ends_at is None:
        return None  # on paper, only the clock can say when the draft is over
    return event.next_step_at or _earliest(event, step)


def _earliest(event: Event, step: NextStep) -> datetime:
    stage = event.stage
    pause = timedelta(minutes=event.break_minutes) if event.break_minutes else timedelta(seconds=event.pause_seconds)
    times = [timezone.now() + pause]
    if event.status == Event.Status.DRAFTING and stage.paper_ends_at:
        times.append(stage.paper_ends_at + pause)
    if stage.round_days and step.action != Action.FINISH and (played := latest_round(event)) and played.ends_at:
        times.append(played.ends_at)  # a league keeps its rhythm, even when everyone plays early
    if step.action == Action.ADVANCE and event.next_stage and event.next_stage.not_before:
        times.append(event.next_stage.not_before)
    return max(times)
