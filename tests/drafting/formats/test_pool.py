import pytest

from drafting.formats.pool import PoolDraft
from rules.cards import Card
from rules.dice import Dice
from rules.machine import IllegalMove, Setup

DICE = Dice("pool")
draft = PoolDraft()


def start(seats=4, cards=120):
    setup = Setup(seats, [Card(f"Card {n}") for n in range(cards)], range(cards), {"packs": 3, "pack_size": 10})
    return draft.start(setup, DICE).state


def pack(state, seat):
    return list(draft.view(state, seat).zones["pack"])


def pick_first(state, *seats):
    for seat in seats:
        state = draft.apply(state, seat, draft.moves(state, seat)[0], DICE).state
    return state


def test_packs_go_left_then_right_then_left():
    state = start()
    for side, receiver in [("left", 1), ("right", 3), ("left", 1)]:
        opened = pack(state, 0)
        assert (len(opened), draft.view(state, 0).facts["passing"]) == (10, side)
        state = pick_first(state, 0, 1, 2, 3)
        assert pack(state, receiver) == opened[1:]
        state = pick_first(state, *[0, 1, 2, 3] * 9)
    pools = draft.outcome(state).pools
    assert [len(pool) for pool in pools] == [30] * 4
    assert sorted(card for pool in pools for card in pool) == list(range(120))


def test_packs_queue_in_order_at_a_seat_that_is_away():
    state = start()
    opened = [pack(state, seat) for seat in range(4)]
    state = pick_first(state, 1, 2, 3, 2, 3, 3)
    assert [bool(draft.moves(state, seat)) for seat in range(4)] == [True, False, False, False]
    assert draft.view(state, 0).facts["packs_waiting"] == 3
    assert draft.view(state, 3).facts["waiting_for"] == 0
    for expected in (opened[0], opened[3][1:], opened[2][2:], opened[1][3:]):
        assert pack(state, 0) == expected
        state = pick_first(state, 0)


@pytest.mark.parametrize("move", [{}, {"pick": 999}, {"pick": "0"}, {"take": 0}, {"pick": [0]}])
def test_a_move_that_is_not_listed_is_refused(move):
    with pytest.raises(IllegalMove, match="not in your pack"):
        draft.apply(start(), 0, move, DICE)


def test_a_seat_sees_its_own_pack_and_picks_and_a_spectator_no_card():
    state = pick_first(start(), 0, 1, 2, 3)
    seen = [{card for zone in draft.view(state, seat).zones.values() for card in zone} for seat in range(4)]
    assert [len(cards) for cards in seen] == [10] * 4
    assert len(set.union(*seen)) == 40
    assert draft.view(state, None).zones == {}


def test_too_few_cards_names_the_shortfall():
    with pytest.raises(ValueError, match="needs 120 cards, and there are 119"):
        start(cards=119)
