"""Evens packs out, until any two differ by at most one in each colour and in the copies of each card.

Cards swap only with the card at the same place in another pack, so every slot stays filled. Two packs can always be
evened out in all respects at once (de Werra's balanced colouring), so no step undoes an earlier one.
"""

from collections import Counter
from collections.abc import Sequence

from rules.machine import CardId

Pack = list[CardId]


def balance(packs: Sequence[Pack], colours: Sequence[str]) -> None:
    shades = [[colours[card] for card in pack] for pack in packs]
    for colour in sorted({colour for pack in shades for colour in pack}):
        held = [pack.count(colour) for pack in shades]
        while max(held) - min(held) > 1:
            pair = held.index(max(held)), held.index(min(held))
            _even_out(packs[pair[0]], packs[pair[1]], colours)
            for at in pair:
                shades[at] = [colours[card] for card in packs[at]]
                held[at] = shades[at].count(colour)
    for card in sorted({card for pack in packs for card, copies in Counter(pack).items() if copies > 1}):
        held = [pack.count(card) for pack in packs]
        while max(held) - min(held) > 1:
            pair = held.index(max(held)), held.index(min(held))
            _even_out(packs[pair[0]], packs[pair[1]], colours)
            for at in pair:
                held[at] = packs[at].count(card)


def _even_out(one: Pack, other: Pack, colours: Sequence[str]) -> None:
    """Pairs copies, then cards of a colour, then the rest, and parts every pair."""
    size, cards = len(one), one + other
    partner: dict[int, int] = {}
    single: Sequence[int] = range(2 * size)
    for kinds in (cards, [colours[card] for card in cards], [0] * len(cards)):
        waiting: dict[object, int] = {}
        for at in single:
            if (mate := waiting.pop(kinds[at], None)) is None:
                waiting[kinds[at]] = at
            else:
                partner[at], partner[mate] = mate, at
        single = list(waiting.values())
    placed: set[int] = set()
    for first in range(size):
        at = first
        while (place := at % size) not in placed:
            placed.add(place)
            opposite = (at + size) % (2 * size)
            one[place], other[place] = cards[at], cards[opposite]
            at = partner[opposite]
