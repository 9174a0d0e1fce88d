import re
from dataclasses import replace

import pytest

from common.errors import Forbidden, Invalid
from drafting.models import Pool
from rooms.jobs import run_due
from rooms.queries import get_room_view, room_topic
from rooms.registry import MACHINES
from rooms.services.plans import set_aside, set_wanted
from stores.access import Actor


def want(player, view, cards, count=None):
    return set_wanted(player.actor, view.room_id, view.seat.number, cards, count)


def test_the_timer_takes_the_marked_card_and_its_player_is_not_away(shop, clock):
    evening = shop.evening(pick_seconds=60).start()
    player, marked = evening.players[0], []
    for _ in range(3):
        view = evening.room_view(player)
        marked.append(view.moves[-1]["pick"])
        assert want(player, view, marked[-1:]).revision == view.revision
        clock.shift(60)
        run_due()
    view = evening.room_view(player)
    assert [card_id for card_id, _ in view.zones["picks"]] == marked
    assert (view.wanted, view.seat.timeouts_in_a_row) == ([], 0)
    assert [move.by for move in view.seat.moves.all()] == ["timer"] * 3


def test_a_mark_lapses_with_the_pick_and_a_late_one_skips_the_next_pack(shop):
    evening = shop.evening().start()
    player = evening.players[0]
    view = evening.room_view(player)
    cards = [view.moves[-1]["pick"]]
    assert want(player, view, cards, count=0).wanted == cards
    assert evening.pick(player).wanted == []
    assert want(player, view, cards, count=0).wanted == []


def test_a_queue_outlasts_picks_and_the_timer_skips_what_is_not_on_offer(shop, clock, monkeypatch):
    monkeypatch.setitem(MACHINES, "packs", replace(MACHINES["packs"], keeps_wanted=True))
    evening = shop.evening(pick_seconds=60).start()
    player = evening.players[0]
    view = evening.room_view(player)
    first, second = (move["pick"] for move in view.moves[-2:])
    view.seat.wanted = [10**6, first, second]
    view.seat.save()
    clock.shift(60)
    run_due()
    view = evening.room_view(player)
    assert (view.zones["picks"][0][0], view.wanted) == (first, [second])


def test_plans_are_for_ones_own_cards_and_nobody_else_sees_or_makes_them(shop):
    evening = shop.evening().start()
    player, other = evening.players[:2]
    view = evening.pick(player)
    place, picked = (view.room_id, view.seat.number), view.zones["picks"][0][0]
    with pytest.raises(Invalid):
        want(player, view, [10**6])
    with pytest.raises(Invalid):
        set_aside(player.actor, *place, picked, 2)
    with pytest.raises(Forbidden):
        want(other, view, [])
    with pytest.raises(Forbidden):
        set_aside(other.actor, *place, picked, 1)
    assert [set_aside(player.actor, *place, picked, copies).set_aside for copies in (1, 0, 1, 1)] == [
        [picked],
        [],
        [picked],
        [picked],
    ]
    assert not evening.room_view(other).set_aside
    assert not get_room_view(Actor(), view.room_id).set_aside


def test_cards_set_aside_reach_the_pool(shop, clock):
    evening = shop.evening(players=3, format="triple", pick_seconds=30).start()
    view = evening.pick(evening.players[0])
    [(card_id, card)] = view.zones["picks"]
    set_aside(evening.players[0].actor, view.room_id, view.seat.number, card_id, 1)
    for _ in range(37):
        clock.shift(30)
        run_due()
    pool = Pool.objects.get(seat=view.seat)
    assert pool.left_out_of(pool.shown_deck) == [card.name]


def test_the_page_shows_plans_and_where_packs_wait_and_only_the_neighbour_hears_of_a_pick(shop, monkeypatch):
    evening = shop.evening(pick_seconds=60).start()
    first, second, third, _ = evening.in_seat_order()
    told = []
    monkeypatch.setattr("rooms.services.locked_room.notify", lambda topics, revision: told.extend(topics))
    view = evening.pick(first)
    assert told == [room_topic(view.room_id, reader) for reader in (None, 0, 1)]
    assert f'title="{second.name}: 2 packs"' in third.browser().get(f"/rooms/{view.room_id}/").text

    view = evening.pick(second)
    path, browser = f"/rooms/{view.room_id}/seats/1/", second.browser()
    marked, picked = view.moves[0]["pick"], view.zones["picks"][0][0]
    assert browser.post(path + "wanted/", {"cards": "none"}).status_code == 400
    browser.post(path + "wanted/", {"cards": marked, "count": 1})
    browser.post(path + "set-aside/", {"card": picked, "copies": 1})
    pack, deck, sideboard = re.split('id="in-deck"|id="set-aside"', browser.get(path).text)
    assert re.search(r'is-marked"><[^>]*data-card="(\d+)', pack)[1] == str(marked)
    assert [re.findall(r'data-card="(\d+)', zone) for zone in (deck, sideboard)] == [[], [str(picked)]]
