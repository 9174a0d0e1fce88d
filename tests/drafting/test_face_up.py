"""Face-up drafts on pages, by link and in events."""

from html import unescape

import pytest
from django.test import Client

from common.templatetags.ui import milliseconds
from tests.drafting.test_lobbies import Friends

EACH = pytest.mark.parametrize("format_id", ["grid", "winchester", "rochester"])


def names(view, zone):
    return [card["name"] for card in view["zones"][zone]]


def move(friends):
    view = friends.view(friends.host)
    first = {"count": view["seat"]["move_count"], "move": view["moves"][0]}
    return friends.host.api("post", f"rooms/{friends.room}/seats/{view['seat']['number']}/moves/", first).json()


@EACH
def test_a_player_and_a_spectator_see_what_the_bot_just_took(db, format_id):
    friends = Friends(format=format_id, seats=2).start()
    move(friends)
    view = move(friends)
    if view["facts"]["last_turns"][-1]["seat"] == view["seat"]["number"]:  # it was the first of two turns in a row
        view = move(friends)
    bot = 1 - view["seat"]["number"]
    taken = names(view, f"picks_{bot}")
    for browser in (friends.host.browser(), Client()):
        page = unescape(browser.get(f"/rooms/{friends.room}/").text)
        assert taken[-1] in page.partition('id="last-turns"')[2].partition("</ol>")[0]
        assert "you see no cards" not in page
        piles = unescape(browser.get(f"/drafts/{friends.room}/seats/{bot}/open-picks/").text)
        assert [name for name in taken if name not in piles] == []
    assert "Watch the draft" in Client().get(friends.page).text


def test_picks_that_are_not_face_up_stay_hidden(db):
    hidden, over = Friends(format="pool").start(), Friends(format="grid", sizes={"grids": 2, "deck_size": 4}).start()
    move(hidden)
    over.pick_all(over.host)
    for friends in (hidden, over):
        assert Client().get(f"/drafts/{friends.room}/seats/0/open-picks/").status_code == 404
        assert Client().get(f"/api/v1/rooms/{friends.room}/").json()["zones"] == {}


@pytest.mark.parametrize(("free_cards", "short_by"), [([], 40), (["Island"], 0)])
def test_winchester_counts_towards_a_deck_only_without_free_cards(shop, free_cards, short_by):
    evening = shop.evening(players=2, format="winchester", free_cards=free_cards).start()
    assert evening.room_view(evening.players[0]).facts["short_by"] == short_by


def test_each_match_has_its_own_grid_draft(shop):
    evening = shop.evening(players=5, format="grid", sizes={"grids": 2, "deck_size": 4}).start().drafted()
    first = {match.draft.room_id for match in evening.matches()}
    second = {match.draft.room_id for match in evening.all_results_in().paired().matches()}
    assert len(first | second) == 4


@EACH
def test_the_timer_takes_one_turn(db, after, format_id):
    friends = Friends(format=format_id, seats=2, pick_seconds=30).start()
    after(seconds=31)
    view = friends.view(friends.host)
    assert (view["seat"]["move_count"], bool(view["zones"]["picks"])) == (1, True)
    assert "You took" in friends.host.browser().get(f"/rooms/{friends.room}/").text


@pytest.mark.parametrize(("format_id", "is_offered"), [("rochester", True), ("pool", False)])
def test_an_events_public_can_watch_only_a_face_up_pod(shop, format_id, is_offered):
    evening = shop.evening(players=3, format=format_id).start()
    assert ("Watch the draft" in Client().get(f"/e/{evening.code}/pairings/").text) == is_offered


@pytest.mark.parametrize("format_id", ["grid", "winchester", "rochester", "rotisserie"])
def test_everyone_sees_once_when_the_turn_runs_out(shop, format_id):
    evening = shop.evening(players=2, format=format_id, pick_seconds=172_800).start()
    view = evening.room_view(evening.players[0])
    due = f'data-due="{milliseconds(view.seats[view.facts["turn"]].deadline)}"'
    browsers = [Client(), *(player.browser() for player in evening.players)]
    assert [browser.get(f"/rooms/{view.room_id}/").text.count(due) for browser in browsers] == [1, 1, 1]
