import json

from django import template

from games.queries.board import Option, board_in, log_lines
from rooms.models import Seat
from rooms.queries import Sight

register = template.Library()
register.filter("board", board_in)

_REVISIONS_READ = 30


@register.simple_tag
def option_values(seat: Seat, option: Option) -> str:
    return json.dumps({"count": seat.move_count, "move": json.dumps(option.move)})


@register.filter
def latest_lines(sight: Sight) -> list[str]:
    lines = log_lines(sight.room_id, sight.seats, sight.seat, revision__gt=sight.revision - _REVISIONS_READ)
    return [text for _, text in lines]
