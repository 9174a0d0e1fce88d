from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournaments.scoring.prizes import Split, share_for_record, split

SHARES = st.lists(st.integers(0, 12), max_size=12)
REST = st.integers(0, 40) | st.integers(0, 10**9)


@given(REST, SHARES, st.integers(0, 3), st.booleans())
def test_a_split_adds_up_and_is_within_one_of_the_exact_share(rest, shares, for_each, keep_equal):
    total = rest + for_each * len(shares)
    made = split(total, shares, for_each, keep_equal)
    assert sum(made.amounts) + made.left_over == total
    assert made.left_over >= 0
    assert made.left_over == 0 or keep_equal or not any(shares)
    for amount, share in zip(made.amounts, shares, strict=True):
        assert abs(amount - for_each - Fraction(rest * share, sum(shares) or 1)) < 1


@given(REST, SHARES, st.booleans())
def test_a_larger_share_never_gets_less_and_equals_differ_only_where_that_is_said(total, shares, keep_equal):
    made = split(total, shares, keep_equal=keep_equal)
    ahead_of_an_equal = set()
    for one, other in permutations(range(len(shares)), 2):
        if made.amounts[one] > made.amounts[other]:
            assert shares[one] >= shares[other]
            if shares[one] == shares[other]:
                assert one < other
                ahead_of_an_equal.add(one)
    assert ahead_of_an_equal == set(made.favoured)
    assert not (keep_equal and made.favoured)


def test_the_largest_remainder_is_rounded_up():
    assert split(10, [4, 2, 1]) == Split([6, 3, 1], 0, [])
    assert split(10, [3, 2, 2, 2]) == Split([4, 2, 2, 2], 0, [])
    assert split(12, [3, 2, 2, 2]) == Split([4, 3, 3, 2], 0, [1, 2])
    assert split(12, [3, 2, 2, 2], keep_equal=True) == Split([4, 2, 2, 2], 2, [])


def test_a_draw_is_half_a_win_once_there_are_enough_wins():
    assert [share_for_record(wins, draws, 2) for wins, draws in ((3, 0), (2, 1), (1, 2))] == [6, 5, 0]


def test_a_pool_too_small_for_everyone_is_refused():
    with pytest.raises(ValueError, match="must cover"):
        split(3, [1, 1], for_each=2)
