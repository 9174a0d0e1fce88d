"""Collates a supply of cards into packs."""

from collections import Counter
from collections.abc import Sequence

from rules.cards import Card
from rules.collation.balancing import balance
from rules.collation.drawing import draw
from rules.collation.sheets import colour_of, sheets_for
from rules.collation.slots import Alternative, Slot, Slots
from rules.dice import Dice
from rules.machine import CardId


def any_cards(size: int) -> Slots:
    return (Slot(size, (Alternative("anything", (), None),)),)


def collate(
    cards: Sequence[Card], supply: Sequence[CardId], slots: Slots, number: int, dice: Dice
) -> list[list[CardId]]:
    """Makes packs whose cards are in the order of the slots. The last shuffle makes every pack's place as good."""
    sheets, colours = sheets_for(slots, cards), list(map(colour_of, cards))
    if shortage := sheets.shortage(Counter(supply), number):
        raise ValueError(f"The packs need {shortage.needed} cards of a kind, and there are {shortage.there}.")
    drawn = draw(sheets, colours, supply, number, dice)
    packs = [[card for of_slot in drawn for card in of_slot[at::number]] for at in range(number)]
    balance(packs, colours)
    return dice.shuffled(packs)


def sample_pack(cards: Sequence[Card], slots: Slots, dice: Dice) -> list[Card]:
    """Opens one pack, from as many copies as it takes. Every slot must have a card that fits."""
    box = [at for at, card in enumerate(cards) if card.is_dealt for _ in range(card.copies)]
    sheets, supply = sheets_for(slots, cards), box
    for _ in range(sheets.pack_size):
        if sheets.shortage(Counter(supply), 1):
            supply = supply + box
    return [cards[at] for at in collate(cards, supply, slots, 1, dice)[0]]
