"""The arithmetic of filling several tables' slots from identical boxes. `packs` has a number for each table."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from drafting.formats.boxes import Box, topped_up
from drafting.formats.procedure import Cards
from rules.cards import Card
from rules.collation.drawing import draw
from rules.collation.sheets import Shortage, colour_of, sheets_for
from rules.collation.slots import Slots, size_of
from rules.dice import Dice
from rules.machine import CardId


class SlottedBox:
    def __init__(self, box: Box, cards: Sequence[Card], slots: Slots) -> None:
        self._box, self._cards, self._sheets = box, cards, sheets_for(slots, cards)
        self._ordinary = Counter(box.ordinary)

    def shortage(self, packs: Sequence[int], boxes: int) -> Shortage | None:
        return self._sheets.shortage(self._copies(boxes), sum(packs))

    def fewest(self, packs: Sequence[int]) -> int | None:
        """Returns the fewest boxes that fill the slots, or None if no number will do."""
        whole, mixed = self._whole(packs), self._mixed(sum(packs))
        return None if whole is None else min(sum(whole), mixed or sum(whole))

    def plenty(self, packs: Sequence[int]) -> list[int]:
        """Returns the boxes with which each table keeps to the odds. It must be possible to fill them."""
        for_odds = {number: self._sheets.boxes_for_odds(self._ordinary, number) for number in set(packs)}
        return [max(least, for_odds[number]) for least, number in zip(self._whole(packs) or (), packs, strict=True)]

    def share(self, packs: Sequence[int], boxes: int | None, dice: Dice) -> list[Cards]:
        """Shares out boxes that suffice. They stay whole if they can."""
        whole = self._whole(packs) or []
        if boxes is None or sum(whole) <= boxes:
            opened = self.plenty(packs) if boxes is None else topped_up(whole, boxes)
            return [sorted(self._copies(number).elements()) for number in opened]
        stock = list(self._copies(boxes).elements())
        drawn = map(iter, draw(self._sheets, list(map(colour_of, self._cards)), stock, sum(packs), dice))
        slots = list(zip(self._sheets.slots, drawn, strict=True))
        return [
            sorted(card for slot, cards in slots for card in islice(cards, number * size_of([slot])))
            for number in packs
        ]

    def _copies(self, boxes: int) -> Counter[CardId]:
        """Counts the cards in boxes that are mixed, which have each marked card once."""
        ordinary = {card: number * boxes for card, number in self._ordinary.items()}
        return Counter(ordinary | dict.fromkeys(self._box.marked, 1))

    def _mixed(self, packs: int) -> int | None:
        most = max(packs * self._sheets.pack_size, 1)  # a box that helps at all adds a card
        if self.shortage([packs], most):
            return None
        return bisect_left(range(most), True, lo=1, key=lambda boxes: not self.shortage([packs], boxes))

    def _whole(self, packs: Sequence[int]) -> list[int] | None:
        alone = {number: self._mixed(number) or 0 for number in set(packs)}
        return [alone[number] for number in packs] if all(alone.values()) else None
