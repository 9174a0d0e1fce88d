"""Shares out the physical cards, so that tables drafting at once never need more copies than the store has."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from rules.cards import Card
from rules.dice import Dice
from rules.machine import CardId


def share_out(cards: Sequence[Card], needs: Sequence[int], dice: Dice) -> list[list[CardId]]:
    """Opens one box after another, so that each table's cards come from as few boxes as can be."""
    box = [card_id for card_id, card in enumerate(cards) for _ in range(card.copies)]

    def opened() -> Iterator[CardId]:
        for number in count(1):
            yield from dice.fork(f"box:{number}").shuffled(box)

    stock = opened()
    return [list(islice(stock, needed)) for needed in needs]
