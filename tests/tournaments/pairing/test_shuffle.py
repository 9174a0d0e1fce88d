from collections import Counter

import pytest

from rules.dice import Dice
from tournaments.pairing.shuffle import shuffled


@pytest.mark.parametrize("size", [0, 1, 2, 17, 5000])
def test_every_number_is_kept(size):
    assert sorted(shuffled(range(size), Dice("kept"))) == list(range(size))


def test_every_order_is_about_as_likely():
    dice = Dice("orders")
    orders = Counter(tuple(shuffled(range(4), dice)) for _ in range(24 * 400))
    assert len(orders) == 24
    assert all(320 < times < 480 for times in orders.values())


def test_a_shuffle_of_several_draws_moves_a_number_anywhere():
    dice = Dice("places")
    places = Counter(shuffled(range(30), dice).index(0) for _ in range(30 * 100))
    assert all(60 < places[place] < 140 for place in range(30))
