"""What `checkcards` says about a card list."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.cards import Card


@dataclass(frozen=True)
class Unplayable:
    name: str
    text: str
    """The sentence that is not understood."""


@dataclass(frozen=True)
class CardsReport:
    cards: int
    box_size: int
    playable: int
    unplayable: Sequence[Unplayable]
    notes: Sequence[str]


def report_on(cards: Sequence[Card], notes: Sequence[str] = ()) -> CardsReport:
    """No game is refereed online, so each card stops at its first line."""
    unplayable = [Unplayable(card.name, card.text.partition("\n")[0]) for card in cards]
    return CardsReport(len(cards), sum(card.copies for card in cards), len(cards) - len(unplayable), unplayable, notes)
