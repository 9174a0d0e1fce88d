"""What whoever runs a table can do to it. The caller checks access and writes the log."""

from collections.abc import Collection, Mapping
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from rooms.services.table import Table
from stores.errors import Refused


@transaction.atomic
def set_paused(room_id: UUID, is_paused: bool) -> None:
    """While paused nobody moves, not even a bot, and each clock keeps the time that it had."""
    table = Table.lock(room_id)
    if table.room.ended_at is None and is_paused != bool(table.room.paused_at):
        (table.pause if is_paused else table.resume)()
        table.save()


@transaction.atomic
def add_time(room_id: UUID, extra: timedelta) -> None:
    """To every clock that is running."""
    table = Table.lock(room_id)
    if table.room.move_seconds is None:
        raise Refused(_("This table has no timer."))
    for seat in table.seats:
        if seat.deadline:
            seat.deadline += extra
        elif seat.time_left is not None:
            seat.time_left += extra
    table.save()


@transaction.atomic
def set_bot_plays(room_id: UUID, player_ids: Collection[int], bot_plays: bool) -> None:
    table = Table.lock(room_id)
    for seat in table.seats:
        if seat.player_id in player_ids:
            seat.bot_plays, seat.timeouts_in_a_row = bot_plays, 0
    table.save()


@transaction.atomic
def finish_with_bots(room_id: UUID) -> None:
    """For a table that nobody needs any more. Its pages move on as after any other end."""
    table = Table.lock(room_id)
    if table.room.ended_at is None:
        table.resume()
        for seat in table.seats:
            seat.bot_plays = True
        table.save()


@transaction.atomic
def interrupt(room_id: UUID, event: Mapping[str, Any]) -> None:
    table = Table.lock(room_id)
    table.interrupt(event)
    table.save()


@transaction.atomic
def abandon(room_id: UUID) -> None:
    table = Table.lock(room_id)
    table.abandon()
    table.save()
