"""Pauses, extends and ends rooms, for whoever runs them. The caller checks access and writes the log."""

from collections.abc import Collection, Mapping
from datetime import timedelta
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from common.errors import Refused
from rooms.live import notify
from rooms.models import Room, Seat
from rooms.queries import room_topic
from rooms.services.locked_room import LockedRoom


@transaction.atomic
def set_paused(room_id: UUID, is_paused: bool) -> None:
    """Pauses or resumes a room. While paused nobody moves, not even a bot, and each clock keeps its time."""
    locked = LockedRoom.lock(room_id)
    if locked.room.ended_at is None and is_paused != bool(locked.room.paused_at):
        (locked.pause if is_paused else locked.resume)()
        locked.save()


@transaction.atomic
def add_time(room_id: UUID, extra: timedelta) -> None:
    """Adds time to every clock of the room, running or paused."""
    locked = LockedRoom.lock(room_id)
    if locked.room.move_seconds is None:
        raise Refused(_("This table has no timer."))
    for seat in locked.seats:
        if seat.deadline:
            seat.deadline = locked.room.clock_time.after(seat.deadline, extra)
        elif seat.time_left is not None:
            seat.time_left += extra
    locked.save()


@transaction.atomic
def set_bot_plays(room_id: UUID, player_ids: Collection[int], bot_plays: bool) -> None:
    locked = LockedRoom.lock(room_id)
    for seat in locked.seats:
        if seat.player_id in player_ids:
            if seat.bot_plays:  # its deadline only says that the bot is still to move
                seat.deadline = None
            seat.bot_plays, seat.timeouts_in_a_row = bot_plays, 0
    locked.save()


@transaction.atomic
def finish_with_bots(room_id: UUID) -> None:
    """Has bots play out a room that nobody needs any more. Its pages move on as after any other end."""
    locked = LockedRoom.lock(room_id)
    if locked.room.ended_at is None:
        locked.resume()
        for seat in locked.seats:
            seat.bot_plays = True
        locked.save()


@transaction.atomic
def interrupt(room_id: UUID, event: Mapping[str, Any]) -> None:
    locked = LockedRoom.lock(room_id)
    locked.interrupt(event)
    locked.save()


@transaction.atomic
def abandon(*room_ids: UUID) -> None:
    """Ends the rooms where they stand, with no outcome."""
    locking = Room.objects.select_for_update(no_key=True).filter(pk__in=room_ids, ended_at=None).order_by("pk")
    running = list(locking.values_list("pk", flat=True))
    Room.objects.filter(pk__in=running).update(ended_at=timezone.now())
    Seat.objects.filter(room__in=running).update(deadline=None)
    refresh_pages(running)


def refresh_pages(room_ids: Collection[UUID]) -> None:
    """Tells everyone at these rooms of a change that was made in bulk."""
    seats = Seat.objects.filter(room__in=room_ids).order_by("room").values_list("room", "room__revision", "number")
    for (room_id, revision), rows in groupby(seats, lambda row: row[:2]):
        notify((room_topic(room_id, reader) for reader in (None, *(row[2] for row in rows))), revision)
