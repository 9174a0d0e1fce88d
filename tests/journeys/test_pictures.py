import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.journeys.visitors import box_of, button, look, sign_in
from tests.other_server import OtherServer
from tests.rules.games.magic.records import record


@pytest.fixture
def source():
    with OtherServer() as running:
        for path, width in (("/Calf", 300), ("/Bull", 310)):
            Image.new("RGB", (width, 420), "teal").save(picture := io.BytesIO(), "PNG")
            running.answers[path] = picture.getvalue()
        yield running
        running.shutdown()


@pytest.mark.thorough
def test_a_picture_arrives_while_its_card_is_read_and_turns_over(hall, source):
    hall.server.stop()
    hall.server.env |= {"DRAFTHALL_PICTURES_MB": "10", "DRAFTHALL_ALLOW_NETWORKS": "127.0.0.1"}
    staff = hall.server.start().open_store()
    faces = [
        {"name": name, "type_line": "Creature", "image_uris": {"normal": source.url(f"/{name}", "127.0.0.1")}}
        for name in ("Calf", "Bull")
    ]
    cards = json.dumps([record("Calf // Bull", layout="transform", card_faces=faces, image_uris=None)])
    staff.post("stores/corner-games/catalogues/magic/", files={"file": ("cards.json", cards)}).raise_for_status()
    desk = sign_in(hall)
    desk.goto("/stores/corner-games/catalogues/")
    expect(button(desk, "Fetch all pictures")).to_be_visible()

    phone = hall.phone()
    phone.goto("/decks/")
    phone.get_by_label("Format").select_option("magic-modern")
    button(phone, "Start building").click()
    phone.locator("#found .strip").click()
    picture = phone.locator("#reader .card-image.is-loaded")
    expect(picture).to_have_js_property("naturalWidth", 300)
    button(phone, "Turn over").click()
    expect(picture).to_have_js_property("naturalWidth", 310)
    look(phone, "picture")
    button(phone, "Text").click()
    expect(phone.locator("#reader .card-frame")).to_have_css("opacity", "1")

    laptop = desk.context.new_page()
    laptop.goto("/decks/")
    laptop.get_by_label("Format").select_option("magic-modern")
    button(laptop, "Start building").click()
    row = laptop.locator("#found [data-read]")
    row.hover()
    expect(laptop.locator("#card-preview .card-image").first).to_have_js_property("naturalWidth", 300)
    beside, under = box_of(laptop.locator("#card-preview")), box_of(row)
    assert beside["x"] >= under["x"] + under["width"] or beside["x"] + beside["width"] <= under["x"]
    laptop.keyboard.press("Escape")
    expect(laptop.locator("#card-preview")).to_be_hidden()
    laptop.close()

    button(desk, "Fetch all pictures").click()
    expect(desk.get_by_text("The server has 2 of 2 pictures")).to_be_visible()
    look(desk, "fetched-pictures")
    assert len(source.requests) == 2
