import pytest

from drafting.formats.winston import WinstonDraft
from drafting.formats.winston_odds import assured_by_deck
from rules.cards import Card
from rules.dice import Dice
from tests.drafting.formats.table import STARTER, Table
from tests.drafting.formats.winston_search import fewest_cards, opening

RATED = [Card(f"Card {n}", attributes={"rating": str(n)}) for n in range(45)]
OPPONENTS = {
    "takes at once": lambda table, seat: table.moves(seat)[0],
    "declines everything": lambda table, seat: table.moves(seat)[-1],
    "takes any two cards": lambda table, seat: table.moves(seat)[0 if len(table.zone(seat, "pile")) > 1 else -1],
    "random": Table.random_move,
    "bot": Table.bot_move,
}


def test_a_bot_takes_a_strong_card_and_declines_a_weak_one():
    assert Table("winston", card_set=RATED).arrange(piles=[[44], [1], [2]]).bot_move(0) == {"take": 0}
    assert Table("winston", card_set=RATED).arrange(piles=[[0], [1], [2]]).bot_move(0) == {"decline": 0}


def test_a_bot_passes_up_a_strong_card_for_a_pile_that_it_needs():
    table = Table("winston", card_set=RATED).arrange(deck=[], piles=[[44], [0, 1], []], picks=[[2] * 10, []])
    assert table.bot_move(0) == {"decline": 0}


@pytest.mark.parametrize("opponent", OPPONENTS)
@pytest.mark.parametrize("minimum", [12, 17])
def test_a_bot_reaches_the_minimum_with_real_cards(opponent, minimum):
    for seed in range(8):
        bot, table = seed % 2, Table("winston", card_set=STARTER, seed=str(seed), deck_size=minimum)
        players = {bot: Table.bot_move, 1 - bot: OPPONENTS[opponent]}
        assert len(table.finish(lambda table, seat, players=players: players[seat](table, seat))[bot]) >= minimum


def any_taste(view, moves):
    """Every move that a bot could make, whatever it thinks of the cards."""
    if len(moves) == 1:
        return moves
    return [WinstonDraft().choose(view, moves, lambda *_, w=worth: [w], Dice("unused")) for worth in (1000, 0.001)]


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.thorough
def test_no_opponent_and_no_cards_can_keep_a_bot_under_the_highest_minimum_allowed(seat):
    for cards in range(6, 22):
        minimum = assured_by_deck(cards - 3)
        assert fewest_cards(opening(cards, minimum), seat, any_taste) == minimum
