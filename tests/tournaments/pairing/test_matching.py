from itertools import combinations

from rules.dice import Dice
from tournaments.pairing.matching import cheapest_matching, matchings_by_cost, total_cost


def test_pairing_everyone_comes_before_cost():
    assert cheapest_matching(4, {(0, 1): 50, (1, 2): 0, (2, 3): 50}) == [(0, 1), (2, 3)]


def test_there_is_no_matching_if_someone_must_be_left_out():
    star = {(0, 1): 0, (0, 2): 0, (0, 3): 0}
    assert cheapest_matching(4, star) is None
    assert list(matchings_by_cost(4, star)) == []


def test_every_matching_comes_once_and_cheapest_first():
    dice = Dice("costs")
    costs = {edge: dice.below(5) for edge in combinations(range(8), 2)}
    matchings = list(matchings_by_cost(8, costs))
    totals = [total_cost(matching, costs) for matching in matchings]
    assert len(matchings) == len(set(map(tuple, matchings))) == 7 * 5 * 3
    assert totals == sorted(totals)
