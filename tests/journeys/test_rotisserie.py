import pytest
from playwright.sync_api import expect

from tests.journeys.visitors import button, heading, look, seat_two_phones

pytestmark = pytest.mark.thorough


def test_a_queue_picks_while_its_player_goes_on_reading_the_cube(hall):
    settings = {"format": "rotisserie", "boxes": 1, "sizes": {"cards": 5, "deck_size": 5}, "pick_seconds": 172_800}
    _, _, phones = seat_two_phones(hall, fill_with_bots=False, **settings)
    for phone in phones:
        expect(phone.locator("#cube output")).to_contain_text("Cards:")
    first, second = sorted(phones, key=lambda phone: not heading(phone, "Your pick").first.is_visible())
    expect(first.locator(".room-bar .clock")).to_contain_text("day")

    def card(phone, place):
        return phone.locator("#cube [data-id]").nth(place)

    for place in (30, 31, 32):
        card(second, place).click()
        expect(button(second, "Pick this card")).to_be_disabled()
        button(second, "Add to queue").click()
    expect(second.locator("#tab-queue")).to_contain_text("3")
    second.locator("#tab-queue").click()
    second.locator("#queue [data-shift='-1']").last.click()
    expect(second.locator("#queue li").nth(1)).to_have_attribute("data-wish", card(second, 32).get_attribute("data-id"))
    look(second, "rotisserie-queue")
    second.locator("#tab-cube").click()
    card(second, 32).click()
    top = card(second, 32).bounding_box()["y"]

    name = card(first, 32).locator(".card-name").text_content().strip()
    first.get_by_label("Search", exact=True).fill(name)
    card(first, 32).get_by_role("button").press("Enter")
    expect(button(first, "Pick this card")).to_be_focused()
    first.keyboard.press("Enter")
    expect(first.locator("#pick-grid [data-opens]")).to_have_count(3)
    expect(first.get_by_label("Search", exact=True)).to_have_value(name)
    expect(second.locator("#tab-mine")).to_contain_text("2")
    expect(second.locator("#reader")).to_be_visible()
    assert card(second, 32).bounding_box()["y"] == pytest.approx(top, abs=2)
