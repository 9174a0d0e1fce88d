from collections import Counter

import pytest

from rules.machine import IllegalMove
from tests.drafting.formats.table import Table, plain_cards


@pytest.mark.parametrize(("format_id", "size"), [("pool", 10), ("triple", 12), ("booster", 15)])
def test_packs_go_left_then_right_then_left(format_id, size):
    table = Table(format_id, 4)
    for number, (side, receiver) in enumerate([("left", 1), ("right", 3), ("left", 1)], 1):
        opened = table.zone(0, "pack")
        assert opened == table.dealt[f"Seat 1, pack {number}"]
        assert (len(opened), *table.facts(0, "passing", "pack_number", "pick_number")) == (size, side, number, 1)
        table.play_first(0, 1, 2, 3)
        assert table.zone(receiver, "pack") == opened[1:]
        table.play_first(*[0, 1, 2, 3] * (size - 1))
    assert [len(pool) for pool in table.pools] == [3 * size] * 4


def test_packs_queue_in_order_at_a_seat_that_is_away():
    table = Table("pool", 4)
    opened = [table.zone(seat, "pack") for seat in range(4)]
    table.play_first(1, 2, 3, 2, 3, 3)
    assert [bool(table.moves(seat)) for seat in range(4)] == [True, False, False, False]
    assert table.facts(0, "packs_waiting", "waiting_for") == (3, None)
    assert table.facts(3, "task", "waiting_for") == (None, 0)
    assert [seat["holding"] for seat in table.facts(None, "seats")] == [[10, 9, 8, 7], [], [], []]
    for expected in (opened[0], opened[3][1:], opened[2][2:], opened[1][3:]):
        assert table.zone(0, "pack") == expected
        table.play_first(0)


def test_the_next_packs_stay_shut_until_the_last_card_is_picked():
    table = Table("pool", 3)
    table.play_first(*[0, 1, 2] * 9, 0, 1)
    assert table.facts(0, "pack_number", "task", "waiting_for") == (1, None, 2)
    table.play_first(2)
    assert [len(table.zone(seat, "pack")) for seat in range(3)] == [10] * 3


def test_three_players_with_eight_packs_of_15_picking_1_and_burning_2_get_40_each():
    table = Table("booster", 3, packs=8, picks=1, burns=2)
    pools = table.finish(Table.random_move)
    burnt = [card for entry in table.log[1:] for card in entry.shown.zones["discarded"]]
    assert [len(pool) for pool in pools] == [40] * 3
    assert sorted(burnt + [card for pool in pools for card in pool]) == list(range(360))


def test_a_pack_is_passed_only_after_its_picks_and_burns():
    table = Table("booster", packs=8, picks=2, burns=2)
    opened = table.zone(0, "pack")
    for expected in [("pick", 2, 1), ("pick", 1, 2), ("burn", 2, 2), ("burn", 1, 2)]:
        assert table.facts(0, "task", "to_choose", "pick_number") == expected
        assert table.facts(1, "packs_waiting") == 0
        table.play_first(0)
    assert table.zone(0, "picks") == opened[:2]
    assert table.captions(0)[1:3] == ["Pack 1, pick 2", "Pack 1, burn after pick 2"]
    table.play_first(1, 1, 1, 1)
    assert table.zone(1, "pack") == opened[4:]


def test_cards_that_could_only_be_burnt_are_burnt_without_asking():
    table = Table("booster", packs=1, pack_size=3, burns=2, deck_size=1)
    opened = table.zone(0, "pack")
    table.play_first(0)
    assert not table.moves(0)
    assert table.log[-1].shown.zones == {"seen": opened, "taken": opened[:1], "discarded": opened[1:]}


@pytest.mark.parametrize("picks", [1, 2, 3])
@pytest.mark.parametrize("burns", [0, 1, 3])
def test_everyone_gets_the_promised_number_of_picks_from_any_size_of_pack(picks, burns):
    for size in range(max(picks + burns, 2), 10):
        table = Table("booster", 3, packs=2, pack_size=size, picks=picks, burns=burns, deck_size=1)
        promised = table.facts(0, "picks_in_all")
        assert [len(pool) for pool in table.finish()] == [promised] * 3


def test_picking_one_copy_leaves_the_others():
    table = Table("pool", 3, supply=[0] * 90)
    assert table.moves(0) == [{"pick": 0}]
    table.play_first(0, 1)
    assert Counter(table.zone(1, "pack")) == {0: 9}


def test_a_refusal_says_what_is_wrong():
    table = Table("booster", packs=8, burns=2)
    with pytest.raises(IllegalMove, match="not in your pack"):
        table.play(0, pick=table.zone(1, "pack")[0])
    table.play_first(0)
    with pytest.raises(IllegalMove, match="Choose a card to burn"):
        table.play(0, pick=table.zone(0, "pack")[0])
    table.play_first(0, 0)
    with pytest.raises(IllegalMove, match="nothing for you to choose"):
        table.play(0, pick=0)


@pytest.mark.parametrize("lookalike", [True, 1.0])
def test_a_value_that_only_equals_an_id_is_saved_as_the_id(lookalike):
    table = Table("pool", 3, supply=[1] * 90)
    table.play(0, pick=lookalike)
    assert repr(table.zone(0, "picks")) == "[1]"


def test_the_clock_shrinks_with_the_pack():
    table, shares = Table("pool", 3), []
    for _ in range(10):
        shares.append(table.machine.clock_share(table.view(0)))
        table.play_first(0, 1, 2)
    assert shares == [left / 10 for left in range(10, 0, -1)]


def test_the_seed_decides_the_packs_and_no_seat_may_read_the_deal():
    first, again, other = (Table("pool", 3, seed=seed) for seed in "aab")
    assert first.dealt == again.dealt != other.dealt
    assert first.log[0].audience == ()


def test_too_few_cards_cannot_start():
    with pytest.raises(ValueError, match="needs 360 cards, and there are 359"):
        Table("booster", 8, plain_cards(359))
