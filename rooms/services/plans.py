"""Stores what a seat plans: the cards that it wants, and the picks that it sets aside. Only that seat is told."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from common.errors import Invalid, Refused
from rooms.live import notify
from rooms.models import Seat
from rooms.queries import RoomView, room_topic, room_view_of, seat_to_play
from rooms.services.locked_room import LockedRoom
from rules.machine import CardId
from stores.access import Actor
from stores.services import audit


@transaction.atomic
def set_wanted(
    actor: Actor,
    room_id: UUID,
    number: int,
    cards: Sequence[CardId],
    count: int | None = None,
    asks_first: bool | None = None,
) -> RoomView:
    """Replaces the seat's wanted cards. `count` is how many moves it had made, so a late mark skips the next pack."""
    locked, seat = _lock_seat(actor, room_id, number)
    if not locked.config.keeps_wanted and count not in (None, seat.move_count):
        return room_view_of(locked.room, locked.seats, seat)
    if not _may_want(locked, seat).issuperset(cards):
        raise Invalid("cards", _("That card is not there for you to choose."))
    # The queue may have picked while this list was on its way.
    picked = locked.machine.view(locked.state, number).zones.get("picks", ())[count:] if count is not None else ()
    seat.wanted = [card for card in dict.fromkeys(cards) if not (locked.config.keeps_wanted and card in picked)]
    seat.asks_first = seat.asks_first if asks_first is None else asks_first
    room = locked.room
    if seat.player_id not in actor.players_in(room.owner_key):  # the picks that follow will not say who chose them
        audit.record(actor, room.store_id, room.owner_key, "seat.wanted_for", room=str(room.pk), player=seat.player_id)
    return _store(locked, seat, "wanted", "asks_first")


@transaction.atomic
def set_aside(actor: Actor, room_id: UUID, number: int, card: CardId, copies: int) -> RoomView:
    """Sets how many copies of a pick are in the sideboard. It takes a total, so that a repeated tap acts once."""
    locked, seat = _lock_seat(actor, room_id, number)
    if max(copies, 1) > locked.machine.view(locked.state, number).zones.get("picks", ()).count(card):
        raise Invalid("card", _("You can only set aside cards that you have picked."))
    seat.set_aside = [*(other for other in seat.set_aside if other != card), *[card] * copies]
    return _store(locked, seat, "set_aside")


def _lock_seat(actor: Actor, room_id: UUID, number: int) -> tuple[LockedRoom, Seat]:
    locked = LockedRoom.lock(room_id)
    seat = seat_to_play(actor, locked.room, locked.seats, number)
    if locked.room.ended_at:
        raise Refused(_("This table has finished."))
    return locked, seat


def _may_want(locked: LockedRoom, seat: Seat) -> set[CardId | None]:
    """Returns the cards on offer now. A queue is made ahead of one's turn, so it may hold any card in sight."""
    if locked.config.keeps_wanted:
        return set(seat.wanted).union(*locked.machine.view(locked.state, seat.number).zones.values())
    return set(map(locked.config.card_of, locked.machine.moves(locked.state, seat.number)))


def _store(locked: LockedRoom, seat: Seat, *fields: str) -> RoomView:
    seat.save(update_fields=fields)
    notify([room_topic(locked.room.pk, seat.number)], locked.room.revision)
    return room_view_of(locked.room, locked.seats, seat)
