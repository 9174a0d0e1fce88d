"""From sign-up to the first table."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from rules.seating import seat_order
from stores.access import Actor
from stores.errors import Refused
from tournaments.models import Entry, Event, PodSeat
from tournaments.queries.entries import active_entries, entries_to_seat
from tournaments.queries.events import get_event
from tournaments.queries.seating import Seating, plan_seating
from tournaments.services.changes import lock_as_staff, require_not_over, save_change, step_taken
from tournaments.services.drafts import deal
from tournaments.services.rounds import pair_round


@transaction.atomic
def start_event(actor: Actor, code: str) -> Event:
    """Seats the players in pods and deals, or pairs round one where there are no pods."""
    event = lock_as_staff(actor, code)
    require_not_over(event)
    if event.status != Event.Status.SIGNUP:
        raise Refused("The event has already started.")
    stage, entries = event.stage, list(entries_to_seat(event))
    seating = plan_seating(stage, len(entries))
    if seating.blocker:
        raise Refused(seating.blocker)

    event.entries.filter(pk__in=[entry.pk for entry in entries]).update(took_part=True)
    active_entries(event).filter(took_part=False).update(status=Entry.Status.ABSENT)
    if stage.has_pods:
        _seat_pods(event, entries, seating)
        if stage.on_paper and stage.paper_minutes:
            stage.paper_ends_at = timezone.now() + timedelta(minutes=stage.paper_minutes)
    stage.rounds_planned = seating.rounds
    stage.save()
    event.status = Event.Status.DRAFTING if stage.has_pods else Event.Status.PLAYING
    step_taken(event)
    save_change(actor, event, "event.started", players=len(entries))
    if not stage.has_pods:
        pair_round(actor, code, 1)
    return get_event(code)


def _seat_pods(event: Event, entries: list[Entry], seating: Seating) -> None:
    waiting, tables = event.dice.fork("pods").shuffled(entries), []
    for number, (size, seats) in enumerate(zip(seating.players, seating.seats, strict=True), 1):
        tables.append(seat_order(waiting[:size], seats, event.dice.fork(f"seats:{number}")))
        waiting = waiting[size:]
    drafts = [None] * len(tables) if event.stage.on_paper else deal(event, tables, "pods")
    for number, (seated, draft) in enumerate(zip(tables, drafts, strict=True), 1):
        pod = event.stage.pods.create(number=number, draft=draft)
        PodSeat.objects.bulk_create(
            PodSeat(pod=pod, entry=entry, number=at) for at, entry in enumerate(seated) if entry
        )
