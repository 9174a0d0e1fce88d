"""Actions with which staff, or the host among friends, run a table through the picks and the deck building."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from common.errors import Invalid, Refused
from drafting.models import Draft, Pool
from drafting.queries.drafts import TableProgress, drafts_in, get_draft, progress_of, seats_of
from drafting.services.decks import auto_submit, lock_draft, save_deck_progress
from rooms.models import Seat
from rooms.queries import require_runner, seat_numbered
from rooms.registry import owner_of
from rooms.services import control as room_control
from rooms.timing import LONGEST_CLOCK_SECONDS
from stores.access import Actor, require_staff
from stores.services import audit

_MOST_SECONDS = LONGEST_CLOCK_SECONDS


@transaction.atomic
def set_paused(actor: Actor, room_id: UUID, is_paused: bool) -> TableProgress:
    """Pauses or resumes a table. A pause in the picks stops everyone. In deck building it stops only the clock."""
    actor, draft = _lock_running(actor, room_id)
    if draft.is_paused == is_paused:
        return progress_of(draft)
    if draft.phase == Draft.Phase.PICKING:
        room_control.set_paused(room_id, is_paused)
    else:
        _require_deck_clock(draft)
        time = draft.room.clock_time
        if draft.build_ends_at:
            draft.build_time, draft.build_ends_at = time.between(timezone.now(), draft.build_ends_at), None
        else:
            draft.build_ends_at = time.after(timezone.now(), draft.build_time or timedelta())
        draft.is_build_paused = is_paused
        save_deck_progress(draft)
    return _logged(actor, draft, "draft.paused" if is_paused else "draft.resumed")


@transaction.atomic
def add_time(actor: Actor, room_id: UUID, seconds: int) -> TableProgress:
    """Adds time to the picks being made now, or to the deck clock."""
    actor, draft = _lock_running(actor, room_id)
    if not 1 <= seconds <= _MOST_SECONDS:
        raise Invalid("seconds", _("Add from 1 to %(most_seconds)s seconds.") % {"most_seconds": _MOST_SECONDS})
    extra = timedelta(seconds=seconds)
    if draft.phase == Draft.Phase.PICKING:
        room_control.add_time(room_id, extra)
    else:
        _require_deck_clock(draft)
        if draft.build_ends_at:
            draft.build_ends_at = draft.room.clock_time.after(draft.build_ends_at, extra)
        else:
            draft.build_time = (draft.build_time or timedelta()) + extra
        save_deck_progress(draft)
    return _logged(actor, draft, "draft.time_added", seconds=seconds)


@transaction.atomic
def set_bot_plays(actor: Actor, room_id: UUID, number: int, bot_plays: bool) -> TableProgress:
    actor, draft = _lock_running(actor, room_id)
    if draft.room.store_id:
        require_staff(actor, draft.room.store_id)
    seat = _players_seat(draft, number)
    if seat.bot_plays == bot_plays:
        return progress_of(draft)
    _logged(actor, draft, "seat.to_bot" if bot_plays else "seat.to_player", player=seat.player_id)
    _hand_over(draft, [seat.player_id or 0], bot_plays)
    return progress_of(get_draft(room_id))


@transaction.atomic
def move_seat(actor: Actor, room_id: UUID, number: int) -> str:
    """Moves a seat to another device. Returns the secret of the link to open there; the old device loses the seat."""
    draft = lock_draft(room_id)
    return owner_of(draft.room).new_link(require_runner(actor, draft.room), _players_seat(draft, number))


def hand_over_seats(owner_key: str, player_ids: Collection[int], to_bot: bool) -> None:
    """Gives the players' seats in unfinished drafts to bots, or back. The caller checks access and locks the owner."""
    unfinished = drafts_in(owner_key).filter(ready_at=None, closed_at=None)
    for draft in unfinished.filter(room__seats__player__in=player_ids).distinct():  # teammates may share one
        _hand_over(draft, player_ids, to_bot)


def _hand_over(draft: Draft, player_ids: Collection[int], to_bot: bool) -> None:
    room_control.set_bot_plays(draft.room_id, player_ids, to_bot)
    if to_bot:
        for pool in draft.pools.filter(seat__player__in=player_ids, submitted_by=""):
            auto_submit(pool, Pool.By.BOT)
    else:
        draft.pools.filter(seat__player__in=player_ids, submitted_by=Pool.By.BOT).update(deck=None, submitted_by="")
    save_deck_progress(draft)


def _lock_running(actor: Actor, room_id: UUID) -> tuple[Actor, Draft]:
    draft = lock_draft(room_id)
    runner = require_runner(actor, draft.room)
    if draft.phase == Draft.Phase.READY or draft.closed_at:
        raise Refused(_("This table has finished."))
    return runner, draft


def _require_deck_clock(draft: Draft) -> None:
    if not (draft.build_ends_at or draft.is_build_paused):
        raise Refused(_("No clock is running at this table."))


def _players_seat(draft: Draft, number: int) -> Seat:
    seat = seat_numbered(seats_of(draft), number)
    if seat.player is None or seat.player.is_bot:
        raise Refused(_("That seat has always been a bot's."))
    return seat


def _logged(actor: Actor, draft: Draft, action: str, **details: Any) -> TableProgress:
    room = draft.room
    audit.record(actor, room.store_id, room.owner_key, action, room=str(room.pk), draft=draft.number, **details)
    return progress_of(get_draft(room.pk))
