import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from cards.sets.queries.sets import cards_in
from common.db.prepared import prepared
from common.errors import Forbidden, NotFound, Refused, StaffOnly
from rooms.live import socket_path
from rooms.models import Room, Seat
from rooms.registry import MACHINES, owner_of
from rules.cards import Card
from rules.game import Game
from rules.games import game_of
from rules.machine import LaterVersion, Move, View
from stores.access import Actor, require_staff
from stores.models import AuditEntry

FRAME = "frame"
RESTORED = "backup.restored"
"""The owner key and the action of the log row that a restore leaves."""


@dataclass(frozen=True)
class RoomView:
    """All that one reader gets of a room. Pages and the API are drawn from this alone."""

    room_id: UUID
    kind: str
    revision: int
    is_over: bool
    is_paused: bool
    seats: Sequence[Seat]
    seat: Seat | None
    moves: Sequence[Move]
    zones: Mapping[str, Sequence[tuple[int, Card]]]
    facts: Mapping[str, Any]
    socket_path: str
    game: Game
    """That of its cards."""
    public: Callable[[], View] = field(compare=False)
    """Gives the spectator's view. A seat's socket is not told when only that changes."""

    @property
    def wanted(self) -> Sequence[int]:
        return self.seat.wanted if self.seat else ()

    @property
    def asks_first(self) -> bool:
        return bool(self.seat and self.seat.asks_first)

    @property
    def set_aside(self) -> Sequence[int]:
        return self.seat.set_aside if self.seat else ()


def room_topic(room_id: UUID, seat: int | None = None) -> str:
    return f"room.{room_id.hex}" if seat is None else f"room.{room_id.hex}.{seat}"


def state_of(room: Room) -> Any:
    try:
        return MACHINES[room.kind].machine.load(json.loads(room.state), room.state_version)
    except LaterVersion:
        raise Refused(_("This table was saved by a later Drafthall. Upgrade the server to go on with it.")) from None


@prepared
def _seats_with_room(room_id: Any) -> QuerySet[Seat]:
    return Seat.objects.filter(room=room_id).select_related("room", "player").order_by("number")


def room_with_seats(room_id: UUID) -> tuple[Room, list[Seat]]:
    """Loads a room and its seats in one query, so that the state and the move counts are of the same moment."""
    seats = _seats_with_room(UUID(str(room_id)))
    if not seats:
        raise NotFound(_("There is no such table."))
    return seats[0].room, seats


def own_seat(actor: Actor, seats: Sequence[Seat]) -> Seat | None:
    held = actor.players_in(seats[0].room.owner_key)
    return next((seat for player_id in held for seat in seats if seat.player_id == player_id), None)


def seat_numbered(seats: Sequence[Seat], number: int) -> Seat:
    if not 0 <= number < len(seats):
        raise NotFound(_("This table has no such seat."))
    return seats[number]


def require_runner(actor: Actor, room: Room) -> Actor:
    runner = owner_of(room).runner(actor)
    if runner is None:
        raise StaffOnly(_("Only whoever runs this table can do that."))
    return runner


def seat_to_view(actor: Actor, room: Room, seats: Sequence[Seat], number: int) -> Seat:
    """Returns the seat, if the actor may see its cards."""
    seat = seat_numbered(seats, number)
    if seat.player_id in actor.players_in(room.owner_key):
        return seat
    if seat.player_id in actor.player_ids:
        raise Forbidden(_("Your seat has been moved to another device."))
    if not actor.is_judge(room.store_id):
        raise Forbidden(_("That is someone else's seat. Open your private link to get back to yours."))
    if MACHINES[room.kind].hides_cards and not actor.is_system:
        owner_of(room).require_look(actor, room, [seat])
    return seat


def seat_to_play(actor: Actor, room: Room, seats: Sequence[Seat], number: int) -> Seat:
    """Returns the seat, if the actor may also move for it."""
    if actor.is_judge(room.store_id) and seat_numbered(seats, number).player_id not in actor.players_in(room.owner_key):
        require_staff(actor, room.store_id)
    return seat_to_view(actor, room, seats, number)


def may_move(seat: Seat) -> bool:
    room = seat.room
    return not (room.paused_at or room.ended_at) and bool(
        MACHINES[room.kind].machine.moves(state_of(room), seat.number)
    )


def room_view_of(room: Room, seats: Sequence[Seat], seat: Seat | None) -> RoomView:
    """Builds the seat's view of the room, or without a seat a spectator's."""
    machine, state, cards = MACHINES[room.kind].machine, state_of(room), cards_in(room.cards_id)
    number = seat.number if seat else None
    view = machine.view(state, number)
    return RoomView(
        room_id=room.pk,
        kind=room.kind,
        revision=room.revision,
        is_over=room.ended_at is not None,
        is_paused=room.paused_at is not None,
        seats=seats,
        seat=seat,
        moves=machine.moves(state, seat.number) if seat and not (room.paused_at or room.ended_at) else (),
        zones={name: [(card_id, cards[card_id]) for card_id in zone] for name, zone in view.zones.items()},
        facts=view.facts,
        socket_path=socket_path(room_topic(room.pk, number)),
        game=game_of(cards),
        public=partial(machine.view, state, None),
    )


def get_room_view(actor: Actor, room_id: UUID, number: int | None = None) -> RoomView:
    """Returns that seat's view. Without a number it is the actor's own, or else a spectator's."""
    room, seats = room_with_seats(room_id)
    seat = own_seat(actor, seats) if number is None else seat_to_view(actor, room, seats, number)
    return room_view_of(room, seats, seat)


def was_restored(room: Room) -> bool:
    return AuditEntry.objects.filter(owner_key=RESTORED, at__gte=room.created_at).exists()


def seats_out_of_time(now: datetime) -> Iterable[int]:
    return Seat.objects.filter(deadline__lte=now).order_by("deadline").values_list("pk", flat=True)


def rooms_to_wrap_up(now: datetime) -> Iterable[UUID]:
    return Room.objects.filter(wrap_up_at__lte=now).order_by("wrap_up_at").values_list("pk", flat=True)
