"""A routine event in three taps."""

import pytest
from playwright.sync_api import expect

from tests.journeys.visitors import button, heading, link, look, sign_in

COUNT_EFFORT = """for (const kind of ["click", "keydown"]) addEventListener(kind, ({ detail }) => {
    if (detail < 2) sessionStorage[kind] = Number(sessionStorage[kind] ?? 0) + 1;
}, { capture: true })"""


def effort(desk):
    """Returns the taps and keys since the last call."""
    counts = desk.evaluate("[sessionStorage.click, sessionStorage.keydown]")
    desk.evaluate("sessionStorage.clear()")
    return [int(each or 0) for each in counts]


@pytest.mark.thorough
def test_a_routine_event_takes_three_taps_and_no_typing(hall):
    staff, desk = hall.server.open_store(), sign_in(hall)
    staff.patch("stores/corner-games/", json={"games": ["magic"]}).raise_for_status()
    desk.add_init_script(COUNT_EFFORT)
    desk.reload()
    link(desk, "New event").click()
    look(desk, "new-event-nights")
    desk.get_by_role("link", name="Friday Night Magic, Modern").click()
    expect(desk.locator("#summary")).to_contain_text("best of 3, 50 minutes a round")
    look(desk, "new-event-when")
    button(desk, "Create the event").click()
    expect(heading(desk, "Friday Night Magic, Modern")).to_be_visible()
    assert effort(desk) == [3, 0]

    desk.goto("/stores/corner-games/")
    link(desk, "New event").click()
    look(desk, "new-event-recent")
    desk.get_by_role("button", name="Friday Night Magic, Modern").click()
    expect(heading(desk, "Friday Night Magic, Modern")).to_be_visible()
    assert effort(desk) == [2, 0]
    assert staff.get("stores/corner-games/events/").json()["count"] == 2
