"""Opens rooms in bulk. Shuffling and dealing need no database, so they can be done ahead of the write lock."""

import json
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from typing import Any
from uuid import uuid4

from django.db import transaction
from django.utils import timezone

from cards.sets.queries.sets import cards_in
from rooms.jobs import enqueue
from rooms.models import Room, Seat, StoredLogEntry
from rooms.registry import MACHINES
from rooms.services.locked_room import WRAP_UP, LockedRoom
from rules.machine import CardId, Setup, opening_dice
from stores.models import Player


@dataclass(frozen=True)
class Opening:
    """A room before its first move, unsaved and with nobody in it."""

    room: Room
    log_entries: Sequence[StoredLogEntry]
    clocks: Sequence[timedelta | None]
    """For each seat."""
    is_over: bool


def prepare_room(
    kind: str,
    options: Mapping[str, Any],
    seats: int,
    cards_id: str,
    supply: Sequence[CardId],
    seed: str,
    move_seconds: int | None = None,
    collation: str | None = None,
) -> Opening:
    machine = MACHINES[kind].machine
    step = machine.start(Setup(seats, cards_in(cards_id), supply, options, collation), opening_dice(seed))
    room = Room(
        kind=kind,
        cards_id=cards_id,
        setup=json.dumps(
            {"supply": supply, "options": options} | ({} if collation is None else {"collation": collation})
        ),
        seed=seed,
        state=json.dumps(machine.dump(step.state)),
        state_version=machine.version,
        move_seconds=move_seconds,
    )
    locked = LockedRoom(room, [Seat(number=number) for number in range(seats)])
    locked.log(step.log_entries)
    clocks = [locked.time_for(seat) for seat in locked.seats]
    return Opening(room, locked.log_entries, clocks, bool(machine.outcome(locked.state)))


@transaction.atomic
def open_rooms(
    openings: Sequence[Opening],
    players: Sequence[Sequence[Player | None]],
    owner_key: str,
    store_id: int | None,
    quiet_hours: str = "",
    knowledge_key: str = "",
) -> list[Room]:
    """Saves the rooms with their players, in seat order. None is a bot."""
    now, rooms, seats, log_entries = timezone.now(), list[Room](), list[Seat](), list[StoredLogEntry]()
    for opening, seated in zip(openings, players, strict=True):
        room = copy(opening.room)
        room.id, room.owner_key, room.store_id, room.created_at = uuid4(), owner_key, store_id, now
        room.ended_at = room.wrap_up_at = now if opening.is_over else None
        room.quiet_hours, room.knowledge_key = quiet_hours, knowledge_key
        rooms.append(room)
        for number, (player, clock) in enumerate(zip(seated, opening.clocks, strict=True)):
            is_bot, deadline = player is None or player.is_bot, room.clock_time.after(now, clock) if clock else None
            seats.append(Seat(room=room, number=number, player=player, bot_plays=is_bot, deadline=deadline))
        for log_entry in map(copy, opening.log_entries):
            log_entry.room = room
            log_entries.append(log_entry)
    Room.objects.bulk_create(rooms)
    Seat.objects.bulk_create(seats)
    StoredLogEntry.objects.bulk_create(log_entries)
    for room, group in groupby(seats, lambda seat: seat.room):
        its_seats = list(group)
        if room.ended_at:
            enqueue(WRAP_UP, str(room.pk))
        elif any(seat.bot_plays for seat in its_seats):
            LockedRoom(room, its_seats).save()
    return rooms
