import pytest

from rules.machine import IllegalMove
from tests.drafting.formats.table import Table, plain_cards


def test_the_whole_cube_is_face_up_and_is_picked_in_snake_order():
    table, order = Table("rotisserie", 3, plain_cards(20), cards=3, deck_size=3), []
    assert table.zone(None, "cube") == table.zone(1, "cube") == list(range(20))
    assert [table.facts(seat, "picks_before") for seat in range(3)] == [0, 1, 2]
    while not table.pools:
        order.append(table.facts(0, "turn"))
        table.play_first(order[-1])
    assert order == [0, 1, 2, 2, 1, 0, 0, 1, 2]
    assert table.pools == [[0, 5, 6], [1, 4, 7], [2, 3, 8]]


def test_a_card_can_be_taken_once_for_each_copy_and_only_in_turn():
    table = Table("rotisserie", 2, plain_cards(3), [0, 0, 1, 2], cards=2, deck_size=2)
    assert table.moves(0) == [{"pick": 0}, {"pick": 1}, {"pick": 2}]
    with pytest.raises(IllegalMove, match="nothing for you to choose"):
        table.play(1, pick=0)
    table.play(0, pick=0)
    table.play(1, pick=0)
    with pytest.raises(IllegalMove, match="not there any more"):
        table.play(1, pick=0)


@pytest.mark.parametrize(("face_up", "laid_out"), [(30, 30), (2, 10)])
def test_a_huge_list_gives_a_recorded_sample_that_is_large_enough(face_up, laid_out):
    table = Table("rotisserie", 2, plain_cards(100), cards=5, deck_size=5, face_up=face_up)
    assert table.zone(0, "cube") == sorted(table.dealt["Face up"])
    assert (len(table.zone(0, "cube")), len(table.dealt["Not dealt"])) == (laid_out, 100 - laid_out)
