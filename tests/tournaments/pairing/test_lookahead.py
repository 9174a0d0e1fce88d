from itertools import combinations

import pytest

from rules.dice import Dice
from tests.tournaments.pairing.fields import after_round, field_of, newcomers, point_gaps
from tournaments.pairing import lookahead
from tournaments.pairing.length import round_robin_rounds
from tournaments.pairing.swiss import LARGEST_SMALL_FIELD, pair

# Pairing the equal scores would leave two triangles, ACE and BDF, and a triangle cannot be paired.
CORNERED = field_of([4, 4, 3, 3, 1, 1], met="AD CF BE AF BC DE")


def test_the_last_round_takes_the_cheapest_pairing():
    assert pair(CORNERED, Dice("last")).matches == [("A", "B"), ("C", "D"), ("E", "F")]


@pytest.mark.parametrize("rounds_after", [1, 2, 1000])
def test_an_earlier_round_pays_the_least_that_keeps_later_ones_pairable(rounds_after):
    assert pair(CORNERED, Dice("earlier"), rounds_after).matches == [("A", "C"), ("B", "D"), ("E", "F")]


def test_the_bye_moves_up_to_keep_a_later_round_pairable():
    # A bye for E means AD and BC, after which both A and B have only E left to play.
    field = field_of([3] * 5, met="AB AC BD CD", byes="AB")
    assert pair(field, Dice("bye")).bye == "E"
    assert pair(field, Dice("bye"), rounds_after=1).bye == "D"


@pytest.mark.parametrize("size", [12, 13, 14])
def test_after_a_drop_a_round_robin_is_still_searched_in_full(size, monkeypatch):
    for seed in range(5):
        dice = Dice(f"{size}:{seed}")
        field = newcomers(size)
        for _ in range(3):
            field = after_round(field, pair(field, dice), dice)
        field.remove(dice.choice(field))
        limited = pair(field, dice.fork("round"), rounds_after=size)
        with monkeypatch.context() as patch:
            patch.setattr(lookahead, "_MOST_STEPS", 10**6)
            patch.setattr(lookahead, "_MOST_CANDIDATES", 10**4)
            assert pair(field, dice.fork("round"), rounds_after=size) == limited


@pytest.mark.parametrize("size", range(2, LARGEST_SMALL_FIELD + 1))
def test_a_round_robin_has_no_rematch(size):
    for seed in range(5 if size <= 12 else 1):
        dice = Dice(f"{size}:{seed}")
        field = newcomers(size)
        for rounds_after in reversed(range(round_robin_rounds(size))):
            field = after_round(field, pair(field, dice, rounds_after), dice)
        assert {(len(contender.opponents), contender.byes) for contender in field} == {(size - 1, size % 2)}


def test_a_search_too_long_to_finish_still_gives_a_round_without_a_rematch():
    # Every round needs a match inside the larger group, and only two are left: a third is hard to rule out.
    groups = ("ABCDEFGHI", "JKLMNOPQRST")
    met = {one + other for group in groups for one, other in combinations(group, 2)} - {"JK", "LM"}
    pairing = pair(field_of([0] * 20, met=" ".join(met)), Dice("long"), rounds_after=8)
    assert (len(pairing.matches), pairing.rematches) == (10, 0)


def test_running_out_of_candidates_still_keeps_later_rounds_pairable(monkeypatch):
    monkeypatch.setattr(lookahead, "_MOST_CANDIDATES", 1)
    assert point_gaps(CORNERED, pair(CORNERED, Dice("short"), rounds_after=1)) != [0, 0, 0]
