"""Which factions a card commits its player to."""

from collections import Counter
from collections.abc import Iterable

from rules.cards import Card

FACTIONS_IN_A_DECK = 2

_NEUTRAL = {"", "neutral", "none", "c", "colorless", "colourless", "gray", "grey"}


def factions_of(card: Card) -> frozenset[str]:
    """Several for a multicoloured Magic card, and none for a card that suits any deck."""
    return card.colours or frozenset({card.faction_key} - _NEUTRAL)


def count_factions(cards: Iterable[Card]) -> Counter[str]:
    # Sorted, because a set's order differs between runs and would break ties differently.
    return Counter(faction for card in cards for faction in sorted(factions_of(card)))
