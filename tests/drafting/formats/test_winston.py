import json
from dataclasses import replace

import pytest

from drafting.formats.winston_odds import assured_by_deck
from rules.decks import Deck, check_deck
from rules.machine import IllegalMove
from tests.drafting.formats.table import Table, plain_cards
from tests.drafting.formats.winston_search import fewest_cards, opening


def position(deck, piles=([1], [2], [3])):
    return Table("winston").arrange(deck=deck, piles=list(piles))


def test_it_starts_with_three_piles_of_one_from_45_cards():
    table = Table("winston", card_set=plain_cards(120))
    assert table.facts(0, "piles", "deck", "turn", "looking_at") == ([1, 1, 1], 42, 0, 0)
    assert (table.moves(0), table.moves(1)) == ([{"take": 0}, {"decline": 0}], [])
    assert sum(map(len, table.finish(Table.random_move))) == 45


def test_a_taken_pile_gets_a_card_from_the_deck():
    table = position([10, 11], ([1, 4], [2], [3]))
    table.play(0, take=0)
    assert table.zone(0, "picks") == table.zone(0, "gained") == [1, 4]
    assert table.facts(1, "turn", "deck", "last_turn") == (1, 1, {"seat": 0, "pile": 0, "cards": 2})
    assert table.zone(1, "pile") == [10]


def test_a_declined_pile_gets_a_card_that_the_player_does_not_see():
    table = position([10, 11, 12])
    table.play(0, decline=0)
    assert table.view(0).zones == {"pile": [2], "gained": [], "picks": []}
    assert table.log[-1].shown.zones["seen"] == [1]
    table.play(0, take=1)
    assert table.zone(1, "pile") == [1, 10]


def test_a_double_tap_declines_one_pile():
    table = Table("winston")
    table.play(0, decline=0)
    with pytest.raises(IllegalMove, match="You are looking at pile 2"):
        table.play(0, decline=0)
    assert table.facts(0, "piles") == [2, 1, 1]


def test_declining_all_three_draws_a_card_that_is_still_there_after_a_reload():
    table = position([10, 11, 12, 13, 14])
    for pile in range(3):
        table.play(0, decline=pile)
    table.state = table.machine.load(json.loads(json.dumps(table.machine.dump(table.state))), table.machine.version)
    assert table.zone(0, "picks") == table.zone(0, "gained") == [13]
    assert table.facts(0, "piles", "deck", "turn") == ([2, 2, 2], 1, 1)
    assert table.captions(0)[-1] == "Turn 1, declined pile 3 and drew from the deck"


def test_the_decks_last_card_goes_to_the_player_and_not_to_pile_three():
    table = position([10]).arrange(looking_at=2)
    table.play(0, decline=2)
    assert table.zone(0, "picks") == [10]
    assert table.facts(0, "piles", "deck", "turn") == ([1, 1, 1], 0, 1)


def test_empty_piles_are_passed_over():
    table = position([], ([1], [], [3]))
    table.play(0, decline=0)
    assert table.facts(0, "looking_at", "piles") == (2, [1, 0, 1])
    table = position([])
    table.play(0, take=0)
    assert table.facts(1, "looking_at", "piles") == (1, [0, 1, 1])


@pytest.mark.parametrize(("deck", "piles", "last"), [([], ([1], [2], []), 1), ([10, 11], ([1], [2], [3]), 2)])
def test_with_the_deck_empty_the_last_pile_with_cards_must_be_taken(deck, piles, last):
    table = position(deck, piles)
    for pile in range(last):
        table.play(0, decline=pile)
    assert table.moves(0) == [{"take": last}]
    with pytest.raises(IllegalMove, match="you must take it"):
        table.play(0, decline=last)


def test_it_ends_when_the_last_pile_is_taken():
    table = position([])
    assert table.finish() == [[1, 3], [2]]
    assert table.facts(None, "turn", "looking_at") == (None, None)


def test_the_waiting_player_sees_pile_sizes_only():
    table = Table("winston")
    table.play(0, decline=0)
    assert not any(table.view(1).zones.values())
    assert not table.view(None).zones
    assert table.facts(1, "piles", "deck", "looking_at") == ([2, 1, 1], 41, 1)
    assert table.log[-1].audience == (0,)


def test_a_player_can_end_under_12_after_a_warning_and_has_no_legal_deck():
    table, warned_at = Table("winston"), []

    def dither_against_greed(table, seat):
        if seat == 0 and table.facts(0, "at_risk"):
            warned_at.append(table.state)
        piles, looking_at, deck = table.facts(seat, "piles", "looking_at", "deck")
        wanted = max(piles) if seat else None if deck > 8 else min(filter(None, piles))
        return table.moves(seat)[0 if piles[looking_at] == wanted else -1]

    assert table.facts(0, "short_by", "at_risk") == (12, False)
    pool = [str(card) for card in table.finish(dither_against_greed)[0]]
    assert len(pool) < 12
    assert fewest_cards(warned_at[0], 0, lambda view, moves: moves[:1]) == 12  # so the warning came in time
    assert table.facts(0, "short_by", "at_risk") == (12 - len(pool), True)
    assert table.facts(1, "short_by", "at_risk") == (0, False)
    [fault] = check_deck(Deck(pool, pool=pool), table.format.deck_rules(len(pool)))
    assert "needs at least 12" in fault.message


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("cards", "minimum"), [(14, 5), (20, 5), (24, 7)])
def test_taking_the_pile_whenever_warned_reaches_the_minimum_whatever_else_happens(cards, minimum, seat):
    def heeds_the_warning(view, moves):
        return moves[:1] if view.facts["at_risk"] else moves

    assert fewest_cards(opening(cards, minimum), seat, heeds_the_warning) == minimum


def test_the_warning_never_appears_in_the_middle_of_a_turn():
    for deck in range(43):
        for held in range(13):
            table = position([0] * deck).arrange(picks=[[0] * held, []])
            at_first = table.facts(0, "at_risk")
            while len(table.moves(0)) == 2:
                assert table.facts(0, "at_risk") == at_first
                table.play(0, **table.moves(0)[1])


def test_the_assured_share_of_the_deck_cannot_be_withheld():
    for cards in range(6, 22):
        start = replace(opening(cards, 1), minimum=cards)
        assert fewest_cards(start, 1, lambda view, moves: moves[:1]) >= assured_by_deck(cards - 3)
