"""Whose picks teach a store's bots, and which drafts get what they learned."""

import pytest

from cards.sets.queries.sets import starter_set
from cards.sets.services.sets import delete_card_set, update_card_set
from drafting.bots.learning import learn
from drafting.models import Learning
from drafting.queries.drafts import drafts_in
from drafting.queries.lessons import lessons_of
from drafting.queries.tastes import taste_for
from drafting.services import control, lobbies
from drafting.services.learning import forget_picks
from rooms.jobs import run_due
from rooms.queries import room_view_of, room_with_seats
from rooms.services.rooms import make_move
from stores.access import SYSTEM
from stores.queries import identify
from tests.shop import Person

NAMES = [f"Card {number}" for number in range(12)]
SMALL = {"format": "booster", "sizes": {"packs": 1, "pack_size": 4, "deck_size": 4}}


@pytest.fixture
def cube(shop, clock):
    return shop.card_set("\n".join(["name", *NAMES]).encode())


def started(shop, cube, **settings):
    return shop.evening(2, card_set=cube.pk, **SMALL | settings).start()


def draft_of(evening):
    return drafts_in(evening.event.owner_key).get()


def order_of(shop, cube):
    return shop.staff.api("get", f"stores/{shop.store.slug}/card-sets/{cube.pk}/pick-order/").json()


def drafted_by_link(host, cube):
    arrival = lobbies.create_lobby(host.actor, "Host", {"card_set": cube.pk, "seats": 2, **SMALL})
    actor = identify(host.actor.user_id, link_secrets=[arrival.secret])
    draft = lobbies.start_lobby(actor, arrival.lobby.code).draft
    for _ in range(4):
        room, seats = room_with_seats(draft.room_id)
        seat = next(seat for seat in seats if seat.player)
        make_move(actor, room.pk, seat.number, seat.move_count, room_view_of(room, seats, seat).moves[0])
    run_due()
    return draft


def test_a_draft_teaches_the_next_one_and_leaves_a_running_one_alone(shop, cube, after):
    running, first = started(shop, cube, pick_seconds=None), started(shop, cube).picked()
    assert order_of(shop, cube) == {"cards": NAMES, "picks": 0, "drafts": 0}
    after(seconds=10)
    order = order_of(shop, cube)
    assert (order["picks"], order["drafts"]) == (6, 1)  # the last card of a pack is no choice
    assert order["cards"] != NAMES
    assert [card.name for card in taste_for(draft_of(started(shop, cube))).order()] == order["cards"]
    for evening in (running, first):
        assert [card.name for card in taste_for(draft_of(evening)).order()] == NAMES
    page = shop.staff.browser().get(f"/stores/{shop.store.slug}/cards/{cube.pk}/").text
    assert "Learned from 6 picks that your players made in 1 draft." in page


def test_timers_staff_and_bots_teach_nothing_but_their_picks_count_as_held(shop, cube, after):
    evening = started(shop, cube)
    own, other = evening.players
    after(seconds=60)
    view = evening.room_view(other)
    make_move(SYSTEM, view.room_id, view.seat.number, 1, view.moves[0])
    control.set_bot_plays(evening.staff, view.room_id, view.seat.number, True)
    evening.picked()
    [picks] = lessons_of(Learning.objects.get())
    pool = evening.situation(own).seat.pool.cards
    assert [(len(pick.pack), len(pick.pool), NAMES[pick.taken]) for pick in picks] == [(3, 1, pool[1]), (2, 2, pool[2])]


def test_a_burn_teaches_nothing(shop, cube):
    started(shop, cube, sizes={"packs": 1, "pack_size": 6, "burns": 1, "deck_size": 3}).picked()
    [picks] = lessons_of(Learning.objects.get())
    assert sorted(len(pick.pack) for pick in picks) == [2, 2, 4, 4, 6, 6]


def test_by_link_only_the_stores_staff_teach_and_anyone_gets_its_bots(shop, rival, cube, after):
    update_card_set(shop.staff.actor, shop.store.slug, cube.pk, is_public=True)
    for host in (Person(), rival.staff, shop.staff):
        drafted_by_link(host, cube)
    after(seconds=10)
    order = order_of(shop, cube)
    assert (order["picks"], order["drafts"]) == (3, 1)
    assert [card.name for card in taste_for(drafted_by_link(Person(), cube)).order()] == order["cards"] != NAMES


def test_each_store_teaches_its_own_bots_the_starter_set(shop, rival, after):
    started(shop, starter_set()).picked()
    after(seconds=10)
    assert [order_of(each, starter_set())["drafts"] for each in (shop, rival)] == [1, 0]


def test_picks_follow_their_cards_by_name_into_a_refreshed_cube(shop, cube):
    started(shop, cube).picked()
    before = [NAMES[pick.taken] for pick in lessons_of(Learning.objects.get())[0]]
    names = ["New", *(name for name in reversed(NAMES) if name != before[0])]
    cube.cards_id = shop.card_set("\n".join(["name", *names]).encode(), name="Next").cards_id
    cube.save()
    assert [names[pick.taken] for pick in lessons_of(Learning.objects.get())[0]] == before[1:]


def test_only_the_latest_picks_are_read(shop, cube, monkeypatch):
    monkeypatch.setattr("drafting.queries.lessons.MOST_PICKS", 8)
    for _ in range(3):
        started(shop, cube).picked()
    assert list(map(len, lessons_of(Learning.objects.get()))) == [6, 2]


def test_forgotten_picks_stay_forgotten(shop, cube, after):
    started(shop, cube).picked()
    after(seconds=10)
    taught = draft_of(started(shop, cube, pick_seconds=None))
    path = f"/stores/{shop.store.slug}/cards/{cube.pk}/pick-order/"
    assert "Forget the picks" in shop.staff.browser().get(path).text
    shop.staff.browser().post(f"{path}forget/")
    assert order_of(shop, cube) == {"cards": NAMES, "picks": 0, "drafts": 0}
    after(seconds=1)
    started(shop, cube).picked()
    after(seconds=10)
    assert order_of(shop, cube)["drafts"] == 1
    delete_card_set(shop.staff.actor, shop.store.slug, cube.pk)
    assert [card.name for card in taste_for(taught).order()] != NAMES


def test_a_fit_that_was_under_way_does_not_undo_forgetting(shop, cube, after, monkeypatch):
    def interrupted(features, picks):
        forget_picks(shop.staff.actor, shop.store.slug, cube.pk)
        return learn(features, picks)

    monkeypatch.setattr("drafting.services.learning.learn", interrupted)
    started(shop, cube).picked()
    after(seconds=10)
    assert Learning.objects.values_list("model", "pick_count", "due_at").get() == (None, 0, None)
