"""Seeded fields, paired and then judged by brute force or by the exact solver on the complete graph."""

from itertools import combinations

import pytest

from rules.dice import Dice
from tests.tournaments.pairing.brute_force import Judge
from tests.tournaments.pairing.fields import after_round, field_of, newcomers, point_gaps, tangled
from tournaments.pairing import swiss
from tournaments.pairing.matching import cheapest_matching, total_cost
from tournaments.pairing.swiss import pair


def judged(field, dice, rounds_after=0, by_rank=False):
    pairing = pair(field, dice, rounds_after, by_rank)
    judge = Judge(field, rounds_after, by_rank)
    best = judge.best_grade()
    assert (judge.grade(pairing), pairing.rematches) == (best, best[0])
    return pairing


@pytest.mark.parametrize("looks_ahead", [False, True])
@pytest.mark.parametrize("size", range(3, 13))
def test_no_round_of_an_event_could_be_better(size, looks_ahead):
    for seed in range(10 if size <= 8 else 3 if size <= 10 else 1):
        dice = Dice(f"{size}:{seed}:{looks_ahead}")
        field = newcomers(size)
        win, draw = dice.choice([(3, 1), (2, 1), (7, 3)])
        # Some events run longer than a round robin, so that rematches and second byes are forced.
        for rounds_left in reversed(range(3 + dice.below(size))):
            pairing = judged(field, dice, rounds_left if looks_ahead else 0)
            field = after_round(field, pairing, dice, win, draw)
            if len(field) > 2 and dice.below(6) == 0:
                field.remove(dice.choice(field))


@pytest.mark.parametrize("by_rank", [False, True])
@pytest.mark.parametrize("size", range(2, 13))
def test_no_pairing_of_a_tangled_field_is_better(size, by_rank):
    for seed in range(25 if size <= 10 else 4):
        dice = Dice(f"{size}:{seed}")
        judged(tangled(size, dice), dice, by_rank=by_rank)


@pytest.mark.parametrize("size", [20, 30, 44, 60])
def test_a_larger_tangled_field_costs_what_the_complete_graph_does(size):
    for seed in range(40):
        dice = Dice(f"{size}:{seed}")
        field = tangled(size, dice)
        costs = {
            (one.player, other.player): (one.points - other.points) ** 2 + 10**6 * one.has_met(other)
            for one, other in combinations(field, 2)
        }
        matches = pair(field, dice).matches
        assert sorted(player for match in matches for player in match) == list(range(size))
        assert total_cost(matches, costs) == total_cost(cheapest_matching(size, costs), costs)


@pytest.mark.parametrize("leaders", range(2, 6))
def test_leaders_who_have_all_met_all_play_down_without_the_complete_graph(leaders, monkeypatch):
    monkeypatch.delattr(swiss, "_on_complete_graph")
    met = " ".join(map("".join, combinations("ABCDE"[:leaders], 2)))
    field = field_of([9] * leaders + [6] * (20 - leaders), met=met)
    assert point_gaps(field, pair(field, Dice("leaders"))) == [0] * (10 - leaders) + [3] * leaders
