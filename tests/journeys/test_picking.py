"""One seat of a booster draft, on a phone and a laptop at once."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys.visitors import box_of, button, look, pack, pick

COUNT_CHIMES = """window.chimes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...values) { window.chimes++; start.apply(this, values); };"""
PLAIN_HTTP = """delete Navigator.prototype.clipboard; delete Navigator.prototype.share;
    addEventListener("copy", () => (window.copied = String(getSelection()).trim()));"""


@pytest.mark.thorough
def test_one_seat_on_a_phone_and_a_laptop(hall):
    settings = {"name": "Host", "format": "booster", "seats": 4, "pick_seconds": 600}
    made = hall.server.api().post("lobbies/", json=settings).raise_for_status().json()
    code = made["lobby"]["code"]
    friend = hall.server.api(hall.server.api().post(f"lobbies/{code}/join/", json={"name": "Friend"}).json()["token"])
    phone, desk = hall.phone(), hall.desk()
    phone.set_viewport_size({"width": 390, "height": 720})
    phone.add_init_script(COUNT_CHIMES + PLAIN_HTTP)
    for page in (phone, desk):
        page.goto(f"/p/{made['token']}/")
        page.goto(f"/d/{code}/")
    expect(button(phone, "Share")).to_be_hidden()
    button(phone, "Copy").tap()
    expect(button(phone, "Copied")).to_be_visible()
    assert phone.evaluate("copied").endswith(f"/d/{code}/")
    button(phone, "Start with 2 bots").tap()

    expect(pack(phone)).to_have_count(15)
    expect(phone).to_have_title(re.compile("Your pick"))
    phone.wait_for_load_state()
    assert phone.evaluate("document.documentElement.scrollHeight") <= 720
    last = box_of(phone.locator("#pack li").last)
    assert last["width"] > 80
    assert last["y"] + last["height"] < box_of(phone.locator("#picks"))["y"]
    names = [name.strip() for name in pack(phone).all_text_contents()]
    phone.locator("#pack button").first.tap()
    button(phone, "Previous card").tap()
    button(phone, "Mark for the timer").tap()
    expect(desk.locator(".is-marked .card-name").first).to_have_text(names[-1])
    look(phone, "reader-in-a-pack")

    phone.route("**/move/", lambda route: route.abort())
    button(phone, "Pick this card").tap()
    expect(phone.get_by_role("alert")).to_contain_text(f"Your choice of {names[-1]} may not have arrived")
    expect(phone.locator(".is-taken, #pack[inert]")).to_have_count(0)
    phone.unroute("**/move/")
    hall.forgive("ERR_FAILED|htmx:")

    desk.locator("#pack button").first.hover()
    preview, whole_pack = box_of(desk.locator("#card-preview")), box_of(desk.locator("#pack"))
    assert preview["x"] > whole_pack["x"] + whole_pack["width"]
    for marked in (names[0], None):  # each draws the page again under the resting mouse
        shown = desk.locator("#pack").element_handle()
        desk.keyboard.press("m")
        expect(phone.locator(".is-marked .card-name")).to_have_text([marked] if marked else [])
        desk.wait_for_function("(pack) => !pack.isConnected", arg=shown)
        expect(desk.locator("#card-preview .card-name")).to_have_text(names[0])
        desk.locator("#pack li:first-child :hover").first.wait_for()
    desk.keyboard.press("m")
    expect(phone.locator(".is-marked")).to_have_count(1)
    desk.locator("#pack button").first.click(click_count=4)
    expect(phone.locator("#picks .card-name")).to_have_text([names[0]])
    expect(phone.locator(".is-marked")).to_have_count(0)
    desk.keyboard.press("Escape")
    desk.locator("#in-deck button").hover()
    desk.keyboard.press("s")
    button(phone, "Show the piles").tap()
    phone.locator("#set-aside button").tap()
    button(phone, "Back to the deck").tap()
    expect(desk.locator("#in-deck .card-name")).to_have_text([names[0]])
    look(phone, "picks-sheet")
    phone.go_back()

    room = friend.get(f"lobbies/{code}/").json()["room"]
    view = friend.get(f"rooms/{room}/").json()
    own = next(seat["number"] for seat in view["seats"] if seat["name"] == "Host")
    for turn in range(1, (own - view["seat"]["number"]) % 4):
        pick(phone, turn)
    expect(phone).to_have_title(re.compile("^Draft"))
    before = phone.evaluate("chimes")
    friend.post(f"rooms/{room}/seats/{view['seat']['number']}/moves/", json={"count": 0, "move": view["moves"][0]})
    expect(phone).to_have_title(re.compile("Your pick"))
    phone.wait_for_function("(before) => chimes > before", arg=before)
    button(phone, "Sound is on").tap()
    phone.reload()
    expect(button(phone, "Sound is off")).to_be_visible()
    look(desk, "pack-and-picks")
