"""What follows a card's name is read or reported."""

import pytest

from tests.cards.reading.test_deck_list import ELK, OX, YAK, boards, read


@pytest.mark.parametrize("tail", [" (+1 in sideboard)", " +1 SB", ", plus 1 in the side", " [+1 sideboard]"])
def test_further_copies_in_the_sideboard(tail):
    assert boards(f"3 {OX}{tail}") == ([OX] * 3, [OX])


@pytest.mark.parametrize("between", ["; ", ";", ", ", " - ", "\t", " + "])
def test_a_second_counted_card_is_read_even_if_misspelt(between):
    assert boards(f"1 {YAK}{between}2 {OX}") == ([YAK, OX, OX], [])
    deck = read(f"1 {YAK}{between}2 Slwo Ox")
    assert deck.main == [YAK, "Slwo Ox", "Slwo Ox"]
    assert deck.unknown[0].suggestions == [OX]


@pytest.mark.parametrize("tail", [" - 3 copies", " (3 copies)", ", three", " three copies", "\t3 cards"])
def test_a_count_in_words(tail):
    assert boards(f"{OX}{tail}") == ([OX] * 3, [])


@pytest.mark.parametrize(
    "tail",
    [
        *("(1 in sideboard)", "(SB) 1", "[1SB]", "(X2)", "(MAYBE)", "(CART)", "|Cart", "- 2 copies", "- or Mystery"),
        *("// cut one?", "[Ramp]"),
    ],
)
def test_any_other_tail_is_noted(tail):
    deck = read(f"3 {OX} {tail}")
    assert (deck.main, deck.notes) == ([OX] * 3, [f'Not read after a name: "{tail}" (line 1).'])


def test_a_tail_in_a_table_is_noted():
    assert '"(+1 in sideboard)" (line 2)' in read(f"name,count\n{OX} (+1 in sideboard),3").notes[-1]


@pytest.mark.parametrize("tail", ["(AB1) 17 *F*", "[AB1]", "(First Set #17)", "(2X2) 4"])
def test_a_printing_needs_no_note(tail):
    assert read(f"3 {OX} {tail}").notes == []


@pytest.mark.parametrize(
    "text",
    [
        *("Elk (2 dice)", "Elk (elite)", f"1x {ELK} (Elite)", "2x Elk - two dice", "eElk", "Elk [elite] (AB1) 4"),
        "name,count\nElk (elite),1",
    ],
)
def test_an_elite_character_is_listed_twice(text):
    assert boards(text) == ([ELK] * 2, [])


def test_only_a_character_is_elite():
    deck = read(f"1 {OX} (elite)")
    assert deck.main == [OX]
    assert "(elite)" in deck.notes[0]


@pytest.mark.parametrize("form", [", {}", ",{}", " - {}", " ({})", " [{}]", "\t{}", " (elite) - {}", " - {} (2 dice)"])
def test_an_unknown_subtitle_is_not_another_version(form):
    [line] = read(f"1 Elk{form.format('Lord of Moss')}").lines
    assert (line.name, line.suggestions[:1]) == (None, [ELK])


def test_a_title_from_a_set_that_the_list_lacks_is_noted():
    assert read("1 Elk (Second Set #4)").notes == ['Not read after a name: "(Second Set #4)" (line 1).']
