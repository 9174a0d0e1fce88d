"""A judge call and a result, from the floor."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys.visitors import PHONE, SERIOUS_FINDINGS, button, link, look, seat_two_phones, sign_in

COUNT_TAPS = "() => { window.taps = 0; addEventListener('click', () => ++window.taps, { capture: true }); }"


def look_in_light_and_dark(page, name):
    look(page, name)
    own_size = page.viewport_size
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        for size in (PHONE, {"width": 1366, "height": 768}):
            page.set_viewport_size(size)
            assert page.evaluate(SERIOUS_FINDINGS) == [], (name, scheme, size)
    page.set_viewport_size(own_size)


@pytest.mark.thorough
def test_a_call_is_answered_and_a_result_takes_two_taps(hall):
    staff, code, (caller, opponent) = seat_two_phones(hall, format="unlisted", auto_pair=False)
    desk = sign_in(hall)
    expect(desk.get_by_text("1 open table")).to_be_visible()
    link(desk, "Floor").click()
    expect(desk.get_by_text("Nothing needs you now.")).to_be_visible()

    button(caller, "Call a judge").tap()
    expect(opponent.get_by_text("A judge has been called.")).to_be_visible()
    expect(desk).to_have_title(re.compile("● Judge: Table 1"))
    look_in_light_and_dark(desk, "floor-call")
    button(desk, "Take the call").click()
    expect(caller.get_by_text("is coming.")).to_be_visible()
    expect(desk).to_have_title("Floor · Drafthall")
    look_in_light_and_dark(caller, "floor-judge-coming")
    desk.get_by_role("button", name=re.compile(r"Close, \+\d+ min")).click()
    expect(opponent.get_by_text(re.compile(r"\d+ extra minute"))).to_be_visible()
    expect(desk.get_by_text("Nothing needs you now.")).to_be_visible()

    desk.evaluate(COUNT_TAPS)
    desk.locator(".table-tile > button").click()
    desk.locator("#table-sheet .score").first.click()
    expect(desk.locator("#needs-staff")).to_contain_text("Finish the event")
    assert desk.evaluate("taps") == 2
    assert staff.get(f"events/{code}/rounds/1/matches/").json()["results"][0]["status"] == "final"

    for typed, found in (("", 0), ("player 2", 1), ("nobody", 0), ("1", 1)):
        desk.get_by_label("Find a player or table").fill(typed)
        expect(desk.locator(".table-tile:visible")).to_have_count(found)
