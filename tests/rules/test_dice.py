import hashlib
import hmac
from collections import Counter

import pytest

from rules.dice import Dice


def test_draws_follow_the_documented_stream():
    """A stored seed must deal the same cards in every release."""
    stream = hashlib.shake_256(hmac.digest(b"seed", b"stream", "sha256")).digest(8 * 100)
    expected = [int.from_bytes(stream[at : at + 8], "big") % 1024 for at in range(0, 800, 8)]
    dice = Dice("seed")
    assert [dice.below(1024) for _ in range(100)] == expected
    assert Dice("seed").fork("pack:2").seed == hmac.digest(b"seed", b"fork:pack:2", "sha256").hex()


def test_a_fork_ignores_earlier_draws_and_differs_by_label():
    used = Dice("seed")
    used.shuffled(range(50))
    assert used.fork("a").shuffled(range(20)) == Dice("seed").fork("a").shuffled(range(20))
    assert used.fork("a").shuffled(range(20)) != used.fork("b").shuffled(range(20))


def test_every_order_is_about_equally_likely():
    dice = Dice("fair")
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


def test_there_is_no_number_below_zero():
    with pytest.raises(ValueError, match="below 0"):
        Dice("seed").below(0)
