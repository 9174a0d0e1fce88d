"""Sorting cards into piles to show them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from cards.looks import PLAIN, Look, look_of
from rules.cards import Card


@dataclass(frozen=True)
class Pile:
    title: str
    look: Look
    size: int
    cards: list[tuple[Card, int]]
    """Each with its number of copies."""


@dataclass(frozen=True)
class Grouping:
    key: Callable[[Card], tuple[object, ...]]
    """Piles are in its order."""
    title: Callable[[Card], str]
    look: Callable[[Card], Look] = lambda card: PLAIN


GROUPINGS: Mapping[str, Grouping] = {
    "faction": Grouping(
        lambda card: (not card.faction, card.faction_key), lambda card: card.faction or "No faction", look_of
    ),
    "cost": Grouping(
        lambda card: (card.cost is None, card.cost or 0),
        lambda card: "No cost" if card.cost is None else f"Cost {card.cost}",
    ),
    "type": Grouping(
        lambda card: (not card.main_type, card.main_type.casefold()), lambda card: card.main_type or "No type"
    ),
}


def piles_of(cards: Iterable[Card], by: str = "faction") -> list[Pile]:
    """In a fixed order, so that moving one card does not move a whole pile under a thumb."""
    grouping, grouped = GROUPINGS[by], defaultdict(list)
    for card in sorted(cards, key=lambda card: (grouping.key(card), card.cost or 0, card.name)):
        grouped[grouping.key(card)].append(card)
    return [
        Pile(grouping.title(pile[0]), grouping.look(pile[0]), len(pile), list(Counter(pile).items()))
        for pile in grouped.values()
    ]
