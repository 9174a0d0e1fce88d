from collections import Counter

import pytest

from drafting.bots import choose_move
from drafting.bots.taste import taste_of
from drafting.formats.catalogue import FORMATS
from drafting.formats.supply import share_out
from rules.cards import Card
from rules.dice import Dice
from rules.games import GAMES
from rules.machine import View
from tests.drafting.formats.table import STARTER, Table, plain_cards


def creature(name, faction="", cost=2, body=2, **attributes):
    return Card(name, faction, cost, "Creature", attack=body, defense=body, attributes=attributes)


def chosen(pack, held=(), others=(), action="pick"):
    """The names that a bot chooses over many seeds, so that a lucky tie-break cannot pass."""
    cards = [*pack, *held, *others]
    view = View({"picks": range(len(pack), len(pack) + len(held))}, {})
    moves = [{action: card_id} for card_id in range(len(pack))]
    return {
        cards[choose_move(FORMATS["booster"].machine, view, moves, taste_of(cards), Dice(str(seed)))[action]].name
        for seed in range(12)
    }


@pytest.mark.parametrize(
    ("column", "low", "high"),
    [
        ("rating", "1.5", "4"),
        ("rating", "3,25", "3,5"),
        ("rating", "0,625", "0,7"),
        ("rating", "-2", "-1"),
        ("score", "9%", "61%"),
        ("elo", "987", "1250"),
        ("elo", "987", "1,250"),
        ("elo", "987.5", "1,250.5"),
    ],
)
def test_a_rating_column_outweighs_the_stats(column, low, high):
    pack = [creature("Big", body=9, **{column: low}), creature("Rated", body=1, **{column: high})]
    assert chosen(pack) == {"Rated"}


def test_a_column_without_numbers_gives_way_to_one_with_them():
    pack = [creature("Big", body=9, rating="C", elo="900"), creature("Rated", body=1, rating="A", elo="1500")]
    assert chosen(pack) == {"Rated"}


@pytest.mark.parametrize("rating", ["", "B+", "nan", "inf"])
def test_without_a_usable_rating_the_better_body_for_its_cost_wins(rating):
    pack = [creature("Bargain", cost=1, body=3, rating=rating), creature("Dear", cost=6, body=4, rating=rating)]
    assert chosen(pack, others=[creature("a", cost=1, body=1), creature("b", cost=6, body=7)]) == {"Bargain"}


def test_the_estimate_counts_rarity_and_abilities_and_looks_down_on_lands():
    assert chosen([Card("Plain"), Card("Rare", attributes={"rarity": "Rare"})]) == {"Rare"}
    assert chosen([Card("Plain"), Card("Marked", one_copy=True)]) == {"Marked"}
    assert chosen([Card("Plain"), Card("Able", text="Flying\nBlitz")]) == {"Able"}
    assert chosen(GAMES["magic"].adopt([Card("Cave", type="Land"), Card("Plain")])) == {"Plain"}


def test_equal_cards_are_not_always_taken_in_the_same_order():
    assert len(chosen(plain_cards(4))) > 1


@pytest.mark.parametrize(
    ("game", "mine", "held", "other"),
    [("other", "Good", "Good", "Evil"), ("epic", "Sage", "Wisdom", "Wild"), ("magic", "W", "WU", "WB")],
)
def test_a_bot_favours_the_factions_that_it_holds(game, mine, held, other):
    pack = GAMES[game].adopt([creature("Other", other), creature("Mine", mine)])
    assert chosen(pack, GAMES[game].adopt([creature("Held", held)] * 6)) == {"Mine"}


def test_strength_decides_early_and_faction_late():
    others = [creature(f"Card {n}", "ABC"[n % 3], rating=str(n)) for n in range(10)]
    pack = [creature("Stronger", "Evil", rating="9"), creature("Mine", "Good", rating="4")]
    assert chosen(pack, [creature("Held", "Good")], others) == {"Stronger"}
    assert chosen(pack, [creature("Held", "Good")] * 10, others) == {"Mine"}


def test_a_bot_wants_a_cost_more_while_it_lacks_it():
    taste = taste_of([Card(f"Card {n}", cost=n % 2) for n in range(60)])
    (free, dear), (free_now, dear_now) = (taste.rate([0, 1], [held] * 8) for held in (0, 1))
    assert dear / free > dear_now / free_now


def test_removal_and_popularity_count_where_nothing_is_rated():
    pack = [Card("Shield", text="Prevent 3 damage."), Card("Spark", text="Spark deals 3 damage to any target.")]
    assert chosen(pack) == {"Spark"}
    assert chosen([Card(rank, attributes={"popularity_rank": rank}) for rank in ("9000", "80")]) == {"80"}


def test_in_a_cube_cheap_removal_goes_before_a_plain_rare_and_before_dear_removal():
    def card(name, cost, kind, rarity="common", text=""):
        return Card(name, "Red", cost, kind, text=text, attributes={"set": name, "rarity": rarity})

    spark, blaze = (
        card(name, cost, "Instant", text="Destroy target ox.") for name, cost in (("Spark", 1), ("Blaze", 5))
    )
    others = [card(f"Ox {cost}", cost, "Creature") for cost in (2, 3, 4)]
    assert chosen([card("Yak", 5, "Creature", "mythic"), blaze, spark], others=others) == {"Spark"}


def test_a_card_that_brings_tokens_goes_before_one_that_does_not():
    assert chosen([Card("Ox", text="Gain 1 life."), Card("Herd", text="Create two Ox tokens.")]) == {"Herd"}


def test_a_name_that_nothing_is_known_of_is_not_taken_for_a_colourless_card():
    cards = [Card("Cog", type="Artifact"), Card("Unknown"), Card("Ox", "Red", type="Artifact")]
    cog, unknown, ox = taste_of(cards).scores(range(3), [])
    assert cog < unknown == ox


def test_rarity_counts_for_less_among_cards_from_many_sets():
    def lead(sets):
        rows = [{"set": f"S{n % sets}", "rarity": "common" if n else "rare"} for n in range(9)]
        rare, common = taste_of([Card(str(row), attributes=row) for row in rows]).scores([0, 1], [])
        return rare - common

    assert 0 < lead(sets=9) < lead(sets=1) / 2


def test_a_bot_takes_the_land_and_the_hybrid_card_that_suit_its_colours():
    adopt = GAMES["magic"].adopt
    held, others = adopt([creature("Knight", "W"), creature("Sprite", "U")] * 8), adopt(map(creature, "BRG", "BRG"))
    lands = [Card(name, type=f"Land - {name}") for name in ("Swamp Forest", "Plains Island")]
    assert chosen(adopt(lands), held, others) == {"Plains Island"}
    pack = [creature("Gold", "WB", mana_cost="{W}{B}"), creature("Hybrid", "WB", mana_cost="{W/B}{W/B}")]
    assert chosen(adopt(pack), held, others) == {"Hybrid"}


def test_a_land_for_any_colour_is_no_first_pick():
    land, spell = (
        Card("Plaza", type="Land", text="Add one mana of any color."),
        Card("Blade", "W", text="Exile target ox."),
    )
    adopt = GAMES["magic"].adopt
    assert chosen(adopt([land, spell]), others=adopt(map(creature, "UBRG", "UBRG"))) == {"Blade"}


@pytest.mark.parametrize("held", [0, 10, 40])
def test_worths_average_one_and_a_bomb_is_worth_a_few_cards(held):
    rarities = ["common"] * 6 + ["uncommon"] * 3 + ["rare"]
    cards = [creature(str(n), "ABCDE"[n % 5], rating=str(n), rarity=rarities[n // 5 % 10]) for n in range(300)]
    worths = taste_of(cards).rate(range(300), [n for n in range(300) if n % 5 < 2][:held])
    assert min(worths) > 0
    assert 2 < max(worths) < 8
    assert sum(worths) / 300 == pytest.approx(1, abs=0.2)


def test_a_bot_burns_a_strong_card_that_it_would_not_play():
    pack = [creature("Mine", "Good", body=8), creature("Theirs", "Evil", body=8), creature("Weak", "Evil", body=1)]
    assert chosen(pack, [creature("Held", "Good")] * 8, action="burn") == {"Theirs"}


def test_bots_end_a_draft_with_most_of_their_cards_in_two_factions():
    for pool in Table("pool", 4, STARTER).finish(Table.bot_move):
        factions = Counter(STARTER[card].faction for card in pool)
        assert sum(cards for _, cards in factions.most_common(2)) >= 22


@pytest.mark.parametrize("entry", FORMATS.values(), ids=FORMATS)
def test_bots_finish_every_format_and_the_seed_decides_how(entry):
    [supply] = share_out(entry, STARTER, [entry.fewest_seats], None, Dice("boxes"))
    first, again = (Table(entry.id, entry.fewest_seats, STARTER, supply).finish(Table.bot_move) for _ in range(2))
    assert first == again


def test_bots_can_pick_and_burn_from_a_list_of_one_bare_name():
    table = Table("booster", 2, [Card("Only")], [0] * 90, picks=2, burns=2, deck_size=24)
    assert [len(pool) for pool in table.finish(Table.bot_move)] == [24, 24]
