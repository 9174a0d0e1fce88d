"""Turns one set of a game's catalogue into the cards and slots of its boosters."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from rules.cards import Card, Printing
from rules.collation.sheets import cards_of, sheets_for
from rules.collation.slots import RARITY, Slots, read_slots, write_slots

IN_BOOSTERS = "in_boosters"
"""The attribute in which a catalogue lists the sets whose boosters hold a card, parted by "|"."""


@dataclass(frozen=True)
class Booster:
    """A game's usual pack. Each slot has an alternative without odds, and may name rarities that a set lacks."""

    slots: str
    suits: Callable[[Counter[str]], bool] = lambda rarities: True
    """Decides by how many cards a set has of each rarity."""


def set_sizes(cards: Sequence[Card]) -> Counter[str]:
    """Counts the cards of each set, by its code."""
    return Counter(code for card in cards for code in sorted({each.set for each in card.printings}) if code)


def booster_set(
    catalogue: Sequence[Card], code: str, boosters: Sequence[Booster], free_names: Collection[str]
) -> tuple[list[Card], str]:
    """Returns the set's cards that are in boosters, as it printed them, and its slots. No booster may suit it."""
    own = [(card, found) for card in catalogue if (found := [each for each in card.printings if each.set == code])]
    # Data that marks no card of a set does not know.
    marked = [(card, found) for card, found in own if code in card.attributes.get(IN_BOOSTERS, "").split("|")]
    # Alternative art is numbered after the regular printing.
    regular = [(min(found, key=_order), card) for card, found in marked or own]
    cards = [
        _as_printed(card, printing)
        for printing, card in sorted(regular, key=lambda pair: _order(pair[0]))
        if card.is_dealt and card.name not in free_names
    ]
    if not (slots := usual_slots(cards, boosters)):
        return cards, ""
    return [card for card, fits in zip(cards, sheets_for(slots, cards).fits, strict=True) if fits], write_slots(slots)


def usual_slots(cards: Sequence[Card], boosters: Sequence[Booster]) -> Slots:
    """Returns the slots of the first booster that the cards can fill, without the rarities that they lack."""
    rarities = Counter(card.attributes.get(RARITY, "").casefold() for card in cards)
    for booster in boosters:
        slots = tuple(
            replace(slot, alternatives=tuple(each for each in slot.alternatives if cards_of(each, cards)))
            for slot in read_slots(booster.slots)
        )
        if booster.suits(rarities) and all(any(not each.odds for each in slot.alternatives) for slot in slots):
            return slots
    return ()


def _order(printing: Printing) -> tuple[bool, int, str]:
    digits = re.search(r"\d{1,9}", printing.number)
    return not printing.number[:1].isdecimal(), int(digits[0]) if digits else 0, printing.number


def _as_printed(card: Card, printing: Printing) -> Card:
    """Keeps no legalities, since each event stores the list."""
    attributes = {name: value for name, value in card.attributes.items() if name not in (IN_BOOSTERS, RARITY)}
    return replace(card, attributes=attributes, legalities={}).in_printing(printing)
