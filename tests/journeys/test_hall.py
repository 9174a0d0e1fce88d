"""A full event at two desks, with a TV on the wall."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.journeys.visitors import COUNT_BUZZES, PHONE, button, double_tap, heading, link, look, sign_in

NAMES_ARE_WHOLE_AND_FILL_THE_TV = """() => {
    const slide = document.querySelector(".tv-slide:not([hidden])");
    const bottom = Math.max(...[...slide.querySelectorAll("li")].map((row) => row.getBoundingClientRect().bottom));
    const isWhole = (text) =>
        text.scrollWidth <= text.parentNode.clientWidth + 1 && text.offsetHeight <= text.parentNode.clientHeight + 1;
    const texts = [...slide.querySelectorAll(".tv-fit > *")];
    return bottom > 0.9 * slide.getBoundingClientRect().bottom && texts.every(isWhole);
}"""


def test_the_desks_the_tv_and_a_phone_follow_the_evening(hall):
    staff = hall.server.open_store()
    start = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
    settings = {"name": "Friday", "starts_at": start, "format": "unlisted", "capacity": 32, "is_listed": True}
    code = staff.post("stores/corner-games/events/", json=settings).raise_for_status().json()["code"]
    names = "\n".join(
        ["Zoë", "Maximiliana Featherstonehaugh-Smith Jr", *(f"Player {number:02}" for number in range(2, 32))]
    )
    staff.post(f"events/{code}/entries/import/", json={"text": names}).raise_for_status()

    phone = hall.phone()
    phone.add_init_script(COUNT_BUZZES)
    phone.goto("/s/corner-games/")
    look(phone, "store-page")
    phone.locator("#coming a", has_text="Waiting list").tap()
    phone.get_by_label("Your name").fill("Latecomer")
    button(phone, "Join").tap()
    expect(heading(phone, "You are number 1 on the waiting list")).to_be_visible()
    look(phone, "waiting-list")

    desk = sign_in(hall)
    other_desk = desk.context.new_page()
    for each in (desk, other_desk):
        each.goto(f"/e/{code}/run/desk/")
    other_desk.get_by_label("Find a player").press_sequentially("zoe")
    desk.get_by_label("Find a player").fill("zo")
    double_tap(button(desk, "Check in"))
    expect(button(other_desk, "Checked in")).to_be_visible()
    expect(other_desk.get_by_label("Find a player")).to_be_focused()
    button(other_desk, "Mark paid").click()
    expect(desk.locator("#desk-counts")).to_have_text("1 of 32 checked in · 1 paid · 1 waiting")
    other_desk.close()
    desk.get_by_label("Find a player").fill("3")
    look(desk, "desk")
    button(desk, "Free the seat").first.click()
    expect(heading(phone, "You are in, Latecomer")).to_be_visible()

    tv = hall.desk()
    tv.set_viewport_size({"width": 1920, "height": 1080})
    tv.clock.install()
    tv.goto(staff.get("stores/corner-games/tv-address/").json()["url"])
    expect(tv.locator(".tv-join")).to_contain_text(code)
    phone.goto(f"/e/{code}/join/")
    phone.get_by_label("Your name").tap()
    phone.get_by_label("Your name").fill("Half typed")
    link(desk, "Run").click()
    desk.get_by_text("Make an announcement").click()
    desk.get_by_label("Announcement").fill("Pizza is here")
    button(desk, "Announce").click()
    for screen in (phone, tv):
        expect(screen.get_by_text("Pizza is here")).to_be_visible()
    button(desk, "Start now").click()
    expect(phone.get_by_text("Round 1 is paired. Go to table")).to_be_visible()
    expect(phone.get_by_label("Your name")).to_have_value("Half typed")
    assert phone.evaluate("buzzes") == 2
    look(phone, "news")

    expect(tv.locator(".tv-slide:visible li").last).to_contain_text("Zoë")
    expect(tv.locator(".tv-slide:visible li").last).to_be_in_viewport(ratio=1)
    expect(tv.locator(".tv-code")).to_contain_text(code)
    for width, height in ((1366, 768), (1080, 1920)):
        tv.set_viewport_size({"width": width, "height": height})
        tv.evaluate("dispatchEvent(new Event('resize'))")  # the browser's own may come later
        assert tv.evaluate(NAMES_ARE_WHOLE_AND_FILL_THE_TV)
    staff.post("stores/corner-games/events/", json=settings | {"name": "Later"}).raise_for_status()
    tv.reload()
    expect(tv.locator(".tv-clock")).to_have_count(2)
    tv.clock.fast_forward(8000)
    expect(tv.locator(".tv-join")).to_be_visible()
    expect(tv.locator(".tv-clock", has_text="Round 1")).to_be_in_viewport(ratio=1)

    desk.goto("/stores/corner-games/")
    link(desk, "TV and announcements").click()
    expect(desk.locator("#tv-url")).to_be_visible()
    look(desk, "tv-and-announcements")
    desk.set_viewport_size(PHONE)
    for tab in desk.locator(".tabs a").all():
        expect(tab).to_be_in_viewport(ratio=1)
