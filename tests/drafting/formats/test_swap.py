from collections import Counter

import pytest

from rules.machine import IllegalMove
from tests.drafting.formats.table import Table, plain_cards


def hands(table):
    return table.zone(0, "hand") + table.zone(1, "hand")


def discards(table):
    return [card for entry in table.log[1:] for card in entry.shown.zones["discarded"]]


@pytest.mark.parametrize(("format_id", "size", "first"), [("blind", 5, 1), ("quick", 6, 2)])
def test_a_deal_is_keep_then_swap_then_keep_two_and_discard_two(format_id, size, first):
    table = Table(format_id)
    mine, theirs = table.zone(0, "hand"), table.zone(1, "hand")
    assert (len(mine), *table.facts(0, "step", "to_choose")) == (size, "first", first)
    table.play_first(*[0, 1] * first)
    assert (table.zone(0, "hand"), table.zone(1, "hand")) == (theirs[first:], mine[first:])
    assert table.facts(0, "step", "to_choose") == ("second", 2)
    table.play_first(0, 0)
    kept = mine[:first] + theirs[first:-2]
    expected = {"hand": [], "kept": kept, "passed": mine[first:], "discarded": theirs[-2:], "picks": kept}
    assert table.view(0).zones == expected
    table.play_first(1, 1)
    assert table.facts(0, "deal_number", "step") == (2, "first")
    assert (len(table.zone(0, "hand")), table.zone(0, "kept"), table.zone(0, "passed")) == (size, [], [])


@pytest.mark.parametrize(("format_id", "cards", "pool"), [("blind", 100, 30), ("quick", 48, 16)])
def test_every_card_is_kept_or_discarded(format_id, cards, pool):
    table = Table(format_id)
    first, second = table.finish(Table.random_move)
    assert len(first) == len(second) == pool
    assert sorted(first + second + discards(table)) == list(range(cards))


def test_hands_are_swapped_only_when_both_have_chosen():
    table = Table("blind")
    passed = table.zone(0, "hand")[1:]
    table.play_first(0)
    assert (table.moves(0), table.zone(0, "passed"), table.facts(0, "to_choose")) == ([], passed, 0)
    assert set(passed).isdisjoint(table.zone(1, "hand"))
    assert table.facts(None, "seats") == [{"picks": 1, "holding": []}, {"picks": 0, "holding": [5, 4]}]
    with pytest.raises(IllegalMove, match="nothing for you to choose"):
        table.play(0, pick=passed[0])


def test_discards_are_face_down():
    table = Table("blind")
    table.play_first(0, 1, 0, 0, 1, 1)
    shown = {card for reader in (1, None) for zone in table.view(reader).zones.values() for card in zone}
    assert len(table.zone(0, "discarded")) == 2
    assert shown.isdisjoint(table.zone(0, "discarded"))


@pytest.mark.parametrize(("cards", "reused"), [(45, 3), (46, 2), (47, 1), (48, 0), (60, 0)])
def test_a_short_quick_draft_shuffles_discards_into_the_last_deal(cards, reused):
    table = Table("quick", card_set=plain_cards(cards))
    table.play_first(*[0, 1] * 12)
    picked = table.zone(0, "picks") + table.zone(1, "picks")
    assert len(set(hands(table))) == 12
    assert len(set(hands(table)) & set(discards(table))) == reused
    assert set(hands(table)).isdisjoint(picked)
    first, second = table.finish()
    assert (len(first), len(second), len({*first, *second})) == (16, 16, 32)


def test_any_discard_may_come_back_and_to_either_player():
    returns = Counter()
    for seed in range(80):
        table = Table("quick", card_set=plain_cards(45), seed=str(seed))
        table.play_first(*[0, 1] * 12)
        for place, card in enumerate(discards(table)):
            returns.update((place, seat) for seat in (0, 1) if card in table.zone(seat, "hand"))
    assert len(returns) == 12 * 2


def test_who_finishes_first_does_not_change_the_last_deal():
    one, other = (Table("quick", card_set=plain_cards(45)) for _ in range(2))
    one.play_first(*[0, 1] * 12)
    other.play_first(*[1, 0] * 12)
    assert hands(one) == hands(other)


@pytest.mark.parametrize(("format_id", "needed"), [("quick", 45), ("blind", 100)])
def test_too_few_cards_cannot_start(format_id, needed):
    with pytest.raises(ValueError, match=f"needs {needed} cards, and there are {needed - 1}"):
        Table(format_id, card_set=plain_cards(needed - 1))
