"""Pairing a Swiss round. Each aim gives way entirely to those above it:

1. the fewest rematches;
2. the bye to someone with the fewest byes;
3. in a small field, as many of the planned rounds as possible left pairable;
4. the bye to the lowest-ranked player;
5. the least sum of squared point differences;
6. the dice.

A last round may instead be paired by rank, which replaces the last two aims.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from typing import Generic, TypeVar

from rules.dice import Dice
from tournaments.pairing.by_rank import ranked_matching
from tournaments.pairing.lookahead import farsighted_matching
from tournaments.pairing.matching import Costs, HaveMet, Matching, cheapest_matching
from tournaments.pairing.score_groups import closest_partners

P = TypeVar("P", bound=Hashable)

LARGEST_SMALL_FIELD = 20


@dataclass(frozen=True)
class Contender(Generic[P]):
    player: P
    points: int
    opponents: frozenset[P]  # may name dropped players
    byes: int

    def has_met(self, other: "Contender[P]") -> bool:
        return other.player in self.opponents or self.player in other.opponents


@dataclass(frozen=True)
class Pairing(Generic[P]):
    matches: list[tuple[P, P]]  # top table first, and the higher-ranked player first
    bye: P | None
    rematches: int


@dataclass(frozen=True)
class _Prices:
    """What a step away from each aim costs: more than all the lesser aims can add up to."""

    bye_rank: int
    repeat_bye: int
    rematch: int

    @classmethod
    def for_field(cls, field: Sequence[Contender[P]]) -> "_Prices":
        points = [contender.points for contender in field]
        bye_rank = len(field) * (max(points) - min(points)) ** 2 + 1
        repeat_bye = bye_rank * len(field)
        return cls(bye_rank, repeat_bye, rematch=repeat_bye * (max(contender.byes for contender in field) + 1))

    def of(self, field: Sequence[Contender[P]], higher: int, lower: int) -> int:
        """The cost of pairing two places in the field. The place after the last is the bye."""
        one = field[higher]
        if lower == len(field):
            players_below = len(field) - 1 - higher
            return self.repeat_bye * one.byes + self.bye_rank * players_below
        other = field[lower]
        return self.rematch * one.has_met(other) + (one.points - other.points) ** 2


def pair(field: Sequence[Contender[P]], dice: Dice, rounds_after: int = 0, by_rank: bool = False) -> Pairing[P]:
    """The next round for `field`, given best first, when `rounds_after` planned rounds will follow it.

    `by_rank` is for a last round, so it does not look ahead.
    """
    if not field:
        return Pairing(matches=[], bye=None, rematches=0)
    looks_ahead = rounds_after > 0 and len(field) <= LARGEST_SMALL_FIELD and not by_rank
    quick = None if looks_ahead else _by_score_groups(field, dice)
    tables = quick or _on_complete_graph(field, dice, rounds_after if looks_ahead else 0)
    bye = next((higher for higher, lower in tables if lower == len(field)), None) if len(field) % 2 else None
    if by_rank:
        playing = [place for place in range(len(field)) if place != bye]
        tables = ranked_matching(playing, _meetings(field), _most_met(field))
    matches = [(field[higher], field[lower]) for higher, lower in tables if higher != bye]
    return Pairing(
        matches=[(one.player, other.player) for one, other in matches],
        bye=None if bye is None else field[bye].player,
        rematches=0 if quick else sum(one.has_met(other) for one, other in matches),
    )


def _meetings(field: Sequence[Contender[P]]) -> HaveMet:
    return lambda one, other: field[one].has_met(field[other])


def _most_met(field: Sequence[Contender[P]]) -> int:
    """Nobody has met more players than this, even where only one side has a meeting on record."""
    named = Counter(chain.from_iterable(contender.opponents for contender in field))
    return max(len(contender.opponents) + named[contender.player] for contender in field)


def _by_score_groups(field: Sequence[Contender[P]], dice: Dice) -> Matching | None:
    """The best round, unless the player who is due the bye cannot have it without a rematch elsewhere."""
    places = list(range(len(field)))
    tables = []
    if len(field) % 2:
        bye = min(reversed(places), key=lambda place: field[place].byes)
        tables.append((places.pop(bye), len(field)))
    points = [contender.points for contender in field]
    places = sorted(dice.shuffled(places), key=points.__getitem__, reverse=True)
    partners = closest_partners([points[place] for place in places], _meetings([field[place] for place in places]))
    if partners is None:
        return None
    tables += [(one, places[partner]) for one, partner in zip(places, partners, strict=True) if one < places[partner]]
    return sorted(tables)


def _on_complete_graph(field: Sequence[Contender[P]], dice: Dice, rounds_after: int) -> Matching:
    # The solver settles ties by how its nodes are numbered, so the dice number them.
    places = dice.shuffled(range(len(field) + len(field) % 2))
    prices = _Prices.for_field(field)
    costs = {
        (one, other): prices.of(field, *sorted((places[one], places[other])))
        for one, other in combinations(range(len(places)), 2)
    }
    matching = None
    if rounds_after:
        without_repeats: Costs = {edge: cost for edge, cost in costs.items() if cost < prices.repeat_bye}
        matching = farsighted_matching(len(places), without_repeats, rounds_after)
    # If this round cannot avoid a repeat then no later one can, and there is nothing to look ahead for.
    matching = matching or cheapest_matching(len(places), costs)
    assert matching is not None  # anyone may meet anyone, at a price
    return sorted((min(places[one], places[other]), max(places[one], places[other])) for one, other in matching)
