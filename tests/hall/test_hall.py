"""Tables, the TV, announcements and print."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from common.errors import Invalid
from hall.announcements.services import announce, announce_to_store, take_down
from hall.printing.queries import in_cutting_order
from hall.tv.queries import tv_key
from stores.models import AuditEntry
from tests.shop import Person
from tests.tournaments.test_races import at_once
from tournaments.entries.services import entries
from tournaments.events.services.events import cancel_event, update_event
from tournaments.judging import services as judging
from tournaments.rounds.services import rounds


def event_of(shop, players, **settings):
    return shop.evening(players, **{"format": "unlisted"} | settings)


def tables(evening):
    return sorted(evening.tables())


def fix(evening, table):
    entries.arrange(evening.staff, evening.code, evening.players[0].entry_id, fixed_table=table)
    return evening


def table_of_the_first(evening):
    return evening.situation(evening.players[0]).now.match.table


def tv(shop):
    return Client().get(f"/tv/{shop.store.slug}/{tv_key(shop.store)}/")


def test_events_at_once_get_ranges_of_their_own_and_keep_them(shop, rival):
    first, second = event_of(shop, 6).start(), event_of(shop, 8, table="free-for-all").start()
    assert (tables(first), tables(second), tables(event_of(rival, 2).start())) == ([1, 2, 3], [4, 5], [1])
    for name in ("Late 1", "Late 2"):
        entries.add_player(first.staff, first.code, name, this_round="bye" if name == "Late 1" else "bye_holder")
    assert tables(first) == tables(first.go_on()) == [1, 2, 3, 6]
    cancel_event(first.staff, first.code)
    assert tables(second.go_on()) == [4, 5]
    assert (tables(event_of(shop, 8).start()), tables(event_of(shop, 4).start())) == ([6, 7, 8, 9], [1, 2])


def test_staff_choose_the_first_table_but_cannot_use_one_twice(shop):
    planned = event_of(shop, 4, first_table=1)
    early = event_of(shop, 4).start()
    assert (tables(early), tables(planned.start())) == ([3, 4], [1, 2])
    assert tables(event_of(shop, 6, first_table=2).start()) == [5, 6, 7]
    update_event(early.staff, early.code, {"first_table": 20})
    assert (tables(early), tables(early.go_on())) == ([3, 4], [20, 21])


def test_a_fixed_table_is_kept_free_for_an_event_that_starts_later(shop):
    later = fix(event_of(shop, 4), 2)
    assert tables(event_of(shop, 6).start()) == [1, 3, 4]
    assert (table_of_the_first(later.start()), tables(later)) == (2, [2, 5])


def test_a_fixed_table_that_is_in_use_is_handed_over_at_the_next_round(shop):
    early = event_of(shop, 6, name="Early").start()
    later = fix(event_of(shop, 4), 2).start()
    assert tables(later) == [4, 5]
    assert "needs table 2, but Early has a match there" in shop.staff.browser().get(f"/e/{later.code}/run/").text
    assert (tables(early.go_on()), table_of_the_first(later.go_on())) == ([1, 3, 6], 2)


def test_a_league_and_an_event_left_unfinished_hold_no_tables(shop, clock):
    forgotten = event_of(shop, 4).start()
    clock.shift(timedelta(days=1))
    event_of(shop, 4, round_days=7).start()
    assert tables(event_of(shop, 4).start()) == [1, 2]
    assert tables(forgotten.go_on()) == [3, 4]


@pytest.mark.django_db(transaction=True)
def test_events_that_are_paired_at_the_same_moment_share_no_table(shop):
    evenings = [event_of(shop, 4) for _ in range(3)]
    assert at_once(*[evening.start for evening in evenings]) == 0
    assert sorted(table for evening in evenings for table in tables(evening)) == [1, 2, 3, 4, 5, 6]


def test_twenty_minutes_into_fifty_every_screen_has_thirty_left_and_table_4_has_36(shop, after):
    evening = event_of(shop, 8).start()
    judging.extend_table(evening.staff, evening.code, evening.matches()[3].pk, 6)
    after(minutes=20)

    def minutes_left(page):
        deadlines = re.findall(r'data-deadline="(\d+)"', page.text)
        return {round((int(each) / 1000 - timezone.now().timestamp()) / 60, 2) for each in deadlines}

    assert minutes_left(tv(shop)) == minutes_left(Client().get(f"/e/{evening.code}/pairings/")) == {30, 36}
    assert minutes_left(shop.staff.browser().get(f"/e/{evening.code}/run/")) == {30, 36}
    phones = [evening.players_of(match)[0].browser().get(f"/e/{evening.code}/") for match in evening.matches()]
    assert list(map(minutes_left, phones)) == [{30}, {30}, {30}, {36}]
    (shown,) = Person().api("get", f"stores/corner-games/tv/{tv_key(shop.store)}/").json()["results"]
    assert [table["table"] for table in shown["extended"]] == [4]


def test_the_tv_follows_an_event_and_pages_through_every_name(shop, after):
    next_week = event_of(shop, 0, starts_at=timezone.now() + timedelta(days=7))
    evening = event_of(shop, 0, rounds=2, auto_pair=False)
    names = [f"Player {number:02}" for number in range(1, 42)]
    shop.staff.api("post", f"events/{evening.code}/entries/import/", {"text": "\n".join(reversed(names))})

    def kinds():
        return [slide.kind for slide in tv(shop).context["slides"]]

    assert (kinds(), next_week.code in tv(shop).text) == (["join"], False)
    evening.start()
    assert [line.player.name for slide in tv(shop).context["slides"] for line in slide.lines] == names
    after(minutes=4)
    assert kinds() == ["pairings"] * 2 + ["standings"] * 2
    rounds.pair_round(evening.all_results_in().staff, evening.code, 2, preview=True)
    assert kinds() == ["standings"] * 2
    assert "Round 2" not in tv(shop).text + Client().get(f"/e/{evening.code}/news/").text
    assert shop.staff.browser().get(f"/e/{evening.code}/run/print/names/?round=2").status_code == 404
    rounds.publish_round(evening.staff, evening.code, 2)
    evening.play_out()
    assert "Final standings" in tv(shop).text
    after(minutes=61)
    assert kinds() == []


def test_the_stores_hall_is_for_its_staff_and_the_tv_for_whoever_has_its_address(shop, rival):
    evening, old = event_of(shop, 1), f"/tv/corner-games/{tv_key(shop.store)}/"
    down = f"announcements/{announce(evening.staff, evening.code, 'Hello').pk}/take-down/"
    page, api, text = "/stores/corner-games/hall/", "stores/corner-games/", {"text": "Hello"}
    for person in (rival.owner, evening.players[0], Person(), shop.staff):
        assert (Client().get(old).status_code, "Hello" in Client().get(old).text) == (200, True)
        browser = person.browser()
        answers = [browser.get(page), *(browser.post(page + path, text) for path in ("announce/", down, "replace-tv/"))]
        answers += [person.api("get", api + path) for path in ("tv-address/", "announcements/", "weekly-events/")]
        answers += [person.api("post", api + path, text) for path in ("announcements/", down, "tv-address/replace/")]
        refused = {each.status_code == 403 or each.get("Location", "").startswith("/sign-in/") for each in answers}
        assert refused == {person != shop.staff}
    assert rival.owner.api("post", f"stores/rival-cards/{down}").status_code == 404
    assert [Client().get(path).status_code for path in (old, f"/tv/corner-games/{tv_key(rival.store)}/")] == [404, 404]
    assert tv(shop).status_code == 200


def test_announcements_reach_their_event_or_the_store_until_they_end(shop, rival, after):
    one, other, theirs = event_of(shop, 0), event_of(shop, 0), event_of(rival, 0)
    for _ in range(2):
        own = announce(one.staff, one.code, "<b>Table 3</b>\nplease")
    announce_to_store(one.staff, "corner-games", "Pizza", minutes=10)

    def heard(evening):
        return [each["text"] for each in Person().api("get", f"events/{evening.code}/news/").json()["announcements"]]

    assert list(map(heard, (one, other, theirs))) == [["Pizza", "<b>Table 3</b> please"], ["Pizza"], []]
    assert all("&lt;b&gt;Table 3" in page.text for page in (tv(shop), Client().get(f"/e/{one.code}/news/")))
    assert "Table 3" not in str(list(AuditEntry.objects.values("details")))
    after(minutes=11)
    take_down(one.staff, "corner-games", own.pk)
    assert heard(one) == []
    for text, minutes, fault in (("\u200b ", 5, "Type what"), ("x" * 201, 5, "201 characters"), ("x", 0, "1 to")):
        with pytest.raises(Invalid, match=fault):
            announce(one.staff, one.code, text, minutes)


def test_a_draft_tells_each_player_their_seat_even_in_its_room(shop):
    evening = shop.evening().start()
    player = evening.players[0]
    situation = evening.situation(player)
    assert f"/e/{evening.code}/news/" in player.browser().get(f"/rooms/{situation.room_id}/").text
    assert f"seat {situation.pod_seat.number + 1} of pod 1" in player.browser().get(f"/e/{evening.code}/news/").text
    for page in (tv(shop), shop.staff.browser().get(f"/e/{evening.code}/run/print/pods/")):
        assert all(each.name in page.text for each in evening.players)


@pytest.mark.parametrize("per_page", [2, 3, 5])
def test_cut_piles_laid_on_each_other_are_in_table_order(per_page):
    for slips in range(40):
        pages = in_cutting_order(range(slips), per_page)
        assert [page[pile] for pile in range(per_page) for page in pages if pile < len(page)] == list(range(slips))


@pytest.mark.parametrize("table", ["duel", "free-for-all", "hydra"])
@pytest.mark.thorough
def test_every_sheet_has_every_player_and_asks_no_more_for_a_larger_event(shop, table):
    def queries(players):
        evening, browser = event_of(shop, players, table=table).start().go_on(), shop.staff.browser()
        with CaptureQueriesContext(connection) as asked:
            for page in (
                "tv",
                "run/desk",
                *(f"run/print/{each}" for each in ("names", "tables", "slips", "standings")),
            ):
                text = browser.get(f"/e/{evening.code}/{page}/").text
                assert all(re.search(rf"{each.name}\b", text) for each in evening.players), page
        return len(asked)

    assert queries(8) == queries(12)
