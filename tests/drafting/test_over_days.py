"""Drafts with timers of hours or days."""

from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client

from cards.sets.queries.sets import starter_set
from drafting.models import Draft, Lobby
from drafting.services.control import add_time, set_paused
from hall.calendar.queries import coming_up
from rooms.models import LoggedMove, Room, Seat
from rooms.services.heartbeat import heartbeat_now
from rooms.tasks import sweep
from tests.rooms.test_clock_changes import computer  # noqa: F401
from tests.shop import Person
from tournaments.models import Round

HOUR, DAY = 3600, 86_400
NIGHTS = {"quiet_hours": "22:00-08:00", "quiet_zone": "UTC"}


def on(day, hour, minute=0):
    return datetime(2031, 1, day, hour, minute, tzinfo=UTC)


@pytest.fixture
def go_to(db, clock):
    clock.move_to(on(6, 12))
    return clock.move_to


def deadlines():
    return set(Seat.objects.exclude(deadline=None).values_list("deadline", flat=True))


def test_a_long_timer_ignores_the_size_of_the_pack_and_leaves_the_absent_a_quarter(go_to, shop, after):
    shop.evening(pick_seconds=DAY).start()
    after(days=1)
    assert deadlines() == {on(8, 12)}
    after(days=1)
    assert deadlines() == {on(8, 18)}


def test_quiet_hours_are_in_the_stores_zone_and_players_can_still_pick(go_to, shop):
    type(shop.store).objects.update(time_zone="Asia/Tokyo")
    evening = shop.evening(pick_seconds=2 * HOUR, quiet_hours="22:00-8:00").start()  # at 21:00 there
    assert deadlines() == {on(7, 0)}
    go_to(on(6, 15))
    for player in evening.players:
        evening.pick(player)
    assert deadlines() == {on(7, 1)}


def test_a_pause_and_added_time_count_only_the_hours_in_which_the_clock_runs(go_to, shop):
    evening = shop.evening(pick_seconds=12 * HOUR, **NIGHTS).start()
    room = Room.objects.get().pk
    go_to(on(6, 21))
    set_paused(evening.staff, room, True)
    go_to(on(8, 12))
    set_paused(evening.staff, room, False)
    assert deadlines() == {on(8, 15)}
    add_time(evening.staff, room, 8 * HOUR)
    assert deadlines() == {on(9, 9)}


@pytest.mark.parametrize("quiet", [{}, NIGHTS], ids=["plain", "quiet"])
def test_a_laptop_that_is_shut_every_night_neither_costs_time_nor_resets_the_clock(go_to, shop, quiet):
    shop.evening(pick_seconds=2 * DAY, **quiet).start()
    for day in range(6, 10):
        go_to(on(day, 21))
        heartbeat_now().save()
        go_to(on(day + 1, 9))
        sweep()
    assert (deadlines(), LoggedMove.objects.count()) == ({on(10, 12)}, 0)


def test_after_an_outage_a_long_clock_has_a_quarter_of_an_hour_at_least(go_to, shop):
    shop.evening(pick_seconds=HOUR).start()
    go_to(on(6, 12, 59))
    heartbeat_now().save()
    go_to(on(6, 15))
    sweep()
    assert deadlines() == {on(6, 15, 15)}


@pytest.mark.parametrize(("hours", "runs_out"), [(-3, on(6, 21)), (3, on(7, 13))])
def test_long_clocks_keep_their_time_when_the_computers_clock_is_set(go_to, shop, computer, hours, runs_out):  # noqa: F811
    shop.evening(pick_seconds=12 * HOUR, **NIGHTS).start()
    shop.evening(format="sealed", build_minutes=12 * 60, **NIGHTS).start()
    computer.set_clock(timedelta(hours=hours))
    computer.run()
    assert deadlines() == {runs_out} == {Draft.objects.exclude(build_ends_at=None).get().build_ends_at}


def test_an_event_stays_listed_gives_time_to_build_and_then_waits_for_staff(go_to, shop, after):
    sizes = {"packs": 1, "pack_size": 2, "deck_size": 2}
    evening = shop.evening(2, format="booster", sizes=sizes, pick_seconds=DAY, is_listed=True, **NIGHTS).start()
    after(days=1)
    assert [listed.event for listed in coming_up(shop.store)] == [evening.event]
    evening.picked()
    assert Draft.objects.get().build_ends_at == on(8, 22)
    builder = evening.players[0].browser().get(f"/rooms/{Room.objects.get().pk}/", follow=True).text
    assert f'data-due="{on(8, 22).timestamp():.0f}000"' in builder
    after(days=2)
    after(hours=1)
    assert "Check that the players are here" in evening.event.failure
    assert not Round.objects.exists()


def test_the_form_takes_any_unit_and_the_pages_say_when_time_runs_out(go_to):
    browser = Client()
    typed = {"name": "Host", "format": "pool", "card_set": starter_set().pk, "against_bots": "yes"}
    typed |= {"quiet_hours": "23:00", "quiet_hours_until": "07:30", "quiet_zone": "UTC", "pick_seconds_unit": DAY}
    refused = browser.post("/drafts/new/", typed | {"pick_seconds": "8"}).text
    assert "up to 7 days" in refused
    assert 'value="8"' in refused
    room = browser.post("/drafts/new/", typed | {"pick_seconds": "0.5"}, follow=True).text
    lobby = Lobby.objects.get()
    assert (lobby.pick_seconds, lobby.quiet_hours) == (12 * HOUR, "23:00-07:30")
    assert f'data-due="{on(7, 8, 30).timestamp():.0f}000"' in room
    assert "Pick timer: 12 hours. Quiet hours: 23:00-07:30, UTC time." in browser.get(lobby.get_absolute_url()).text
    assert "Your turn" in browser.get("/").text


@pytest.mark.parametrize("bad", [{"quiet_hours": "night"}, {"quiet_zone": "../Mars"}, {"pick_seconds": 8 * DAY}])
def test_the_api_names_a_bad_setting(db, bad):
    answer = Person().api("post", "lobbies/", {"name": "Host", **bad})
    assert answer.status_code == 400
    assert next(iter(bad)) in answer.text
