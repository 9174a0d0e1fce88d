from collections import Counter

import pytest

from drafting.bots import basics_for, suggest_deck
from drafting.formats.catalogue import FORMATS
from rules.cards import Card
from rules.decks import Deck, check_deck
from rules.dice import Dice
from tests.drafting.formats.table import STARTER, plain_cards
from tests.rules.games.magic_cards import BASIC_LANDS, basic_land, magic_card

BOOSTER = FORMATS["booster"]
CUBE = BOOSTER.resized({}, list(BASIC_LANDS))


def spells(colour, number, rating=3):
    attributes = {"rating": str(rating)}
    return [
        magic_card(f"{colour} {rating}.{n}", colour, 1 + n % 5, "Creature", attributes=attributes)
        for n in range(number)
    ]


def basics(deck):
    return Counter(name for name in deck if name in BASIC_LANDS)


SETS = {
    "starter": STARTER,
    "names": plain_cards(5),
    "magic": [card for colour in ("W", "U", "B", "R", "G", "WU", "BRG", "") for card in spells(colour, 4)]
    + [magic_card("Shore", "WU", 0, "Land"), magic_card("Island", "U", 0, "Basic Land - Island")],
    "lands": [magic_card("Shore", "WU", type="Land"), magic_card("Cave", type="Land")],
}
VARIANTS = [
    *FORMATS.values(),
    CUBE,
    CUBE.resized({"deck_size": 1}),
    BOOSTER.resized({}, ["island"]),
    BOOSTER.resized({}, ["Wolf", "Forest"]),
    BOOSTER.resized({}, ["Wolf"]),
]


@pytest.mark.parametrize("cards", SETS)
def test_the_suggestion_is_legal_whenever_a_deck_can_be(cards):
    dice = Dice(cards)
    for entry in VARIANTS:
        for size in (0, 1, 11, 12, 13, 29, 30, 31, 40, 45, 60):
            pool = [dice.choice(SETS[cards]) for _ in range(size)]
            deck, names = suggest_deck(pool, entry), [card.name for card in pool]
            if entry.free_cards or size >= entry.smallest_deck(size):
                assert check_deck(Deck(deck, pool=names), entry.deck_rules(size)) == []
                assert len(deck) == entry.smallest_deck(size)
            else:
                assert deck == names


def test_it_plays_the_best_cards_of_the_two_best_factions():
    best = spells("Good", 6, 5) + spells("Evil", 6, 4)
    pool = spells("Wild", 9, 1) + spells("Good", 3, 2) + best + spells("Sage", 1, 9)
    assert suggest_deck(pool, FORMATS["winston"]) == [card.name for card in best]


def test_it_mixes_costs_among_equal_cards():
    pool = [Card("Free", cost=0)] * 12 + [Card("Dear", cost=1)] * 12
    assert Counter(suggest_deck(pool, FORMATS["winston"])) == {"Free": 6, "Dear": 6}


def test_a_magic_deck_is_23_spells_and_17_lands_in_proportion_to_its_colours():
    deck = suggest_deck(spells("W", 15) + spells("U", 8) + spells("B", 7, 1) + spells("R", 7, 1), CUBE)
    assert Counter(name[0] for name in deck if name not in BASIC_LANDS) == {"W": 15, "U": 8}
    assert basics(deck) == {"Plains": 11, "Island": 6}


def test_a_drafted_land_in_the_decks_colours_replaces_a_basic_one():
    lands = [magic_card("Shore", "WU", type="Land"), magic_card("Bog", "BG", type="Land")]
    deck = suggest_deck(spells("W", 12) + spells("U", 11) + lands, CUBE)
    assert ("Shore" in deck, "Bog" in deck, basics(deck).total()) == (True, False, 16)


def test_an_epic_deck_gets_no_lands_even_if_they_are_free():
    for entry in (BOOSTER, CUBE):
        deck = suggest_deck(STARTER[::2], entry)
        assert (len(deck), basics(deck)) == (40, {})


def costing(cost, number, rating=3, colour=None, kind="Creature"):
    colour = colour or "".join(letter for letter in "WUBRG" if letter in cost)
    attributes = {"rating": str(rating), "mana_cost": cost}
    return [magic_card(f"{cost} {rating}.{n}", colour, 3 + n % 3, kind, attributes=attributes) for n in range(number)]


def test_lands_follow_the_coloured_symbols_and_not_the_number_of_cards():
    deck = suggest_deck(costing("{W}{W}", 11) + costing("{2}{U}", 12), CUBE)
    assert basics(deck) == {"Plains": 11, "Island": 6}


def test_a_second_colour_of_six_cards_gets_six_sources():
    assert basics(suggest_deck(costing("{G}{G}", 17) + costing("{2}{R}", 6), CUBE)) == {"Forest": 11, "Mountain": 6}


def test_a_card_that_costs_nine_gives_way_to_a_slightly_weaker_one_that_costs_six():
    tops = [magic_card(f"Costs {cost}", "W", cost, "Creature") for cost in (9, 6)]
    strengths = {"Costs 9": 0.5, "Costs 6": 0.4}
    deck = suggest_deck(spells("W", 22) + tops, CUBE, lambda card: strengths.get(card.name, 1))
    assert [name for name in deck if name in strengths] == ["Costs 6"]


@pytest.mark.parametrize("cost", ["{W/B}{W/B}", "{1}{B/P}"])
def test_a_symbol_that_has_another_way_to_pay_asks_for_no_third_colour(cost):
    deck = suggest_deck(spells("W", 11) + spells("U", 10) + costing(cost, 2, 5), CUBE)
    assert (sum(name.startswith(cost) for name in deck), basics(deck).keys()) == (2, {"Plains", "Island"})


@pytest.mark.parametrize(("cost", "splashed"), [("{4}{R}", 2), ("{2}{R}{R}", 0)])
def test_only_cards_with_one_symbol_are_splashed_and_they_get_three_sources(cost, splashed):
    duals = [magic_card(f"Crag {n}", "WR", type="Land") for n in range(2)]
    pool = spells("W", 11) + spells("U", 9) + spells("U", 4, 1) + costing(cost, 2, 9) + duals
    deck = suggest_deck(pool, CUBE)
    sources = basics(deck)["Mountain"] + sum(name.startswith("Crag") for name in deck)
    assert (sum(name.startswith(cost) for name in deck), sources) == (splashed, 3 if splashed else 0)


def test_a_second_colour_of_a_few_cards_has_none_with_two_symbols():
    deck = suggest_deck(costing("{2}{U}", 24) + costing("{3}{W}", 2, 9) + costing("{1}{W}{W}", 1, 9), CUBE)
    assert Counter(name.split()[0] for name in deck if name not in BASIC_LANDS) == {"{2}{U}": 21, "{3}{W}": 2}


def test_an_ordinary_card_is_not_worth_a_splash():
    deck = suggest_deck(spells("W", 12) + spells("U", 12) + costing("{3}{R}", 2), CUBE)
    assert basics(deck).keys() == {"Plains", "Island"}


def test_no_pool_gets_four_colours_or_a_colour_without_three_sources():
    cards = [card for colour in ("W", "U", "B", "R", "G") for rating in (1, 4, 7) for card in spells(colour, 5, rating)]
    cards += [card for pair in ("WU", "BR", "RG", "WBG") for card in spells(pair, 3, 8)]
    for seed in range(40):
        pool = Dice(str(seed)).shuffled(cards)[: 25 + seed]
        deck = suggest_deck(pool, CUBE)
        colours = {letter for name in deck if name not in BASIC_LANDS for letter in name.split()[0]}
        assert len(colours) == len(basics(deck)) <= 3
        assert min(basics(deck).values()) >= 3


@pytest.mark.parametrize(
    ("details", "is_played"),
    [
        ({"attributes": {"color_identity": "WU"}}, True),
        ({"text": "Search your library for a Plains or Island card."}, True),
        ({"text": "Search your library for a Plains, Island, or Swamp card."}, True),
        ({"text": "Search your library for a basic land card."}, True),
        ({"text": "{T}: Add one mana of any color."}, True),
        ({"text": "{T}: Add one mana of any color. Spend this mana only on Turtles."}, False),
        ({"text": "{T}: Add {C}.\n{1}, {T}: Add one mana of any color."}, False),
        ({"text": "Search your library for a Swamp or Island card."}, False),
    ],
)
def test_a_land_is_read_for_the_colours_that_it_gives(details, is_played):
    deck = suggest_deck([*spells("W", 12), *spells("U", 11), magic_card("Crossing", type="Land", **details)], CUBE)
    assert ("Crossing" in deck) == is_played


@pytest.mark.parametrize(("number", "lands"), [(23, 17), (22, 18), (25, 15), (10, 17), (30, 22)])
def test_adding_lands_fills_a_deck_that_is_near_its_size_and_otherwise_gives_the_usual_share(number, lands):
    deck = [*spells("G", number), basic_land("Island")]
    assert basics_for(deck, CUBE) == ["Forest"] * lands
    assert basics_for([*deck, magic_card("Grove", "G", type="Land")], CUBE) == ["Forest"] * (lands - 1)
