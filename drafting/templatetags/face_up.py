from collections.abc import Mapping
from itertools import islice
from typing import Any

from django import template
from django.template.loader_tags import BLOCK_CONTEXT_KEY

from drafting.formats.face_up import picks_zone
from rooms.models import Seat
from rooms.queries import RoomView
from rules.cards import Card

register = template.Library()


@register.simple_tag(takes_context=True)
def repeat_block(context: template.Context, name: str) -> Any:
    """Renders a block in a second place, since a template may name each only once."""
    return context.render_context[BLOCK_CONTEXT_KEY].get_block(name).render(context)


@register.filter
def last_turns(room_view: RoomView) -> list[tuple[Seat, Mapping[str, Any], list[Card]]]:
    """Returns who took which cards since the reader's own turn, latest first."""
    cards = (card for _, card in room_view.zones["last_turns"])
    turns = room_view.facts["last_turns"]
    return [(room_view.seats[turn["seat"]], turn, list(islice(cards, turn["cards"]))) for turn in turns][::-1]


@register.filter
def others_picks(room_view: RoomView) -> list[tuple[Seat, list[Card]]]:
    others = (seat for seat in room_view.seats if seat != room_view.seat)
    return [(seat, [card for _, card in room_view.zones[picks_zone(seat.number)]]) for seat in others]
