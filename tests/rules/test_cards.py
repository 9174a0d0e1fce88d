import pytest

from rules.cards import Card, free_card


@pytest.mark.parametrize(("one", "other"), [("Sage", "wisdom"), ("WILD", "Nature"), ("Good", "good")])
def test_spellings_of_a_faction_share_a_key(one, other):
    assert Card("a", one).faction_key == Card("b", other).faction_key != Card("c", "Evil").faction_key


@pytest.mark.parametrize(
    ("type_line", "main_type", "is_creature"),
    [
        ("Champion", "Champion", True),
        ("Event", "Event", False),
        ("Magic Item", "Magic Item", False),
        ("Legendary Artifact Creature - Golem", "Creature", True),
        ("Creature—Elf", "Creature", True),
        ("Land Creature — Forest Dryad", "Creature", True),
        ("Basic Snow Land – Island", "Land", False),
        ("Kindred Instant - Elf", "Instant", False),
        ("Sorcery // Land", "Sorcery", False),
        ("Legendary", "Legendary", False),
        ("", "", False),
    ],
)
def test_the_main_type_leaves_out_supertypes_subtypes_and_the_back_face(type_line, main_type, is_creature):
    card = Card("a", type=type_line)
    assert (card.main_type, card.is_creature, card.is_land) == (main_type, is_creature, main_type == "Land")


@pytest.mark.parametrize(
    ("faction", "colours"),
    [("W", "W"), ("GU", "UG"), ("W/B", "WB"), ("{R}{G}", "RG"), ("White, blue", "WU"), ("Black-Red", "BR")]
    + [(faction, "") for faction in ("", "Good", "Bug", "Colorless", "Red Army")],
)
def test_colours_are_read_only_from_magics_letters_and_words(faction, colours):
    assert Card("a", faction).colours == set(colours)


def test_a_free_card_is_a_basic_land_only_by_name():
    assert (free_card("island").name, free_card("island").colours, free_card("island").is_land) == (
        "island",
        {"U"},
        True,
    )
    assert not free_card("Wolf").is_land
