"""From the first start to the final standings, with Celery running the evening."""

import re

import pytest
from playwright.sync_api import expect

from cards.sets.services.sets import starter_file
from tests.journeys.new_events import change, create
from tests.journeys.visitors import button, heading, join, link, look, pack, pick, resize

NAMES = ["Player One", "Player Två", "<b>Player</b> Three"]


@pytest.mark.first_start
def test_a_draft_night(hall, tmp_path):
    cards = tmp_path / "shop-cube.csv"
    cards.write_bytes(starter_file())
    run_the_evening(hall, cards, NAMES)


def run_the_evening(hall, cards, names):
    desk = hall.desk()
    set_up_the_store(desk, hall.server)
    upload(desk, cards)
    create_the_event(desk)
    phones = sign_up(hall, desk, names)
    draft(desk, phones)
    wall = hall.desk()
    wall.goto(desk.url.replace("/run/", "/standings/"))
    expect(heading(wall, "No standings yet")).to_be_visible()

    hold_round_one(desk, phones)
    dispute_round_one(desk, phones)
    expect(wall.locator("#standings tbody tr")).to_have_count(3)
    button(desk, "Carry on").click()
    agree_round_two(desk, phones)
    expect(heading(desk, re.compile("^Round 3"))).to_be_visible()
    desk.locator("#tables button").first.click()
    desk.locator("#table-sheet .score").first.click()

    expect(heading(wall, "Final standings")).to_be_visible()
    points = [int(text) for text in wall.locator("#standings .points").all_inner_texts()]
    assert sum(points) == 3 * 3 + 3 * 3  # three matches, and a bye for each player
    assert points == sorted(points, reverse=True)
    assert min(points) >= 3
    winner = next(name for name in names if wall.locator("#standings tbody th").first.inner_text().startswith(name))
    expect(heading(phones[winner], f"You won, {winner}!")).to_be_visible()
    expect(heading(desk, f"{winner} won")).to_be_visible()
    look_back(desk, phones[winner])


def set_up_the_store(desk, server):
    desk.goto(server.owner_link())
    expect(desk.get_by_label("Time zone")).to_have_value("Europe/London")
    look(desk, "setup")
    desk.get_by_label("Store name").fill("Corner Games")
    desk.get_by_label("Your name").fill("Owner")
    desk.get_by_label("Email").fill("owner@example.com")
    desk.get_by_label("Password").fill("a long pass phrase")
    button(desk, "Create the store").click()
    desk.get_by_label("Epic").check()
    look(desk, "store-games")
    button(desk, "Plan the first event").click()
    expect(heading(desk, "What kind of night?")).to_be_visible()
    link(desk, "Events").click()
    expect(heading(desk, "Run your first event")).to_be_visible()
    look(desk, "store-empty")


def upload(desk, cards):
    link(desk, "Cards").click()
    link(desk, "Card sets").click()
    look(desk, "card-sets")
    desk.get_by_label("Card list").set_input_files(cards)
    button(desk, "Show a preview").click()
    expect(desk.get_by_text("nothing is imported yet")).to_be_visible()
    look(desk, "card-set-preview")
    button(desk, "Import").click()
    expect(desk.locator(".card-grid .card")).to_have_count(120)
    look(desk, "card-set")


def create_the_event(desk):
    link(desk, "New event with this set").click()
    change(desk, **{"Event name": "Friday draft", "Copies of the set": "2", "Pick timer": "600", "Pause": "2"})
    resize(desk, {"Packs each": 1})
    look(desk, "new-event")
    create(desk)
    expect(desk.locator("#next-step")).to_contain_text("It starts by itself")
    look(desk, "run-empty")


def sign_up(hall, desk, names):
    url = desk.locator("#join-url").inner_text()
    phones = {name: hall.phone(color_scheme="dark" if name == names[1] else "light") for name in names}
    phones[names[0]].goto(url)
    look(phones[names[0]], "join")
    desk.get_by_label("Name of a player to add").fill("half typed")
    for name, phone in phones.items():
        join(phone, url, name)
        expect(desk.locator("#players")).to_contain_text(name)
    expect(desk.get_by_label("Name of a player to add")).to_have_value("half typed")
    desk.get_by_label("Name of a player to add").clear()
    look(phones[names[0]], "waiting")
    button(desk, "Check in").first.click()
    expect(button(desk, "Checked in")).to_be_visible()
    expect(desk.locator("#next-step")).to_contain_text("3 players in 1 pod, with 5 bots")
    look(desk, "run-signup")
    link(desk, "Show or print the poster").click()
    look(desk, "poster")
    link(desk, "Back to the event").click()
    return phones


def draft(desk, phones):
    button(desk, "Start now").click()
    first, second, _ = phones.values()
    expect(pack(first)).to_have_count(10)
    look(first, "pack")
    first.locator("#pack button").first.tap()
    look(first, "reader")
    button(first, "Close").tap()
    button(desk, "Hold").click()
    picked = {name: [] for name in phones}
    for turn in range(10):
        for name, phone in phones.items():
            picked[name].append(pick(phone, turn))
        if turn == 3:
            expect(pack(second)).to_have_count(6)
            before = pack(second).all_text_contents()
            second.reload()
            assert pack(second).all_text_contents() == before
            look(second, "pack-dark")
            look(desk, "run-drafting")
    for name, phone in phones.items():
        expect(heading(phone, "Your deck is ready")).to_be_visible()
        link(phone, "See your deck").click()
        expect(phone.locator("#deck")).to_contain_text("Legal")
        listed = [text.split(" ×")[0].strip() for text in phone.locator(".strip .grow").all_inner_texts()]
        assert set(listed) == set(picked[name])
    look(first, "deck")
    for phone in phones.values():
        link(phone, "Now").click()
    look(first, "deck-ready")


def hold_round_one(desk, phones):
    expect(desk.locator("#next-step")).to_contain_text("On hold")
    look(desk, "run-held")
    button(desk, "Carry on").click()
    expect(heading(desk, re.compile("^Round 1"))).to_be_visible()
    button(desk, "Hold").click()
    expect(button(desk, "Carry on")).to_be_visible()
    look(desk, "run-round")


def at_the_table(phones, number):
    """The two who play this round, then the one with the bye."""
    for phone in phones.values():
        expect(phone.locator(".now .eyebrow")).to_have_text(f"Round {number} of 3")
    return sorted(phones.values(), key=lambda phone: heading(phone, "You have a bye").count())


def dispute_round_one(desk, phones):
    reporter, opponent, idle = at_the_table(phones, 1)
    expect(heading(reporter, "Table 1")).to_be_visible()
    expect(reporter.get_by_role("timer")).to_have_text(re.compile(r"^(49:\d\d|50:00)$"))
    look(reporter, "table")
    look(idle, "bye")
    link(reporter, "Report the result").click()
    reporter.get_by_text("A draw, or time ran out").click()
    look(reporter, "report")
    button(reporter.get_by_role("group", name="You won"), "2–0").click()
    expect(heading(opponent, "You lost 0–2")).to_be_visible()
    look(opponent, "confirm")
    button(opponent, "Dispute it").click()
    expect(heading(reporter, "The result is disputed")).to_be_visible()
    look(reporter, "disputed")
    expect(desk.locator("#next-step")).to_contain_text("The result is disputed at table 1.")
    look(desk, "run-disputed")
    button(desk, "Settle table 1").click()
    expect(desk.locator("#table-sheet")).to_contain_text("disputes it")
    look(desk, "settle")
    name = next(name for name, phone in phones.items() if phone is opponent)
    button(desk.get_by_role("group", name=f"{name} won"), "2–1").click()
    expect(heading(opponent, "You won 2–1")).to_be_visible()
    expect(heading(reporter, "You lost 1–2")).to_be_visible()


def agree_round_two(desk, phones):
    reporter, opponent, idle = at_the_table(phones, 2)
    button(desk, "Hold").click()
    link(idle, "Pairings").click()
    expect(idle.locator("#pairings")).to_contain_text("Playing")
    link(reporter, "Report the result").click()
    button(reporter.get_by_role("group", name="You won"), "2–1").click()
    button(opponent, "That is right").click()
    expect(reporter.locator(".now")).to_contain_text("you both agree")
    expect(idle.locator("#pairings")).not_to_contain_text("Playing")
    look(idle, "pairings")
    look(reporter, "agreed")
    link(idle, "Now").click()
    button(desk, "Carry on").click()


def look_back(desk, phone):
    look(phone, "finished")
    link(phone, "Use another device").click()
    look(phone, "private-link")
    link(phone, "Standings").click()
    look(phone, "standings")
    phone.goto("/")
    look(phone, "home")
    look(desk, "run-finished")
    desk.locator("#players a").first.click()
    look(desk, "entry")
    button(desk, "Lend the seat to a phone").click()
    look(desk, "new-link")
    link(desk, "Done").click()
    link(desk, "History").click()
    expect(desk.locator(".history")).to_contain_text("Disputed")
    expect(desk.locator(".history li", has_text="Paired round 3")).to_contain_text("Drafthall")
    look(desk, "history")
    link(desk, "Settings").click()
    look(desk, "event-settings")
    link(desk, "Corner Games").click()
    look(desk, "store")
    link(desk, "Settings").click()
    look(desk, "store-settings")
    button(desk, "Invite staff").click()
    look(desk, "invited")
    link(desk, "Owner").click()
    look(desk, "account")
    link(desk, "Change password").click()
    look(desk, "password")
    desk.go_back()
    button(desk, "Sign out").click()
    link(desk, "Sign in").click()
    look(desk, "sign-in")
