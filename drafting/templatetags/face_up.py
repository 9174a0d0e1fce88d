from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from django import template
from django.template.loader_tags import BLOCK_CONTEXT_KEY
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.looks import look_of
from cards.templatetags.cards import card_face, faction_look, faction_name
from common.templatetags.ui import icon
from drafting.formats.catalogue import PROCEDURES
from drafting.formats.face_up import picks_zone
from rooms.models import Seat
from rooms.queries import RoomView
from rules.cards import Card, count_factions
from rules.game import Game
from rules.games import game_of

register = template.Library()

_MOST_FACTIONS = 5


@register.simple_tag(takes_context=True)
def repeat_block(context: template.Context, name: str) -> Any:
    """Renders a block in a second place, since a template may name each only once."""
    return context.render_context[BLOCK_CONTEXT_KEY].get_block(name).render(context)


@register.filter
def timed_seat(room_view: RoomView) -> Seat | None:
    """Returns the seat whose clock the page shows: the reader's own or, at a face-up table, whoever's turn it is."""
    if not PROCEDURES[room_view.kind].is_face_up:
        return room_view.seat
    seat: Seat = room_view.seats[room_view.facts["turn"]]
    return None if seat.bot_plays else seat


@register.filter
def last_turns(room_view: RoomView) -> list[tuple[Seat, Mapping[str, Any], list[Card]]]:
    """Returns who took which cards since the reader's own turn, latest first."""
    turns, seat = room_view.facts["last_turns"], room_view.seat
    cards = split_into([card for _, card in room_view.zones["last_turns"]], [turn["cards"] for turn in turns])
    shown = [(room_view.seats[turn["seat"]], turn, taken) for turn, taken in zip(turns, cards, strict=True)]
    # Their own turn is no news once another has followed it, unless the timer took it.
    if seat and len(shown) > 1 and shown[0][0] == seat and not seat.timeouts_in_a_row:
        del shown[0]
    return shown[::-1]


@register.filter
def split_into(items: Sequence[Any], sizes: Sequence[int]) -> list[list[Any]]:
    rest = iter(items)
    return [list(islice(rest, size)) for size in sizes]


@register.simple_tag(name="card_chip")
@lru_cache(maxsize=4096)
def card_chip(card: Card) -> SafeString:
    """Renders a card's name as a small button, which opens the whole card."""
    button = '<button type="button" class="card-chip look-{}" data-read><span>{}</span><template>{}</template></button>'
    return format_html(button, look_of(card).colour, card.name, card_face(card))


@register.simple_tag
def faction_counts(cards: Sequence[Card]) -> SafeString:
    """Renders how many cards there are of each main faction, most first."""
    game, counts = game_of(cards), count_factions(cards).most_common(_MOST_FACTIONS)
    return format_html_join("", '<span class="faction-count">{}{}</span>', ((_pip(game, f), n) for f, n in counts))


def _pip(game: Game, faction: str) -> SafeString:
    look, pip = faction_look(faction, game), '<b class="pip look-{}" role="img" aria-label="{}">{}</b>'
    return format_html(pip, look.colour, faction_name(faction, game), icon(look.symbol))


@register.filter
def others_picks(room_view: RoomView) -> list[tuple[Seat, list[Card]]]:
    others = (seat for seat in room_view.seats if seat != room_view.seat)
    return [(seat, [card for _, card in room_view.zones[picks_zone(seat.number)]]) for seat in others]
