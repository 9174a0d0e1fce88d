"""Changing the store's time zone while events are planned."""

import re
from datetime import UTC, datetime, time, timedelta

import pytest

from hall.calendar.services.repeats import WEEKS_AHEAD, repeat_weekly
from stores.models import Store

SATURDAY = datetime(2031, 1, 4, 14, tzinfo=UTC)
STORE, NEW_YORK = "stores/corner-games/", {"name": "Corner Games", "time_zone": "America/New_York"}


@pytest.fixture
def weekly(clock, shop):
    clock.move_to(SATURDAY - timedelta(days=2), tick=False)
    evening = shop.evening(0, starts_at=SATURDAY, format="epic-tournament", deck_deadline=SATURDAY - timedelta(hours=1))
    repeat_weekly(evening.staff, evening.code)
    return evening


def local_times():
    store = Store.objects.get(slug="corner-games")
    local = [
        (event.starts_at.astimezone(store.zone), event.deck_deadline.astimezone(store.zone))
        for event in store.events.all()
    ]
    return {(start.strftime("%A"), start.time(), deadline.time()) for start, deadline in local}, len(local)


def test_it_asks_which_is_meant_and_changes_nothing_yet(shop, weekly):
    page = shop.owner.browser().post(f"/{STORE}settings/", NEW_YORK).text
    assert "Keep the times on the clock: Saturday 4 January, 14:00" in page
    assert "Keep the same moments: Saturday 4 January, 09:00" in page
    refusal = shop.owner.api("patch", STORE, NEW_YORK)
    assert (refusal.status_code, "clock_times, moments" in refusal.json()["detail"]) == (409, True)
    assert shop.owner.api("get", STORE).json()["time_zone"] == "Europe/London"


def test_a_stores_first_games_survive_the_question(shop, weekly):
    owner = shop.owner.browser()
    page = owner.post(f"/{STORE}settings/", NEW_YORK | {"games": "magic", "initial-time_zone": "Europe/London"}).text
    hidden = dict(re.findall(r'type="hidden" name="([\w-]+)" value="([^"]*)"', page))
    owner.post(f"/{STORE}settings/", hidden | {"keep": "moments"})
    saved = shop.owner.api("get", STORE).json()
    assert (saved["time_zone"], saved["games"]) == ("America/New_York", ["magic"])


@pytest.mark.parametrize(("keep", "hour"), [("clock_times", 14), ("moments", 9)])
def test_the_planned_weeks_and_those_to_come_follow_the_answer(shop, weekly, after, keep, hour):
    shop.owner.browser().post(f"/{STORE}settings/", NEW_YORK | {"keep": keep})
    assert weekly.event.next_step_at == weekly.event.starts_at
    after(weeks=2)
    assert local_times() == ({("Saturday", time(hour), time(hour - 1))}, WEEKS_AHEAD + 2)


def test_a_start_that_has_passed_in_the_new_zone_waits_for_staff(shop, weekly, after):
    weekly.join("Player 1"), weekly.join("Player 2")
    after(days=2, minutes=-58)
    shop.owner.api("patch", STORE, {"time_zone": "Europe/Paris", "keep": "clock_times"})
    after(seconds=2)
    assert (weekly.event.status, weekly.event.is_held) == ("signup", True)


def test_nothing_is_asked_where_both_answers_are_the_same(shop, weekly, rival):
    assert shop.owner.api("patch", STORE, {"time_zone": "Europe/Lisbon"}).status_code == 200
    assert rival.owner.api("patch", "stores/rival-cards/", NEW_YORK).status_code == 200
