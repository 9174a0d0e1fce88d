from collections import Counter
from itertools import combinations, permutations

import pytest

from rules.dice import Dice
from tournaments.pairing.multiplayer import fair_order, pair_tables, table_sizes
from tournaments.pairing.swiss import Contender


def rounds_of(players, rounds, size=4, seed=0):
    """Each round's tables, with the field that they were paired from."""
    dice, points, met = Dice(f"{players}:{seed}"), Counter(), {player: set() for player in range(players)}
    for number in range(1, rounds + 1):
        field = [Contender(player, points[player], frozenset(met[player]), 0) for player in met]
        tables = pair_tables(field, size, dice.fork(str(number)), rounds - number)
        assert sorted(player for table in tables for player in table) == list(range(players))
        yield field, tables
        for table in tables:
            points[dice.choice(table)] += 2 * len(table) - 1
            for player in table:
                met[player] |= set(table) - {player}


def cost(field, tables):
    pairs = [(field[one], field[other]) for table in tables for one, other in combinations(table, 2)]
    return sum(one.has_met(other) for one, other in pairs), sum((a.points - b.points) ** 2 for a, b in pairs)


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [
        (18, 4, [4, 4, 4, 3, 3]),
        (17, 4, [4, 4, 3, 3, 3]),
        (5, 4, [5]),
        (6, 4, [3, 3]),
        (2, 4, [2]),
        (8, 3, [4, 4]),
        (9, 8, [5, 4]),
        (0, 4, []),
    ],
)
def test_table_sizes(players, size, sizes):
    assert table_sizes(players, size) == sizes


@pytest.mark.parametrize(("players", "size", "rounds"), [(16, 4, 5), (64, 4, 5), (256, 4, 5), (9, 3, 4), (18, 4, 4)])
@pytest.mark.parametrize("seed", range(3))
def test_nobody_meets_twice(players, size, rounds, seed):
    assert [cost(*each)[0] for each in rounds_of(players, rounds, size, seed)] == [0] * rounds


def test_the_winners_meet_and_the_short_tables_are_last():
    field, tables = list(rounds_of(66, 2))[1]
    assert [len(table) for table in tables] == [4] * 15 + [3] * 2
    assert all(field[player].points for table in tables[:4] for player in table)


@pytest.mark.parametrize("seed", range(5))
def test_where_repeats_are_forced_they_are_the_fewest(seed):
    field, tables = list(rounds_of(8, 3, seed=seed))[2]
    splits = [[table, [player for player in range(8) if player not in table]] for table in combinations(range(8), 4)]
    assert cost(field, tables)[0] == min(cost(field, split)[0] for split in splits)


def test_fair_seating_gives_everyone_at_one_table_the_first_turn_once():
    seats = {player: [] for player in "abcd"}
    for number in range(4):
        order = fair_order("abcd", seats, Dice(str(number)))
        assert tuple(order) in permutations("abcd")
        for seat, player in enumerate(order):
            seats[player].append(seat)
    assert [own.count(0) for own in seats.values()] == [1, 1, 1, 1]
    assert max(map(sum, seats.values())) - min(map(sum, seats.values())) <= 2
