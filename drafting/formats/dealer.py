"""Shuffles a table's cards and records where each went, so that anyone with the seed can check."""

from collections import Counter
from collections.abc import Mapping, Sequence

from drafting.formats.procedure import Cards
from rules.collation.packs import any_cards, collate
from rules.collation.slots import read_slots, size_of
from rules.dice import Dice
from rules.machine import CardId, LogEntry, Setup, View


class Dealer:
    def __init__(self, supply: Sequence[CardId], needed: int, dice: Dice) -> None:
        if len(supply) < needed:
            raise ValueError(f"This draft needs {needed} cards, and there are {len(supply)}.")
        self._stock = dice.shuffled(supply)
        self._dealt: dict[str, Cards] = {}

    @classmethod
    def of_packs(cls, setup: Setup, needed: int, size: int, dice: Dice, is_laid_out: bool = False) -> "Dealer":
        """Returns a dealer whose first cards are packs, collated if the setup says so. Slots give their own size.

        A pack is in the order of its slots, unless it is laid out so that a card's place matters.
        """
        if setup.collation is None:
            return cls(setup.supply, needed, dice)
        slots = read_slots(setup.collation) or any_cards(size)
        packs = collate(setup.cards, setup.supply, slots, needed // size_of(slots), dice)
        dealt = [card for pack in packs for card in (dice.shuffled(pack) if is_laid_out else pack)]
        dealer = cls([], 0, dice)
        dealer._stock = [*dealt, *(Counter(setup.supply) - Counter(dealt)).elements()]
        return dealer

    def deal(self, name: str, size: int) -> Cards:
        self._dealt[name], self._stock = self._stock[:size], self._stock[size:]
        return self._dealt[name]

    def record(self) -> LogEntry:
        return deal_record(self._dealt | ({"Not dealt": self._stock} if self._stock else {}))


def deal_record(zones: Mapping[str, Cards]) -> LogEntry:
    """Makes the log entry that records a deal, which no seat may read."""
    return LogEntry("deal", View(zones, {}), audience=())
