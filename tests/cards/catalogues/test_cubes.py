import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from cards.models import CardSet, CubeLink, WantedPicture
from cards.reading.card_list import read_cards
from cards.reading.filling import fill
from cards.reading.names import CardNames
from cards.sets.queries.sets import cards_in
from cards.sets.services.pictures import add_pictures
from drafting.models import Lobby
from rooms.jobs import JOBS
from rules.cards import Card, Printing
from tests.cards.catalogues.conftest import download, tiles, upload, work
from tests.cards.sets.test_card_sets import picture
from tests.shop import Person

PAGE = "/stores/corner-games/cards/"
API = "stores/corner-games/"
CUBE = "/cube/download/csv/herd"


def run(name):
    for row_id in JOBS[name].due(timezone.now()):
        JOBS[name].run(row_id)


def imported(shop, text, **chosen):
    browser = shop.staff.browser()
    preview = browser.post(PAGE, {"file": SimpleUploadedFile("cube.txt", text), "game_id": "tiles"})
    values = {name: value for name, value in preview.context["form"].initial.items() if value}
    return preview.text, browser.post(f"{PAGE}save/", values | chosen, follow=True).text


def texts():
    return {card.name: card.text for card in cards_in(CardSet.objects.exclude(store=None).get().cards_id)}


def test_suggestions_are_accepted_on_the_preview_or_the_page_and_outlast_a_new_import(shop):
    download(shop)
    preview, page = imported(shop, b"ox\nElkk\nYakk\nMine", **{"meant:Elkk": "Elk"})
    assert 'name="meant:Elkk" value="Elk"' in preview
    assert ("2 names were not found" in page, 'name="meant:Yakk" value="Yak"' in page) == (True, True)
    set_id = shop.store.card_sets.get().pk
    for chosen in ({"meant:Yakk": "Yak"}, {"keep_all": "yes"}):
        shop.staff.browser().post(f"{PAGE}{set_id}/fill/", chosen)
    assert "not found" not in imported(shop, b"ox\nElkk\nYakk\nMine")[1]
    assert texts() == {"Ox": "old", "Elk": "old", "Yak": "old", "Mine": ""}

    address = f"{API}card-sets/{set_id}/filling/"
    undone = shop.staff.api("post", address, {"corrections": {"Elkk": None}}).json()
    assert undone["matches"] == {"filled": 2, "unmatched": {"Elkk": ["Elk"]}, "renamed": {}}
    assert shop.staff.api("post", address, {"corrections": {"Elkk": "Gnu"}}).status_code == 400
    assert Person().api("post", address, {}).status_code in (401, 403)


def test_a_cube_fills_itself_when_the_catalogue_arrives_and_keeps_pictures_and_drafts(shop):
    names = "ox\nGnu\n" + "".join(f"Own {number}\n" for number in range(88))
    preview, page = imported(shop, names.encode(), download="on")
    assert ("Download it from Tile Base" in preview, "fill themselves in" in page) == (True, True)
    card_set = add_pictures(
        shop.staff.actor, shop.store.slug, shop.store.card_sets.get().pk, [picture("ox.png", (9, 9))]
    )
    evening = shop.evening(players=3, card_set=card_set.pk).start()
    work()
    run("card_set.fill")
    ox = cards_in(shop.store.card_sets.get().cards_id)[0]
    assert (ox.name, ox.text, ox.image) == ("Ox", "old", cards_in(card_set.cards_id)[0].image)
    assert (evening.event.stage.cards_id, list(JOBS["card_set.fill"].due(timezone.now()))) == (card_set.cards_id, [])
    upload(shop, tiles("Ox", "Gnu", words="new"))
    run("card_set.fill")
    assert (texts()["Gnu"], cards_in(shop.store.card_sets.get().cards_id)[0].image) == ("new", ox.image)


def test_a_set_of_an_earlier_release_is_filled_when_staff_ask(shop):
    imported(shop, b"Ox\nElk")
    shop.store.card_sets.update(listed=None, is_incomplete=False, matches={})
    download(shop)
    run("card_set.fill")
    page = f"{PAGE}{shop.store.card_sets.get().pk}/"
    assert (texts()["Ox"], "Fill the cards in" in shop.staff.browser().get(page).text) == ("", True)
    shop.staff.browser().post(f"{page}fill/")
    assert texts()["Ox"] == "old"


def test_cards_that_share_a_name_are_told_apart_by_set_and_number():
    names = CardNames([Card(f"Ox {code}", title="Ox", printings=[Printing(code, "1")]) for code in "AB"])
    cards, _ = fill(read_cards(b"name,type,set,number\nOx,Instant,A,1\nOx,,B,1\nOx,,B,1", "cube.csv"), names)
    assert [(card.name, card.copies) for card in cards] == [("Ox A", 1), ("Ox B", 2)]
    assert fill([Card("Ox")], names)[1].unmatched == {"Ox": ["Ox A", "Ox B"]}


def test_a_draft_by_link_is_filled_and_asks_only_for_the_catalogues_pictures(shop, source, settings, tmp_path):
    settings.DATA_DIR, settings.PICTURE_CACHE_BYTES = tmp_path, 10**8
    upload(shop, json.dumps([{"tile": "Oxen", "box": "A", "words": "Plod.", "art": source.url("/ox")}]).encode())
    rows = f"name,copies,image\nOxen,400,\nOxon,1,{source.url('/own')}\n"
    form = {"name": "Host", "format": "booster", "card_set": "upload", "game_id": "tiles", "seats": 2}
    page = (
        Person()
        .browser()
        .post("/drafts/new/", form | {"file": SimpleUploadedFile("a.csv", rows.encode())}, follow=True)
    )
    assert [card.text for card in cards_in(Lobby.objects.get().cards_id)] == ["Plod.", ""]
    assert "Did you mean &quot;Oxen&quot;?" in page.text
    assert [each.address for each in WantedPicture.objects.all()] == [source.url("/ox")]


@pytest.fixture
def cobra(source, monkeypatch):
    monkeypatch.setattr("cards.reading.cube_cobra.SITE", source.url(""))
    monkeypatch.setattr("cards.reading.cube_cobra.HOSTS", {source.host})
    return source


def export(*rows):
    text = "name,CMC,Type,Color Category,status\r\n" + "".join(f"{row},Creature,null,Owned\r\n" for row in rows)
    return 200, {"Content-Disposition": "attachment; filename=MyHerd360.csv"}, text.encode()


def test_a_cube_is_imported_by_its_link_and_a_refresh_shows_what_changed(shop, cobra):
    browser = shop.staff.browser()
    cobra.answers[CUBE] = export("Ox,1", "Elk,2")
    waiting = browser.post(PAGE, {"link": "cubecobra.com/cube/overview/herd"}, follow=True)
    assert ("Waiting to start" in waiting.text, cobra.requests) == (True, [])
    run("cube.fetch")
    card_set = browser.get(waiting.request["PATH_INFO"], follow=True).context["card_set"]
    assert (card_set.name, card_set.game_id, list(texts())) == ("My Herd 360", "magic", ["Ox", "Elk"])

    cobra.answers[CUBE] = export("Ox,3", "Yak,2")
    assert shop.staff.api("post", f"{API}cube-links/", {"link": "herd"}).json()["card_set"] == card_set.pk
    run("cube.fetch")
    page = browser.get(f"{PAGE}{card_set.pk}/").text
    assert [line in page for line in ("1 added: Yak", "1 removed: Elk", "1 changed: Ox")] == [True] * 3

    cobra.answers[CUBE] = 503, {}, b""
    browser.post(f"{PAGE}{card_set.pk}/refresh/")
    run("cube.fetch")
    assert ("answered with 503" in browser.get(f"{PAGE}{card_set.pk}/").text, list(texts())) == (True, ["Ox", "Yak"])


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((302, {"Location": "/404"}, b""), "or it is private"),
        ((200, {"Content-Type": "text/html"}, b"<html>"), "or it is private"),
        (b"Down for repairs", "something other than a cube"),
        (export(), "no rows under the headings"),
    ],
)
def test_a_cube_that_cannot_be_had_says_why_and_makes_no_set(shop, cobra, answer, message):
    cobra.answers[CUBE] = answer
    link_id = shop.staff.api("post", f"{API}cube-links/", {"link": "herd"}).json()["id"]
    run("cube.fetch")
    assert message in shop.staff.browser().get(f"{PAGE}links/{link_id}/").text
    shop.staff.browser().post(f"{PAGE}links/{link_id}/delete/")
    assert (shop.store.card_sets.count(), CubeLink.objects.count()) == (0, 0)
