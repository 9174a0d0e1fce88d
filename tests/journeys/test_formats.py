"""Each format's own screen, from the first card to a deck."""

import re
import signal

from playwright.sync_api import expect

from tests.journeys.visitors import (
    button,
    double_tap,
    heading,
    join,
    link,
    look,
    pack,
    pick,
    resize,
    seat_two_phones,
    sign_in,
)


def open_a_draft(page, format_id):
    page.goto("/")
    link(page, "Start a draft").click()
    page.get_by_label("Your name").fill("Host")
    page.get_by_label("Format").select_option(format_id)
    return page


def test_a_blind_draft_between_friends_across_a_lost_connection(hall):
    host, friend = open_a_draft(hall.phone(), "blind"), hall.phone(color_scheme="dark")
    expect(host.locator("#needs")).to_contain_text("2 seats need 100 cards: 1 copy")
    resize(host, {"Deals": 3})
    expect(host.locator("#needs")).to_contain_text("2 seats need 30 cards")
    look(host, "new-draft")
    button(host, "Get a link for friends").click()
    friend.goto(host.locator("#secret").inner_text())
    look(friend, "lobby-join")
    join(friend, friend.url, "Friend")
    expect(host.locator("#seats")).to_contain_text("Friend")
    look(host, "lobby")
    button(host, "Start").click()
    for turn in range(9):
        if turn == 3:
            pick(friend, turn, "Keep")
            passed = friend.locator("#passed .strip .grow").all_inner_texts()
            look(friend, "blind-waiting")
            friend.context.set_offline(True)
            pick(host, turn, "Keep")
            expect(pack(host)).to_have_text(passed)
            look(host, "blind-swapped")
            friend.context.set_offline(False)
        else:
            pick(host, turn, "Keep")
            pick(friend, turn, "Keep")
    for page in (host, friend):
        link(page, "See your deck").click()
        expect(page.locator("#deck")).to_contain_text("9 cards")
    link(host, "Step through the picks").click()
    link(host, "Next").click()
    expect(heading(host, "Deal 1, pick 2")).to_be_visible()
    look(host, "replay")
    hall.errors[:] = [error for error in hall.errors if "ERR_INTERNET_DISCONNECTED" not in error]


def test_a_triple_draft_against_bots_and_the_deck_builder(hall):
    phone = open_a_draft(hall.phone(), "triple")
    resize(phone, {"Packs each": 1, "Deck size": 9})
    button(phone, "Draft against bots").click()
    for turn in range(12):
        pick(phone, turn)
    expect(phone.locator("#verdict")).to_contain_text("needs exactly 9. Remove 3.")
    look(phone, "builder")
    for size in range(11, 8, -1):
        phone.locator("#zone-main .deck-card:not(.is-gone) .deck-card-out").first.tap()
        expect(button(phone, f"Deck {size}")).to_be_visible()
    expect(phone.locator("#verdict")).to_contain_text("Legal")
    phone.get_by_label("Piles of the deck").select_option("cost")
    button(phone, "Sideboard 3").tap()
    expect(phone.locator("#zone-sideboard")).to_be_visible()
    look(phone, "builder-sideboard")
    phone.locator("#zone-sideboard .deck-card-out").first.tap()
    expect(button(phone, "Submit")).to_be_disabled()
    button(phone, "Suggest").tap()
    button(phone, "Submit").tap()
    expect(heading(phone, "Your deck is ready")).to_be_visible()
    button(phone, "Finish").tap()
    phone.get_by_text("Check the shuffle").tap()
    expect(link(phone, "Download the record")).to_be_visible()
    look(phone, "lobby-finished")
    link(phone, "See your deck").tap()
    link(phone, "Pull list").tap()
    expect(phone.locator("#pull-list")).to_contain_text("sideboard")
    look(phone, "pull-list")


def whose_turn(phones):
    for phone in phones:
        expect(phone.locator("#winston-piles")).to_be_visible()
    return sorted(phones, key=lambda phone: -phone.locator("#take").count())


def tap(phone, selector):
    turn = phone.locator("[data-turn]").get_attribute("data-turn")
    phone.locator(selector).tap()
    expect(phone.locator(f'[data-turn="{turn}"]')).to_have_count(0)


def test_a_winston_match_across_a_killed_server(hall):
    _, _, phones = seat_two_phones(hall, format="winston", sizes={"cards": 21, "deck_size": 6})
    first, second = whose_turn(phones)
    look(second, "winston-waiting")
    double_tap(first.locator("#decline"))
    expect(heading(first, "Your turn: pile 2")).to_be_visible()
    tap(first, "#decline")
    tap(first, "#decline")
    expect(second.locator("#winston-piles .card-back")).to_have_text(["14", "2", "2", "2"])
    look(second, "winston")

    hall.server.stop(signal.SIGKILL)
    expect(first.get_by_text("No connection")).to_be_visible()
    hall.server.start()
    expect(first.locator("#picks h2")).to_have_text("Your picks 1")
    for turn in range(17):  # pile one until the deck is gone, then the two others
        tap((second, first)[turn % 2], "#take")

    for page, cards in ((first, 10), (second, 11)):
        expect(button(page, f"Sideboard {cards}")).to_be_visible()
        button(page, "Suggest").tap()
        expect(button(page, "Deck 6")).to_be_visible()
    button(first, "Submit").tap()
    expect(heading(first, "Your deck is in")).to_be_visible()
    look(first, "opponent-building")
    button(second, "Submit").tap()
    expect(heading(first, "Table 1")).to_be_visible()
    hall.forgive("ERR_CONNECTION|WebSocket")


def test_a_quick_draft_with_a_pause_a_bot_and_sideboarding(hall):
    _, code, (phone, other) = seat_two_phones(hall, format="quick", pick_seconds=600)
    desk = sign_in(hall)
    desk.goto(f"/e/{code}/run/")
    look(desk, "run-match-drafts")
    desk.locator("#tables button").click()
    link(desk, "Run this table").click()
    button(desk, "Pause").click()
    expect(phone.get_by_text("The draft is paused.")).to_be_visible()
    look(phone, "paused")
    look(desk, "run-table")
    button(desk, "Resume").click()
    expect(phone.get_by_text("The draft is paused.")).to_be_hidden()
    button(desk.locator("#seats li", has_text="Player 2"), "Hand to a bot").click()
    expect(other.get_by_text("A bot is picking for this seat")).to_be_visible()
    wall = hall.desk()
    wall.goto(phone.url)
    expect(wall.locator(".card")).to_have_count(0)
    look(wall, "spectator")
    for turn in range(16):
        pick(phone, turn, "Keep")
    button(phone, "Suggest").tap()
    expect(button(phone, "Deck 12")).to_be_visible()
    button(phone, "Submit").tap()
    link(phone, "Sideboard for the next game").tap()
    button(phone, "Sideboard 4").tap()
    phone.locator("#zone-sideboard .deck-card-out").first.tap()
    expect(phone.locator("#verdict")).to_contain_text("Submit again")
    button(phone, "Submit").tap()
    link(phone, "Deck").tap()
    expect(phone.locator("#deck")).to_contain_text("13 cards")
    link(desk, "Every pick").click()
    button(desk, "Show the cards").click()
    hall.forgive("403")
    expect(desk.locator("#log li")).to_have_count(32)
    look(desk, "log")


def test_factions_are_chosen_and_a_draft_on_paper_shows_the_seat(hall):
    staff, _, phones = seat_two_phones(hall, format="preconstructed")
    for phone in phones:
        expect(phone.locator(".factions")).to_be_visible()
    chooser = next(phone for phone in phones if heading(phone, "Choose 2 factions").count())
    chooser.get_by_role("button", name="Evil").tap()
    expect(heading(chooser, "Choose 1 faction")).to_be_visible()
    look(chooser, "factions")
    chooser.get_by_role("button", name="Nature").tap()
    expect(heading(chooser, "Table 1")).to_be_visible()

    settings = {"name": "On paper", "starts_at": "2031-01-03T19:00", "on_paper": True}
    code = staff.post("stores/corner-games/events/", json=settings).json()["code"]
    for number, phone in enumerate(phones, 1):
        join(phone, f"/e/{code}/", f"Player {number}")
    staff.post(f"events/{code}/start/")
    expect(heading(chooser, re.compile(r"Pod 1, seat \d"))).to_be_visible()
    look(chooser, "on-paper")
