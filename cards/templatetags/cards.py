"""Draws cards in HTML."""

import json
import re
import zlib
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from cards.decks.queries import builder
from cards.looks import Artwork, look_of
from cards.pictures.addresses import back_of, local_address, small_address
from cards.piles import GROUPINGS, Pile, columns_of, grouping_names, piles_of
from cards.symbols import paragraphs, with_symbols
from rules.cards import Card, Face
from rules.decks import DeckFormat
from rules.game import Game
from rules.games import game_of, get_game

register = template.Library()
register.filter("piles", piles_of)
register.filter("columns", columns_of)
register.filter("lookup", lambda mapping, key: mapping[key])
register.filter("look", look_of)
register.filter("faction_title", GROUPINGS["faction"].title)
register.filter("game", lambda cards: game_of([cards] if isinstance(cards, Card) else cards))
register.filter("groupings", grouping_names)

_INDENT = re.compile(r"\n *")
_COUNT_BEFORE = re.compile(r"^\d+[xX]?\s?")
_AFTER_A_NAME = re.compile(r"(?:\s[xX]?|[xX])\d+$|\s(?://|--|[-–—])\s.*")
_TEXT_STEPS = (130, 230, 340, 480)
"""The lengths at which a text goes one size smaller."""
_LINE_BREAK, _SIDE_HEADING = 15, 70
"""How many letters' room each takes."""
_LANDSCAPES = 4
_RARITIES = ("uncommon", "rare", "mythic")
_BAR_UNITS = 100
_MOST_BARS = 40


@register.filter
def note(any_format: object) -> str:
    return get_game(any_format.game_id).format_note(any_format) if isinstance(any_format, DeckFormat) else ""


@register.filter
def faction_look(faction: str, game: Game) -> Artwork:
    return look_of(game.card_type("", faction))


@register.filter
def faction_name(faction: str, game: Game) -> str:
    return game.card_type("", faction).faction_title


@register.simple_tag(name="card_face")
@lru_cache(maxsize=4096)
def card_face(card: Card) -> SafeString:
    front, *backs = _sides(card)
    text = card.text + card.discard_pile_text or "".join(face.text for face in card.faces)
    rarity = card.attributes.get("rarity", "").replace("_", " ").replace("|", ", ")
    context = {
        **_numbers(card),
        "front": front,
        "backs": backs,
        "stats": _stats(card),
        "picture": small_address(card.image, card.game_id),
        "back_picture": local_address(back_of(card), card.game_id),
        "look": look_of(card),
        "landscape": zlib.crc32(card.name.encode(errors="replace")) % _LANDSCAPES,
        "discard_pile_text": paragraphs(card, card.discard_pile_text),
        "text_step": bisect(_TEXT_STEPS, len(text) + _LINE_BREAK * text.count("\n") + _SIDE_HEADING * len(backs)),
        "main_type": card.main_type,
        "corner": card.corner,
        "brief_stats": _brief_stats(card),
        "rarity": rarity,
        "rarity_look": next((each for each in _RARITIES if rarity.casefold().startswith(each)), ""),
    }
    return SafeString(_INDENT.sub("", render_to_string("cards/face.html", context)))


@register.simple_tag(name="card_strip")
@lru_cache(maxsize=4096)
def card_strip(card: Card, copies: int) -> SafeString:
    """Renders a card as one line of a list, which opens the whole card."""
    cost = with_symbols(card, card.faces[0].cost if card.faces else card.cost_symbols)
    context = {**_numbers(card), "card": card, "copies": copies, "look": look_of(card), "cost_symbols": cost}
    return render_to_string("cards/strip.html", context)


def _sides(card: Card) -> list[Face]:
    """Returns its faces, ready to draw. A back leaves out a type that only repeats the card's."""
    front, *backs = card.faces or [Face(card.name, card.type, card.cost_symbols, card.text)]
    faction = "" if card.is_resource or "{" in front.cost else card.faction_title  # which its symbols say
    kind = " · ".join(filter(None, (faction, card.subtype, front.type)))
    sides = [front._replace(type=kind), *(each._replace(type="") if each.type == card.type else each for each in backs)]
    return [each._replace(cost=with_symbols(card, each.cost), text=paragraphs(card, each.text)) for each in sides]


def _numbers(card: Card) -> dict[str, object]:
    """Returns the cost, attack and defense as printed, where one may be "X" or "*"."""
    cost, attack, defense = (_printed(card, name) for name in ("cost", "attack", "defense"))
    return {
        "cost": "" if card.is_resource and cost == "0" else cost,
        "cost_word": card.cost_word or game_of([card]).words.cost,
        "attack": attack,
        "defense": defense,
        "has_plain_stats": bool(attack or defense) and not card.stat_words,
    }


def _stats(card: Card) -> list[tuple[str, str]]:
    """Returns its numbers in the game's words, unless each face has its own."""
    words = {} if any(face.stats for face in card.faces) else card.stat_words
    return [(word, value.replace("|", ", ")) for name, word in words.items() if (value := _printed(card, name))]


def _brief_stats(card: Card) -> str:
    """Returns what a tile has room for: attack and defense, or the one that it has with its word."""
    numbers = {name: value for name in ("attack", "defense") if (value := _printed(card, name))}
    if len(numbers) == 1:
        return "".join(f"{card.stat_words.get(name, '')} {value}" for name, value in numbers.items())
    return "/".join(numbers.values())


def _printed(card: Card, name: str) -> str:
    value = getattr(card, name, None)
    return card.attributes.get(name, "") if value is None else str(value)


@register.simple_tag
def pile_columns(given: Sequence[Pile], cards: Sequence[Card], by: str) -> Sequence[Pile]:
    return given or columns_of(cards or (), by)


@register.filter
def part_meant_as(written: str, name: str) -> str:
    """Leaves out a count or a remark that was read as part of an unknown name, unless the real name has the like."""
    parts = [
        part for start in (written, _COUNT_BEFORE.sub("", written)) for part in (start, _AFTER_A_NAME.sub("", start))
    ]
    return max(parts, key=lambda part: SequenceMatcher(None, part.casefold(), name.casefold()).ratio())


@register.filter
def pile_ids(card: Card) -> str:
    return json.dumps({by: builder.pile_id(card, by) for by in GROUPINGS})


register.simple_tag(builder.pile_heads)


@dataclass(frozen=True)
class Bar:
    pile: Pile
    length: int
    """Of 100, which is the longest."""


@register.simple_tag
def bars(cards: Sequence[Card], by: str, kept: Sequence[Card] = ()) -> list[Bar]:
    """Counts cards for a chart. Resources have no cost or faction to speak of, so they count only by type."""
    cards, kept = ([card for card in each if by == "type" or not card.is_resource] for each in (cards, kept))
    piles = columns_of(cards, by, kept)[:_MOST_BARS]
    longest = max([1, *(pile.size for pile in piles)])
    return [Bar(pile, round(_BAR_UNITS * pile.size / longest)) for pile in piles]
