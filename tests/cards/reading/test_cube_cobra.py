import pytest

from cards.reading.card_list import read_card_lists
from cards.reading.cube_cobra import cube_id_in
from common.files.errors import Unreadable

HEADINGS = "name,CMC,Type,Color,Color Category,status,board,maybeboard,tags,Notes,MTGO ID,Artist\n"


def row(name, cost=1, colour="G", board="mainboard", notes="", artist="Anon"):
    return f'"{name}",{cost},"Creature",{colour},null,Owned,{board},false,"","{notes}",7,"{artist}"\n'


def cube(*rows):
    return read_card_lists([((HEADINGS + "".join(rows)).encode(), "cube.csv")])


@pytest.mark.parametrize("notes", ['a "big" ox', '"big", "slow"', 'is 6" tall', 'one "line"\nand, "another"', '"'])
def test_a_note_may_hold_any_quotes(notes):
    ox, yak = cube(row("Ox", notes=notes), row("Yak", notes=notes)).cards
    assert (ox.attributes["notes"], yak.attributes["notes"], yak.attributes["mtgo_id"]) == (notes, notes, "7")


def test_so_may_a_name_or_an_artist():
    [card] = cube(row('Ox, ""the Slow"', artist='A "B" C')).cards
    assert (card.name, card.attributes["artist"]) == ('Ox, "the Slow"', 'A "B" C')


def test_copies_may_differ_and_the_first_counts():
    read = cube(row("Ox", colour="GW"), row("Ox", cost=2))
    assert [(card.faction, card.cost, card.copies) for card in read.cards] == [("GW", 1, 2)]
    assert 'the first counts: "Ox"' in read.notes[-1]


@pytest.mark.parametrize("cost", ["0.5", "2.5", "1000000"])
def test_an_odd_cost_is_kept_as_printed(cost):
    assert cube(row("Ox", cost=cost)).cards[0].attributes["cost"] == cost


def test_only_the_mainboard_is_the_cube():
    others = [row("Forest", board="basics"), row("Calf", board="tokens"), row("Yak", board="On order")]
    read = cube(row("Ox"), *others)
    assert [card.name for card in read.cards] == ["Ox"]
    assert read.notes[-1] == "Left out 1 basics card, 1 tokens card and 1 on order card."
    with pytest.raises(Unreadable, match="every card is on the basics"):
        cube(others[0])


def test_and_so_in_its_text():
    text = "# mainboard\nOx\n\n# Green\nElk\n\n# basics\nForest\n\n# maybeboard\nGnu\n\n# on order\nYak\n"
    assert [card.name for card in read_card_lists([(text.encode(), "cube.txt")]).cards] == ["Ox", "Elk"]


@pytest.mark.parametrize(
    "link",
    [
        " my-herd_2 ",
        "https://cubecobra.com/cube/overview/my-herd_2",
        "http://www.CubeCobra.com/cube/list/my-herd_2/?view=spoiler#top",
        "cubecobra.com/c/my-herd_2",
        "https://cubecobra.com/cube/download/csv/my-herd_2?primary=Tags",
        "https://cubecobra.com/cube/api/cubeJSON/my-herd_2",
    ],
)
def test_a_link_to_any_of_a_cubes_pages_gives_its_id(link):
    assert cube_id_in(link) == "my-herd_2"


@pytest.mark.parametrize(
    "link", ["", "my herd", "cubecobra.com", "cubecobra.com/cube/deck/7", "cubecobra.com/cube/list/", "ox.test/c/herd"]
)
def test_other_links_give_none(link):
    assert cube_id_in(link) == ""
