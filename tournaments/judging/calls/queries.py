"""Finds the open judge calls, for staff and for the table that called."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from functools import lru_cache

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from common.errors import found
from stores.access import Actor
from tournaments.entries.queries.entries import require_own_entry, with_names
from tournaments.entries.queries.situation import Situation, situation_of
from tournaments.models import Event, JudgeCall, Member

Place = tuple[int | None, int | None]
"""The id of a match, or else of a pod."""


def calls_topic(store_id: int) -> str:
    """Returns the topic of the staff's pages for calls. Phones on the public pairings listen to the event's."""
    return f"store.{store_id}.calls"


def _calls() -> QuerySet[JudgeCall]:
    calls = JudgeCall.objects.select_related("event", "entry", "match__round", "pod", "claimed_by")
    return calls.prefetch_related(with_names("entry__"))


def open_calls(events: Iterable[Event]) -> QuerySet[JudgeCall]:
    """Returns the events' open calls, the longest wait first."""
    return _calls().filter(event__in=list(events), closed_at=None)


def get_call(event: Event, call_id: int) -> JudgeCall:
    gone = _("This event has no such call. Its table may have been paired again.")
    return found(_calls().filter(event=event, pk=call_id).first(), gone)


def place_of(event: Event, situation: Situation) -> Place | None:
    """Returns where a judge would find the player, or None if they are at no table or the event has no staff."""
    if event.store.is_house:
        return None
    if situation.now and situation.now.opponent:
        return situation.now.match.pk, None
    if situation.pod_seat and situation.entry.is_active and event.status == Event.Status.DRAFTING:
        return None, situation.pod_seat.pod_id
    return None


def call_at(event: Event, place: Place) -> JudgeCall | None:
    """Returns the place's open call. Every phone asks, so they share one query until the event changes."""
    return _by_place(event, (event.code, event.revision, event.changed_at)).get(place)


@lru_cache(maxsize=32)
def _by_place(event: Event, version: Hashable) -> Mapping[Place, JudgeCall]:
    return {(call.match_id, call.pod_id): call for call in open_calls([event])}


def calls_shown_to(actor: Actor, event: Event) -> QuerySet[JudgeCall]:
    """Returns every open call for staff, and for a player that of their own table."""
    calls = open_calls([event])
    if actor.is_judge(event.store_id):
        return calls
    place = place_of(event, situation_of(event, require_own_entry(actor, event)))
    return calls.filter(match=place[0], pod=place[1]) if place else calls.none()


def entries_at(call: JudgeCall) -> list[int]:
    seats = call.match.sides if call.match else call.pod.seats if call.pod else None
    return list(seats.values_list("entry", flat=True)) if seats else []


def calls_at_own_table(actor: Actor, calls: Collection[JudgeCall]) -> set[int]:
    """Returns the ids of the calls from tables at which the actor plays, and so must not rule."""
    held = {(call.event_id, player) for call in calls for player in actor.players_in(call.event.owner_key)}
    if not held:
        return set()
    members = Member.objects.filter(event__in={each[0] for each in held}, player__in={each[1] for each in held})
    entries = [entry for entry, *who in members.values_list("entry", "event", "player") if tuple(who) in held]
    at_table = Q(match__sides__entry__in=entries) | Q(pod__seats__entry__in=entries)
    return set(JudgeCall.objects.filter(at_table, pk__in=[call.pk for call in calls]).values_list("pk", flat=True))
