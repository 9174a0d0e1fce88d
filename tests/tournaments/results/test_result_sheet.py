"""A table's tile, and the sheet of results that it opens."""

import json

from django.template.loader import render_to_string

from tournaments.judging import services as judging
from tournaments.results.services import results
from tournaments.templatetags.tables import table_state, tables_that_are

SCRIPT = {"HX-Request": "true"}


def test_a_slip_is_undone_and_a_stale_result_is_refused(shop):
    evening = shop.evening().constructed()
    desk, match = shop.judge.browser(), evening.matches()[0]
    address = f"/e/{evening.code}/run/matches/{match.pk}/"
    tile = render_to_string("tournaments/run/table_tile.html", {"event": evening.event, "match": match})
    assert f'data-sheet="{address}sheet/"' in tile
    sheet = desk.get(address + "sheet/", headers=SCRIPT).text
    assert all(choice in sheet for choice in (">2–0<", ">2–1<", ">1–0<", "A draw, 1–1–1", "Extra time"))
    assert desk.get(address + "sheet/").url == address

    def enter(first, second, revision):
        return desk.post(address + "result/", {"first": first, "second": second, "revision": revision}, headers=SCRIPT)

    saved = json.loads(enter(0, 2, 0)["HX-Trigger"])["result-saved"]
    assert saved["text"] == f"Table 1: 2–0 to {match.sides.all()[1].entry.name}."
    assert desk.post(saved["undo"], {"revision": saved["revision"]}, headers=SCRIPT).status_code == 204
    assert evening.matches()[0].status == "open"

    reported = results.report_result(evening.players_of(match)[0].actor, evening.code, match.pk, [2, 1])
    stale = enter(0, 2, reported.revision - 1)
    assert (stale.status_code, "It is now 2–1 to" in stale.text) == (409, True)
    # Clearing would lose the player's report too.
    assert json.loads(enter(0, 2, reported.revision)["HX-Trigger"])["result-saved"]["undo"] is None


def test_disputes_come_before_overtime_and_extra_time_is_not_overtime(shop, after):
    evening = shop.evening(8).constructed()
    done, extended, _late, disputed = evening.matches()
    results.set_result(evening.staff, evening.code, done.pk, [2, 0])
    judging.extend_table(evening.staff, evening.code, extended.pk, 10)
    reporter, opponent = evening.players_of(disputed)
    results.report_result(reporter.actor, evening.code, disputed.pk, [2, 0])
    results.dispute_result(opponent.actor, evening.code, disputed.pk)
    after(minutes=55)
    shown = tables_that_are(evening.matches(), "open overtime disputed")
    assert [(match.table, table_state(match)) for match in shown] == [(4, "disputed"), (3, "overtime"), (2, "open")]
