import pytest
from django.utils.html import strip_tags

from cards.looks import look_of
from cards.templatetags.cards import card_face
from rules.cards import Card, Face
from rules.games import GAMES

SIDES = (Face("Calf", "Creature", "{1}", "Grazes.", "1/2"), Face("Bull", "Planeswalker", "", "Charges.", "4"))


@pytest.mark.parametrize(
    ("game", "card", "words"),
    [
        (
            "magic",
            Card("Calf // Bull", "G", faces=SIDES),
            "Calf 1 Creature Grazes. 1/2 Bull Planeswalker Charges. 4 1/2",
        ),
        ("magic", Card("Field", cost=0, type="Land"), "Field Land"),
        ("magic", Card("Seer", cost=3, attributes={"loyalty": "4"}), "Seer 3 4"),
        ("pokemon", Card("Oxo", defense=60, attributes={"evolves from": "Ox"}), "Oxo HP 60 Evolves from Ox"),
        ("lorcana", Card("Ox", attack=0, defense=2, attributes={"lore": "1"}), "Ox Strength 0 Willpower 2 Lore 1"),
        ("swu", Card("Ox", defense=7, faces=(Face("Ox", text="A"), Face("Ox", text="B"))), "Ox A Other side B HP 7"),
        ("one-piece", Card("Ox", attack=5000, attributes={"life": "5"}), "Ox Power 5000 Life 5"),
        ("flesh-and-blood", Card("Gore", defense=3, attributes={"pitch": "2"}), "Gore Pitch 2 Defense 3"),
        ("yugioh", Card("Ox", cost=4, defense=0, attributes={"attack": "?"}), "Ox 4 ATK ? DEF 0"),
    ],
)
def test_a_drawn_card_says_all_that_is_printed_in_its_games_words(game, card, words):
    assert "".join(strip_tags(card_face(*GAMES[game].adopt([card]))).split()) == words.replace(" ", "")


@pytest.mark.parametrize(
    ("game", "faction", "colours"),
    [
        ("magic", "UR", ["gold"]),
        ("magic", "WUB", ["gold"]),
        ("lorcana", "Amber/Steel", ["gold", "steel"]),
        ("swu", "Command, Command", ["green"]),
        ("swu", "Cunning, Villainy", ["gold", "charcoal"]),
        ("one-piece", "Purple/Black", ["violet", "charcoal"]),
    ],
)
def test_a_card_of_two_colours_shows_both(game, faction, colours):
    look = look_of(GAMES[game].card_type("Ox", faction))
    assert [each.colour for each in (look, look.second) if each] == colours
