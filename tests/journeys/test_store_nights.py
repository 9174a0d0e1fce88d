"""A game's defaults on the form for a new event, and achievements at a table."""

import pytest
from playwright.sync_api import expect

from tests.journeys.new_events import choose_night, create
from tests.journeys.visitors import button, heading, join, link, look, sign_in


@pytest.mark.thorough
def test_a_game_fills_in_the_form_and_a_pod_reports_achievements(hall):
    staff, desk = hall.server.open_store(), sign_in(hall)
    choose_night(desk, "Magic", "Friday Night Magic, Modern", **{"Round clock": "40"})
    expect(desk.get_by_label("Play the matches online")).to_have_count(0)
    desk.locator("[name=format]").select_option("magic-commander")
    expect(desk.locator("#summary")).to_contain_text("tables of 4, 40 minutes a round")

    choose_night(desk, "Magic", "Commander night with achievements")
    look(desk, "new-commander-night")
    code = create(desk)
    # Each change to the form cancels the question about cards that is still on its way, and htmx logs that.
    hall.errors[:] = [error for error in hall.errors if not error.startswith(("htmx:afterRequest", "htmx:sendAbort"))]
    phone, other = (join(hall.phone(), f"/e/{code}/", f"Player {number}") for number in (1, 2))
    staff.post(f"events/{code}/entries/import/", json={"text": "Player 3\nPlayer 4"}).raise_for_status()
    staff.post(f"events/{code}/start/").raise_for_status()
    link(phone, "Report the result").tap()
    boxes = phone.locator(".awards details", has_text="Player 2")
    boxes.locator("summary").tap()
    boxes.get_by_label("favourite play").check()
    look(phone, "report-achievements")
    button(phone, "You won").tap()
    expect(heading(phone, "You won")).to_be_visible()
    expect(other.locator("#awarded")).to_contain_text("Player 2: The table's favourite play +2")
    look(other, "confirm-achievements")
    other.goto(f"/e/{code}/standings/")
    look(other, "standings-achievements")
    link(other, "Player 2").tap()
    expect(other.locator("#awards")).to_contain_text("0 for matches and +2 for achievements = 2")
    look(other, "explained-achievements")
