from collections import Counter

from drafting.formats.supply import share_out
from rules.cards import Card
from rules.dice import Dice

CARDS = [Card(f"Card {n}") for n in range(120)]


def test_tables_together_use_no_more_copies_than_the_boxes_hold():
    shares = share_out(CARDS, [180, 150], Dice("boxes"))
    assert [len(share) for share in shares] == [180, 150]
    assert max(Counter(shares[0] + shares[1]).values()) == 3


def test_full_tables_get_whole_boxes():
    for share in share_out(CARDS, [240, 240], Dice("boxes")):
        assert Counter(share) == dict.fromkeys(range(120), 2)


def test_a_box_holds_each_card_as_often_as_its_list_says():
    assert sorted(*share_out([Card("a", copies=3), Card("b")], [4], Dice("boxes"))) == [0, 0, 0, 1]
