"""A Rotisserie draft's queue and page."""

import pytest
from django.test import Client

from rooms.jobs import run_due
from rooms.models import LoggedMove, Room
from rooms.services import locked_room
from stores.models import AuditEntry
from tests.drafting.test_lobbies import Friends

CUBE = "name,color,cost,type\n" + "".join(
    f"Relic {n},{('Red', 'Blue')[n % 2]},{n % 4},{('Creature', 'Artifact Creature', 'Spell')[n % 3]}\n"
    for n in range(30)
)


class Roti(Friends):
    """Seats are called by their numbers, and a card's id is its row in the list."""

    def __init__(self, people=3, **settings):
        usual = {"format": "rotisserie", "seats": 3, "card_list": CUBE, "sizes": {"cards": 4, "deck_size": 4}}
        super().__init__(**usual | settings)
        everyone = [self.host, *(self.join(f"Guest {n}") for n in range(1, people))]
        self.start()
        self.people = {self.view(person)["seat"]["number"]: person for person in everyone}

    def send(self, seat, action, values):
        return self.people[seat].api("post", f"rooms/{self.room}/seats/{seat}/{action}/", values)

    def pick(self, seat, card):
        count = self.view(self.people[seat])["seat"]["move_count"]
        assert self.send(seat, "moves", {"count": count, "move": {"pick": card}}).status_code == 200

    def want(self, seat, *cards, **more):
        return self.send(seat, "wanted", {"cards": cards, **more}).json()["wanted"]

    def picks(self):
        zones = self.view(self.host)["zones"]
        return [[card["id"] for card in zones[f"picks_{seat}"]] for seat in range(3)]


def test_queues_take_the_first_card_left_in_one_go_as_the_players_own_picks(db):
    roti = Roti()
    roti.want(1, 0, 1, 2, 5, 9)
    roti.want(2, 1, 2, 3)
    roti.pick(0, 0)
    assert roti.picks() == [[0], [1, 5], [2, 3]]
    assert set(LoggedMove.objects.values_list("by", flat=True)) == {"player"}
    assert [roti.view(roti.people[seat])["wanted"] for seat in range(3)] == [[], [9], []]


def test_a_queue_can_stop_and_ask_and_the_timer_then_takes_the_next_wish(db, after):
    roti = Roti(pick_seconds=86_400)
    roti.want(1, 0, 7, asks_first=True)
    roti.pick(0, 0)
    assert roti.picks() == [[0], [], []]
    assert "took Relic 0, so the choice is yours" in roti.people[1].browser().get(f"/rooms/{roti.room}/").text
    after(days=1)
    assert roti.picks() == [[0], [7], []]


def test_a_queue_that_is_made_in_ones_own_turn_picks_nothing_until_the_next(db):
    roti = Roti(pick_seconds=60)
    roti.want(0, 4)
    for action in ("pause", "resume"):
        assert roti.host.api("post", f"drafts/{roti.room}/{action}/").status_code == 200
    assert roti.picks() == [[], [], []]
    assert "make this pick yourself" in roti.people[0].browser().get(f"/rooms/{roti.room}/").text


def test_a_late_edit_does_not_queue_again_what_was_just_picked(db):
    roti = Roti(boxes=2)
    roti.want(1, 5)
    roti.pick(0, 0)
    assert roti.want(1, 5, 6, count=0) == [6]


def test_a_live_update_has_no_cube_and_nobody_elses_queue(db):
    roti, page = Roti(), {"headers": {"HX-Request": "true"}}
    roti.want(1, 17)
    roti.pick(0, 4)  # and the queue takes 17
    roti.want(1, 23)
    path = f"/rooms/{roti.room}/"
    assert Client().get(path).text.count("data-passes") == 30
    assert "Relic 23" in roti.people[1].browser().get(path, **page).text
    for browser in (Client(), roti.people[0].browser()):
        update = browser.get(path, **page).text
        assert [name in update for name in ("Relic 4", "Relic 17", "Relic 23")] == [True, True, False]
    assert roti.people[0].api("post", f"rooms/{roti.room}/seats/1/wanted/", {"cards": [1]}).status_code == 403


@pytest.mark.parametrize("most", [50, 10_000])
def test_bots_finish_in_short_transactions(db, monkeypatch, most):
    monkeypatch.setattr(locked_room, "_MOST_MOVES_WEIGHED", most)
    roti = Roti(people=1)
    [seat] = roti.people
    roti.host.api("post", f"drafts/{roti.room}/seats/{seat}/bot/", {"bot_plays": True})
    assert (Room.objects.get().ended_at is None) == (most == 50)
    run_due()
    assert [len(own) for own in roti.picks()] == [4, 4, 4]


def test_staff_need_a_look_to_see_a_queue_and_their_change_to_it_is_logged(shop):
    evening = shop.evening(players=2, format="rotisserie").start()
    first, second = evening.in_seat_order()
    path = f"rooms/{evening.room_view(first).room_id}/seats/1/"
    assert second.api("post", path + "wanted/", {"cards": [3]}).status_code == 200
    assert [person.browser().get(f"/{path}").status_code for person in (first, shop.judge, shop.staff)] == [403] * 3
    evening.let_look(shop.judge, shop.staff)
    answers = [person.api("post", path + "wanted/", {"cards": [4]}) for person in (shop.judge, shop.staff)]
    assert [answer.status_code for answer in answers] == [403, 200]
    assert AuditEntry.objects.get(action="seat.wanted_for").user_id == evening.staff.user_id
