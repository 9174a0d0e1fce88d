"""The round clock. It is a deadline, so it runs on through a restart, as the games on the tables do."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from stores.access import SYSTEM, Actor
from stores.errors import Invalid, Refused
from tournaments.models import Event, Match, Round, Stage
from tournaments.queries.rounds import current_round, get_round, open_tables, rounds_of
from tournaments.services.changes import lock_as_staff, lock_by_id, require_not_over, save_change

_MOST_MINUTES = 600


def set_full_clock(played: Round, stage: Stage) -> None:
    if stage.round_minutes:
        played.ends_at = played.call_time_at = timezone.now() + timedelta(minutes=stage.round_minutes)
        played.time_was_called = False


def start_clock_after_drafts(event: Event, played: Round) -> None:
    """Where each match drafts first, the time to play starts once every deck is in."""
    waiting = played.matches.filter(status__in=Match.WITHOUT_RESULT)
    is_due = event.auto_clock and event.stage.round_minutes and played.ends_at is None
    if is_due and waiting.exists() and not waiting.filter(draft__ready_at=None).exists():
        set_full_clock(played, event.stage)
        played.save()
        save_change(SYSTEM, event, "clock.started", round=played.number)


def stop_clocks(event: Event) -> None:
    rounds_of(event).update(call_time_at=None)


@transaction.atomic
def start_clock(actor: Actor, code: str, number: int) -> Round:
    """Also starts it again from the full time."""
    event, played = _lock_running_round(actor, code, number)
    if not event.stage.round_minutes:
        raise Refused("This event has no round clock. Set one in its settings.")
    set_full_clock(played, event.stage)
    played.save()
    save_change(actor, event, "clock.started", round=number)
    return played


@transaction.atomic
def add_time(actor: Actor, code: str, number: int, minutes: int) -> Round:
    """Negative minutes take time off. Once time has run out, they count from now."""
    event, played = _lock_running_round(actor, code, number)
    played.ends_at = played.call_time_at = _moved(played.ends_at, minutes)
    played.time_was_called = False
    played.save()
    save_change(actor, event, "clock.changed", round=number, minutes=minutes)
    return played


@transaction.atomic
def add_paper_time(actor: Actor, code: str, minutes: int) -> Event:
    """To the clock of a draft on paper."""
    event = lock_as_staff(actor, code)
    if event.status != Event.Status.DRAFTING or not event.stage.on_paper:
        raise Refused("No draft is running on paper.")
    event.stage.paper_ends_at, event.next_step_at = _moved(event.stage.paper_ends_at, minutes), None
    event.stage.save()
    save_change(actor, event, "paper.clock_changed", minutes=minutes)
    return event


def _moved(deadline: datetime | None, minutes: int) -> datetime:
    if not 0 < abs(minutes) <= _MOST_MINUTES:
        raise Invalid("minutes", f"Add or take off between 1 and {_MOST_MINUTES} minutes.")
    if deadline is None:
        raise Refused("The clock has not started.")
    return max(deadline, timezone.now()) + timedelta(minutes=minutes)


@transaction.atomic
def call_time(actor: Actor, code: str, number: int) -> Round:
    event, played = _lock_running_round(actor, code, number)
    if not played.time_was_called:
        _call(actor, event, played)
    return played


@transaction.atomic
def call_time_if_due(round_id: int) -> None:
    event = lock_by_id(Round.objects.filter(pk=round_id).values_list("stage__event", flat=True).first() or 0)
    played = Round.objects.filter(pk=round_id, call_time_at__lte=timezone.now()).first()
    if event and played:
        if open_tables(played):
            _call(SYSTEM, event, played)
        else:
            stop_clocks(event)


def _call(actor: Actor, event: Event, played: Round) -> None:
    played.ends_at = min(played.ends_at or timezone.now(), timezone.now())
    played.call_time_at, played.time_was_called = None, True
    played.save()
    save_change(actor, event, "clock.called", round=played.number)


def _lock_running_round(actor: Actor, code: str, number: int) -> tuple[Event, Round]:
    event = lock_as_staff(actor, code)
    require_not_over(event)
    played = get_round(event, number)
    if played != current_round(event):
        raise Refused(f"Round {number} is over.")
    return event, played
