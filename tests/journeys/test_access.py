"""Lending a seat, staff who look or play, a judge, and a regular whose phone has forgotten them."""

from playwright.sync_api import expect

from tests.drafthall.operations.test_backups import run
from tests.journeys.visitors import button, heading, join, link, look, pack, pick, seat_two_phones, sign_in

STORE, WEEK = "stores/corner-games/", {"name": "Week", "starts_at": "2031-01-03T19:00", "format": "unlisted"}


def test_a_flat_battery_a_look_by_staff_and_a_restore(hall, tmp_path):
    _, code, (old, other) = seat_two_phones(hall)
    desk, borrowed = sign_in(hall), hall.phone()
    expect(pack(old).first).to_be_visible()
    desk.goto(f"/e/{code}/run/")
    link(desk, "Pick for Player 2").click()
    look(desk, "access-look")
    hall.forgive("403")
    button(desk, "Show the cards").click()
    expect(desk.get_by_text("You are picking for")).to_be_visible()
    expect(other.get_by_text("Owner, of the staff, looked at the hidden cards of Player 2")).to_be_visible()
    look(other, "access-told")

    link(desk, "Run this table").click()
    look(desk, "access-run-table")
    desk.locator("#seats li", has_text="Player 1").get_by_role("button", name="New device").click()
    look(desk, "access-new-link")
    expect(heading(old, "The seat of Player 1 is on another device")).to_be_visible()
    expect(pack(old)).to_have_count(0)
    look(old, "access-old-phone")
    borrowed.goto(desk.locator("#secret").inner_text())
    look(borrowed, "access-open-link")
    button(borrowed, "Play as Player 1").tap()
    pick(borrowed, 0)

    old.goto("/me/devices/")
    expect(old.get_by_text("Borrowed the seat of Player 1 for Draft")).to_be_visible()
    look(old, "access-devices")
    old.goto(f"/e/{code}/")
    button(old, "Take it back").tap()
    expect(old.get_by_text("Your picks")).to_be_visible()
    expect(borrowed.get_by_text("You are watching")).to_be_visible()

    assert run(hall.server.env, "backup", tmp_path / "backup").returncode == 0
    pick(other, 0)
    assert run(hall.server.env, "restore", tmp_path / "backup", "--replace").returncode == 0
    other.evaluate("dispatchEvent(new Event('online'))")  # in place of the wait for the next poll
    expect(other.get_by_text("this table has gone back")).to_be_visible()
    look(other, "access-restored")
    pick(other, 0)


def test_regulars_namesakes_and_the_staff(hall):
    staff = hall.server.open_store()
    past, code = (staff.post(STORE + "events/", json=WEEK).json()["code"] for _ in range(2))
    for name in ("Robin Example", "Sam Sample", "Kim Listed"):
        staff.post(f"events/{past}/entries/", json={"name": name}).raise_for_status()
    staff.post(f"events/{past}/start/").raise_for_status()
    desk, phone = sign_in(hall), hall.phone()
    desk.goto(f"/e/{code}/run/")

    phone.goto(f"/e/{code}/")
    phone.get_by_label("Your name").fill("robin example")
    look(phone, "access-join")
    button(phone, "I have played here before").tap()
    expect(desk.locator("#claims")).to_contain_text(phone.locator("#pair-code").inner_text())
    look(phone, "access-claim")
    look(desk, "access-claims")
    desk.get_by_role("button", name="Yes, this is Robin Example").click()
    expect(heading(phone, "You are in, Robin Example")).to_be_visible()
    link(phone, "Use another device").tap()
    expect(button(phone, "Add a device of my own")).to_be_visible()
    look(phone, "access-another-device")

    desk.get_by_label("Name of a player to add").fill("Sam Sample")
    button(desk, "Add").click()
    expect(desk.get_by_text("Someone called Sam Sample has played here")).to_be_visible()
    hall.forgive("400")
    look(desk, "access-namesake")
    button(desk, "Someone else, also called Sam Sample").click()
    button(desk, "I am playing too").click()
    expect(desk.locator("#players a")).to_have_text(["Owner", "Robin Example", "Sam Sample"])
    link(desk, "Add players from a list").click()
    desk.get_by_label("Names, one on each line").fill("Kim Listed\nNew Name")
    button(desk, "Show a preview").click()
    expect(desk.locator("#matches")).to_contain_text("last played")
    look(desk, "access-preview")
    button(desk, "Add 2 players").click()
    desk.locator("#players a", has_text="Kim Listed").click()
    look(desk, "access-entry")
    link(desk, "Give the profile to their own phone").click()
    look(desk, "access-hand-over")

    desk.goto(f"/{STORE}players/")
    expect(desk.locator("#duplicates a")).to_have_text(["Sam Sample"] * 2)
    look(desk, "access-duplicates")
    button(desk, "Two people").click()
    expect(desk.get_by_text("No two players look like the same person")).to_be_visible()

    link(desk, "Settings").click()
    button(desk, "Invite staff").click()
    link(desk, "Done").click()
    button(desk, "Invite a judge").click()
    judge = hall.phone()
    judge.goto(desk.locator("#secret").inner_text())
    for label, text in (("Your name", "Judge"), ("Email", "judge@example.com"), ("Password", "a long pass phrase")):
        judge.get_by_label(label).fill(text)
    button(judge, "Join the staff").tap()
    look(judge, "access-judge-home")
    judge.goto(f"/e/{past}/run/")
    look(judge, "access-judge-run")
    judge.locator("#tables button").first.tap()
    expect(judge.locator("#table-sheet")).to_be_visible()
    look(judge, "access-judge-sheet")
    judge.locator("#table-sheet .score").first.tap()
    expect(judge.get_by_text("By staff")).to_be_visible()

    link(desk, "Done").click()
    look(desk, "access-staff")
    desk.get_by_label("Time zone").select_option("America/New_York")
    button(desk, "Save").click()
    look(desk, "access-time-zone")
    desk.get_by_role("button", name="Keep the times on the clock").click()
    desk.locator("li", has_text="judge@example.com").get_by_role("link", name="Remove").click()
    look(desk, "access-remove")
    button(desk, "Remove").click()
    expect(desk.get_by_text("The TV has a new address")).to_be_visible()
    join(hall.phone(), f"/e/{code}/", "Last")
