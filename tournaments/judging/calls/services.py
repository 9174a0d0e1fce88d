"""Makes, claims and closes judge calls. Each holds the event's lock, so two at once have one winner."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from common.errors import Forbidden, Invalid, Refused
from rooms.live import notify
from stores.access import Actor
from stores.services import audit
from tournaments.entries.queries.entries import acting_for, own_player, require_own_entry
from tournaments.entries.queries.situation import situation_of
from tournaments.events.queries.events import entry_topic
from tournaments.events.services.changes import lock_as_judge, lock_event, require_not_over
from tournaments.judging.calls.queries import calls_at_own_table, calls_topic, entries_at, get_call, place_of
from tournaments.judging.services import extend_table
from tournaments.models import Event, JudgeCall

# Counted for each entry, so that nobody can use up an opponent's calls.
_MOST_CALLS, _WITHIN = 4, timedelta(minutes=10)


@transaction.atomic
def call_judge(actor: Actor, code: str) -> JudgeCall:
    """Calls a judge to the player's match or pod, or returns the call that is open there."""
    event = lock_event(code)
    entry = require_own_entry(actor, event)
    require_not_over(event)
    place = place_of(event, situation_of(event, entry))
    if place is None:
        raise Refused(_("You are not at a table now. Ask at the counter."))
    match_id, pod_id = place
    if called := event.judge_calls.filter(match=match_id, pod=pod_id, closed_at=None).first():
        return called
    if entry.judge_calls.filter(called_at__range=(timezone.now() - _WITHIN, timezone.now())).count() >= _MOST_CALLS:
        raise Refused(_("You have called several times in a few minutes. Raise your hand, or ask at the counter."))
    call = JudgeCall(event=event, entry=entry, match_id=match_id, pod_id=pod_id)
    return _save(acting_for(actor, event, entry), event, call, "call.made")


@transaction.atomic
def take_back_call(actor: Actor, code: str, call_id: int) -> JudgeCall:
    """Closes the player's own call. An opponent cannot, as the call may be about them."""
    event = lock_event(code)
    require_own_entry(actor, event)
    call = get_call(event, call_id)
    if not own_player(actor, call.entry):
        raise Forbidden(_("Only the player who called can take the call back."))
    return _close(acting_for(actor, event, call.entry), event, call, "call.taken_back")


@transaction.atomic
def claim_call(actor: Actor, code: str, call_id: int) -> JudgeCall:
    event, call = _lock_call(actor, code, call_id)
    _require_open(call)
    _require_no_other_judge(actor, call)
    if call.claimed_by_id:
        return call
    call.claimed_by_id = actor.user_id
    return _save(actor, event, call, "call.claimed")


@transaction.atomic
def release_call(actor: Actor, code: str, call_id: int) -> JudgeCall:
    """Gives up the actor's claim, so that the call waits for another judge."""
    event, call = _lock_call(actor, code, call_id)
    _require_open(call)
    _require_no_other_judge(actor, call)
    if not call.claimed_by_id:
        return call
    call.claimed_by = None
    return _save(actor, event, call, "call.released")


@transaction.atomic
def close_call(actor: Actor, code: str, call_id: int) -> JudgeCall:
    """Closes the call. Any judge may, as the one who claimed it may have walked off."""
    return _close(actor, *_lock_call(actor, code, call_id), "call.closed")


@transaction.atomic
def give_time_for_call(actor: Actor, code: str, call_id: int, minutes: int | None = None) -> JudgeCall:
    """Adds to the table's extra time, by default the minutes that the call took, and closes it. A repeat acts once."""
    call = _lock_call(actor, code, call_id)[1]
    if call.minutes_given and minutes in (None, call.minutes_given):
        return call
    _require_open(call)
    if minutes is not None and minutes < 1:
        raise Invalid("minutes", _("Give at least one minute, or close the call without extra time."))
    if call.match is None:
        raise Refused(_("A pod has no extra time of its own. Add time to the draft on the event's page."))
    call.minutes_given = minutes or call.minutes_taken
    call.match = extend_table(actor, code, call.match.pk, call.match.extra_minutes + call.minutes_given)
    return _close(actor, lock_event(code), call, "call.closed")  # the extension has changed the event


def _lock_call(actor: Actor, code: str, call_id: int) -> tuple[Event, JudgeCall]:
    event = lock_as_judge(actor, code)
    call = get_call(event, call_id)
    if calls_at_own_table(actor, [call]):
        raise Refused(_("You play at that table, so its call is for another judge."))
    return event, call


def _require_open(call: JudgeCall) -> None:
    if call.closed_at:
        raise Refused(_("That call has been closed or taken back."))


def _require_no_other_judge(actor: Actor, call: JudgeCall) -> None:
    if call.claimed_by and call.claimed_by_id != actor.user_id:
        raise Refused(_("%(name)s has that call.") % {"name": call.claimed_by.name})


def _close(actor: Actor, event: Event, call: JudgeCall, action: str) -> JudgeCall:
    if call.closed_at:
        return call
    call.closed_at = timezone.now()
    return _save(actor, event, call, action)


def _save(actor: Actor, event: Event, call: JudgeCall, action: str) -> JudgeCall:
    """Saves and logs the call. Unlike `save_change`, it tells only staff and that table, and plans no step."""
    call.save()
    audit.record(actor, event.store_id, event.owner_key, action, call=call.pk, entry=call.entry_id)
    event.revision += 1
    event.save(update_fields=["revision"])
    notify([calls_topic(event.store_id), *map(entry_topic, entries_at(call))], event.revision)
    return call
