"""The arithmetic of filling several tables from identical boxes of cards."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import accumulate, islice

from drafting.formats.procedure import Cards
from rules.dice import Dice
from rules.machine import CardId


@dataclass(frozen=True)
class Shortfall:
    tables: int
    """How many of the largest tables cannot all be filled."""
    needed: int
    there: int


class Box:
    def __init__(self, ordinary: Cards, marked: dict[CardId, int]) -> None:
        """Takes `ordinary`, an id for each copy, and `marked`, the copies of each card that a table may have once."""
        self.ordinary, self.marked = ordinary, marked
        self._marked_copies = sorted(marked.values())

    def shortfall(self, needs: Sequence[int], boxes: int) -> Shortfall | None:
        """Finds any shortfall. There is none exactly when, for every k, the k largest tables fill (Gale-Ryser)."""
        found, there = None, boxes * len(self.ordinary)
        for tables, needed in enumerate(accumulate(sorted(needs, reverse=True)), start=1):
            used_up = bisect_left(self._marked_copies, tables, key=lambda copies: copies * boxes)
            there += len(self.marked) - used_up
            if needed > there:
                found = Shortfall(tables, needed, there)
        return found

    def fewest(self, needs: Sequence[int]) -> int | None:
        """Returns the fewest boxes that fill the tables, or None if no number will do."""
        counts = range(sum(needs) + 1)  # a box that helps at all adds a card
        fewest = bisect_left(counts, True, key=lambda boxes: not self.shortfall(needs, boxes))
        return fewest if fewest in counts else None

    def share(self, needs: Sequence[int], boxes: int, dice: Dice) -> list[Cards]:
        """Shares out boxes that have no shortfall. They stay whole if they can, which saves sorting them afterwards."""
        alone = {need: self.fewest([need]) or 0 for need in set(needs)}
        whole = [alone[need] for need in needs]
        if sum(whole) > boxes:
            return [sorted(share) for share in self._split(needs, boxes, dice)]
        return [sorted([*self.ordinary * number, *self.marked]) for number in topped_up(whole, boxes)]

    def _split(self, needs: Sequence[int], boxes: int, dice: Dice) -> list[Cards]:
        stock = [card for number in range(boxes) for card in dice.fork(f"box:{number + 1}").shuffled(self.ordinary)]
        # Marked cards go in proportion to the tables' sizes, unless only favouring the largest can fill them all.
        for scale in (1 - len(stock) / sum(needs), 1.0):
            shares = self._spread_marked([need * max(scale, 0) for need in needs], boxes, dice.fork("marked"))
            lacking = [max(need - len(share), 0) for need, share in zip(needs, shares, strict=True)]
            if sum(lacking) <= len(stock):
                break
        cards, sizes = iter(stock), topped_up(lacking, len(stock))
        return [[*share, *islice(cards, size)] for share, size in zip(shares, sizes, strict=True)]

    def _spread_marked(self, wants: Sequence[float], boxes: int, dice: Dice) -> list[Cards]:
        """Gives each marked card's copies to the tables that want the most cards."""
        shares: list[Cards] = [[] for _ in wants]
        queue = [(-want, table) for table, want in enumerate(wants)]
        heapify(queue)
        for card in dice.shuffled(self.marked):
            for surplus, table in [heappop(queue) for _ in range(min(self.marked[card] * boxes, len(wants)))]:
                shares[table].append(card)
                heappush(queue, (surplus + 1, table))
        return shares


def topped_up(amounts: Sequence[int], total: int) -> list[int]:
    """Spreads what is left of the total evenly."""
    each, odd = divmod(total - sum(amounts), len(amounts))
    return [amount + each + (index < odd) for index, amount in enumerate(amounts)]
