"""Events with more than two at a table, with results from the scorepads."""

from PIL import Image
from playwright.sync_api import expect

from tests.journeys.new_events import choose_night, create
from tests.journeys.test_scorepads import enter
from tests.journeys.visitors import button, heading, join, link, look, look_with_large_text, sign_in


def send_from_the_pad(phone):
    link(phone, "Report this result").tap()
    expect(phone.locator("#pad-offer")).to_be_visible()
    look(phone, "pad-offer")
    button(phone, "Send this result").tap()


def knock_out_the_others(phone, name):
    expect(button(phone, "Open the scorepad")).to_be_visible()
    seats = phone.locator("#seating .grow").all_inner_texts()
    button(phone, "Open the scorepad").tap()
    for other in (each for each in seats if each != name):
        if not button(phone, f"{other} concedes").is_visible():
            phone.get_by_text("More entries").tap()
        enter(phone, f"{other} concedes")
    send_from_the_pad(phone)
    expect(heading(phone, "You won")).to_be_visible()


def test_eighteen_play_free_for_all_to_a_final_table(hall):
    staff = hall.server.open_store()
    desk = choose_night(sign_in(hall), "Epic", "Free-for-all", Rounds="2")
    desk.get_by_label("Top cut").select_option("auto")
    look(desk, "new-free-for-all")
    code = create(desk)
    phone = join(hall.phone(), f"/e/{code}/", "Player 1")
    names = "\n".join(f"Player {number}" for number in range(2, 19))
    staff.post(f"events/{code}/entries/import/", json={"text": names}).raise_for_status()
    staff.post(f"events/{code}/start/").raise_for_status()
    for title in ("Round 1", "Round 2"):
        button(desk, f"Pair {title.lower()} now").click()
        expect(desk.locator("#tables > .is-open")).to_have_count(5)
        phone.goto(f"/e/{code}/")
        look(phone, "table-of-four")
        look_with_large_text(phone, "table-of-four")
        knock_out_the_others(phone, "Player 1")
        look(desk, "run-tables-of-four")
        for left in range(4, 0, -1):
            expect(desk.locator("#tables > .is-open")).to_have_count(left)
            desk.locator("#tables > .is-open button").first.click()
            desk.get_by_role("group", name="The winner").get_by_role("button").nth(1).click()
    desk.locator("#take-step").click()
    expect(phone.get_by_text("Final table").first).to_be_visible()
    knock_out_the_others(phone, "Player 1")
    expect(desk.locator("#take-step")).to_contain_text("Finish")
    desk.locator("#take-step").click()
    expect(heading(phone, "You won, Player 1!")).to_be_visible()
    with phone.expect_download() as saved:
        button(phone, "Save as a picture").tap()
    assert Image.open(saved.value.path()).size == (1080, 1080)
    look(phone, "result-card")
    look_with_large_text(phone, "result-card")
    link(phone, "See the final standings").tap()
    expect(phone.locator("tbody tr")).to_have_count(18)
    look(phone, "standings-of-pods")
    look_with_large_text(phone, "standings-of-pods")


def test_a_closed_team_event(hall):
    hall.server.open_store()
    desk = choose_night(sign_in(hall), "Mood Swings", "Closed Team")
    code = create(desk)
    first = join(hall.phone(), f"/e/{code}/", "Player 1")
    look(first, "waiting-for-a-partner")
    partner = join(hall.phone(), first.locator("#secret").inner_text(), "Player 2")
    expect(first.get_by_text("Your team: Player 1 & Player 2")).to_be_visible()
    rival = join(hall.phone(), f"/e/{code}/", "Player 3")
    desk.get_by_label("Name of a player to add").fill("Player 4")
    button(desk, "Add").click()
    desk.get_by_text("Put players in a team").click()
    look(desk, "run-teams")
    desk.locator("#take-step").click()

    expect(first.locator("#seating li")).to_have_count(4)
    seats = first.locator("#seating .grow").all_inner_texts()
    assert abs(seats.index("Player 1") - seats.index("Player 2")) == 2
    look(first, "closed-team-seats")
    for phone in (first, partner):
        button(phone, "Open the scorepad").tap()
    for _ in range(2):
        enter(first, "Player 1: score +5", "Score the round", "Player 2 leads")
    expect(partner.locator("#pad")).to_have_attribute("data-at", "6")
    enter(partner, "Player 2: score +5", "Score the round")
    send_from_the_pad(partner)
    expect(heading(rival, "You lost 0–1")).to_be_visible()
    button(rival, "That is right").tap()
    desk.goto(f"/e/{code}/standings/")
    expect(desk.locator("tbody tr").first).to_contain_text("Player 1 & Player 2")


def test_eleven_share_the_short_table_and_a_no_show_returns_on_a_slow_phone(hall):
    staff = hall.server.open_store()
    desk = choose_night(sign_in(hall), "Destiny", "Free-for-all")
    code, phone = create(desk), hall.phone()
    slow = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
    phone.context.new_cdp_session(phone).send("Network.emulateNetworkConditions", slow)
    join(phone, f"/e/{code}/", "Player 1")
    names = "\n".join(f"Player {number}" for number in range(2, 12))
    staff.post(f"events/{code}/entries/import/", json={"text": names}).raise_for_status()
    staff.post(f"events/{code}/start/").raise_for_status()
    at_short_table = []
    for number in (1, 2, 3):
        expect(phone.locator(".eyebrow", has_text=f"Round {number}").first).to_be_visible()
        expect(phone.locator("#seating")).to_be_visible()
        matches = staff.get(f"events/{code}/rounds/{number}/matches/").json()["results"]
        tables = [[side["name"] for side in match["sides"]] for match in matches]
        at_short_table.append(set(tables[-1]))
        own = next(at for at, table in enumerate(tables) if "Player 1" in table)
        expect(phone.locator("#seating .grow")).to_have_text(tables[own])
        if number == 1:
            seat, absent = next(each for each in enumerate(matches[own]["sides"], 1) if each[1]["name"] != "Player 1")
            path = f"events/{code}/matches/{matches[own]['id']}/no-show/"
            staff.post(path, json={"entries": [absent["entry"]]}).raise_for_status()
            left = [f"Seat {each}" for each in range(1, len(tables[own]) + 1) if each != seat]
            expect(phone.locator("#seating .table-badge")).to_have_text(left)
            look(phone, "seats-after-no-show")
            desk.goto(f"/e/{code}/run/players/{absent['entry']}/")
            desk.locator("[id^=reinstate] select").select_option("table")
            look(desk, "put-back-in")
            button(desk, "Put back in").click()
            expect(phone.locator("#seating .grow")).to_have_text(tables[own])
        desk.goto(f"/e/{code}/run/tables/")
        for table in (1, 2, 3):
            desk.locator("#keys").fill(f"{table} 2")
            desk.locator("#keys").press("Enter")
        link(desk, "Next step").click()
        desk.locator("#take-step").click()
    assert not set.intersection(*at_short_table)
    phone.goto(f"/e/{code}/standings/")
    phone.get_by_text("How ties are broken").tap()
    expect(phone.get_by_text("A win is 7 points at any table")).to_be_visible()
    look(phone, "pods-standings")
