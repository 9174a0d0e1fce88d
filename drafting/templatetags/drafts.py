from collections.abc import Sequence

from django import template

from rules.cards import Card

register = template.Library()


@register.filter
def copies_of(cards: Sequence[Card], card: Card) -> int:
    return cards.count(card)
