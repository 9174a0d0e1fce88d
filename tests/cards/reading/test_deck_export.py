from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cards.reading.deck_export import layouts_for, to_write
from cards.reading.deck_list import read_deck
from cards.reading.names import CardNames
from rules.cards import Card, Face
from rules.decks import Deck
from rules.games import GAMES
from rules.wording import fold, tidy
from tests.cards.reading.saving import exported

PIECES = [
    *"3x;:#[]'\"=-+<&é ",
    "Ox",
    ";=",
    "3 ",
    " x2",
    ", ",
    "//",
    "(A1)",
    "SB: ",
    "Sideboard",
    "Deck",
    "Name",
    "Total",
]
names = (st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join) | st.text(max_size=12)).map(tidy)
card_lists = st.lists(names.filter(fold), min_size=1, max_size=6, unique_by=fold)
counts = st.lists(st.tuples(st.integers(0, 70), st.integers(0, 4)), min_size=6, max_size=6)


@pytest.mark.parametrize("layout", ["cod", "csv", "dek", "txt"])
@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(card_lists, counts, names)
@example(["Ox", "3 Ox", "Sideboard:", "Deck"], [(3, 3), (0, 0), (0, 0), (0, 0)], "Sideboard")
@pytest.mark.thorough
def test_any_deck_survives_export_and_import(layout, listed, copies, title):
    main = [name for name, (number, _) in zip(listed, copies, strict=False) for _ in range(number)]
    sideboard = [name for name, (_, number) in zip(listed, copies, strict=False) for _ in range(number)]
    main = main if main or sideboard else listed
    deck = read_deck(exported(layout, main, sideboard, title), "", CardNames([Card(name) for name in listed]))
    assert (Counter(deck.main), Counter(deck.sideboard), deck.unknown) == (Counter(main), Counter(sideboard), [])
    assert deck.title == (title if layout in ("txt", "cod") else "")


CUBE = {name: Card(name, attributes={"mtgo_id": given}) for name, given in (("Ox", "4711"), ("Up // Down", "-1"))}


def test_a_dek_has_the_cubes_mtgo_ids_and_no_false_ones():
    written = exported("dek", ["Ox", "Up // Down"], [], cards=CUBE).decode()
    assert '<Cards CatID="4711" Quantity="1" Sideboard="false" Name="Ox" />' in written
    assert written.count("CatID") == 1


def test_a_dek_is_offered_only_if_every_card_has_an_id():
    def offered(*names, game=GAMES["magic"]):
        return [label for label in layouts_for(to_write(Deck(names), game, CUBE), game).values() if "MTGO" in label]

    assert offered("Ox", game=GAMES["epic"]) == []
    assert offered("Ox", "Forest") == ["MTGO (.dek)", "MTGO (text)"]
    assert offered("Ox", "Up // Down") == ["MTGO (text)"]
    text = exported("mtgo", ["Ox", "Ox"], ["Up // Down"], "Herd")
    assert text == b"2 Ox\r\n\r\nSideboard\r\n1 Up/Down\r\n"
    assert read_deck(text, "", CardNames(list(CUBE.values()))).sideboard == ["Up // Down"]


@pytest.mark.parametrize("listed", ["Up", "Up // Down"])
@pytest.mark.parametrize(
    ("layout", "text", "written"),
    [
        ("split", "", {"arena": "Up // Down", "mtgo": "Up/Down", "cod": "Up // Down"}),
        ("split", "Aftermath", {"arena": "Up /// Down", "mtgo": "Up/Down", "cod": "Up // Down"}),
        ("adventure", "", {"arena": "Up", "mtgo": "Up", "cod": "Up // Down"}),
        ("transform", "", {"arena": "Up", "mtgo": "Up", "cod": "Up"}),
        ("modal_dfc", "", {"arena": "Up", "mtgo": "Up", "cod": "Up"}),
    ],
)
def test_each_program_gets_its_own_name_for_a_card_with_two_faces(listed, layout, text, written):
    faces = (Face("Up"), Face("Down", text=text))
    [card] = GAMES["magic"].adopt([Card(listed, attributes={"layout": layout}, faces=faces)])
    for program, name in written.items():
        data = exported(program, [listed] * 2, [listed], cards={listed: card})
        assert (f'name="{name}"' in data.decode()) if program == "cod" else (f"2 {name}" in data.decode().splitlines())
        read = read_deck(data, "", CardNames([card]))
        assert (read.main, read.sideboard) == ([listed] * 2, [listed])


def test_text():
    text = exported("txt", ["Ox", "Yak", "Ox"], ["Elk"], "Herd\n9 Ox")
    assert text == b"// Name: Herd 9 Ox\n\nDeck:\n2 Ox\n1 Yak\n\nSideboard:\n1 Elk\n"


@pytest.mark.parametrize("name", ["=1+1", "+2 Prod", "-2 Prod", "@Ox"])
def test_a_spreadsheet_runs_no_name(name):
    assert exported("csv", [name], []).decode().splitlines()[1] == f"1,'{name},main"
