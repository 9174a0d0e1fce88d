import json
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from django import template
from django.utils import timezone
from django.utils.safestring import SafeString

from common.templatetags.ui import countdown, milliseconds
from rooms.models import Room, Seat
from rooms.queries import RoomView
from rooms.timing import LONG_CLOCK_SECONDS
from rules.cards import Card

register = template.Library()


@register.simple_tag
def move_values(seat: Seat, /, **move: Any) -> str:
    """Returns the `hx-vals` of a button that makes this move."""
    return json.dumps({"count": seat.move_count, "move": json.dumps(move)})


@register.filter
def faces(zone: Sequence[tuple[int, Card]]) -> list[Card]:
    return [card for _, card in zone]


@register.filter
def seat_name(room_view: RoomView, number: int) -> str:
    return room_view.seats[number].name


@register.filter
def neighbour(room_view: RoomView, side: str) -> str:
    assert room_view.seat
    return room_view.seats[(room_view.seat.number + (1 if side == "left" else -1)) % len(room_view.seats)].name


@register.filter
def opponent(room_view: RoomView) -> str:
    return neighbour(room_view, "left")


@register.filter
def with_seat_facts(room_view: RoomView) -> list[tuple[Seat, Mapping[str, Any]]]:
    return list(zip(room_view.seats, room_view.facts["seats"], strict=True))


@register.filter
def stops_before(room: Room, deadline: datetime) -> str:
    """Lists the quiet hours that are still to come before the deadline, for the page's script."""
    stops = room.clock_time.stops(timezone.now(), deadline)
    return json.dumps([list(map(milliseconds, stop)) for stop in stops]) if stops else ""


@register.filter
def runs_long(room: Room, deadline: datetime) -> bool:
    return room.has_long_timer or deadline - timezone.now() > timedelta(seconds=LONG_CLOCK_SECONDS)


@register.simple_tag
def room_countdown(room: Room, deadline: datetime, warn_seconds: int = 0) -> SafeString:
    """Renders a countdown that stands still in the room's quiet hours."""
    warn_seconds = warn_seconds and (600 if room.has_long_timer else warn_seconds)
    return countdown(deadline, warn_seconds, stops=stops_before(room, deadline))
