import json
from collections.abc import Mapping, Sequence
from typing import Any

from django import template

from rooms.models import Seat
from rooms.queries import Sight
from rules.cards import Card

register = template.Library()


@register.simple_tag
def move_values(seat: Seat, /, **move: Any) -> str:
    """For `hx-vals` on a button that makes this move."""
    return json.dumps({"count": seat.move_count, "move": json.dumps(move)})


@register.filter
def faces(zone: Sequence[tuple[int, Card]]) -> list[Card]:
    return [card for _, card in zone]


@register.filter
def seat_name(sight: Sight, number: int) -> str:
    return sight.seats[number].name


@register.filter
def neighbour(sight: Sight, side: str) -> str:
    assert sight.seat
    return sight.seats[(sight.seat.number + (1 if side == "left" else -1)) % len(sight.seats)].name


@register.filter
def opponent(sight: Sight) -> str:
    return neighbour(sight, "left")


@register.filter
def with_seat_facts(sight: Sight) -> list[tuple[Seat, Mapping[str, Any]]]:
    return list(zip(sight.seats, sight.facts["seats"], strict=True))
