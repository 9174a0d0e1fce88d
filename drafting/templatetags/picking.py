"""Draws the draft room's pack, picks and seats. Every pick is answered with them, so their pieces are cached."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cards.looks import Artwork, look_of
from cards.piles import Pile, columns_of
from cards.templatetags.cards import card_face
from common.templatetags.ui import icon
from rooms.queries import RoomView
from rooms.templatetags.rooms import faces
from rules.cards import Card
from rules.games import get_game
from rules.machine import CardId

register = template.Library()

_MOST_FACTIONS = 6
_MOST_PACKS_DRAWN = 4
_BAR_HEIGHT = 10


def _joined(pieces: Iterable[str]) -> SafeString:
    return SafeString("".join(pieces))


@register.simple_tag
def pack_tiles(room_view: RoomView, cards: Sequence[tuple[CardId, Card]], choice: str) -> SafeString:
    """Renders cards to read. Those that the seat may pick or burn now carry that move."""
    seat = room_view.seat
    if not (seat and room_view.moves):
        return _joined(_tile(card_id, card) for card_id, card in cards)
    task = "burn" if "burn" in room_view.moves[0] else "pick"
    url, label = reverse("move", args=[room_view.room_id, seat.number]), escape(choice)
    mark = format_html('<span class="timer-mark">{}{}</span>', icon("clock"), _("Marked"))
    tiles = []
    for card_id, card in cards:
        values = _move_values(seat.move_count, task, card_id)
        state = ' class="is-marked"' if card_id in seat.wanted else ""
        tiles.append(
            f'<li{state}><button type="button" class="card-button"'
            f' data-read data-card="{card_id}" data-choice="{label}" hx-post="{url}" hx-trigger="choose"'
            f' hx-vals="{values}">{card_face(card)}{mark if seat.deadline else ""}</button></li>'
        )
    return _joined(tiles)


@lru_cache(maxsize=16384)
def _move_values(count: int, task: str, card_id: CardId) -> SafeString:
    return escape(json.dumps({"count": count, "move": json.dumps({task: card_id})}))


def _tile(card_id: CardId, card: Card) -> SafeString:
    start = f'<li><button type="button" class="card-button" data-read data-card="{card_id}">'
    return _joined((start, card_face(card), "</button></li>"))


@dataclass(frozen=True)
class Picks:
    deck: SafeString
    sideboard: SafeString
    """It has the same piles as the deck, so that a card moves straight across."""
    factions: SafeString
    curve: SafeString


@register.simple_tag
def picks_of(room_view: RoomView) -> Picks:
    """Splits the seat's picks into deck and sideboard. The counts leave out the sideboard and resources."""
    picks, left = room_view.zones.get("picks", ()), Counter(room_view.set_aside)
    ids = {card: card_id for card_id, card in picks}
    decks, sideboards, costs, factions = [], [], [], Counter[str]()
    for pile in columns_of(faces(picks)):
        deck, aside = list[tuple[CardId, Card]](), list[tuple[CardId, Card]]()
        for card in pile.stack:
            card_id = ids[card]
            (aside if left[card_id] > 0 else deck).append((card_id, card))
            left[card_id] -= 1
        decks.append(_pile(pile.title, pile.label, pile.look, tuple(deck)))
        sideboards.append(_pile(pile.title, pile.label, pile.look, tuple(aside)))
        if not pile.cards[0][0].is_resource:
            costs.append((pile.title, pile.label, len(deck)))
            factions.update(faction for card in faces(deck) for faction in card.factions)
    tallest = max([1, *(cost[2] for cost in costs)])
    most_held = sorted(factions.items(), key=lambda each: (-each[1], each[0]))[:_MOST_FACTIONS]
    return Picks(
        _joined(decks),
        _joined(sideboards),
        _joined(_faction(room_view.game.id, *each) for each in most_held),
        _joined(_bar(*cost, tallest) for cost in costs),
    )


@lru_cache(maxsize=2048)
def _pile(title: str, label: str, look: Artwork, cards: tuple[tuple[CardId, Card], ...]) -> SafeString:
    """Renders one pile. A pick changes only one of them."""
    pile = Pile(title, look, len(cards), [(card, 1) for card in faces(cards)], label)
    ids = {card: card_id for card_id, card in cards}
    return render_to_string("cards/pile.html", {"pile": pile, "ids": ids, "pile_card": "drafting/rooms/pick.html"})


@register.simple_tag
def pick_tile(ids: Mapping[Card, CardId], card: Card) -> SafeString:
    return _tile(ids[card], card)


@lru_cache(maxsize=1024)
def _faction(game_id: str, faction: str, cards: int) -> SafeString:
    sample = get_game(game_id).card_type("", faction)
    look = look_of(sample)
    html = '<span role="img" aria-label="{0}: {1}" title="{0}"><b class="pip look-{2}">{3}</b>{1}</span>'
    return format_html(html, sample.faction_title, cards, look.colour, icon(look.symbol))


@lru_cache(maxsize=1024)
def _bar(title: str, label: str, cards: int, tallest: int) -> SafeString:
    return format_html(
        '<span role="img" aria-label="{0}: {1}" title="{0}: {1}"><svg viewBox="0 0 1 {2}" preserveAspectRatio="none">'
        '<rect width="1" height="{3}"/></svg>{4}</span>',
        *(title, cards, _BAR_HEIGHT, f"{_BAR_HEIGHT * cards / tallest:.1f}", label),
    )


@register.simple_tag
def seat_strip(room_view: RoomView) -> SafeString:
    """Renders the table with the reader in the middle and their left neighbour on the left, and who holds packs."""
    assert room_view.seat
    held, size, own = room_view.public().facts["seats"], len(room_view.seats), room_view.seat.number
    items = []
    for place in range(size):
        number = (own + size // 2 - place) % size
        packs = len(held[number]["holding"])
        name = _("You") if number == own else room_view.seats[number].name
        words = ngettext("%(packs)s pack", "%(packs)s packs", packs) % {"packs": packs}
        items.append(_seat(name, number == own, packs, words))
    return format_html('<ol class="seat-strip" aria-label="{}">{}</ol>', _("At the table"), _joined(items))


@lru_cache(maxsize=4096)
def _seat(name: str, is_own: bool, packs: int, words: str) -> SafeString:
    drawn = SafeString("<i></i>" * packs if packs <= _MOST_PACKS_DRAWN else f"<i></i>×{packs}")
    return format_html(
        '<li class="{0}" title="{1}: {2}"><span>{1}</span><span role="img" aria-label="{2}">{3}</span></li>',
        *("is-own" * is_own + " is-behind" * (packs > 2), name, words, drawn),
    )
