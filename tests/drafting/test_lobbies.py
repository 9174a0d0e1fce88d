"""Drafts with no event."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from cards.sets.queries.sets import starter_set
from drafting.formats.catalogue import FORMATS
from drafting.models import Lobby
from rooms.jobs import run_due
from tests.shop import Person


class Friends:
    def __init__(self, **settings):
        made = Person().api("post", "lobbies/", {"name": "Host", **settings}).json()
        self.host, self.path = Person(token=made["token"]), f"lobbies/{made['lobby']['code']}/"
        self.page = f"/d/{made['lobby']['code']}/"

    def join(self, name):
        answer = Person().api("post", self.path + "join/", {"name": name})
        return Person(token=answer.json()["token"], entry_id=answer.json()["player"]["id"])

    def start(self):
        self.room = self.host.api("post", self.path + "start/").json()["room"]
        return self

    def view(self, person):
        return person.api("get", f"rooms/{self.room}/").json()

    def seat(self, person):
        return f"drafts/{self.room}/seats/{self.view(person)['seat']['number']}/"

    def pick_all(self, person):
        view = self.view(person)
        while view["moves"]:
            move = {"count": view["seat"]["move_count"], "move": view["moves"][0]}
            view = person.api("post", f"rooms/{self.room}/seats/{view['seat']['number']}/moves/", move).json()
        run_due()


@pytest.mark.parametrize("format_id", FORMATS)
@pytest.mark.thorough
def test_every_format_can_be_drafted_alone_against_bots_to_a_legal_deck(db, format_id):
    friends = Friends(format=format_id).start()
    browser = friends.host.browser()
    assert browser.get(f"/rooms/{friends.room}/", follow=True).status_code == 200
    assert Client().get(f"/rooms/{friends.room}/", follow=True).status_code == 200
    friends.pick_all(friends.host)
    seat = friends.seat(friends.host)
    friends.host.api("post", seat + "deck/suggest/")
    assert friends.host.api("post", seat + "deck/submit/").json()["legal"]
    assert "Your deck is ready" in browser.get(friends.page).text
    assert [browser.get(f"/{seat}{page}").status_code for page in ("deck/", "picks/", "pull-list/")] == [200] * 3


def test_without_clocks_a_draft_waits_for_days(db, after):
    friends = Friends(format="blind")
    friend = friends.join("Friend")
    friends.start().pick_all(friends.host)
    after(days=30)
    assert (len(friends.view(friend)["zones"]["hand"]), friends.view(friend)["zones"]["picks"]) == (5, [])


def test_joining_is_refused_for_a_namesake_a_full_table_and_a_latecomer(db):
    friends = Friends(format="winston")

    def refusal(name):
        return Person().api("post", friends.path + "join/", {"name": name}).json()["detail"]

    assert "already called Host" in refusal("host")
    friends.join("Friend")
    assert refusal("Third") == "All 2 seats are taken."
    friends.start()
    assert refusal("Third") == "This draft has already started."


@pytest.mark.parametrize("action", ["start/", "close/"])
def test_only_the_host_runs_it(shop, action):
    friends = Friends()
    for person in (friends.join("Friend"), shop.owner, Person()):
        assert person.api("post", friends.path + action).status_code == 403
        assert person.browser().post(friends.page + action).status_code == 403
    assert friends.host.browser().post(friends.page + action).status_code == 302


def test_a_friend_can_leave_but_cannot_send_another_away(db):
    friends = Friends()
    one, other = friends.join("One"), friends.join("Other")
    leave = f"{friends.path}members/{one.entry_id}/leave/"
    assert other.api("post", leave).status_code == 403
    assert [member["name"] for member in one.api("post", leave).json()["members"]] == ["Host", "Other"]


def test_the_host_sees_a_friends_cards_only_once_it_is_closed(db):
    friends = Friends(format="sealed", seats=2)
    friend = friends.join("Friend")
    friends.start().pick_all(friend)
    for route in (friends.seat(friend) + "deck/", f"drafts/{friends.room}/log/", f"drafts/{friends.room}/pull-list/"):
        assert friends.host.api("get", route).status_code == 403
    assert friends.host.api("get", friends.path + "shuffle/").json()["seed"] is None
    friends.host.api("post", friends.path + "close/")
    assert friends.host.api("get", f"drafts/{friends.room}/log/").json()["count"] == 2
    assert friends.host.api("get", friends.path + "shuffle/").json()["seed"] == Lobby.objects.get().seed


def test_the_host_can_move_a_friends_seat_to_another_device(db):
    friends = Friends()
    friend = friends.join("Friend")
    before = friends.start().view(friend)
    moved = Person(token=friends.host.api("post", friends.seat(friend) + "link/").json()["token"])
    assert (friends.view(moved)["zones"], friends.view(friend)["seat"]) == (before["zones"], None)


def test_a_stores_cards_are_not_open_to_strangers(shop):
    theirs = shop.card_set(b"name,copies\nSecret,500", "secret.csv")
    body = {"name": "Host", "card_set": theirs.pk}
    assert [person.api("post", "lobbies/", body).status_code for person in (Person(), shop.staff)] == [400, 201]


def test_the_form_takes_an_uploaded_list_and_names_a_shortfall(db):
    def send(copies):
        file = SimpleUploadedFile("my-cube.csv", f"name,copies\nOnly card,{copies}".encode())
        form = {"name": "Host", "format": "winston", "card_set": "upload", "file": file, "boxes": 1}
        return Client().post("/drafts/new/", form | {"against_bots": "yes"}, follow=True).text

    assert "need 45 cards, and there are 44" in send(44)
    assert re.search(r"Your turn: pile 1.*Only card", send(45), re.DOTALL)


def test_the_form_says_at_once_what_is_needed(db):
    form = {"format": "triple", "card_set": starter_set().pk, "seats": 4}
    assert "need 144 cards: 2 copies" in Client().post("/drafts/new/", form, headers={"HX-Request": "true"}).text


def test_a_cube_opens_from_its_page_at_the_table_that_it_can_fill(shop):
    browser, page = shop.staff.browser(), "/stores/corner-games/cards/"
    preview = browser.post(page, {"file": SimpleUploadedFile("cube.csv", b"name,copies\nOnly card,300")})
    values = {name: value for name, value in preview.context["form"].initial.items() if value}
    address = re.search(r'href="(/drafts/new/\?[^"]+)"', browser.post(f"{page}save/", values, follow=True).text)[1]
    form = browser.get(address).context["form"]
    chosen = {name: form[name].value() for name in ("card_set", "format", "seats")}
    assert chosen == {"card_set": shop.store.card_sets.get().pk, "format": "booster", "seats": 6}
    for headers in ({}, {"HX-Request": "true"}):
        refusal = browser.post("/drafts/new/", chosen | {"name": "Host", "seats": 8}, headers=headers)
        assert "There are enough cards for 6 seats." in refusal.text
