"""From sign-up to registered decks."""

from dataclasses import asdict

from django.db import transaction

from cards.queries import cards_in
from drafting.formats.supply import share_out
from drafting.models import Draft
from drafting.services import start_draft
from rooms.models import Room
from rooms.services.rooms import RoomPlan
from rules.decks import Deck, check_deck
from stores.access import SYSTEM, Actor
from stores.errors import Refused
from tournaments.models import Entry, Event, PodSeat, RegisteredDeck
from tournaments.pairing.pods import seat_order
from tournaments.queries.entries import active_entries, entries_to_seat
from tournaments.queries.seating import plan_seating
from tournaments.services.changes import lock_as_staff, lock_by_id, require_not_over, save_change, step_taken


@transaction.atomic
def start_event(actor: Actor, code: str) -> Event:
    """Seats the players in pods and deals the cards."""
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
    waiting = event.dice.fork("pods").shuffled(entries)
    needs = [stage.format.cards_needed(seats) for seats in seating.seats]
    supplies = share_out(cards_in(stage.cards_id), needs, event.dice.fork("boxes"))
    for number, (size, seats, supply) in enumerate(zip(seating.players, seating.seats, supplies, strict=True), 1):
        dice = event.dice.fork(f"pod:{number}")
        seated, waiting = seat_order(waiting[:size], seats, dice.fork("seats")), waiting[size:]
        plan = RoomPlan(
            players=[entry.players[0] if entry else None for entry in seated],
            cards_id=stage.cards_id,
            supply=supply,
            seed=dice.fork("room").seed,
            move_seconds=stage.pick_seconds,
            store_id=event.store_id,
            scope=event.scope,
        )
        pod = stage.pods.create(number=number, draft=start_draft(stage.format, plan))
        PodSeat.objects.bulk_create(
            PodSeat(pod=pod, entry=entry, number=at) for at, entry in enumerate(seated) if entry
        )

    stage.rounds_planned = seating.rounds
    stage.save()
    event.status = Event.Status.DRAFTING
    step_taken(event)
    save_change(actor, event, "event.started", players=len(entries), pods=len(seating.seats))
    return event


def register_decks(event_id: int, room: Room) -> None:
    """Called once, when a pod's draft has ended."""
    event = lock_by_id(event_id)
    if event is None or event.is_over:
        return
    pod = event.stage.pods.get(draft__room=room)
    _register(event, room.draft)
    pod.is_done = True
    pod.save()
    if not event.stage.pods.filter(is_done=False).exists():
        event.status = Event.Status.PLAYING
    save_change(SYSTEM, event, "pod.finished", pod=pod.number)


def _register(event: Event, draft: Draft) -> None:
    pools = {pool.seat.player_id: pool for pool in draft.pools.select_related("seat").exclude(seat__player=None)}
    decks = []
    for member in event.members.filter(player__in=pools):
        pool = pools[member.player_id]
        faults = check_deck(Deck(pool.deck, pool=pool.cards), draft.format.deck_rules)
        decks.append(
            RegisteredDeck(
                member=member,
                stage=event.stage,
                cards_id=draft.room.cards_id,
                main=pool.deck,
                faults=[asdict(fault) for fault in faults],
            )
        )
    RegisteredDeck.objects.bulk_create(decks)
