from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

from drafting.formats.boxes import Box
from rules.dice import Dice

DICE = Dice("boxes")
TABLES = [needs for tables in (1, 2, 3) for needs in combinations_with_replacement((1, 2, 3, 5), tables)]


def can_fill(box, needs, boxes):
    """Tries every way to place the marked cards. Ordinary cards can go anywhere."""
    tables = range(len(needs))
    placings = [combinations(tables, min(copies * boxes, len(needs))) for copies in box.marked.values()]
    for placing in product(*placings):
        got = Counter(table for chosen in placing for table in chosen)
        if sum(max(needs[table] - got[table], 0) for table in tables) <= boxes * len(box.ordinary):
            return True
    return False


def check_shares(box, needs, boxes):
    shares = box.share(needs, boxes, DICE)
    in_a_box = Counter(box.ordinary) + Counter(box.marked)
    assert all(len(share) >= need for share, need in zip(shares, needs, strict=True))
    assert all(share.count(card) <= 1 for share in shares for card in box.marked)
    assert all(used <= boxes * in_a_box[card] for card, used in sum(map(Counter, shares), Counter()).items())


@pytest.mark.parametrize("ordinary", [[], [10], [10, 10, 11]], ids=str)
@pytest.mark.parametrize("marked", [(), (1,), (1, 1, 1), (1, 2), (1, 1, 2, 3), (1, 1, 1, 1, 1)], ids=str)
def test_the_arithmetic_agrees_with_trying_every_way(ordinary, marked):
    box = Box(ordinary, dict(enumerate(marked)))
    for needs in TABLES:
        assert box.fewest(needs) == next((boxes for boxes in range(16) if can_fill(box, needs, boxes)), None)
        for boxes in (1, 2, 3):
            assert (box.shortfall(needs, boxes) is None) == can_fill(box, needs, boxes)
            if not box.shortfall(needs, boxes):
                check_shares(box, needs, boxes)


def test_the_fewest_boxes_can_always_be_shared_in_larger_cases():
    dice = Dice("larger")
    for _ in range(300):
        box = Box(list(range(100, 101 + dice.below(12))), {card: 1 + dice.below(2) for card in range(dice.below(30))})
        needs = [1 + dice.below(40) for _ in range(1 + dice.below(7))]
        check_shares(box, needs, box.fewest(needs))
