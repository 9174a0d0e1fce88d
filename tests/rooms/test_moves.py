import json
import re

import pytest

from cards.sets.queries.sets import cards_in
from common.errors import Forbidden, Refused
from rooms.api import RoomCardSerializer
from rooms.models import LoggedMove, Room, StoredLogEntry
from rooms.services.rooms import make_move
from stores.access import Actor
from stores.models import AuditEntry
from tests.shop import Person


@pytest.fixture
def evening(shop):
    return shop.evening(players=4, boxes=1).start()


def names(zone):
    return [card.name for _, card in zone]


def test_a_pick_moves_the_pack_to_the_left(evening):
    first, second, *_ = evening.in_seat_order()
    opened = names(evening.room_view(first).zones["pack"])
    assert names(evening.pick(first).zones["picks"]) == opened[:1]
    assert evening.room_view(second).facts["packs_waiting"] == 1
    assert names(evening.pick(second).zones["pack"]) == opened[1:]


def test_a_double_tap_picks_once_even_with_another_pack_waiting(evening):
    first, second, *_ = evening.in_seat_order()
    evening.pick(first)
    before = evening.room_view(second)
    once, twice = evening.pick(second, before), evening.pick(second, before)
    assert once.zones == twice.zones
    assert len(twice.zones["picks"]) == twice.seat.moves.count() == 1


def test_a_stale_page_is_told_why_and_changes_nothing(evening):
    player = evening.players[0]
    stale = evening.room_view(player)
    evening.pick(player)
    with pytest.raises(Refused, match="already made, perhaps on another device"):
        make_move(player.actor, stale.room_id, stale.seat.number, 0, stale.moves[1])
    with pytest.raises(Refused, match="has made 1 moves, not 5"):
        make_move(player.actor, stale.room_id, stale.seat.number, 5, stale.moves[1])
    assert LoggedMove.objects.count() == 1


def test_a_card_from_another_pack_is_refused(evening):
    own, other = (evening.room_view(player) for player in evening.players[:2])
    with pytest.raises(Refused, match="not in your pack"):
        make_move(evening.players[0].actor, own.room_id, own.seat.number, 0, other.moves[0])


def test_bots_answer_at_once(shop):
    evening = shop.evening(players=2, fill_with_bots=True, boxes=2).start()
    room_view = evening.room_view(evening.players[0])
    assert [seat.bot_plays for seat in room_view.seats] == [False, True, True, True] * 2
    assert room_view.facts["packs_waiting"] == 3
    assert all(seat.deadline is None for seat in room_view.seats if seat.bot_plays)


def test_each_pick_is_logged_for_its_seat_alone(evening):
    before = evening.room_view(evening.players[0])
    evening.pick(evening.players[0])
    logged = StoredLogEntry.objects.get(kind="pick")
    assert logged.audience == [before.seat.number]
    assert logged.zones == {
        "seen": [card for card, _ in before.zones["pack"]],
        "taken": [before.moves[0]["pick"]],
        "discarded": [],
    }


def test_staff_can_pick_for_a_player_and_it_is_logged(evening):
    room_view = evening.room_view(evening.players[0])
    make_move(evening.let_look().staff, room_view.room_id, room_view.seat.number, 0, room_view.moves[0])
    assert LoggedMove.objects.get().by == "staff"
    logged = AuditEntry.objects.get(action="seat.moved_for")
    assert (logged.user_id, logged.owner_key) == (evening.staff.user_id, evening.event.owner_key)


def test_staff_who_play_at_the_table_cannot_act_for_their_neighbours(evening):
    playing_staff = Actor(evening.staff.user_id, evening.staff.roles, evening.players[0].actor.player_ids)
    other = evening.room_view(evening.players[1])
    with pytest.raises(Forbidden, match="You play in this event"):
        make_move(playing_staff, other.room_id, other.seat.number, 0, other.moves[0])


def test_stored_state_and_logs_hold_no_names(evening):
    evening.paired().all_results_in()
    stored = [*Room.objects.values(), *StoredLogEntry.objects.values(), *AuditEntry.objects.values()]
    assert "Player " not in json.dumps(stored, default=str)


def test_no_response_holds_a_card_that_its_reader_may_not_see(evening, rival):
    for player in evening.players * 2:
        evening.pick(player)
    reader, room_view = evening.players[0], evening.room_view(evening.players[0])
    every_name = {card.name for card in cards_in(evening.event.stage.cards_id)}
    own = {name for zone in room_view.zones.values() for name in names(zone)}
    event, room, entries = f"e/{evening.code}", f"rooms/{room_view.room_id}", [p.entry_id for p in evening.players]
    seats = [f"{room}/", *(f"{room}/seats/{number}/" for number in range(4))]
    pages = [*seats, *(f"{event}/{page}" for page in ("", "deck/", "pairings/", "standings/", "run/", "run/history/"))]
    routes = ["", "me/", "pods/", "entries/", "history/", *(f"entries/{entry}/deck/" for entry in entries)]
    routes = [*seats, *(f"events/{evening.code}/{route}" for route in routes)]

    for person, allowed in [(reader, own), (Person(), set()), (rival.staff, set())]:
        browser = person.browser()
        answers = [browser.get(f"/{page}") for page in pages] + [person.api("get", route) for route in routes]
        text = " ".join(answer.content.decode() for answer in answers).replace("&#x27;", "'")
        assert {name for name in every_name if re.search(rf'[">]{re.escape(name)} ?["<]', text)} == allowed
        assert Room.objects.get().seed not in text


def test_the_api_gives_a_rooms_cards_with_the_documented_fields(shop):
    evening = shop.evening(fill_with_bots=True).start()
    player = evening.players[0]
    pack = player.api("get", f"rooms/{evening.room_view(player).room_id}/").json()["zones"]["pack"]
    assert {frozenset(card) for card in pack} == {
        frozenset([*RoomCardSerializer().fields, "title", "is_text_known", "game_id"])
    }
