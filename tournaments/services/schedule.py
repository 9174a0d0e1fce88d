"""The steps that an event takes by itself, and holding them."""

import logging
from datetime import timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from stores.access import SYSTEM, Actor
from stores.errors import Invalid, Refused
from tournaments.models import Event
from tournaments.queries.progress import Action, NextStep, next_step
from tournaments.services.changes import lock_as_staff, lock_by_id, require_not_over, save_change
from tournaments.services.rounds import finish_event, pair_round
from tournaments.services.start import advance, start_event

logger = logging.getLogger(__name__)

_LONGEST_BREAK = 10_080


@transaction.atomic
def hold(actor: Actor, code: str, step: str = "") -> Event:
    """Until staff release it or take the step by hand. With a `step`'s key, a late tap does not hold the one after."""
    event = lock_as_staff(actor, code)
    require_not_over(event)
    if step and (coming := next_step(event)) and coming.key != step:
        raise Refused(_("That step has just been taken, so nothing was put on hold."))
    if not event.is_held:
        event.is_held = True
        save_change(actor, event, "event.held")
    return event


@transaction.atomic
def release(actor: Actor, code: str) -> Event:
    """Also tries a failed step again."""
    event = lock_as_staff(actor, code)
    if event.is_held or event.failure:
        event.is_held, event.failure = False, ""
        if event.status == Event.Status.SIGNUP and event.starts_at <= timezone.now():
            event.next_step_at = timezone.now() + timedelta(seconds=event.pause_seconds)
        save_change(actor, event, "event.released")
    return event


@transaction.atomic
def take_break(actor: Actor, code: str, minutes: int) -> Event:
    """Before the next step, counted from now or from the round's last result. 0 ends it."""
    event = lock_as_staff(actor, code)
    require_not_over(event)
    if event.status == Event.Status.SIGNUP:
        raise Refused(_("The event has not started. Change its start time instead."))
    if not 0 <= minutes <= _LONGEST_BREAK:
        raise Invalid(
            "minutes", _("A break lasts from 0 to %(longest_break)s minutes.") % {"longest_break": _LONGEST_BREAK}
        )
    event.break_minutes, event.next_step_at = minutes or None, None
    save_change(actor, event, "event.break_set", minutes=minutes)
    return event


@transaction.atomic
def take_step_if_due(event_id: int) -> None:
    event = lock_by_id(event_id)
    if event is None or event.next_step_at is None or event.next_step_at > timezone.now():
        return
    try:
        _take(next_step(event), event.code)
        return
    except Refused as refusal:
        event.failure = str(refusal)
    except (InterfaceError, OperationalError):
        raise  # the database may be back by the next sweep
    except Exception:
        logger.exception("The next step of event %s failed.", event.code)
        event.failure = _("An unexpected error stopped it, and nothing was changed. The server's log has the cause.")
    save_change(SYSTEM, event, "event.step_failed", reason=event.failure)


def _take(step: NextStep | None, code: str) -> None:
    if step and step.action == Action.START:
        start_event(SYSTEM, code)
    elif step and step.round_number:
        pair_round(SYSTEM, code, step.round_number)
    elif step and step.stage_number:
        advance(SYSTEM, code, step.stage_number)
    else:
        finish_event(SYSTEM, code)
