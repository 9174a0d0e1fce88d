"""Staff and the hidden cards of an event that is not over."""

import re
from html import unescape

import pytest

from stores.models import AuditEntry
from tests.lists import LEGAL
from tests.records.players.regulars import path_of, regular
from tests.shop import look_at, phone_with
from tests.tournaments.states import in_a_game
from tournaments.events.services.events import cancel_event


def as_themselves(evening):
    answer = evening.shop.staff.api("post", f"events/{evening.code}/entries/", {"is_self": True})
    assert answer.json()["entry"]["name"] == "Clerk"


def by_name(evening):
    evening.shop.owner.browser().post(f"/e/{evening.code}/run/players/add/", {"name": "clerk"})


def on_their_own_phone(evening):
    evening.join("Clerk")
    evening.players.pop()


def ways_to_a_deck(evening, player):
    entry, event = f"entries/{player.entry_id}/", f"events/{evening.code}/"
    pages = [f"/e/{evening.code}/run/{tail}" for tail in ("event.json", f"players/{player.entry_id}/?cards")]
    routes = [event + entry + "deck/", event + "event.json"]
    if evening.event.has_lists:
        pages += [f"/e/{evening.code}/decks/{player.entry_id}/{tail}" for tail in ("", "deck.txt")]
        pages += [f"/e/{evening.code}/run/{tail}" for tail in ("decks/?print", f"players/{player.entry_id}/deck/")]
        routes += [event + entry + "list/", event + "lists/"]
    else:
        seat = evening.seat_path(player)
        table = seat.partition("seats/")[0]
        routes += (shared := [seat + "deck/", seat + "deck.txt", seat + "deck.cod", table + "pull-list/"])
        pages += [f"/{path}" for path in (*shared, seat + "pull-list/")]
    return pages, routes


def ways_that_show_none(evening, player):
    profile = path_of(player)
    pages = [f"/{profile}", f"/{profile}data.json", f"/e/{evening.code}/run/players/{player.entry_id}/"]
    return [*pages, f"/e/{evening.code}/run/"], [profile + "events/", profile + "data.json"]


def with_lists(shop, enter=lambda evening: evening.join("Player 2")):
    evening = shop.evening(1, format="epic-tournament")
    enter(evening)
    player = evening.players[0]
    player.api("put", f"events/{evening.code}/entries/{player.entry_id}/list/", {"text": LEGAL})
    return evening.start()


def with_sealed_decks(shop, enter=lambda evening: evening.join("Player 2")):
    evening = shop.evening(1, format="sealed")
    enter(evening)
    evening.start()
    for seat in evening.situation(evening.players[0]).seat.room.seats.all():
        shop.owner.api("post", f"drafts/{seat.room_id}/seats/{seat.number}/bot/", {"bot_plays": True})
    return evening.paired()


def a_card_of(evening, player):
    """One that no other deck has. Beside an event file's list of all cards, a deck has it in its `main`."""
    decks = {member.entry_id: set(deck.main) for member in evening.event.members.all() for deck in member.decks.all()}
    return min(decks.pop(player.entry_id).difference(*decks.values()))


def looks(evening):
    return AuditEntry.objects.filter(owner_key=evening.event.owner_key, action__startswith="look.")


@pytest.mark.parametrize("enter", [as_themselves, by_name, on_their_own_phone])
@pytest.mark.parametrize("event", [with_lists, with_sealed_decks])
@pytest.mark.thorough
def test_staff_who_play_get_no_opponents_deck_until_it_is_over(shop, event, enter):
    evening = event(shop, enter)
    player, browser = evening.players[0], shop.staff.browser()
    card = a_card_of(evening, player)

    def shown(pages, routes):
        answers = [*(look_at(browser, page) for page in pages), *(shop.staff.api("get", route) for route in routes)]
        return [card in unescape(answer.text) for answer in answers]

    assert not any(shown(*ways_to_a_deck(evening, player)) + shown(*ways_that_show_none(evening, player)))
    forced = browser.post(f"/e/{evening.code}/run/look/", {"players": player.actor.player_ids[0]})
    assert (forced.status_code, looks(evening).count()) == (403, 0)
    cancel_event(evening.staff, evening.code)
    assert all(shown(*ways_to_a_deck(evening, player)))


def test_staff_who_play_cannot_replace_a_list_nor_open_the_lists_for_a_moment(shop):
    evening = with_lists(shop, as_themselves)
    event = f"events/{evening.code}/"
    route = f"{event}entries/{evening.players[0].entry_id}/list/"
    assert shop.staff.api("put", route, {"text": "1 Nothing"}).status_code == 403
    assert [shop.staff.api("post", event + tail).status_code for tail in ("open-lists/", "close-lists/")] == [200, 409]
    assert shop.owner.api("post", event + "close-lists/").status_code == 200


def test_a_player_is_told_of_every_link_that_staff_make_for_them(shop):
    guest = regular(shop)
    link = shop.staff.api("post", path_of(guest) + "link/", {"keep_devices": True}).json()["link"]
    assert shop.staff.browser().post(link).status_code == 403
    evening = shop.evening(1)
    entry = guest.api("post", f"events/{evening.code}/join/", {"name": guest.name}).json()["entry"]["id"]
    assert "gave the profile of" in guest.browser().get(f"/e/{evening.code}/").text
    borrowed = phone_with(shop.staff.api("post", f"events/{evening.code}/entries/{entry}/link/").json()["link"])
    borrowed.post(re.search(r'hx-post="(/me/devices/link[^"]+)"', borrowed.get("/me/devices/").text)[1])
    assert "Clerk, of the staff, lent the seat of" in guest.browser().get(f"/e/{evening.code}/").text


@pytest.mark.parametrize("event", [with_lists, with_sealed_decks])
def test_every_way_to_a_deck_asks_first_is_logged_and_tells_the_player(shop, event, clock):
    evening = event(shop)
    player, browser = evening.players[0], shop.staff.browser()
    card, (pages, routes) = a_card_of(evening, player), ways_to_a_deck(evening, player)
    quiet_pages, quiet_routes = ways_that_show_none(evening, player)
    answers = [*map(browser.get, pages + quiet_pages), *(shop.staff.api("get", route) for route in quiet_routes)]
    assert not any(card in unescape(answer.text) for answer in answers)
    assert (looks(evening).count(), "looked at" in player.browser().get(f"/e/{evening.code}/news/").text) == (0, False)

    for number, path in enumerate(pages + routes, 1):
        answer = look_at(browser, path) if path in pages else shop.staff.api("get", path)
        assert (card in unescape(answer.text), looks(evening).count()) == (True, number), path
        assert "Clerk, of the staff, looked at" in player.browser().get(f"/e/{evening.code}/news/").text
        clock.shift(31 * 60)
    history = shop.staff.api("get", f"events/{evening.code}/history/").json()["results"]
    assert ("Clerk (staff)", "Looked at the deck of Player 1") in [(line["who"], line["text"]) for line in history]


def test_a_look_opens_one_seat_to_one_person_and_tells_nobody_else(shop):
    evening = shop.evening(2).start()
    first, second = ("/" + evening.seat_path(player).replace("drafts", "rooms") for player in evening.players)
    browser = shop.staff.browser()
    assert "Player 1 will be told" in browser.get(first).text
    assert "You are picking for" in look_at(browser, first).text
    assert [browser.get(first).status_code, browser.get(second).status_code] == [200, 403]
    assert shop.owner.browser().get(first).status_code == 403
    told = ["looked at the hidden cards" in each.browser().get(f"/e/{evening.code}/").text for each in evening.players]
    assert (told, looks(evening).count()) == ([True, False], 1)


@pytest.mark.django_db(transaction=True)
def test_a_programs_look_is_stored_although_a_read_is_one_snapshot(shop):
    evening = shop.evening(2).start()
    answer = shop.staff.api("get", evening.seat_path(evening.players[0]).replace("drafts", "rooms"))
    assert (len(answer.json()["zones"]["pack"]), looks(evening).count()) == (10, 1)


@pytest.mark.parametrize("enter", [as_themselves, by_name])
def test_staff_who_play_get_no_pack_at_any_table_nor_a_link_to_one(shop, enter):
    evening = shop.evening(11)
    enter(evening)
    evening.start()
    browser = shop.staff.browser()
    assert len({evening.situation(player).room_id for player in evening.players}) == 2
    for player in evening.players:
        seat = evening.seat_path(player).replace("drafts", "rooms")
        assert [look_at(browser, f"/{seat}").status_code, shop.staff.api("get", seat).status_code] == [403, 403]
    assert not re.findall(r"/seats/\d+/", browser.get(f"/e/{evening.code}/run/").text)
    link = shop.staff.api("post", evening.seat_path(player) + "link/").json()["link"]
    assert browser.post(link).status_code == 403
    phone_with(link)


def test_staff_who_play_get_no_live_hand(shop):
    evening = shop.evening(4)
    in_a_game(evening)
    shop.staff.api("post", f"events/{evening.code}/entries/{evening.players[1].entry_id}/rename/", {"name": "Clerk"})
    room = evening.situation(evening.players[0]).urgent_room_id
    assert [shop.staff.api("get", f"rooms/{room}/seats/{seat}/").status_code for seat in (0, 1)] == [403, 403]
    assert (shop.owner.api("get", f"rooms/{room}/seats/0/").status_code, looks(evening).count()) == (200, 1)


def test_staff_enter_as_the_same_player_every_week_and_have_their_own_seat(shop):
    first, second = shop.evening(1), shop.evening(1)
    browser = shop.staff.browser()
    assert "Me, Clerk" in browser.get("/stores/corner-games/players/suggestions/?q=cle").text
    for evening in (first, second):
        browser.post(f"/e/{evening.code}/run/players/add/", {"name": "", "choice": "self"})
    assert shop.store.players.get(name="Clerk").memberships.count() == 2
    room = first.start().situation(first.players[0]).room_id
    assert shop.staff.api("get", f"rooms/{room}/").json()["seat"]["name"] == "Clerk"


def test_a_list_of_faults_names_no_card_before_a_look(shop):
    evening = shop.evening(2, format="epic-tournament")
    entry = f"events/{evening.code}/entries/{evening.players[0].entry_id}/"
    evening.players[0].api("put", entry + "list/", {"text": "9 Secret Tech"})
    pages = [f"/e/{evening.code}/run/{tail}" for tail in ("", "decks/", f"players/{evening.players[0].entry_id}/")]
    answers = [*map(shop.staff.browser().get, pages), shop.staff.api("post", entry + "accept-list/", {"reason": "Yes"})]
    assert [(answer.status_code, "Secret Tech" in answer.text) for answer in answers] == [(200, False)] * 4
