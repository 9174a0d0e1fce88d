"""Grid, Winchester and Rochester: their rules, what they show, and their bots."""

from functools import cache

import pytest

from drafting.formats.catalogue import FORMATS
from drafting.formats.face_up import snake
from rules.dice import Dice
from rules.machine import IllegalMove
from tests.drafting.formats.table import Table

EACH = pytest.mark.parametrize("format_id", ["grid", "winchester", "rochester"])


def turn(table):
    return table.facts(None, "turn")


def turns(table, number):
    seats = []
    for _ in range(number):
        seats.append(turn(table))
        table.play_first(seats[-1])
    return seats


def with_free_cards(table):
    return table.arrange(options=table.format.resized({}, ["Island"]).table_options)


def bot_move(table, rate):
    return table.machine.choose(table.view(turn(table)), table.moves(turn(table)), rate, table.dice)


def rated(mine, theirs=None):
    """Whoever holds nothing has the first worths, and the others the second. Any other card is nearly worthless."""
    return lambda offered, held: [((theirs if held else mine) or mine).get(card, 0.01) for card in offered]


def test_snake_order_goes_round_and_back():
    assert [snake(pick, 3, opener=1) for pick in range(8)] == [1, 2, 0, 0, 2, 1, 1, 2]


def test_the_first_pick_of_a_grid_alternates():
    assert turns(Table("grid"), 6) == [0, 1, 1, 0, 0, 1]


@pytest.mark.parametrize(
    ("second", "places"), [({"row": 2}, [6, 7, 8]), ({"column": 0}, [0, 6]), ({"column": 2}, [2, 8])]
)
def test_the_second_player_takes_what_is_left_of_any_other_line(second, places):
    table = Table("grid")
    grid = table.dealt["Grid 1"]
    table.play(0, row=1)
    assert (table.zone(0, "picks"), table.facts(1, "places")) == (grid[3:6], [0, 1, 2, 6, 7, 8])
    with pytest.raises(IllegalMove, match="has cards left"):
        table.play(1, row=1)
    table.play(1, **second)
    assert table.zone(1, "picks") == [grid[place] for place in places]
    assert len(table.log[-1].shown.zones["discarded"]) == 6 - len(places)
    assert table.zone(0, "grid") == table.dealt["Grid 2"]


@pytest.mark.parametrize(("grids", "fewest", "most"), [(18, 45, 54), (5, 12, 15)])
def test_a_grid_pool_is_between_crossing_and_parallel_lines(grids, fewest, most):
    parallel = Table("grid", grids=grids, deck_size=1).finish()
    table = Table("grid", grids=grids, deck_size=1)
    crossing = table.finish(lambda table, seat: {"row": 0} if table.facts(seat, "is_first_pick") else {"column": 0})
    assert (min(map(len, crossing)), [len(pool) for pool in parallel]) == (fewest, [most, most])
    assert table.machine.assured_picks(table.format.options) == fewest


def test_every_winchester_pile_grows_after_a_turn_until_the_deck_is_gone():
    table = Table("winchester", cards=10, deck_size=1)
    deck = table.dealt["Deck"]
    table.play(0, take=2)
    assert (table.zone(0, "picks"), table.facts(1, "piles", "deck")) == ([deck[2]], ([2, 2, 1, 2], 2))
    table.play(1, take=3)
    assert (table.zone(1, "picks"), table.facts(0, "piles", "deck")) == ([deck[3], deck[7]], ([3, 3, 1, 0], 0))
    with pytest.raises(IllegalMove, match="pile that has cards"):
        table.play(0, take=3)
    assert (turns(table, 3), [len(pool) for pool in table.pools]) == ([0, 1, 0], [5, 5])


@pytest.mark.parametrize("cards", range(8, 32))
def test_the_winchester_promise_holds_against_every_opponent(cards):
    @cache
    def most_for_mover(piles, deck):
        def after(at):
            return tuple((0 if index == at else size) + (index < deck) for index, size in enumerate(piles))

        answers = [most_for_mover(after(at), max(deck - 4, 0)) for at in range(4) if piles[at]]
        return sum(piles) + deck - min(answers, default=0)

    first = most_for_mover((1, 1, 1, 1), cards - 4)
    assert 0 <= min(first, cards - first) - FORMATS["winchester"].machine.assured_picks({"cards": cards}) <= 2


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("cards", [88, 89, 90, 91])
def test_a_winchester_bot_that_loves_small_piles_still_gets_a_deck(seat, cards):
    def choose(table, mover):
        sizes = table.facts(mover, "piles")
        if mover != seat:
            return {"take": sizes.index(max(sizes))}
        return bot_move(table, lambda offered, held: [100 / size**2 for size in sizes for _ in range(size)])

    assert len(Table("winchester", cards=cards, deck_size=44).finish(choose)[seat]) >= 44


def test_winchester_warns_of_piles_that_risk_the_deck_unless_there_are_free_cards():
    table = Table("winchester", deck_size=44)
    table.play(0, take=0)
    assert table.facts(1, "short_by", "risky_piles") == (44, [0])
    assert with_free_cards(table).facts(1, "short_by", "risky_piles") == (0, [])


def test_rochester_snakes_through_a_pack_and_the_opener_moves_on():
    table = Table("rochester", 4)
    order = [0, 1, 2, 3, 3, 2, 1, 0, 0, 1, 2, 3, 3, 2, 1]
    assert (table.facts(None, "order"), [table.facts(seat, "picks_before") for seat in range(4)]) == (
        order,
        [0, 1, 2, 3],
    )
    assert turns(table, 9) == order[:9]
    assert table.facts(0, "picks_before") == 6 + 3
    assert turns(table, 11) == [*order[9:], 1, 2, 3, 0, 0]
    assert table.captions(0)[-1] == "Pack 2, pick 5"


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize(("packs", "pack_size"), [(3, 15), (1, 2), (2, 7)])
def test_every_rochester_seat_ends_with_equally_many_cards(seats, packs, pack_size):
    table = Table("rochester", seats, packs=packs, pack_size=pack_size, deck_size=1)
    assert [len(pool) for pool in table.finish()] == [packs * pack_size] * seats
    assert table.facts(0, "picks_before") is None


def test_a_player_sees_every_turn_since_their_own():
    table = Table("grid")
    turns(table, 3)
    assert table.facts(0, "last_turns") == [
        {"seat": 0, "cards": 3, "grid": 1, "row": 0},
        {"seat": 1, "cards": 3, "grid": 1, "row": 1},
        {"seat": 1, "cards": 3, "grid": 2, "row": 0},
    ]
    assert table.zone(0, "last_turns") == table.dealt["Grid 1"][:6] + table.dealt["Grid 2"][:3]


@EACH
def test_spectators_see_everyones_picks_until_the_draft_is_over(format_id):
    table = Table(format_id)
    turns(table, 4)
    for seat in (0, 1):
        assert table.zone(None, f"picks_{seat}") == table.zone(1 - seat, f"picks_{seat}") == table.zone(seat, "picks")
    pools = table.finish()
    assert (table.view(None).zones, table.zone(0, "picks_1")) == ({}, pools[1])


def test_a_grid_bot_takes_the_line_that_breaks_up_the_opponents_best():
    table = Table("grid").arrange(grid=list(range(9)), picks=[[], [99]])
    assert bot_move(table, rated({0: 3, 1: 3, 8: 5}, {2: 4, 5: 0.01, 8: 9})) == {"column": 2}


def test_a_grid_bot_with_the_second_pick_denies_nothing():
    table = Table("grid").arrange(grid=list(range(9)), picks=[[99], []])
    table.play(0, row=1)
    assert bot_move(table, rated({0: 3, 1: 3, 8: 5}, {8: 90})) == {"row": 0}


def test_a_winchester_bot_gives_up_a_little_to_keep_much_from_the_opponent():
    table = with_free_cards(Table("winchester")).arrange(piles=[[0], [1], [2], [3]], picks=[[], [99]])
    assert bot_move(table, rated({0: 3, 1: 2.5}, {1: 4})) == {"take": 1}


def test_a_rochester_bot_leaves_for_later_what_nobody_else_wants():
    table = Table("rochester").arrange(pack=list(range(15)), picks=[[], [99]])
    assert bot_move(table, rated({0: 3, 1: 2.5}, {1: 2, 2: 1, 3: 1})) == {"pick": 1}


@EACH
def test_bots_get_more_worth_than_random_play(format_id):
    for seat in (0, 1):
        table, dice = with_free_cards(Table(format_id, seed=f"seat {seat}")), Dice("worths")
        worths = {card: (dice.below(100) / 50) ** 2 + 0.01 for card in range(len(table.cards))}
        while not table.pools:
            mover = turn(table)
            table.play(mover, **(bot_move(table, rated(worths)) if mover == seat else table.random_move(mover)))
        totals = [sum(map(worths.get, pool)) for pool in table.pools]
        assert totals[seat] > 1.2 * totals[1 - seat]
