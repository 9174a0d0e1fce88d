import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.models import CardSet
from cards.piles import piles_of
from cards.queries.sets import cards_in, starter_set
from cards.services.sets import delete_card_set, import_card_set, install_starter_set
from cards.templatetags.cards import card_face
from rules.cards import Card
from stores.errors import Invalid, Refused


def upload(shop, data, **fields):
    file = SimpleUploadedFile("my_cube.csv", data)
    return shop.staff.browser().post(f"/stores/{shop.store.slug}/cards/", {"file": file, **fields}, follow=True)


def test_the_starter_set_is_installed_once_and_stays(shop):
    install_starter_set()
    assert (CardSet.objects.count(), starter_set().box_size) == (1, 120)
    with pytest.raises(Refused, match="cannot be deleted"):
        delete_card_set(shop.owner.actor, shop.store.slug, starter_set().pk)


def test_the_downloaded_starter_set_uploads_as_the_same_cards(shop):
    assert "“My cube” is ready to draft" in upload(shop, shop.staff.browser().get("/starter-set.csv").content).text
    assert cards_in(shop.store.card_sets.get().cards_id) == cards_in(starter_set().cards_id)


@pytest.mark.parametrize(
    ("data", "message"), [(b"name,attack\nFine,1\nBad,seven\n", "my_cube.csv, line 3: attack is"), (b"", "empty")]
)
def test_a_broken_file_names_the_cause_and_imports_nothing(shop, data, message):
    page = upload(shop, data, name="Typed name").text
    assert message in page
    assert 'value="Typed name"' in page
    assert not shop.store.card_sets.exists()


def test_the_same_upload_twice_is_one_set_and_another_needs_another_name(shop):
    def add(data):
        return import_card_set(shop.staff.actor, shop.store.slug, data, "cube.csv")

    assert add(b"name\nA") == add(b"name\nA")
    with pytest.raises(Invalid, match="already have a card set called “Cube”"):
        add(b"name\nB")


def test_a_face_draws_symbols_and_keeps_what_it_does_not_know():
    face = card_face(Card("A", "Sage", text="{1}, {expend}: {sage} {T}\n— OR —\nMore", attributes={"attack": "*"}))
    for part in (
        "look-blue",
        'aria-label="1 gold"',
        "#icon-exert",
        'aria-label="sage ally"',
        "{T}",
        "card-or",
        "attack *",
    ):
        assert part in face


def test_picks_are_piled_by_faction_however_it_is_spelt():
    piles = piles_of([Card("A", "Evil"), Card("B", "Wisdom"), Card("C", "sage"), Card("B", "Wisdom")])
    assert [(pile.title, pile.size, [copies for _, copies in pile.cards]) for pile in piles] == [
        ("Wisdom", 3, [2, 1]),
        ("Evil", 1, [1]),
    ]
