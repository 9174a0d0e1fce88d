import json
from collections.abc import Sequence
from dataclasses import dataclass

from django import template

from cards.piles import Pile, piles_of
from drafting.queries.decks import Build
from drafting.queries.records import PickRecord
from rules.cards import Card

register = template.Library()

_BAR_UNITS = 100


@register.simple_tag
def copies_values(build: Build, card: Card, change: int) -> str:
    """For `hx-vals` on a button that puts one more or one fewer in the deck."""
    return _as_values({card.name: build.main.count(card) + change})


@register.simple_tag
def pile_values(build: Build, pile: Pile, change: int) -> str:
    """The same for every card of a pile."""
    return _as_values({card.name: build.main.count(card) + change * copies for card, copies in pile.cards})


def _as_values(copies: dict[str, int]) -> str:
    return json.dumps({"copies": json.dumps(copies)})


@register.filter
def copies_of(cards: Sequence[Card], card: Card) -> int:
    return cards.count(card)


@dataclass(frozen=True)
class Bar:
    pile: Pile
    length: int
    """Of 100, which is the longest."""


@register.filter
def bars(cards: Sequence[Card], by: str) -> list[Bar]:
    piles = piles_of(cards, by)
    longest = max((pile.size for pile in piles), default=1)
    return [Bar(pile, round(_BAR_UNITS * pile.size / longest)) for pile in piles]


@register.filter
def fates(pick: PickRecord) -> list[tuple[Card, str]]:
    """Each card with what became of it, those taken first. A card from Winston's deck is taken unseen."""
    left = list(pick.seen)
    for card in (*pick.taken, *pick.discarded):
        if card in left:
            left.remove(card)
    return [
        (card, fate)
        for cards, fate in ((pick.taken, "Taken"), (pick.discarded, "Discarded"), (left, ""))
        for card in cards
    ]
