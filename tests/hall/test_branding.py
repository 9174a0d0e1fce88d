"""A store's logo and words, its events' pictures, links' previews and the embedded calendar."""

import io
import re
from html import unescape

import icalendar
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import Image

from common.errors import Invalid
from common.files.uploads import File
from hall.calendar.services.repeats import copy_event, repeat_weekly, use_for_series
from stores.models import StoreImage
from stores.services.branding import update_branding
from stores.services.images import encode_logo, encode_picture
from tests.records.events import exported, imported
from tests.shop import Person
from tournaments.events.services.events import update_event
from tournaments.events.services.pictures import set_picture

PAGE, EMBED, FEED = "/s/corner-games/", "/embed/corner-games/", "/s/corner-games/calendar.ics"
APPEARANCE, BRANDING = "/stores/corner-games/appearance/", "stores/corner-games/branding/"
MARKUP = '"><b>Win</b> & more;\n\nEND:VEVENT'


def image(colour="red", size=(40, 20), kind="PNG", mode="RGB", **options):
    Image.new(mode, size, colour).save(file := io.BytesIO(), kind, **options)
    return File(file.getvalue(), "mine.img")


def upload(file):
    return SimpleUploadedFile(file.name, file.data)


def opened(content):
    return Image.open(io.BytesIO(content))


def preview(path):
    tags = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', Client().get(path).text)
    return {name: unescape(value) for name, value in tags}


def test_an_upload_is_turned_upright_shrunk_and_stripped():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "private"})
    photo = image(size=(2400, 600), kind="JPEG", exif=exif, comment="private", icc_profile=b"private")
    for encode, kind, size in ((encode_picture, "JPEG", (300, 1200)), (encode_logo, "PNG", (128, 512))):
        content = encode(photo).content
        assert (opened(content).format, opened(content).size, b"private" in content) == (kind, size, False)
        assert not {"exif", "icc_profile"} & opened(content).info.keys()
    assert opened(encode_picture(image(0x8000, mode="I;16")).content).getpixel((0, 0)) == (128, 128, 128)


@pytest.mark.parametrize(("colour", "is_light"), [("white", True), ("navy", False)])
def test_a_logo_stays_transparent_and_gets_a_ground_that_shows_it(colour, is_light):
    drawn = Image.new("RGBA", (40, 40))
    drawn.paste(colour, (10, 10, 30, 30))
    drawn.putpixel((10, 10), (0, 0, 0, 0))
    drawn.save(file := io.BytesIO(), "PNG")
    logo = encode_logo(File(file.getvalue(), "logo.png"))
    kept = opened(logo.content)
    assert (kept.size, kept.getpixel((0, 0))[3], logo.is_light) == ((20, 20), 0, is_light)


def test_a_bad_logo_is_named_and_changes_nothing(shop):
    browser = shop.owner.browser()
    for data, cause in [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a whole JPEG"),
        (image().data[:60], "not a whole JPEG"),
        (image().data + bytes(10 * 2**20), "larger than 10 MB"),
        (image(0, (8000, 7000), mode="1").data, "more than 50,000,000 pixels"),
        (image(0, mode="RGBA").data, "wholly transparent"),
    ]:
        page = browser.post(APPEARANCE, {"about": "Typed words", "logo": upload(File(data, "a.png"))}).text
        assert (cause in page, "Typed words" in page) == (True, True)
    for body in ({"accent": "red"}, {"accent": "#123456;"}, {"about": "x" * 501}, {"address": "x" * 201}):
        assert list(shop.owner.api("patch", BRANDING, body).json()["fields"]) == list(body)
    shop.store.refresh_from_db()
    assert (shop.store.about, shop.store.accent, StoreImage.objects.count()) == ("", "", 0)


def test_the_owner_sets_the_face_and_phones_make_no_more_queries(shop):
    evening, browser = shop.evening(1), shop.owner.browser()
    phone, own_page = evening.players[0].browser(), f"/e/{evening.code}/"

    def queries():
        with CaptureQueriesContext(connection) as asked:
            phone.get(own_page)
        return len(asked)

    phone.get(own_page)
    before = queries()
    browser.post(APPEARANCE, {"accent": "#FFE600", "address": "1 Mill Lane", "about": MARKUP, "logo": upload(image())})
    shown = Person().api("get", BRANDING).json()
    assert (shown["accent"], shown["address"], shown["about"]) == ("#ffe600", "1 Mill Lane", MARKUP)
    logo = shown["logo_url"].removeprefix("http://testserver")
    pages = [phone.get(each) for each in (PAGE, own_page, own_page + "standings/", "/stores/corner-games/seasons/")]
    for page in (*pages, Client().get(own_page), browser.get(own_page + "run/poster/")):
        assert (logo in page.text, "accents/ffe600.css" in page.text, "<b>Win" in page.text) == (True, True, False)
    assert queries() == before
    assert Client().get(logo)["Content-Type"] == "image/png"
    browser.post("/api/v1/stores/corner-games/logo/", {"logo": upload(image("blue"))})
    assert (Client().get(logo).status_code, StoreImage.objects.count()) == (404, 1)
    browser.post(APPEARANCE, {"remove_logo": "on", "reset_accent": "on"})
    assert Person().api("get", BRANDING).json() == shown | {"accent": "", "logo_url": None}
    assert not StoreImage.objects.exists()


def test_copies_and_weeks_share_a_picture_until_the_last_lets_go(shop):
    evening = shop.evening(0)
    first = set_picture(evening.staff, evening.code, image()).picture_id
    repeat_weekly(evening.staff, evening.code)
    copy = copy_event(evening.staff, evening.code, name="Copy")
    assert set(shop.store.events.values_list("picture", flat=True)) == {first}
    second = set_picture(evening.staff, evening.code, image("blue")).picture_id
    shop.staff.api("delete", f"events/{copy.code}/picture/")
    assert StoreImage.objects.count() == 2
    use_for_series(evening.staff, evening.code)
    assert set(shop.store.events.values_list("picture", flat=True)) == {second, None}
    assert StoreImage.objects.get().pk == second


def test_an_event_file_carries_the_picture(shop, rival):
    evening = shop.evening(2, format="unlisted").start().play_out()
    shop.staff.browser().post(f"/e/{evening.code}/run/picture/", {"picture": upload(image())})
    file = exported(shop, evening.code)
    for damaged in ("é", "AAAA"):
        with pytest.raises(Invalid, match="picture: This is not a usable picture"):
            imported(rival, file | {"picture": damaged})
    picture = imported(rival, file).picture
    assert (picture.store, opened(picture.content).size) == (rival.store, (40, 20))


def test_links_unfurl_and_text_stays_text(shop, settings):
    settings.PUBLIC_URL = "https://games.example"
    evening = shop.evening(2, is_listed=True, description=MARKUP.replace("\n", "\r\n\r\n"))
    path = f"/e/{evening.code}/"
    assert "image" not in preview(path)
    logo = update_branding(shop.owner.actor, shop.store.slug, "1 Mill Lane", logo=image()).logo_id
    assert preview(path)["image"] == preview(PAGE)["image"] == f"https://games.example/branding/images/{logo}"
    picture = f"https://games.example/branding/images/{set_picture(evening.staff, evening.code, image()).picture_id}"
    (listed,) = icalendar.Calendar.from_ical(Client().get(FEED).content).events
    assert listed["description"].startswith(MARKUP)
    assert (listed["location"], listed["image"], listed["attach"]) == ("Corner Games, 1 Mill Lane", picture, picture)
    for page in (path, PAGE, EMBED):
        text = Client().get(page).text.partition("<body")[2]
        assert ("&lt;b&gt;Win" in text, "<b>Win" in text, picture[-68:] in text) == (True, False, True)
    evening.constructed()
    for page in (path, path + "pairings/", path + "standings/"):
        tags = preview(page)
        assert (tags["title"], tags["image"], tags["url"]) == ("Friday draft", picture, settings.PUBLIC_URL + page)
        assert tags["description"].endswith(" ".join(MARKUP.split()))
        assert "Player" not in str(tags)
    with pytest.raises(Invalid, match="2001 characters"):
        update_event(evening.staff, evening.code, {"description": "x" * 2001})


def test_the_calendar_shows_games_and_seats_and_filters_by_game(shop):
    usual = {"is_listed": True, "format": "unlisted"}
    events = [shop.evening(1, game_id="pokemon", capacity=8, **usual), shop.evening(0, game="Go Fish", **usual)]
    shop.evening(0, game="Secret game", format="unlisted")
    for path in (PAGE, EMBED, FEED, "/api/v1/stores/corner-games/calendar/"):
        for game, shown in {"": [1, 1], "pokemon": [1, 0], "go-fish": [0, 1], "chess": [0, 0]}.items():
            text = Client().get(path, {"game": game}).text
            assert ([each.code in text for each in events], "Secret" in text) == (shown, False)
    month = f"{events[0].event.starts_at.astimezone(shop.store.zone):%Y-%m}"
    for part in Client().get(PAGE, {"month": month}).text.partition('id="coming"')[2].split('id="calendar"'):
        assert all(words in part for words in ("Pokémon", "7 seats left", "Go Fish"))
    assert "calendar.ics?game=pokemon" in Client().get(PAGE, {"game": "pokemon"}).text


def test_only_the_embedded_calendar_may_be_framed(shop):
    shop.evening(0, is_listed=True)
    browser = shop.owner.browser()
    page = browser.get(EMBED)
    assert page.content == Client().get(EMBED).content
    assert (page.cookies, "Cookie" in page.get("Vary", ""), page.get("X-Frame-Options")) == ({}, False, None)
    assert "frame-ancestors" not in page["Content-Security-Policy"]
    assert not re.search("<form|<script", page.text)
    leaving = re.findall(r'<a [^>]*href="/[^>]*>', page.text)
    assert {'target="_blank"' in each for each in leaving} == {True}
    assert browser.post(EMBED).status_code == 405
    assert browser.get(PAGE)["X-Frame-Options"] == "DENY"
    assert f'&lt;iframe src="http://testserver{EMBED}"' in browser.get(APPEARANCE).text
