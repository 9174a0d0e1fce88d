"""Pairing a round at tables of three or more. Each aim gives way to those above it:

1. the fewest pairs of players who have met before;
2. in a small field, as many of the planned rounds as possible left without any;
3. the closest points at each table;
4. the dice.

This is a search by swaps, so unlike Swiss pairing it is not proven to be the best.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, combinations, islice
from math import ceil

from rules.dice import Dice
from tournaments.pairing.swiss import Contender, P

SMALLEST_TABLE, LARGEST_TABLE = 3, 8
_LARGEST_SMALL_FIELD = 20
_NEARBY_TABLES, _KICKS, _CANDIDATES, _LOOK_AHEAD_STEPS = 6, 150, 500, 100_000
_REPEAT = 10**9

Tables = list[list[int]]


def table_sizes(players: int, size: int) -> list[int]:
    """As many full tables as an even split allows, the short ones last. Nobody is left over."""
    tables = max(1, min(ceil(players / size), players // SMALLEST_TABLE))
    each, larger = divmod(players, tables)
    return [each + (table < larger) for table in range(tables)] if players else []


def pair_tables(field: Sequence[Contender[P]], size: int, dice: Dice, rounds_after: int = 0) -> list[list[P]]:
    """The top table first."""
    ranked = sorted(dice.shuffled(field), key=lambda contender: -contender.points)
    points, met = _by_index(ranked)
    tables = _Search(points, met, table_sizes(len(ranked), size)).best(dice)
    if len(ranked) <= _LARGEST_SMALL_FIELD:
        tables = _farsighted(tables, points, met, rounds_after)
    tables.sort(key=lambda table: (-len(table), -sum(points[at] for at in table), min(table)))
    return [[ranked[at].player for at in sorted(table)] for table in tables]


def improved(tables: Sequence[Sequence[Contender[P]]]) -> list[list[P]]:
    """After a correction: the same tables, with only such swaps as make the round better."""
    seated = [contender for table in tables for contender in table]
    search = _Search(*_by_index(seated), [len(table) for table in tables])
    search.improve(set(range(len(tables))))
    return [[seated[at].player for at in table] for table in search.tables]


def _by_index(field: Sequence[Contender[P]]) -> tuple[list[int], list[int]]:
    """The points, and a bit for each player met."""
    index = {contender.player: at for at, contender in enumerate(field)}
    met = [sum(1 << index[other] for other in each.opponents if other in index) for each in field]
    return [each.points for each in field], met


def fair_order(table: Sequence[P], earlier_seats: dict[P, list[int]], dice: Dice) -> list[P]:
    """The first seat to whoever has had it least, and the rest by how late they have sat. Seats count from 0."""
    by_lateness = sorted(dice.shuffled(table), key=lambda player: -sum(earlier_seats.get(player, ())))
    first = min(by_lateness, key=lambda player: earlier_seats.get(player, []).count(0))
    return [first, *(player for player in by_lateness if player != first)]


def _mask(table: Sequence[int]) -> int:
    return sum(1 << at for at in table)


def _cost(tables: Tables, points: list[int], met: list[int]) -> int:
    pairs = (pair for table in tables for pair in combinations(table, 2))
    return sum(_REPEAT * (met[one] >> other & 1) + (points[one] - points[other]) ** 2 for one, other in pairs)


class _Search:
    def __init__(self, points: list[int], met: list[int], sizes: list[int]) -> None:
        self.points, self.met = points, met
        self.tables = [list(range(end - size, end)) for size, end in zip(sizes, accumulate(sizes), strict=True)]
        self.masks = [_mask(table) for table in self.tables]
        self.sums = [sum(points[at] for at in table) for table in self.tables]

    def best(self, dice: Dice) -> Tables:
        self.improve(set(range(len(self.tables))))
        kept, least = [table.copy() for table in self.tables], _cost(self.tables, self.points, self.met)
        # Where no single swap helps, one at random may open a way.
        for _ in range(_KICKS if len(self.tables) > 1 else 0):
            if least < _REPEAT:
                break
            one = dice.choice([at for at in range(len(self.tables)) if self._has_repeat(at)])
            other = dice.choice([at for at in range(len(self.tables)) if at != one])
            self._swap(one, dice.choice(self.tables[one]), other, dice.choice(self.tables[other]))
            self.improve({one, other}, banned=(one, other))
            if (cost := _cost(self.tables, self.points, self.met)) < least:
                kept, least = [table.copy() for table in self.tables], cost
        return kept

    def _has_repeat(self, at: int) -> bool:
        return any(self.met[player] & self.masks[at] for player in self.tables[at])

    def improve(self, unsettled: set[int], banned: tuple[int, ...] = ()) -> None:
        while unsettled:
            one = min(unsettled)
            unsettled.remove(one)
            nearby = range(max(0, one - _NEARBY_TABLES), min(len(self.tables), one + _NEARBY_TABLES + 1))
            swap = self._best_swap(one, [at for at in nearby if not (one in banned and at in banned)])
            if swap is None and len(nearby) < len(self.tables) and self._has_repeat(one):
                swap = self._best_swap(one, range(len(self.tables)))
            if swap:
                self._swap(one, *swap)
                unsettled |= {one, swap[1]}

    def _best_swap(self, one: int, others: Sequence[int]) -> tuple[int, int, int] | None:
        best, most = None, 0
        for other in others:
            for player in self.tables[one] if other != one else ():
                for taker in self.tables[other]:
                    if (gain := self._gain(one, player, taker) + self._gain(other, taker, player)) > most:
                        best, most = (player, other, taker), gain
        return best

    def _gain(self, table: int, leaver: int, taker: int) -> int:
        rest, old, new = self.masks[table] ^ 1 << leaver, self.points[leaver], self.points[taker]
        repeats = (self.met[leaver] & rest).bit_count() - (self.met[taker] & rest).bit_count()
        spread = (len(self.tables[table]) - 1) * (old * old - new * new) - 2 * (old - new) * (self.sums[table] - old)
        return _REPEAT * repeats + spread

    def _swap(self, one: int, player: int, other: int, taker: int) -> None:
        for table, leaver, newcomer in ((one, player, taker), (other, taker, player)):
            self.tables[table][self.tables[table].index(leaver)] = newcomer
            self.masks[table] ^= 1 << leaver | 1 << newcomer
            self.sums[table] += self.points[newcomer] - self.points[leaver]


class _OutOfSteps(Exception):
    pass


class _Schedules:
    """Rounds in which nobody meets again, by trying them all."""

    def __init__(self, sizes: list[int]) -> None:
        self.sizes, self.steps = sizes, 0

    def rounds(self, met: list[int]) -> Iterator[Tables]:
        return self._seat(list(range(len(met))), self.sizes, met)

    def _seat(self, waiting: list[int], sizes: list[int], met: list[int]) -> Iterator[Tables]:
        if not waiting:
            yield []
        for size in sorted(set(sizes), reverse=True):
            others = sizes.copy()
            others.remove(size)
            for table in self._fill(waiting[:1], waiting[1:], size, met):
                for rest in self._seat([at for at in waiting if at not in table], others, met):
                    yield [table, *rest]

    def _fill(self, table: list[int], waiting: list[int], size: int, met: list[int]) -> Iterator[list[int]]:
        self.steps += 1
        if self.steps > _LOOK_AHEAD_STEPS:
            raise _OutOfSteps
        if len(table) == size:
            yield table
            return
        strangers = [at for at in waiting if not met[table[-1]] >> at & 1]
        for place, at in enumerate(strangers):
            yield from self._fill([*table, at], strangers[place + 1 :], size, met)

    def can_follow(self, tables: Tables, met: list[int], rounds: int) -> bool:
        after = met.copy()
        for table in tables:
            for at in table:
                after[at] |= _mask(table)
        return not rounds or any(self.can_follow(each, after, rounds - 1) for each in self.rounds(after))


def _farsighted(found: Tables, points: list[int], met: list[int], rounds_after: int) -> Tables:
    """Sixteen players can meet everyone once in five rounds, but only one in four third rounds leaves that open."""
    schedules, candidates = _Schedules([len(table) for table in found]), [found]
    with suppress(_OutOfSteps):
        candidates += islice(schedules.rounds(met), _CANDIDATES if any(met) else 0)
    candidates.sort(key=lambda tables: _cost(tables, points, met))
    fresh, best = [tables for tables in candidates if _cost(tables, points, met) < _REPEAT], candidates[0]
    with suppress(_OutOfSteps):
        for rounds in range(1, rounds_after + 1) if any(met) else ():
            best = next((tables for tables in fresh if schedules.can_follow(tables, met, rounds)), best)
    return best
