import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from cards.models import CardSet, Picture
from cards.pictures.addresses import small_address
from cards.piles import piles_of
from cards.sets.queries.sets import cards_in, starter_set
from cards.sets.services.pictures import add_pictures
from cards.sets.services.sets import (
    delete_card_set,
    install_starter_set,
    preview_card_set,
    save_card_set,
    update_card_set,
)
from cards.templatetags.cards import card_face
from common.errors import Invalid, Refused
from common.files.uploads import File
from drafting.queries.needs import format_with
from rules.games.epic.cards import EpicCard
from tests.shop import Person


def upload(shop, data, **fields):
    file = SimpleUploadedFile("my_cube.csv", data)
    return shop.staff.browser().post(f"/stores/{shop.store.slug}/cards/", {"file": file, **fields}, follow=True)


def test_the_starter_set_is_installed_once_and_stays(shop):
    install_starter_set()
    assert (CardSet.objects.count(), starter_set().box_size) == (1, 120)
    with pytest.raises(Refused, match="cannot be changed or deleted"):
        delete_card_set(shop.owner.actor, shop.store.slug, starter_set().pk)


def confirm(shop, preview):
    values = {name: value for name, value in preview.context["form"].initial.items() if value}
    return shop.staff.browser().post(f"/stores/{shop.store.slug}/cards/save/", values, follow=True)


def test_the_downloaded_starter_set_uploads_as_the_same_cards_after_a_preview(shop):
    preview = upload(shop, shop.staff.browser().get("/starter-set.csv").content)
    assert "120 cards" in preview.text
    assert not shop.store.card_sets.exists()
    assert "“My cube” is ready to play" in confirm(shop, preview).text
    assert cards_in(shop.store.card_sets.get().cards_id) == cards_in(starter_set().cards_id)


def test_importing_again_shows_the_difference_and_leaves_a_running_draft_alone(shop):
    rows = "name,cost\n" + "".join(f"Card {number},1\n" for number in range(90))
    confirm(shop, upload(shop, rows.encode()))
    evening = shop.evening(players=3, card_set=shop.store.card_sets.get().pk).start()
    pack = evening.room_view(evening.players[0]).zones["pack"]
    preview = upload(shop, b"name,cost\nCard 0,2\nCard 1,1\nFresh,1\n")
    for line in ("1 added: Fresh", "88 removed", "1 changed: Card 0"):
        assert line in preview.text
    confirm(shop, preview)
    assert shop.store.card_sets.get().box_size == 3
    assert evening.room_view(evening.players[0]).zones["pack"] == pack


def picture(name, size=(1200, 1680)):
    output = io.BytesIO()
    Image.new("RGB", size, "teal").save(output, "PNG")
    return File(output.getvalue(), name)


def test_pictures_find_their_cards_by_file_name_and_survive_a_new_import(shop):
    rows = "name\nKeeper's Lamp\nOther\n"
    confirm(shop, upload(shop, rows.encode()))
    add_pictures(shop.staff.actor, shop.store.slug, shop.store.card_sets.get().pk, [picture("keepers_lamp.PNG")])
    confirm(shop, upload(shop, (rows + "Third\n").encode()))
    lamp, other, _ = cards_in(shop.store.card_sets.get().cards_id)
    assert (other.image, lamp.image.replace(".webp", ".small.webp") in card_face(lamp)) == ("", True)
    assert Image.open(io.BytesIO(Client().get(lamp.image).content)).size == (600, 840)
    assert Image.open(io.BytesIO(Client().get(small_address(lamp.image, "other")).content)).size == (243, 340)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (picture("lanturn.png", (2, 2)), "lanturn.png: no card has that name. Did you mean “Lantern”?"),
        (File(b"<svg/>", "Lantern.png"), "not a whole JPEG"),
        (File(picture("").data[:200], "Lantern.png"), "not a whole JPEG"),
        (picture("OTHER.jpg", (2, 2)), "another file is also for “Other”"),
    ],
)
def test_one_bad_picture_is_named_and_none_is_kept(shop, file, message):
    card_set = shop.card_set(b"name\nLantern\nOther")
    with pytest.raises(Invalid, match=re.escape(message)):
        add_pictures(shop.staff.actor, shop.store.slug, card_set.pk, [picture("other.png", (2, 2)), file])
    assert not Picture.objects.exists()


def test_the_api_previews_merges_and_replaces(shop):
    def send(route, **fields):
        files = [SimpleUploadedFile("a.csv", b"name\nA"), SimpleUploadedFile("b.txt", b"B\nC")]
        client = Client(headers={"Authorization": f"Bearer {shop.staff.token}"})
        return client.post(f"/api/v1/stores/{shop.store.slug}/card-sets/{route}", {"file": files, **fields})

    shop.card_set(b"name\nA", "a.csv")
    assert send("preview/").json()["added"] == ["B", "C"]
    assert send("").status_code == 400
    assert send("", replace=True, is_public=True).json()["box_size"] == 3
    assert [each["name"] for each in Person().api("get", "card-sets/").json()["results"]] == ["Starter set", "A"]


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
        return shop.card_set(data)

    assert add(b"name\nA") == add(b"name\nA")
    with pytest.raises(Invalid, match="already have a card set called “Cube”"):
        add(b"name\nB")


def test_a_face_draws_symbols_and_keeps_what_it_does_not_know():
    face = card_face(EpicCard("A", "Sage", text="{1}, {expend}: {sage} {T}\n— OR —\nMore", attributes={"attack": "*"}))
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
    piles = piles_of([EpicCard("A", "Evil"), EpicCard("B", "Wisdom"), EpicCard("C", "sage"), EpicCard("B", "Wisdom")])
    assert [(pile.title, pile.size, [copies for _, copies in pile.cards]) for pile in piles] == [
        ("Evil", 1, [1]),
        ("Wisdom", 3, [2, 1]),
    ]


def test_the_cards_are_read_as_those_of_the_sets_game(shop):
    def offered(card_set):
        cards = cards_in(card_set.cards_id)
        return card_set.game_id, piles_of(cards)[0].title, len(format_with("booster", cards, {}).free_cards)

    staff, slug = shop.staff.actor, shop.store.slug
    preview = preview_card_set(staff, slug, [File(b"name,colour,type\nBat,B,Creature", "cube.csv")])
    card_set = save_card_set(staff, slug, preview.digest, preview.name, game_id="other")
    assert (preview.game_id, offered(card_set)) == ("magic", ("other", "B", 0))
    assert offered(update_card_set(staff, slug, card_set.pk, game_id="magic")) == ("magic", "Black", 5)
