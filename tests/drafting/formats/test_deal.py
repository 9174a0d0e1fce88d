import pytest

from rules.machine import IllegalMove
from tests.drafting.formats.table import Table, plain_cards


@pytest.mark.parametrize(("format_id", "each"), [("random", 30), ("sealed", 60)])
def test_everyone_has_their_cards_at_once(format_id, each):
    table = Table(format_id, 3, plain_cards(200))
    assert [len(pool) for pool in table.pools] == [each] * 3
    assert sorted(card for zone in table.dealt.values() for card in zone) == list(range(200))
    assert table.zone(2, "picks") == table.dealt["Seat 3"]
    assert not table.view(None).zones


def test_there_is_nothing_to_choose():
    table = Table("sealed")
    assert table.moves(0) == []
    with pytest.raises(IllegalMove, match="nothing to choose"):
        table.play(0, pick=table.zone(0, "picks")[0])
