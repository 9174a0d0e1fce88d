import json
from dataclasses import replace
from fractions import Fraction

import pytest

from tournaments.scoring.results import Result, Side
from tournaments.scoring.systems import PRESETS, Scoring

STANDARD = PRESETS["standard"]


@pytest.mark.parametrize("scoring", PRESETS.values(), ids=PRESETS)
def test_a_stored_copy_comes_back_exactly(scoring):
    assert Scoring.from_data(json.loads(json.dumps(scoring.to_data()))) == scoring


def test_an_unknown_tiebreak_is_named():
    with pytest.raises(ValueError, match="no tiebreak called “height”"):
        replace(STANDARD, tiebreaks=("omw", "height"))


@pytest.mark.parametrize(
    ("games_won", "draws", "points"),
    [
        pytest.param((2, 1), 0, (3, 0), id="win"),
        pytest.param((0, 1), 1, (0, 3), id="behind when time is called"),
        pytest.param((1, 1), 1, (1, 1), id="draw"),
        pytest.param((0, 0), 3, (1, 1), id="intentional draw"),
        pytest.param((0, 0), 0, (1, 1), id="no game finished"),
        pytest.param((2,), 0, (3,), id="bye"),
        pytest.param((0,), 0, (0,), id="missed round"),
    ],
)
def test_match_points(games_won, draws, points):
    sides = tuple(Side(player, won) for player, won in enumerate(games_won))
    assert STANDARD.match_points(Result(1, sides, draws)) == points


def test_given_points_replace_the_match_points_even_if_zero():
    assert STANDARD.match_points(Result(1, (Side("Ann", 2, points=0), Side("Bo", 0, points=4)))) == (0, 4)


@pytest.mark.parametrize(
    "changes",
    [{}, {"win": 100, "draw": 99, "loss": 99}, {"win": 1, "draw": 0}, {"floor": Fraction(1)}, {"tiebreaks": ()}],
)
def test_a_usable_copy_has_no_fault(changes):
    assert replace(STANDARD, **changes).fault() == ""


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"win": 1}, "win must be worth more than a draw"),
        ({"loss": 2}, "at least as much as a loss"),
        ({"win": 101}, "from 0 to 100"),
        ({"loss": -1}, "from 0 to 100"),
        ({"floor": Fraction(-1, 3)}, "from 0 to 1."),
        ({"floor": Fraction(4, 3)}, "from 0 to 1."),
        ({"tiebreaks": ("gw", "omw", "sos", "omw")}, "OMW is among the tiebreaks more than once"),
    ],
)
def test_an_unusable_copy_is_told_why(changes, reason):
    assert reason in replace(STANDARD, **changes).fault()


def test_a_bye_is_worth_a_win_under_any_points():
    assert replace(STANDARD, win=7).match_points(Result(1, (Side("Ann", 2),))) == (7,)
