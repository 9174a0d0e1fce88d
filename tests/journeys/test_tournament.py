"""A head judge's evening: a corrected result in mid-round, and a top 8."""

from playwright.sync_api import expect

from tests.journeys.visitors import button, heading, join, link, look, sign_in


def key_in(desk, tables):
    link(desk, "Key in results").click()
    for table in tables:
        desk.get_by_label("Table and score").fill(f"{table}a")
        desk.keyboard.press("Enter")
        expect(desk.locator(f'[data-table="{table}"]')).to_have_count(0)


def test_an_old_result_is_corrected_in_mid_round_and_a_top_8_is_played_out(hall):
    staff = hall.server.open_store()
    settings = {"name": "Store open", "starts_at": "2031-01-03T19:00", "format": "epic-tournament", "rounds": 2}
    code = staff.post("stores/corner-games/events/", json=settings | {"auto_pair": False}).json()["code"]
    phone, desk = join(hall.phone(), f"/e/{code}/", "Player 1"), sign_in(hall)
    desk.goto(f"/e/{code}/run/")
    link(desk, "Add players from a list").click()
    desk.get_by_label("Names").fill("\n".join(f"Player {number}" for number in range(2, 13)))
    button(desk, "Show a preview").click()
    button(desk, "Add 11 players").click()
    link(desk, "add a cut").click()
    desk.get_by_label("Cut to the top").fill("8")
    expect(desk.locator("#needs")).to_contain_text("keep the decks")
    look(desk, "stage")
    button(desk, "Add the stage").click()
    expect(desk.locator("#stages")).to_contain_text("Top 8, single elimination")
    link(desk, "Run").click()
    button(desk, "Start now").click()

    key_in(desk, range(1, 6))
    desk.keyboard.type("6s")
    expect(desk.locator("#keys-meaning")).to_contain_text("2–1")
    look(desk, "open-tables")
    desk.keyboard.press("Enter")
    link(desk, "Next step").click()
    desk.get_by_text("Other options").click()
    button(desk, "Preview the pairings").click()
    expect(button(desk, "Publish")).to_be_visible()
    link(desk, "Change pairings").click()
    look(desk, "edit-pairings")
    expect(phone.get_by_text("Round 2 appears here when")).to_be_visible()
    button(desk, "Publish").click()
    phone.get_by_text("Why this opponent?").tap()
    expect(phone.locator("#why")).to_contain_text("You both had")
    look(phone, "why")

    own = next(m for m in staff.get(f"events/{code}/rounds/1/matches/").json()["results"] if "Player 1'" in str(m))
    desk.goto(f"/e/{code}/run/matches/{own['id']}/")
    desk.locator(".score").last.click()
    expect(desk.locator("#effect")).to_contain_text("3 → 0 points")
    look(desk, "effect")
    button(desk, "Pair them again").click()
    expect(phone.get_by_text("The staff have changed your match")).to_be_visible()
    button(desk, "Deck check").click()
    expect(desk.locator("#deck-check")).to_be_visible()
    look(desk, "judge")
    link(desk, "Run").click()
    key_in(desk, range(1, 7))

    link(desk, "Next step").click()
    expect(desk.locator(".seeds li")).to_have_count(8)
    look(desk, "cut")
    link(phone, "Standings").tap()
    for step, tables in (("Begin now", 4), ("Pair semi-finals now", 2), ("Pair final now", 1)):
        button(desk, step).click()
        key_in(desk, range(1, tables + 1))
        link(desk, "Next step").click()
    button(desk, "Finish now").click()
    expect(heading(phone, "Final standings")).to_be_visible()
    expect(phone.locator(".bracket .has-won")).to_have_count(7)
    expect(phone.locator("#standings tbody tr").first).to_contain_text("Winner")
    look(phone, "bracket")
    desk.goto(f"/e/{code}/standings/")
    assert desk.locator("main").bounding_box()["width"] > 1000
    phone.locator("#standings tbody tr").nth(2).tap()
    expect(phone.locator("#separation")).to_contain_text("Ahead of")
    look(phone, "explanation")


def slip_and_undo(desk, staff, code):
    desk.goto(f"/e/{code}/run/")
    first, second = staff.get(f"events/{code}/rounds/1/matches/").json()["results"][:2]
    tiles = desk.locator("#tables > li:visible")
    tiles.first.click()
    expect(heading(desk, "Table 1")).to_be_visible()
    staff.post(f"events/{code}/matches/{first['id']}/result/", json={"games": [0, 2]}).raise_for_status()
    expect(tiles.first).to_contain_text("By staff")  # it keeps its place, and the sheet stays open
    desk.locator("#table-sheet .score").first.click()
    expect(desk.locator("#table-sheet-fault")).to_contain_text("The result has changed")
    sheet = desk.locator("#table-sheet")
    button(sheet, "Clear the result").click()
    expect(sheet).to_be_hidden()

    desk.get_by_label("Find a player or table").fill("2")
    expect(tiles).to_have_count(1)
    desk.keyboard.press("Enter")
    desk.locator("#table-sheet .score").first.click()
    expect(desk.locator(f"#tile-{second['id']}")).to_contain_text("By staff")
    button(desk, "Undo").click()
    expect(desk.locator("#tables > .is-open")).to_have_count(15)


def test_results_typed_faster_than_the_connection_reach_their_own_tables(hall):
    staff = hall.server.open_store()
    settings = {"name": "Store open", "starts_at": "2031-01-03T19:00", "format": "epic-tournament"}
    code = staff.post("stores/corner-games/events/", json=settings).json()["code"]
    staff.post(f"events/{code}/entries/import/", json={"text": "\n".join(f"Player {n}" for n in range(30))})
    staff.post(f"events/{code}/start/").raise_for_status()
    desk, held = sign_in(hall), []
    slip_and_undo(desk, staff, code)
    desk.goto(f"/e/{code}/run/tables/")
    desk.route("**/keys/", lambda route: held.append(route))

    def answer():
        while not held:
            desk.wait_for_timeout(20)
        held.pop(0).continue_()

    desk.get_by_label("Table and score").press_sequentially("11a\n12a\n1")
    answer()  # while the next entry is half typed
    expect(desk.locator("#done li")).to_have_count(1)
    desk.keyboard.type("3l\n99a\n14x\n15s\n")
    expect(desk.locator("#keys-meaning")).to_have_text("Sending 5…")
    for _ in range(5):
        answer()
    expect(desk.locator("#done li")).to_have_count(4)
    matches = staff.get(f"events/{code}/rounds/1/matches/").json()["results"]
    saved = {m["table"]: [side["games_won"] for side in m["sides"]] for m in matches if m["status"] != "open"}
    assert saved == {11: [2, 0], 12: [2, 0], 13: [0, 2], 15: [2, 1]}
    failed = desk.locator("#keys-failed p")
    expect(failed).to_contain_text(["Not saved: 99a. Round 1 has no table 99.", "Not saved: 14x."])
    look(desk, "keys-failed")
    desk.keyboard.type("14a\n")
    answer()
    expect(failed).to_have_count(1)
    button(desk.locator("#keys-failed"), "Dismiss").click()
    expect(failed).to_have_count(0)
    hall.forgive("400|409")

    link(desk.locator("#done li").first, "Change").click()
    look(desk, "change-result")
    button(desk, "Clear the result").click()
    expect(heading(desk, "At the table")).to_be_visible()
    desk.goto(f"/e/{code}/run/pairings/")
    for box in (0, 2):
        desk.get_by_role("checkbox").nth(box).check()
    with desk.expect_navigation():
        button(desk, "Swap").click()
    button(desk, "Unpair the round").click()
    expect(heading(desk, "Pair round 1")).to_be_visible()
