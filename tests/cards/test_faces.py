import re

import pytest
from django.template import Context, Template
from django.utils.html import strip_tags

from cards.looks import look_of
from cards.piles import columns_of
from cards.templatetags.cards import bars, card_face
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


def magic(faction="", mana="", kind="Creature", cost=2, text="", **attributes):
    card = Card("Ox", faction, cost, kind, text=text, attributes={"mana_cost": mana, **attributes})
    return GAMES["magic"].adopt([card])[0]


def spoken(card):
    return re.findall(r'aria-label="([^"]+?) ?"', card_face(card))


@pytest.mark.parametrize(
    ("mana", "words"),
    [
        ("{X}{10}{U}", ["X generic mana", "10 generic mana", "blue mana"]),
        ("2wg", ["2 generic mana", "white mana", "green mana"]),
        ("{C}{S}", ["colourless mana", "snow mana"]),
        ("{W/B}{2/R}", ["white or black mana", "2 generic or red mana"]),
        ("{B/P}{G/U/P}", ["Phyrexian black mana", "Phyrexian green or blue mana"]),
    ],
)
def test_every_kind_of_mana_is_a_symbol_with_words(mana, words):
    assert spoken(magic(mana=mana)) == words


def test_rules_text_has_symbols_and_stays_text():
    card = magic(cost=None, text="{T}, {Q}: Get {E}.\n[-2]: Moo.\n0: Low.\nI, II — {<b>} (<u>{G})\n+1/+1: no")
    assert spoken(card) == ["tap", "untap", "energy", "loyalty −2", "loyalty 0", "chapter I, II", "green mana"]
    assert "{&lt;b&gt;} <i>(&lt;u&gt;<b " in card_face(card)


def test_a_face_has_its_rarity_and_says_what_its_corner_means():
    card = magic(cost=None, rarity="mythic", attack="*", defense="1+*")
    assert (strip_tags(card_face(card)).split()[-2:], spoken(card)) == (["Mythic", "*/1+*"], ["Power * Toughness 1+*"])


@pytest.mark.parametrize(
    ("card", "frame", "emblems"),
    [
        (magic("ub", "{U}{B}"), ["gold"], ["drop", "skull"]),
        (magic("WG", "{1}{G/W}"), ["ivory", "green"], ["sun", "tree"]),
        (magic("WG", "{W}{G/W}"), ["gold"], ["sun", "tree"]),
        (magic("M"), ["gold"], ["star"]),
        (magic(kind="Artifact Creature"), ["steel"], ["cog"]),
        (magic("R", kind="Artifact"), ["red"], ["flame"]),
        (magic("C"), ["grey"], ["diamond"]),
        (magic(kind="Land", text="{T}: Add {R} or {G}."), ["earth"], ["flame", "tree"]),
    ],
)
def test_a_magic_card_looks_like_what_it_is(card, frame, emblems):
    look = look_of(card)
    assert [each.colour for each in (look, look.second) if each] == frame
    assert [each.symbol for each in look.emblems] == emblems


POOL = [
    *(magic(faction, cost=cost) for faction, cost in (("G", 0), ("W", 1), ("UB", 6), ("RG", 9), ("U", 3), ("U", 3))),
    magic(kind="Artifact"),
    magic("W", kind="Land", cost=0),
]


@pytest.mark.parametrize(
    ("by", "columns"),
    [
        ("cost", {"0–1": 2, "2": 1, "3": 2, "6+": 2, "Lands": 1}),
        ("faction", {"White": 1, "Blue": 2, "Green": 1, "Gold": 2, "Colourless": 1, "Lands": 1}),
        ("type", {"Creature": 6, "Artifact": 1, "Lands": 1}),
    ],
)
def test_a_pool_lies_in_columns_with_lands_apart(by, columns):
    assert [(pile.label, len(pile.stack)) for pile in columns_of(POOL, by)] == list(columns.items())
    assert sum(bar.pile.size for bar in bars(POOL, by)) == (8 if by == "type" else 7)
    page = Template('{% include "cards/piles.html" %}').render(Context({"cards": POOL, "piles_by": by}))
    assert (page.count("<h3"), page.count("data-read")) == (len(columns), 8)


def test_a_game_of_low_costs_keeps_them_apart():
    cards = GAMES["epic"].adopt([Card("Ox", cost=1), Card("Calf", cost=0)])
    assert [pile.title for pile in columns_of(cards)] == ["Cost 0", "Cost 1"]
