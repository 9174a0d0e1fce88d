"""One page for all of a store's running events."""

from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.tournaments import states
from tournaments.events.services.planning import record_failure
from tournaments.judging.calls.services import call_judge
from tournaments.results.services import results

FLOOR = "stores/corner-games/floor/"


def test_the_floor_and_the_list_say_where_each_event_stands(shop, rival, after):
    modern = shop.evening(7, name="Modern", auto_pair=False).constructed()
    done, disputed, late = modern.matches()
    results.set_result(modern.staff, modern.code, done.pk, [2, 0])
    reporter, opponent = modern.players_of(disputed)
    results.report_result(reporter.actor, modern.code, disputed.pk, [2, 0])
    results.dispute_result(opponent.actor, modern.code, disputed.pk)
    call_judge(opponent.actor, modern.code)
    shop.evening(2, name="Waits", auto_pair=False).constructed().all_results_in()
    failed = shop.evening(2, name="Fails").constructed().all_results_in()
    record_failure(failed.staff, failed.event, "No tables.")
    states.in_doubt(shop.evening(2, name="Tonight"))
    shop.evening(0, name="Next week", starts_at=timezone.now() + timedelta(days=7))
    rival.evening(0, name="Elsewhere")
    after(minutes=55)

    floor = shop.judge.api("get", FLOOR).json()
    events = {each["name"]: each for each in floor["events"]}
    assert [(name, each["step_waits"], each["undecided_lists"]) for name, each in events.items()] == [
        ("Modern", False, 0),
        ("Waits", True, 0),
        ("Fails", True, 0),
        ("Tonight", False, 1),
    ]
    tables = [[each["id"] for each in events["Modern"][key]] for key in ("open_tables", "disputed", "overtime")]
    assert tables == [[disputed.pk, late.pk], [disputed.pk], [late.pk]]
    assert [(call["table"], call["minutes_taken"]) for call in floor["calls"]] == [(disputed.table, 55)]
    browser = shop.judge.browser()
    page = browser.get("/" + FLOOR).text
    for words in ("calls a judge", "Overtime", "It waits for you.", "It failed: No tables.", "1 list to decide", "Bye"):
        assert words in page
    listed = browser.get("/stores/corner-games/").text
    assert ("Round 1 of 3" in listed, "2 open tables" in listed, listed.count("All results are in")) == (True, True, 2)


def test_more_events_tables_and_calls_take_no_more_queries(shop):
    browser, counts = shop.staff.browser(), []
    assert "Nothing is running" in browser.get("/" + FLOOR).text
    for players in (3, 7):
        evening = shop.evening(players).constructed()
        for match in evening.matches():
            call_judge(evening.players_of(match)[0].actor, evening.code)
        browser.get("/" + FLOOR)  # works out the changed event's next step
        with CaptureQueriesContext(connection) as queries:
            assert all(browser.get(path).status_code == 200 for path in ("/" + FLOOR, "/stores/corner-games/"))
        counts.append(len(queries))
    assert counts[0] == counts[1]
