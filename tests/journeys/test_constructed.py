"""From a pasted list to a played constructed event."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.journeys.new_events import choose_night, create
from tests.journeys.visitors import button, choose_file, heading, join, link, look, look_with_large_text, sign_in
from tests.lists import FREE, LEGAL, ONE_GOLD, as_list


def test_an_illegal_deck_is_fixed_and_the_event_is_played(hall):
    hall.server.open_store()
    desk = sign_in(hall)
    ban_a_card(desk)
    choose_night(desk, "Epic", "House Epic")
    expect(desk.get_by_label("Copies of the set")).to_be_hidden()
    expect(desk.locator("#needs")).to_contain_text("bring their own decks")
    look(desk, "new-constructed-event")
    create(desk)
    url = desk.locator("#join-url").inner_text()
    phone, builder = join(hall.phone(), url, "Player 1"), join(hall.phone(color_scheme="dark"), url, "Player 2")
    look(phone, "deck-wanted")

    link(phone, "Register your deck").tap()
    flawed = as_list(ONE_GOLD[:13] + FREE[:7]).replace(f"3 {ONE_GOLD[0]}", f"{ONE_GOLD[0][:-1].lower()} 3")
    phone.get_by_label("Deck list").fill(flawed)
    expect(phone.locator("#verdict")).to_contain_text("Line 1: no card is called")
    look(phone, "register")
    button(phone, f"Use “{ONE_GOLD[0]}”").tap()
    expect(phone.locator("#verdict")).to_contain_text("Add 3 one-gold Wisdom cards")
    assert phone.get_by_label("Deck list").input_value().startswith(f"{ONE_GOLD[0]} 3\n")
    button(phone, "Register this list").tap()
    expect(phone.get_by_text("Your registered deck is not legal")).to_be_visible()
    look(phone, "registered-illegal")
    link(desk, "See who").click()
    expect(desk.locator("#lists .badge")).to_have_text(["No list", "Not legal"])
    look(desk, "run-decks")
    link(phone, "Fix your list").tap()
    box = phone.get_by_label("Deck list")
    box.fill(box.input_value() + as_list([ONE_GOLD[13]]))
    button(phone, "Register this list").tap()
    expect(desk.locator("#lists .badge")).to_have_text(["No list", "Legal"])

    link(phone, "Change your list").tap()
    box.fill(f"1 {ONE_GOLD[0]}")
    button(phone, "Register this list").tap()
    expect(button(phone, "Replace it anyway")).to_be_visible()
    look(phone, "replace-typed-list")
    link(phone, "Keep the registered list").tap()

    build_a_few_cards(builder)
    desk.locator("#lists a", has_text="Player 2").click()
    look(desk, "accept-deck")
    link(desk, "Run").click()
    look(desk, "start-waits")
    link(desk, "Start now").click()
    desk.get_by_label("Accept", exact=True).check()
    desk.get_by_label("why it may play").fill("Borrowing the rest")
    look(desk, "start-with-rulings")
    button(desk, "Start now").click()
    expect(builder.get_by_text("the staff have accepted it")).to_be_visible()
    phone.get_by_role("link", name="Round 1: table 1").tap()
    link(phone, "Report the result").tap()
    expect(phone.locator(".score").first).to_be_visible()
    look_with_large_text(phone, "report")
    phone.locator(".score").first.tap()
    button(desk, "Finish now").click()
    expect(heading(phone, "You won, Player 1!")).to_be_visible()


def ban_a_card(desk):
    link(desk, "Cards").click()
    link(desk, "Formats").click()
    look(desk, "formats")
    button(desk, "Copy Epic Tournament").click()
    desk.get_by_label("Format name").fill("House Epic")
    desk.get_by_label("Kind of rule").select_option("banned")
    button(desk, "Add a rule").click()
    desk.get_by_role("textbox", name="Card", exact=True).fill(ONE_GOLD[19])
    expect(desk.get_by_role("textbox", name="Card", exact=True)).to_have_count(2)
    desk.locator("summary").nth(2).click()
    look(desk, "format-editor")
    button(desk, "Save the format").click()
    expect(desk.locator(".bullets")).to_contain_text(ONE_GOLD[19])


def build_a_few_cards(phone):
    link(phone, "Register your deck").tap()
    button(phone, "Build a new deck").tap()
    phone.get_by_label("Faction").select_option("Wisdom")
    expect(phone.locator("#found li")).to_have_count(29)
    look(phone, "constructed-search")
    phone.get_by_label("Search cards").fill(ONE_GOLD[19])
    expect(phone.locator("#found")).to_contain_text("Only cards that are not legal")
    phone.get_by_label("Legal cards only").uncheck()
    expect(phone.locator("#found li")).to_have_count(1)
    # Three taps before the first is answered, as on slow Wi-Fi.
    button(phone, f"One more {ONE_GOLD[19]}").evaluate("plus => [1, 2, 3].forEach(() => plus.click())")
    expect(phone.locator("#deck-count")).to_have_text("3")
    phone.locator("#show-deck").tap()
    expect(phone.locator("#deck-list")).to_contain_text("banned")
    look(phone, "constructed-deck")
    button(phone, "Register").tap()
    expect(phone.get_by_text("A copy is registered")).to_be_visible()


def test_a_stranger_checks_saves_and_shares_a_deck(hall):
    phone, friend = hall.phone(), hall.phone()
    phone.goto("/")
    link(phone, "Check a deck").tap()
    file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": LEGAL.encode("utf-16")}
    choose_file(phone.get_by_label("Or upload it"), file)
    expect(phone.locator("#verdict")).to_contain_text("Epic Tournament")
    look(phone, "check-deck")
    phone.get_by_label("Format").select_option("epic-tournament")
    expect(phone.locator("#verdict")).to_contain_text("Legal. 60 cards")
    button(phone, "Save it, and open the builder").tap()
    link(phone, "More").tap()
    button(phone, "Get a share link").tap()
    friend.goto(phone.locator("#secret").inner_text())
    look(phone, "deck-settings")
    look(friend, "shared-deck")
    button(friend, "Copy to your decks").tap()
    link(friend, "Your decks").tap()
    expect(friend.locator(".rows")).to_contain_text("60 cards")
    look(friend, "my-decks")


def test_a_picture_covers_its_card_and_one_that_fails_leaves_the_drawn_card(hall):
    hall.server.open_store()
    desk, picture = sign_in(hall), io.BytesIO()
    Image.new("RGB", (300, 420), "teal").save(picture, "PNG")
    rows = f"name,image url\nFirst,\nSecond,{hall.server.url}/gone.png\n"
    link(desk, "Cards").click()
    link(desk, "Card sets").click()
    desk.get_by_label("Card lists").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": rows.encode()})
    button(desk, "Show a preview").click()
    button(desk, "Import").click()
    desk.get_by_text("Add pictures").click()
    desk.get_by_label("Pictures").set_input_files(
        {"name": "first.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    )
    button(desk, "Upload the pictures").click()
    expect(desk.locator(".card-image")).to_have_class(["card-image is-loaded", "card-image"])
    look(desk, "pictures")
