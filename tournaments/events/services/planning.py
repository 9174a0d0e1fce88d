"""Works a long change out before taking the lock, so that no other writer waits for it."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TypeVar

from django.db import transaction
from django.utils.translation import gettext as _

from common.errors import Refused
from stores.access import Actor
from tournaments.events.queries.events import get_event_as_staff
from tournaments.events.queries.history import audit_of
from tournaments.events.services.changes import lock_as_staff, lock_by_id, save_change
from tournaments.models import Event

Plan = TypeVar("Plan")

_TRIES = 4
_HARMLESS = (
    *("result.confirmed", "entry.paid", "entry.unpaid", "announcement.made", "announcement.withdrawn"),
    *("call.made", "call.taken_back", "call.claimed", "call.released", "call.closed"),
)
"""Changes that no plan depends on. A large event has too many of them to start again for each."""


class EventChanged(Refused):
    """Raised when the event changed while a step was being worked out. The step itself has not failed."""


@contextmanager
def lock_with_plan(
    actor: Actor, code: str, work_out: Callable[[Event], Plan], despite: Collection[str] = ()
) -> Iterator[tuple[Event, Plan]]:
    """Opens a transaction with the locked event and a plan that is still true of it. `work_out` only reads.

    `despite` names further actions of the history that leave the plan true.
    """
    for _try in range(_TRIES):
        seen = get_event_as_staff(actor, code)
        last_logged = audit_of(seen).order_by("pk").values_list("pk", flat=True).last() or 0
        try:
            plan = work_out(seen)
        except Exception:
            if get_event_as_staff(actor, code).revision == seen.revision:
                raise
            continue  # it may have read half of a change
        with transaction.atomic():
            event = lock_as_staff(actor, code)
            harmless = audit_of(event).filter(pk__gt=last_logged, action__in=(*_HARMLESS, *despite))
            if event.revision == seen.revision + harmless.count():
                yield event, plan
                return
    raise EventChanged(_("The event kept changing while that was being worked out. Try again."))


def require_still_due(event: Event, due_at: datetime | None) -> None:
    """Stops an automatic step that was held, put off or taken since it fell due. A step by hand has no `due_at`."""
    if due_at and event.next_step_at != due_at:
        raise EventChanged(_("That step is no longer due."))


@transaction.atomic
def record_failure(actor: Actor, seen: Event, reason: str) -> None:
    """Leaves a step to staff, unless the event has changed since it was `seen`: someone may have taken the step."""
    event = lock_by_id(seen.pk)
    if event and event.revision == seen.revision:
        event.failure = reason
        save_change(actor, event, "event.step_failed", reason=reason)
