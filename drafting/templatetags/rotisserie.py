"""Arranges a Rotisserie draft for its page: the cube, which is sent once, and the small part that is live."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.looks import look_of
from cards.piles import columns_of, grouping_names
from drafting.formats.face_up import picks_zone
from rooms.models import Seat
from rooms.queries import RoomView
from rules.cards import Card
from rules.wording import fold

register = template.Library()

Zone = Sequence[tuple[int, Card]]


def _picks(room_view: RoomView) -> list[Zone]:
    return [room_view.zones[picks_zone(seat.number)] for seat in room_view.seats]


@dataclass(frozen=True)
class Cube:
    sections: list[tuple[str, list[tuple[int, Card, str]]]]
    """Each card comes with its id and the values of the filters that it passes."""
    filters: list[tuple[str, list[tuple[int, str]]]]
    """Each has its word, and its options with their values."""


@register.filter
def whole_cube(room_view: RoomView) -> Cube:
    """Returns every card that was laid out, taken or not."""
    ids = {card: card_id for zone in (room_view.zones["cube"], *_picks(room_view)) for card_id, card in zone}
    columns = {by: {pile.title: pile.stack for pile in columns_of(list(ids), by)} for by in ("faction", "cost", "type")}
    groups = columns | {"faction": _with_mixed(columns["faction"]), "type": _by_plain_type(list(ids))}
    words, filters, passes, value = grouping_names(room_view.game), [], dict.fromkeys(ids, ""), 0
    for by, options in groups.items():
        if len(options) > 1:
            filters.append((words[by], list(enumerate(options, value))))
            for cards in options.values():
                passes |= {card: f"{passes[card]} {value}" for card in cards}
                value += 1
    sections = [
        (title, [(ids[card], card, passes[card]) for card in cards]) for title, cards in columns["faction"].items()
    ]
    return Cube(sections, filters)


def _with_mixed(columns: dict[str, list[Card]]) -> dict[str, list[Card]]:
    """Lets a card of several factions count for each of them too."""
    mixed = [card for cards in columns.values() for card in cards if len(card.factions) > 1]
    return {
        title: [*cards, *(card for card in mixed if title in card.faction_names)] for title, cards in columns.items()
    }


def _by_plain_type(cards: Sequence[Card]) -> dict[str, list[Card]]:
    """Groups by the types that contain no other, so that an "Artifact Creature" is found under both words."""
    words = {card.main_type: set(fold(card.main_type).split()) for card in cards if card.main_type}
    plain = sorted(title for title, own in words.items() if not any(other < own for other in words.values()))
    return {title: [card for card in cards if words[title] <= words.get(card.main_type, set())] for title in plain}


@register.filter
def table_data(room_view: RoomView) -> str:
    """Gives the script what it needs to keep the cube up to date."""
    left = Counter(card_id for card_id, _ in room_view.zones["cube"])
    picks = [[card_id for card_id, _ in zone] for zone in _picks(room_view)]
    seat = room_view.seat
    data: dict[str, Any] = {
        "names": [other.name for other in room_view.seats],
        "picks": picks,
        # Any other card has one copy left, or none if it is among the picks.
        "left": {
            card: left[card]
            for card in {
                *(each for own in picks for each in own if each in left),
                *(each for each in left if left[each] > 1),
            }
        },
        "wanted": room_view.wanted,
        "count": seat and seat.move_count,
        "mayPick": bool(room_view.moves),
    }
    return json.dumps(data, separators=(",", ":"))


@register.filter
def pick_grid(room_view: RoomView) -> list[SafeString]:
    """Returns the cells of each round so far, by seat. A template would be slow over hundreds of them."""
    picks, rounds = _picks(room_view), room_view.facts["round"]

    def cell(seat: int, at: int) -> str:
        if at < len(picks[seat]):
            return f"<td>{card_link(*picks[seat][at])}</td>"
        return '<td class="is-next"></td>' if seat == room_view.facts["turn"] else "<td></td>"

    return [SafeString("".join(cell(seat, at) for seat in range(len(picks)))) for at in range(rounds)]


@register.simple_tag(name="card_link")
@lru_cache(maxsize=4096)
def card_link(card_id: int, card: Card) -> SafeString:
    """Renders a card's name, which opens the copy of it that the page already has."""
    return format_html(
        '<button type="button" class="look-{}" data-opens="{}">{}</button>', look_of(card).colour, card_id, card.name
    )


@register.filter
def queue(room_view: RoomView) -> list[tuple[int, Card, Seat | None]]:
    """Lists the wanted cards. One that has gone comes with the seat that took it."""
    cards: dict[int, tuple[Card, Seat | None]] = {}
    for seat, zone in (*zip(room_view.seats, _picks(room_view), strict=True), (None, room_view.zones["cube"])):
        cards |= {card_id: (card, seat) for card_id, card in zone}
    return [(card_id, *cards[card_id]) for card_id in room_view.wanted]


@register.filter
def seat_to_pick(room_view: RoomView) -> Seat:
    return room_view.seats[int(room_view.facts["turn"])]
