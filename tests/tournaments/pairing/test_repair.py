from dataclasses import replace
from itertools import combinations

import pytest

from rules.dice import Dice
from tests.tournaments.pairing.brute_force import Judge
from tests.tournaments.pairing.fields import after_round, field_of, newcomers, tangled
from tournaments.pairing import repair
from tournaments.pairing.matching import cheapest_matching, total_cost
from tournaments.pairing.repair import fewest_changes
from tournaments.pairing.swiss import pair


def tables(text):
    return [tuple(match) for match in text.split()]


def corrected(field, dice, corrections):
    """The field in its new order, once some wins have gone to other players."""
    points = [contender.points for contender in field]
    for _ in range(corrections):
        points[dice.below(len(field))] += 3
        points[dice.below(len(field))] -= 3
    changed = [replace(contender, points=score) for contender, score in zip(field, points, strict=True)]
    return sorted(changed, key=lambda contender: -contender.points)


def running_round(size, dice):
    """Paired well before a correction, or with neighbours paired whether they have met or not, or at random."""
    field = tangled(size, dice)
    match dice.below(3):
        case 0:
            return corrected(field, dice, 1 + dice.below(2)), pair(field, dice).matches
        case 1:
            seated = list(range(size))
        case _:
            seated = dice.shuffled(range(size))
    return field, list(zip(seated[::2], seated[1::2], strict=True))


def test_no_tables_need_no_change():
    assert fewest_changes([], []) == []


def test_a_round_that_is_as_good_as_any_comes_back_as_it_was():
    matches = tables("HG DA CE FB")
    assert fewest_changes(field_of([3, 3, 3, 3, 3, 3, 0, 0]), matches) == matches


def test_a_result_entered_backwards_moves_two_tables_and_the_rest_keep_their_positions():
    field = field_of([3, 3, 3, 3, 0, 0, 0, 0], met="AE")
    assert fewest_changes(field, tables("CB ED AF HG")) == tables("CB AD EF HG")


def test_the_one_level_table_that_can_part_a_rematch_is_found():
    field = field_of([3] * 10, met="AB AC AE AF AG AH AI AJ")
    assert fewest_changes(field, tables("AB CD EF GH IJ")) == tables("AD BC EF GH IJ")


def test_a_rematch_that_no_level_table_can_part_is_parted_across_scores():
    field = field_of([3] * 10 + [0, 0], met="AB AC AD AE AF AG AH AI AJ AK")
    assert fewest_changes(field, tables("AB CD EF GH IJ KL")) == tables("AL CD EF GH IJ BK")


@pytest.mark.parametrize("size", range(2, 13, 2))
def test_no_pairing_is_better(size):
    for seed in range(40 if size <= 10 else 8):
        field, matches = running_round(size, Dice(f"{size}:{seed}"))
        judge = Judge(field)
        present = set(judge.tables(matches))
        grades = {
            each: (len(judge.rematches.intersection(each)), sum(map(judge.gaps.get, each)), len(present - set(each)))
            for each in judge.pairings
        }
        assert grades[judge.tables(fewest_changes(field, matches))] == min(grades.values())


@pytest.mark.parametrize("size", [24, 40, 60])
def test_a_larger_round_costs_what_the_complete_graph_does(size):
    for seed in range(30):
        field, matches = running_round(size, Dice(f"{size}:{seed}"))
        present = set(map(frozenset, matches))
        costs = {
            (one.player, other.player): 10**9 * one.has_met(other)
            + 100 * (one.points - other.points) ** 2
            + ({one.player, other.player} not in present)
            for one, other in combinations(sorted(field, key=lambda contender: contender.player), 2)
        }
        repaired = [tuple(sorted(match)) for match in fewest_changes(field, matches)]
        assert sorted(player for match in repaired for player in match) == list(range(size))
        assert total_cost(repaired, costs) == total_cost(cheapest_matching(size, costs), costs)


def test_the_solver_sees_only_a_few_players_of_a_huge_round(monkeypatch):
    def solve_if_small(size, costs):
        assert size < 200
        return cheapest_matching(size, costs)

    monkeypatch.setattr(repair, "cheapest_matching", solve_if_small)
    dice = Dice("huge")
    field = newcomers(2048)
    for _ in range(6):
        field = after_round(field, pair(field, dice), dice)
    matches = pair(field, dice).matches
    assert 0 < len(set(fewest_changes(corrected(field, dice, 2), matches)) - set(matches)) < 30
