"""A Grid draft on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.journeys.test_formats import open_a_draft
from tests.journeys.visitors import box_of, button, look


@pytest.mark.thorough
def test_a_line_is_previewed_and_outlasts_a_refresh_and_the_opponents_picks_stay_open(hall):
    phone = open_a_draft(hall.phone(), "grid")
    phone.set_viewport_size({"width": 390, "height": 720})
    phone.get_by_label("Pick timer").fill("172800")
    button(phone, "Draft against bots").click()
    phone.locator(".line-arrow.column-1, .line-arrow.column-2").last.tap()
    take = phone.locator(".line-take:visible")
    expect(take).to_contain_text("Take column")
    box = box_of(take)
    assert box["y"] + box["height"] <= box_of(phone.locator("#picks"))["y"]
    phone.locator(".open-picks summary").tap()
    look(phone, "grid")

    table = phone.context.new_page()
    table.goto(phone.get_by_role("link", name="Run this table").get_attribute("href"))
    phone.bring_to_front()
    phone.locator("#grid").evaluate("form => form.dataset.old = 1")
    button(table, "+1 hour").click()
    expect(phone.locator("#grid[data-old]")).to_have_count(0)
    expect(phone.locator(".open-picks details")).to_have_attribute("open", "")
    take.tap()
    expect(phone.locator('[data-turn="1"]')).to_be_visible()
    expect(phone.locator("#grid :checked")).to_have_count(0)
    phone.locator(".open-picks summary").tap()
    expect(phone.locator(".open-picks .card").first).to_be_visible()
