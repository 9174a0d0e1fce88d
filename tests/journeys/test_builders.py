"""The deck builder, on a phone whose every save takes 1.2 seconds."""

import pytest
from playwright.sync_api import expect

from tests.journeys.visitors import DESK, box_of, button, join, link, look
from tests.lists import LEGAL, ONE_GOLD
from tests.rules.games.magic_cards import BASIC_LANDS

SLOW_SAVES = """{
    const send = fetch;
    window.fetch = async (url, options) => {
        if (options?.body) await new Promise((resolve) => setTimeout(resolve, 1200));
        return send(url, options);
    };
}"""
CUBE = "\n".join(["name,color,cmc,type", *(f"Spell {n},{'WUBRG'[n % 5]},{1 + n % 6},Creature" for n in range(90))])


def slow_phone(hall):
    phone = hall.phone()
    phone.add_init_script(SLOW_SAVES)
    return phone


def tap_twice(phone, target, rows=".deck-card"):
    """Taps the same spot again once the first tap is saved, and fails if any row has moved by then."""
    target.evaluate("button => button.scrollIntoView({ block: 'center' })")
    places = "rows => rows.filter(row => row.offsetParent).map(row => row.getBoundingClientRect().top)"
    before, spot = phone.locator(rows).evaluate_all(places), box_of(target)
    for _ in range(2):
        phone.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
        expect(phone.locator(".is-saving")).to_have_count(0)
        assert phone.locator(rows).evaluate_all(places) == before


@pytest.fixture
def phone(hall):
    """A slow phone in the builder of a Magic cube."""
    staff = hall.server.open_store()
    cube = staff.post("stores/corner-games/card-sets/", files={"file": ("cube.csv", CUBE.encode())}).raise_for_status()
    settings = {"format": "sealed", "card_set": cube.json()["id"], "free_cards": list(BASIC_LANDS), "boxes": 2}
    usual = {"name": "Cube", "starts_at": "2031-01-03T19:00", "build_minutes": 10}
    code = staff.post("stores/corner-games/events/", json=usual | settings).raise_for_status().json()["code"]
    phone = join(slow_phone(hall), f"/e/{code}/", "Player 1")
    staff.post(f"events/{code}/entries/", json={"name": "Player 2"}).raise_for_status()
    staff.post(f"events/{code}/start/").raise_for_status()
    expect(phone.locator(".deck-card").first).to_be_visible()
    return phone


def test_rows_stay_put_and_submit_waits_for_every_tap(phone):
    button(phone, "Suggest").tap()
    expect(button(phone, "Deck 30")).to_be_visible()
    expect(phone.locator(".is-saving")).to_have_count(0)
    tap_twice(phone, phone.locator("#zone-main .deck-card:has(.deck-card-copies:empty) .deck-card-out").first)
    expect(button(phone, "Deck 29")).to_be_visible()
    phone.locator("#free-cards summary").tap()
    unused = phone.locator("#free-cards .stepper:has(:disabled)").first.get_attribute("data-card")
    tap_twice(phone, button(phone, f"One more {unused}"), ".movable")
    look(phone, "builder-emptied-row")
    button(phone, f"One more {unused}").tap()
    for _ in range(2):
        phone.locator("#zone-main .deck-card:not(.is-gone) .deck-card-out").first.tap()
    button(phone, "Submit").tap()
    link(phone, "See your deck").tap()
    expect(phone.locator("#deck")).to_contain_text(f"{unused} ×3")


def test_a_saved_deck_keeps_its_rows_its_taps_and_its_target(hall):
    phone, card = slow_phone(hall), ONE_GOLD[19]
    phone.goto("/decks/check/")
    phone.get_by_label("Format").select_option("epic-tournament")
    phone.get_by_label("Deck list").fill(LEGAL.replace("3 ", "1 ", 1) + f"2 {ONE_GOLD[14]}")
    button(phone, "Save it, and open the builder").tap()
    phone.wait_for_url("**/decks/*-*/")
    tap_twice(phone, button(phone, f"One fewer {ONE_GOLD[0]}"))
    expect(phone.locator("#deck-count")).to_have_text("59")
    look(phone, "constructed-emptied-row")

    phone.locator("#show-cards").tap()
    phone.get_by_label("Faction", exact=True).select_option("Wisdom")
    phone.get_by_label("Add to").select_option("sideboard")
    expect(phone.locator("#found li")).to_have_count(30)
    for _ in range(2):
        button(phone, f"One more {card}").tap()
    link(phone, "More").tap()
    expect(phone.get_by_label("Deck name")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_label("Add to")).to_have_value("sideboard")
    expect(phone.locator("#found li")).to_have_count(30)
    button(phone, f"One more {card}").tap()
    expect(phone.locator("#deck-list")).to_contain_text("59 cards, 3 in the sideboard")
    look(phone, "constructed-after-back")


def test_a_quick_tap_elsewhere_is_not_half_of_a_double_tap(phone):
    phone.evaluate("() => { const now = Date.now(); Date.now = () => now; }")  # quick, however busy the machine is
    button(phone, "Suggest").tap()
    expect(button(phone, "Deck 30")).to_be_visible()
    button(phone, "Submit").hover()
    phone.mouse.down(click_count=2)
    phone.mouse.up(click_count=2)
    expect(link(phone, "See your deck")).to_be_visible()


def middle_of_edge(target):
    target.evaluate("card => card.scrollIntoView({ block: 'nearest' })")
    box = box_of(target)
    return {"x": box["x"] + 20, "y": box["y"] + 15}


def drag_by_finger(phone, source, target):
    screen = phone.context.new_cdp_session(phone)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle_of_edge(source)]})
    expect(phone.locator(".dragged")).to_be_visible()
    screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [middle_of_edge(target)]})
    expect(phone.locator(".is-target")).to_have_count(1)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.thorough
def test_cards_and_piles_move_by_finger_mouse_and_keys(phone):
    def pile(title):
        return phone.locator(f'#zone-main [data-title="Mana value {title}"]')

    button(phone, "Suggest").tap()
    expect(button(phone, "Deck 30")).to_be_visible()
    name = pile(2).locator(".deck-card").first.get_attribute("data-key")
    card = phone.locator(f'.deck-card[data-key="{name}"]:not(.is-gone)')
    drag_by_finger(phone, pile(2).locator(".deck-card").first, pile(3))
    expect(phone.locator(".is-saving")).to_have_count(0)
    phone.reload()
    expect(pile(3).locator(card)).to_be_visible()

    pile(3).locator(card).locator("[data-read]").press("Enter")
    look(phone, "builder-moves")
    button(phone.locator("#reader"), "Mana value 0–1").press("Enter")
    expect(pile("0–1").locator(card)).to_be_visible()

    left = 30 - int(pile("0–1").locator(".column-title small").text_content())
    phone.set_viewport_size(DESK)
    pile("0–1").locator(".column-title").drag_to(phone.locator("#zone-sideboard h2"))
    expect(phone.locator("#zone-main h2")).to_have_text(f"Deck {left}")
    expect(phone.locator("#verdict")).to_contain_text(f"has {left} cards")
