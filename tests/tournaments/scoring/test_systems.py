import json
from dataclasses import replace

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
