"""Suggests a deck from a pool."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, cycle, islice

from drafting.bots.allegiance import FACTIONS_IN_A_DECK, count_factions, factions_of
from drafting.bots.yardstick import Yardstick, cost_of
from drafting.formats.catalogue import Format
from rules.cards import Card, free_card

_SPELL_SHARE = 23 / 40
_MOST_DRAFTED_LANDS = 1 / 3
_FACTIONS_TO_TRY = 6
_OFF_FACTION = 1.0
"""The whole range of strength, so a card from a third faction only ever fills a gap."""
_COST_PULL = 0.5


def suggest_deck(pool: Sequence[Card], draft_format: Format) -> list[str]:
    """The smallest legal deck, since more cards only dilute the best. The whole pool if no deck is legal."""
    size = draft_format.smallest_deck(len(pool))
    free = [free_card(name) for name in draft_format.free_cards]
    if (basics := [card for card in free if card.is_land]) and _runs_on_lands(pool):
        spells = _best([card for card in pool if not card.is_land], round(size * _SPELL_SHARE))
        deck = spells + _lands(spells, pool, basics, size - len(spells))
    else:
        deck = _best(pool, size)
        deck += islice(cycle(free), size - len(deck))
    return [card.name for card in deck]


def _runs_on_lands(pool: Sequence[Card]) -> bool:
    """Factions that are not Magic's colours mean another game."""
    return 2 * sum(bool(card.colours or not factions_of(card)) for card in pool) >= len(pool)


def _best(pool: Sequence[Card], size: int) -> list[Card]:
    if len(pool) <= size:
        return list(pool)
    yardstick = Yardstick(pool)
    merits = _merits_in_best_factions(pool, size, yardstick)
    left, costs = dict(enumerate(pool)), Counter[int]()
    for _ in range(size):
        chosen = left.pop(max(left, key=lambda at: merits[at] + _COST_PULL * yardstick.cost_gap(pool[at], costs)))
        if (cost := cost_of(chosen)) is not None:
            costs[cost] += 1
    return [card for at, card in enumerate(pool) if at not in left]


def _merits_in_best_factions(pool: Sequence[Card], size: int, yardstick: Yardstick) -> list[float]:
    """What each card is worth to a deck of the factions that make the strongest one."""
    rated = [(yardstick.strength(card), factions_of(card)) for card in pool]
    commonest = [faction for faction, _ in count_factions(pool).most_common(_FACTIONS_TO_TRY)]
    candidates = (
        [strength - _OFF_FACTION * len(factions.difference(played)) for strength, factions in rated]
        for played in combinations(commonest, min(FACTIONS_IN_A_DECK, len(commonest)))
    )
    return max(candidates, key=lambda merits: sum(sorted(merits, reverse=True)[:size]))


def _lands(spells: Sequence[Card], pool: Sequence[Card], basics: Sequence[Card], size: int) -> list[Card]:
    """Drafted lands in the deck's colours, then basic lands in proportion to the spells that need them."""
    demand = count_factions(spells)
    drafted = [card for card in pool if card.is_land and card.colours and card.colours.issubset(demand)]
    drafted = drafted[: int(size * _MOST_DRAFTED_LANDS)]
    weights = {land: demand[land.faction] for land in basics if demand[land.faction]} or dict.fromkeys(basics, 1)
    added = Counter[Card]()
    for _ in range(size - len(drafted)):
        added[max(weights, key=lambda land: weights[land] / (2 * added[land] + 1))] += 1
    return [*drafted, *added.elements()]
