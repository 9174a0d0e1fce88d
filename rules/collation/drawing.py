"""Draws the cards for each slot of a number of packs. Cards that the slots cannot tell apart have the same chance."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import lcm

from rules.collation.sheets import Sheet, Sheets
from rules.collation.slots import size_of
from rules.dice import Dice
from rules.machine import CardId

_FINEST_ODDS = 10**12


def draw(
    sheets: Sheets, colours: Sequence[str], supply: Sequence[CardId], packs: int, dice: Dice
) -> list[list[CardId]]:
    """Returns each slot's cards for all the packs, in random order. The supply must have no shortage."""
    free = sorted(dice.shuffled(_without_surplus(sheets, supply, packs)), key=colours.__getitem__)
    wanted = [packs * size_of([slot]) for slot in sheets.slots]
    orders = [
        (at, sheet.cards, number)
        for at, options in enumerate(sheets.by_slot)
        for sheet, number in zip(options, _roll(options, wanted[at], dice), strict=True)
    ]
    drawn: list[list[CardId]] = [[] for _ in wanted]
    # Small sheets draw first, so that a wildcard does not use up the rares.
    for at, cards, number in sorted(orders, key=lambda order: len(order[1])):
        taken = _evenly([place for place, card in enumerate(free) if card in cards], number, dice)
        drawn[at] += [free[place] for place in sorted(taken)]
        free = [card for place, card in enumerate(free) if place not in taken]
    if lacking := [at for at, cards in enumerate(drawn) for _ in range(wanted[at] - len(cards))]:
        holders = [dice.shuffled(cards) for cards in (*drawn, free)]
        for at in lacking:
            _find_one(at, holders, sheets.fits)
        drawn = holders[:-1]
    return [dice.shuffled(cards) for cards in drawn]


def _without_surplus(sheets: Sheets, supply: Sequence[CardId], packs: int) -> list[CardId]:
    """Leaves out the copies beyond one for each pack, as far as the packs can do without them."""
    copies = Counter(supply)

    def capped(most: int) -> Counter[CardId]:
        return Counter({card: min(number, most) for card, number in copies.items()})

    caps = range(packs, max(copies.values()))
    fewest = bisect_left(caps, True, key=lambda most: not sheets.shortage(capped(most), packs))
    return sorted(capped(packs + fewest).elements())


def _roll(sheets: Sequence[Sheet], times: int, dice: Dice) -> list[int]:
    """Counts how often each sheet comes up."""
    if len(sheets) == 1:
        return [times]
    sides = min(lcm(*(sheet.odds.denominator for sheet in sheets)), _FINEST_ODDS)
    limits = [int(odds * sides) for odds in accumulate(sheet.odds for sheet in sheets)]
    rolled = Counter(bisect_right(limits, dice.below(sides)) for _ in range(times))
    return [rolled[at] for at in range(len(sheets))]


def _evenly(places: Sequence[int], number: int, dice: Dice) -> set[int]:
    """Takes a systematic sample: each place has the same chance, and each colour's run gets its share."""
    if number >= len(places):
        return set(places)
    start = dice.below(len(places))
    return {places[(start + step * len(places)) // number] for step in range(number)}


def _find_one(slot: int, holders: list[list[CardId]], fits: Sequence[int]) -> None:
    """Gives a slot one more card: a free one, which the last holder has, or another slot's, which then looks on."""
    free = len(holders) - 1
    gives: dict[int, tuple[int, CardId]] = {}
    queue = [slot]
    for taker in queue:
        for giver in reversed(range(len(holders))):
            if giver != slot and giver not in gives:
                card = next((card for card in holders[giver] if fits[card] >> taker & 1), None)
                if card is not None:
                    gives[giver] = taker, card
                    queue.append(giver)
        if free in gives:
            break
    giver = free
    while giver != slot:
        taker, card = gives[giver]
        holders[giver].remove(card)
        holders[taker].append(card)
        giver = taker
