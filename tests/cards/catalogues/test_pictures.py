import io
import json
from datetime import timedelta
from shutil import rmtree

import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone
from PIL import Image

from cards.models import PictureBatch, SavedDeck, WantedPicture
from cards.pictures import fetching
from cards.pictures.addresses import local_address, small_address
from cards.pictures.queries import pictures_due
from cards.pictures.services.asking import recheck_batches
from cards.pictures.services.job import fetch_due
from cards.sets.services.sets import preview_card_set, save_card_set
from cards.templatetags.cards import card_face
from common.files.uploads import File
from rules.cards import Card
from tests.cards.catalogues.conftest import upload

CACHE = "stores/corner-games/catalogues/tiles/picture-cache/"
NEVER, SOON, SHRUNK = (1, 1), (2, 1), (600, 840)


def drawn(kind="PNG", size=(750, 1050)):
    Image.new("RGB", size, "teal").save(output := io.BytesIO(), kind)
    return output.getvalue()


@pytest.fixture(autouse=True)
def _switched_on(settings, tmp_path, monkeypatch, source):
    settings.DATA_DIR, settings.PICTURE_CACHE_BYTES = tmp_path, 10**8
    source.answers |= {"/ox": drawn("JPEG"), "/elk": drawn(size=(60, 84))}
    monkeypatch.setattr("cards.pictures.folder._LEAST_FREE_BYTES", 0)
    monkeypatch.setattr(fetching, "PAUSE_SECONDS", 0)
    for held in (fetching._resting, fetching._failures, cache):
        held.clear()


def work():
    for each in pictures_due(timezone.now()):
        fetch_due(each)


def catalogue(shop, source, *names):
    upload(shop, json.dumps([{"tile": name, "box": "A", "art": source.url(f"/{name}")} for name in names]).encode())


def cube(shop, *addresses):
    rows = "name,image\n" + "".join(f"Card {number},{each}\n" for number, each in enumerate(addresses))
    read = preview_card_set(shop.staff.actor, shop.store.slug, [File(rows.encode(), "cube.csv")])
    return save_card_set(shop.staff.actor, shop.store.slug, read.digest, read.name, may_replace=True)


def shown(address, at=local_address):
    answer = Client().get(at(address, "tiles"))
    size = Image.open(io.BytesIO(answer.content)).size
    assert (answer.status_code, "immutable" in answer["Cache-Control"]) == (200, size not in (NEVER, SOON))
    return size


def asked(source):
    return sorted(request.path for request in source.requests)


def progress(shop, method="get", address=CACHE):
    said = shop.staff.api(method, address).json()
    return said["stored"], said["refused"], said["total"], said["is_busy"]


@pytest.mark.parametrize("kind", ["JPEG", "AVIF"])
def test_a_catalogues_picture_is_fetched_once_by_the_job_after_a_page_shows_it(shop, source, kind):
    source.answers["/ox"] = drawn(kind)
    catalogue(shop, source, "ox", "elk")
    work()
    assert (shown(source.url("/ox")), shown(source.url("/ox")), asked(source)) == (SOON, SOON, [])
    work()
    assert (shown(source.url("/ox")), asked(source)) == (SHRUNK, ["/ox"])
    assert "Cookie" not in Client().get(local_address(source.url("/ox"), "tiles")).get("Vary", "")


def test_a_strangers_card_list_makes_the_server_fetch_nothing(shop, source):
    catalogue(shop, source, "elk")
    browser, cards = Client(), SimpleUploadedFile("own.csv", f"name,image\nOx,{source.url('/ox')}\n".encode())
    form = {"format": "tiles-open", "card_set": "upload", "cards_file": cards, "text": "1 Ox", "save": "yes"}
    page = browser.post("/decks/check/", form, follow=True).text
    assert (SavedDeck.objects.count(), "card-image" in page, source.host in page) == (1, True, False)
    assert shown(source.url("/ox")) == NEVER
    work()
    assert (asked(source), WantedPicture.objects.count()) == ([], 0)


@pytest.mark.parametrize("address", ["//cards.test/a.png", "/account/", "data:image/png,x"])
def test_a_card_links_to_nothing_but_this_servers_pictures(address):
    assert "<img" not in card_face(Card("Ox", image=address))


def test_a_sets_pictures_are_fetched_when_it_is_imported_and_again_after_a_restore(shop, source, tmp_path):
    source.answers["/page"] = b"<html>"
    card_set = cube(shop, *map(source.url, ("/ox", "/elk", "/gone", "/page")))
    address = f"stores/corner-games/card-sets/{card_set.pk}/picture-cache/"
    work()
    assert progress(shop, address=address) == (2, 2, 4, False)
    assert [shown(source.url(path)) for path in ("/ox", "/gone", "/page")] == [SHRUNK, NEVER, NEVER]
    assert [shown(source.url(path), small_address) for path in ("/ox", "/gone")] == [(243, 340), NEVER]
    assert "has 2 of 4 pictures" in shop.staff.browser().get(f"/stores/corner-games/cards/{card_set.pk}/").text

    source.answers["/gone"] = drawn(size=(60, 84))
    progress(shop, "post", address)
    work()
    assert (progress(shop, address=address), asked(source).count("/ox")) == ((3, 1, 4, False), 1)

    rmtree(tmp_path / "pictures")
    recheck_batches(timedelta(hours=1))
    work()
    assert shown(source.url("/ox")) == SHRUNK


def test_all_of_a_catalogues_pictures_are_fetched_and_kept_up_until_staff_stop_it(shop, source):
    catalogue(shop, source, "ox")
    assert progress(shop, "post") == (0, 0, 1, True)
    work()
    catalogue(shop, source, "ox", "elk")
    work()
    assert (progress(shop), asked(source)) == ((2, 0, 2, False), ["/elk", "/ox"])
    page = shop.staff.browser().post("/stores/corner-games/catalogues/tiles/pictures/", {"stop": "yes"}, follow=True)
    assert "Fetch all pictures" in page.text
    catalogue(shop, source, "ox", "elk", "emu")
    work()
    assert (len(asked(source)), shown(source.url("/ox"))) == (2, SHRUNK)


@pytest.mark.parametrize(("status", "calls"), [(429, 1), (503, 5)])
def test_a_host_in_trouble_is_left_alone_and_tried_again_later(shop, source, status, calls):
    paths = [f"/{number}" for number in range(8)]
    source.answers |= dict.fromkeys(paths, (status, {}, b""))
    cube(shop, *map(source.url, paths))
    work()
    work()
    assert (len(asked(source)), str(status) in PictureBatch.objects.get().failure) == (calls, True)
    source.answers |= dict.fromkeys(paths, source.answers["/elk"])
    fetching._resting.clear()
    PictureBatch.objects.exclude(due_at=None).update(due_at=timezone.now())
    work()
    assert list(PictureBatch.objects.values_list("stored", "due_at", "failure")) == [(8, None, "")]


def test_a_file_over_the_limit_is_given_up(shop, source, monkeypatch):
    monkeypatch.setattr(fetching, "_MAX_BYTES", 100)
    cube(shop, source.url("/ox"))
    work()
    assert list(PictureBatch.objects.values_list("refused", "due_at")) == [(1, None)]


def test_a_private_address_is_not_called(shop, source, settings):
    settings.ALLOWED_PRIVATE_NETWORKS = []
    cube(shop, source.url("/ox"))
    work()
    assert (asked(source), "private network" in PictureBatch.objects.get().failure) == ([], True)


def test_a_full_folder_drops_what_no_card_names_and_otherwise_takes_no_more(shop, source, settings):
    settings.PICTURE_CACHE_BYTES = 1
    cube(shop, source.url("/elk"))
    work()
    cube(shop, source.url("/ox"), source.url("/emu"))
    work()
    assert (shown(source.url("/elk")), shown(source.url("/ox"))) == (NEVER, SHRUNK)
    assert (asked(source), "no more room" in PictureBatch.objects.get().failure) == (["/elk", "/ox"], True)


def test_with_a_limit_of_nothing_the_server_calls_nobody(shop, source, settings):
    settings.PICTURE_CACHE_BYTES = 0
    catalogue(shop, source, "ox")
    cube(shop, source.url("/elk"))
    assert (shown(source.url("/ox")), shop.staff.api("post", CACHE).status_code) == (NEVER, 409)
    work()
    assert asked(source) == []
