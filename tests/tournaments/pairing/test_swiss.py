import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from rules.dice import Dice
from tests.tournaments.pairing.fields import after_round, field_of, newcomers, point_gaps
from tournaments.pairing.swiss import Contender, Pairing, pair


@pytest.fixture
def dice():
    return Dice("swiss")


def seated(pairing):
    return "".join(sorted(player for match in pairing.matches for player in match))


@pytest.mark.parametrize("rounds_after", [0, 3])
def test_the_smallest_fields(dice, rounds_after):
    assert pair([], dice, rounds_after) == Pairing([], None, 0)
    assert pair(field_of([0]), dice, rounds_after) == Pairing([], "A", 0)
    assert pair(field_of([0, 0]), dice, rounds_after) == Pairing([("A", "B")], None, 0)
    assert pair(field_of([3, 0], met="AB"), dice, rounds_after) == Pairing([("A", "B")], None, 1)


def test_tables_and_the_players_at_them_are_in_rank_order(dice):
    assert pair(field_of([9, 9, 6, 6, 0, 0], met="AB AD"), dice).matches == [("A", "C"), ("B", "D"), ("E", "F")]


def test_a_player_id_may_be_zero(dice):
    assert pair([Contender(player, 0, frozenset(), 0) for player in (2, 1, 0)], dice) == Pairing([(2, 1)], 0, 0)


def test_any_gap_in_points_is_better_than_a_rematch(dice):
    assert pair(field_of([90, 90, 0, 0], met="AB AC"), dice).matches == [("A", "D"), ("B", "C")]


def test_a_meeting_counts_if_either_player_has_it(dice):
    first, second = field_of([0, 0])
    assert pair([first, replace(second, opponents=frozenset("A"))], dice).rematches == 1


def test_the_bye_goes_to_the_lowest_player_who_has_not_had_one(dice):
    assert pair(field_of([6, 3, 3, 3, 3], byes="DE"), dice).bye == "C"


def test_when_all_have_had_a_bye_it_goes_to_whoever_had_fewest(dice):
    assert pair(field_of([9, 6, 6], byes="ABBCC"), dice).bye == "A"


def test_a_second_bye_is_better_than_a_rematch(dice):
    assert pair(field_of([6, 3, 3], met="AB AC", byes="A"), dice) == Pairing([("B", "C")], "A", 0)


def test_five_players_less_two_awarded_byes_make_a_match_and_a_bye(dice):
    assert pair(field_of([0] * 5)[2:], dice) == Pairing([("C", "D")], "E", 0)


def test_two_small_pair_downs_are_better_than_one_large(dice):
    field = field_of([6] * 5 + [3] * 6 + [0] * 5)
    assert point_gaps(field, pair(field, dice)) == [0, 0, 0, 0, 0, 0, 3, 3]


def test_a_draw_and_then_a_drop_leave_three_matches_and_a_bye(dice):
    field = field_of([3, 3, 3, 1, 0, 0, 0], met="AE BF CG DZ")
    pairing = pair(field, dice, rounds_after=1)
    assert (seated(pairing), pairing.bye, pairing.rematches) == ("ABCDEF", "G", 0)


def test_a_late_ninth_player_is_paired_with_the_rest(dice):
    pairing = pair(field_of([3] * 5 + [0] * 4, met="AF BG CH DI", byes="E"), dice, rounds_after=2)
    assert (seated(pairing), pairing.bye, pairing.rematches) == ("ABCDEFGH", "I", 0)


@pytest.mark.parametrize("rounds_after", [0, 2])
def test_the_dice_can_give_any_of_the_equally_good_pairings(dice, rounds_after):
    field = field_of([0] * 6)
    assert len({tuple(pair(field, dice, rounds_after).matches) for _ in range(200)}) == 5 * 3


def test_every_process_pairs_alike():
    script = """
from rules.dice import Dice
from tests.tournaments.pairing.fields import after_round, newcomers
from tournaments.pairing.swiss import pair

dice = Dice("alike")
for field in newcomers(9), newcomers(41):
    for rounds_after in reversed(range(7)):
        print(pairing := pair(field, dice, rounds_after))
        field = after_round(field, pairing, dice)
"""
    root = Path(__file__).parents[3]
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], cwd=root, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    )
    assert first == second


def test_a_large_event_has_no_rematch_and_no_second_bye(dice):
    field = newcomers(129)
    for rounds_after in reversed(range(8)):
        field = after_round(field, pair(field, dice, rounds_after), dice)
    assert len(field) == 129
    assert all(contender.byes <= 1 and len(contender.opponents) + contender.byes == 8 for contender in field)


@pytest.mark.parametrize(
    ("met", "matches"),
    [("", "AB CD EF"), ("AB", "AC BD EF"), ("CD", "AB CE DF"), ("EF", "AB CE DF"), ("DF EF CF", "AC BF DE")],
)
def test_by_rank_each_takes_the_nearest_who_leaves_the_rest_pairable(dice, met, matches):
    pairing = pair(field_of([3] * 6, met=met), dice, by_rank=True)
    assert pairing == Pairing([tuple(match) for match in matches.split()], None, 0)


def test_by_rank_passes_over_the_player_with_the_bye(dice):
    assert pair(field_of([3] * 5, byes="DE"), dice, by_rank=True) == Pairing([("A", "B"), ("D", "E")], "C", 0)


def test_by_rank_in_the_smallest_fields(dice):
    assert pair([], dice, by_rank=True) == Pairing([], None, 0)
    assert pair(field_of([0]), dice, by_rank=True) == Pairing([], "A", 0)


def test_by_rank_a_large_field_leaves_someone_for_the_last_player(dice):
    field = [Contender(player, 0, frozenset(range(95, 99) if player == 99 else ()), 0) for player in range(100)]
    matches = pair(field, dice, by_rank=True).matches
    assert matches == [*((player, player + 1) for player in range(0, 94, 2)), (94, 99), (95, 96), (97, 98)]
