import json

import pytest

from cards.reading.card_list import read_card_lists
from cards.reading.filling import fill
from cards.reading.names import CardNames
from cards.sets.queries.files import read_card_files
from common.errors import Invalid
from common.files.uploads import File
from rules.games import get_game
from tests.rules.games.catalogues import cards_from
from tests.rules.games.magic.records import faced, record


def printing(code, number, rarity="common", **more):
    picture = {"normal": f"https://cards.test/front/{code}{number}.jpg"}
    return {"set": code, "collector_number": number, "rarity": rarity, "image_uris": picture, **more}


OX = {"mana_cost": "{1}{G}", "cmc": 2, "colors": ["G"], "oracle_text": "Plods.", "power": "2", "toughness": "3"}
RECORDS = [
    record("Lörd Ox", "Creature — Ox") | OX | printing("new", "7", released_at="2020-01-01", color_identity=["G"]),
    record("Lörd Ox", "Creature — Ox") | OX | printing("old", "12", "rare", released_at="2001-01-01"),
    record("Wide Elk", "Creature — Elk") | OX | printing("new", "8", color_identity=["G", "W"]),
    record("Pale Yak", "Creature — Yak") | OX | printing("new", "9", colors=[], color_identity=["G"]),
    record("Ford", "Land") | printing("new", "10", colors=[], mana_cost="", color_identity=["W", "U"]),
    faced("transform", "Calf", "Bull") | printing("new", "11"),
    faced("split", "Ebb", "Surge"),
]
NAMES = CardNames(cards_from(RECORDS))
EXPORT = "name,CMC,Type,Color,Color Category,status,Finish,image URL,image Back URL,tags,Custom\n"


def filled(text, **corrections):
    return fill(read_card_lists([(text.encode(), "cube.csv")], game=get_game("magic")).cards, NAMES, corrections)


def test_a_name_brings_the_whole_card_and_a_list_stays_small():
    (ox, calf, ebb), matches = filled("lord ox\nCalf\nEbb\nLörd Ox\nCalf // Bull\n")
    assert (ox.name, ox.cost_symbols, ox.text, ox.attack, ox.defense, ox.copies) == (
        "Lörd Ox",
        "{1}{G}",
        "Plods.",
        2,
        3,
        2,
    )
    assert (len(ox.printings), ox.legalities, ox.is_text_known, matches.unmatched) == (1, {}, True, {})
    assert (calf.name, calf.faces[1].name, calf.faces[1].image) == ("Calf", "Bull", "https://cards.test/back/new11.jpg")
    assert (ebb.name, CardNames([calf]).find("Calf // Bull")) == ("Ebb // Surge", "Calf")


@pytest.mark.parametrize(
    "text",
    [
        "name,set,collector number\nLord Ox,old,12",
        "name,set\nLord Ox,OLD",
        "name,set,number\n,old,012",
        "Set;Collector Number\nold;12/250",
        "name,set,number\nSeigneur bœuf,old,12",
        "1 Lord Ox (OLD) 12",
        "OLD 12",
        "set,number\nＯＬＤ,１２",
    ],
)
def test_a_set_and_number_choose_the_printing(text):
    [ox], matches = filled(text)
    assert (ox.name, ox.image, ox.attributes["rarity"]) == ("Lörd Ox", "https://cards.test/front/old12.jpg", "rare")
    assert matches.renamed == ({"Seigneur bœuf": "Lörd Ox"} if "Seigneur" in text else {})


def test_a_known_name_outweighs_another_cards_number():
    assert [card.name for card in filled("name,set,number\nWide Elk,old,12")[0]] == ["Wide Elk"]


@pytest.mark.parametrize(
    ("name", "colour", "category", "faction"),
    [
        ("Wide Elk", "GW", "null", "G"),
        ("Wide Elk", "GW", "Green", "G"),
        ("Wide Elk", "GW", "Multicolored", "WG"),
        ("Wide Elk", "R", "null", "R"),
        ("Wide Elk", "G", "w", "W"),
        ("Wide Elk", "", "null", ""),
        ("Wide Elk", "G", "Colorless", ""),
        ("Pale Yak", "G", "null", "G"),
        ("Ford", "UW", "Lands", "WU"),
        ("Ford", "BR", "Lands", "BR"),
    ],
)
def test_a_colour_counts_as_an_override_only_if_the_owner_meant_one(name, colour, category, faction):
    assert filled(f"{EXPORT}{name},2,,{colour},{category},Owned,Foil,,,,false")[0][0].faction == faction


def test_the_cubes_own_cells_win():
    row = "Calf,5,Artifact - Cart,G,Green,Owned,Foil,https://own.test/a.png,https://own.test/b.png,ramp,false"
    [calf], _ = filled(EXPORT + row)
    assert (calf.cost, calf.main_type, calf.front.type) == (5, "Artifact", "Artifact — Cart")
    assert (calf.image, calf.faces[1].image) == ("https://own.test/a.png", "https://own.test/b.png")
    assert calf.attributes["tags"] == "ramp"
    (ox, elk), _ = filled("name,mana cost,power,text,rarity\nLord Ox,2RR,*,Charges.,mythic\nWide Elk,{1}{G},,,")
    assert (ox.cost, ox.cost_symbols, ox.attack, ox.attributes["attack"], ox.defense) == (4, "{2}{R}{R}", None, "*", 3)
    assert (ox.text, ox.attributes["rarity"], elk.cost, elk.text) == ("Charges.", "mythic", 2, "Plods.")


def test_custom_cards_and_tokens_stay_as_written_even_with_a_real_name():
    rows = (
        "Wide Elk,1,Instant,U,null,Owned,,,https://own.test/b.png,,true\nPale Yak,0,Token Creature - Yak,G,,,,,,,false"
    )
    (elk, yak), matches = filled(EXPORT + rows)
    assert (elk.text, yak.text, matches.unmatched, elk.faces[1].image) == ("", "", {}, "https://own.test/b.png")


def test_a_misspelt_name_is_filled_only_once_someone_chooses():
    [elk], matches = filled("Wyde Elk")
    assert (elk.name, elk.text, matches.unmatched) == ("Wyde Elk", "", {"Wyde Elk": ["Wide Elk"]})
    assert filled("Wyde Elk", **{"Wyde Elk": "Wide Elk"})[0][0].text == "Plods."
    assert filled("Wyde Elk", **{"Wyde Elk": ""})[1].unmatched == {}


def test_a_cube_among_public_files_is_filled_and_a_readme_is_not_one():
    public, readme = File(json.dumps(RECORDS).encode(), "all.json"), File(b"About these files\nEnjoy", "README.md")
    read = read_card_files([File(b"Wide Elk\nWyde Yak", "cube.txt"), public, readme])
    assert [(card.name, card.text) for card in read.cards] == [("Wide Elk", "Plods."), ("Wyde Yak", "")]
    assert '"Wyde Yak" is not in the catalogue.' in read.notes[-1]
    assert len(read_card_files([public, readme]).cards) == len(NAMES)


def test_a_row_without_a_name_needs_a_game_with_a_catalogue():
    with pytest.raises(Invalid, match="line 3: this card has a set and number but no name"):
        read_card_files([File(b"name,set,number\nOx,A,1\n,A,2", "cube.csv")])
