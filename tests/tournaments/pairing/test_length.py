import pytest

from tournaments.pairing.length import default_rounds, round_robin_rounds, suggested_cut


def test_round_robin_rounds():
    assert [round_robin_rounds(players) for players in range(8)] == [0, 0, 1, 3, 3, 5, 5, 7]


@pytest.mark.parametrize(("players", "rounds"), [(8, 3), (16, 4), (32, 5), (64, 6), (128, 7), (226, 8), (409, 9)])
def test_one_more_player_adds_a_round_at_each_threshold(players, rounds):
    assert default_rounds(players, in_pods=False) == rounds
    assert default_rounds(players + 1, in_pods=False) == rounds + 1


def test_no_event_has_more_than_ten_rounds_by_default():
    assert default_rounds(5000, in_pods=False) == 10


def test_pods_play_three_rounds():
    assert {default_rounds(players, in_pods=True) for players in range(3, 13)} == {3}


@pytest.mark.parametrize("in_pods", [False, True])
def test_two_players_meet_once(in_pods):
    assert default_rounds(2, in_pods) == 1


def test_the_suggested_cut_grows_with_attendance():
    assert [suggested_cut(players) for players in (2, 5, 6, 16, 17, 500)] == [2, 2, 4, 4, 8, 8]
