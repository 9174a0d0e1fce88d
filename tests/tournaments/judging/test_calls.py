"""A player calls a judge, and staff answer."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from common.errors import Forbidden, Invalid, NotFound, Refused
from tournaments.events.queries.events import entry_topic
from tournaments.events.services.events import cancel_event
from tournaments.judging.calls import services as calls
from tournaments.judging.calls.queries import calls_topic, open_calls
from tournaments.judging.services import extend_table
from tournaments.rounds.services.repairs import swap_players
from tournaments.rounds.services.rounds import unpair_round

FLOOR = "/stores/corner-games/floor/"


@pytest.fixture
def evening(shop, clock):
    return shop.evening(4, auto_pair=False).constructed()


@pytest.fixture
def table(evening):
    return evening.players_of(evening.matches()[0])


def page(person, evening):
    return person.browser().get(f"/e/{evening.code}/").text


def waiting(evening):
    return [call.place for call in open_calls([evening.event])]


def test_a_table_has_one_call_which_only_it_and_the_staff_hear_of(shop, evening, table, monkeypatch):
    told, (caller, opponent), other = [], table, evening.players_of(evening.matches()[1])[0]
    monkeypatch.setattr(calls, "notify", lambda topics, revision: told.append(set(topics)))
    assert "Call a judge" in page(opponent, evening)
    assert len({calls.call_judge(each.actor, evening.code).pk for each in (caller, opponent, caller)}) == 1
    assert told == [{calls_topic(shop.store.pk), entry_topic(caller.entry_id), entry_topic(opponent.entry_id)}]
    assert ["has been called" in page(each, evening) for each in (caller, opponent, other)] == [True, True, False]
    listed = [each.api("get", f"events/{evening.code}/judge-calls/").json()["results"] for each in (opponent, other)]
    assert [[call["table"] for call in each] for each in listed] == [[1], []]
    assert "Table 1 calls a judge" in shop.judge.browser().get(f"/e/{evening.code}/run/").text
    assert "calls a judge" not in Client().get(f"/e/{evening.code}/pairings/").text


def test_phones_share_one_query_for_the_calls(evening, table):
    calls.call_judge(table[0].actor, evening.code)
    with CaptureQueriesContext(connection) as queries:
        pages = [page(player, evening) for player in evening.players]
        assert sum("tournaments_judgecall" in query["sql"] for query in queries) <= 1
    assert sum("has been called" in each for each in pages) == 2


def test_the_first_claim_wins_until_it_is_handed_back(shop, evening, table):
    call = calls.call_judge(table[0].actor, evening.code)
    for _ in range(2):
        calls.claim_call(shop.judge.actor, evening.code, call.pk)
    for act in (calls.claim_call, calls.release_call):
        with pytest.raises(Refused, match="Judge has that call"):
            act(evening.staff, evening.code, call.pk)
    assert "Judge has it" in shop.staff.browser().get(FLOOR).text
    assert all("Judge is coming." in page(player, evening) for player in table)
    calls.release_call(shop.judge.actor, evening.code, call.pk)
    assert calls.claim_call(evening.staff, evening.code, call.pk).claimed_by.name == "Clerk"


def test_the_minutes_that_it_took_are_added_once(shop, evening, table, clock):
    call = calls.call_judge(table[0].actor, evening.code)
    extend_table(evening.staff, evening.code, call.match_id, 2)
    clock.shift(timedelta(minutes=3, seconds=5))
    for minutes in (0, -1, 10**9):
        with pytest.raises(Invalid):
            calls.give_time_for_call(evening.staff, evening.code, call.pk, minutes)
    for judge in (shop.judge, shop.staff):
        assert judge.browser().post(f"/e/{evening.code}/run/judge-calls/{call.pk}/give-time/").status_code == 302
    with pytest.raises(Refused, match="closed"):
        calls.give_time_for_call(evening.staff, evening.code, call.pk, 9)
    assert (evening.matches()[0].extra_minutes, waiting(evening)) == (6, [])
    assert "Call a judge" in page(table[0], evening)


def test_only_the_caller_takes_it_back_and_cannot_flood_the_staff(evening, table, clock):
    caller, opponent = table
    for _ in range(4):
        call = calls.call_judge(caller.actor, evening.code)
        with pytest.raises(Forbidden):
            calls.take_back_call(opponent.actor, evening.code, call.pk)
        calls.take_back_call(caller.actor, evening.code, call.pk)
    with pytest.raises(Refused, match="several times"):
        calls.call_judge(caller.actor, evening.code)
    calls.close_call(evening.staff, evening.code, calls.call_judge(opponent.actor, evening.code).pk)
    clock.shift(timedelta(minutes=11))
    assert calls.call_judge(caller.actor, evening.code).closed_at is None


def test_staff_leave_the_call_of_their_own_table_to_another(evening, table):
    call = calls.call_judge(table[0].actor, evening.code)
    for act in (calls.claim_call, calls.close_call, calls.give_time_for_call):
        with pytest.raises(Refused, match="You play at that table"):
            act(replace(evening.staff, player_ids=table[1].actor.player_ids), evening.code, call.pk)
    elsewhere = evening.players_of(evening.matches()[1])[0].actor.player_ids
    assert calls.close_call(replace(evening.staff, player_ids=elsewhere), evening.code, call.pk).closed_at


def test_a_call_ends_with_its_pairing_its_round_and_its_event(evening, table):
    caller, code = table[0], evening.code
    call = calls.call_judge(caller.actor, code)
    swap_players(evening.staff, code, 1, [caller.entry_id, evening.matches()[1].entry_ids[0]])
    with pytest.raises(NotFound, match="paired again"):
        calls.claim_call(evening.staff, code, call.pk)
    calls.call_judge(caller.actor, code)
    assert len(waiting(evening.all_results_in())) == 1
    unpair_round(evening.go_on().staff, code, 2)
    assert waiting(evening) == []
    calls.call_judge(caller.actor, code)
    cancel_event(evening.staff, code)
    assert waiting(evening) == []


def test_a_pod_calls_during_its_draft_and_nobody_before_the_start(shop):
    evening = shop.evening(2)
    first, second = evening.players
    with pytest.raises(Refused, match="not at a table"):
        calls.call_judge(first.actor, evening.code)
    seat = evening.start().seat_path(first).replace("drafts", "rooms")
    assert f"/e/{evening.code}/#judge-call" in first.browser().get(f"/{seat}").text
    call = calls.call_judge(first.actor, evening.code)
    assert (calls.call_judge(second.actor, evening.code), waiting(evening)) == (call, ["Pod 1"])
    assert "Player 1 called." in page(second, evening)
    with pytest.raises(Refused, match="no extra time"):
        calls.give_time_for_call(evening.staff, evening.code, call.pk)
    assert waiting(evening.paired()) == []
