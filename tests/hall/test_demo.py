"""The demo evening."""

import pytest

from common.errors import Refused
from hall.calendar.services.repeats import repeat_weekly
from hall.demo.services import end_demo_evening, report_for_made_up_players, start_demo_evening
from hall.tv.queries import events_on_tv
from records.models import CountedEvent
from records.players.erasing import erase_guest
from rooms.jobs import run_due
from stores.models import StoreImage
from tests.hall.test_branding import image
from tests.shop import Evening
from tournaments.entries.queries.entries import get_entry
from tournaments.entries.services.entries import add_player
from tournaments.events.services.pictures import set_picture
from tournaments.judging.queries.penalties import penalties_of
from tournaments.judging.services import give_penalty


@pytest.fixture
def demo(shop):
    return Evening(shop, start_demo_evening(shop.owner.actor, shop.store.slug).code)


def open_tables(evening):
    return [match for match in evening.matches() if not match.has_result]


def test_made_up_players_report_in_two_steps_and_never_for_a_real_one(shop, demo):
    me = demo.join("Owner's phone")
    assert start_demo_evening(shop.staff.actor, shop.store.slug).code == demo.code
    assert "Let the made-up players report" in shop.owner.browser().get(f"/e/{demo.start().code}/run/").text
    report_for_made_up_players(demo.staff, demo.code)
    assert len(open_tables(demo)) == 3
    report_for_made_up_players(demo.staff, demo.code)
    assert [me.entry_id in match.entry_ids for match in open_tables(demo)] == [True]
    with pytest.raises(Refused, match="No table"):
        report_for_made_up_players(demo.staff, demo.code)


def test_a_demo_takes_no_table_and_no_place_on_the_tv_from_a_real_event(shop, demo):
    demo.start()
    real = shop.evening().constructed()
    assert (min(real.tables()), events_on_tv(shop.store)) == (1, [real.event])
    with pytest.raises(Refused, match="demo"):
        repeat_weekly(demo.staff, demo.code)
    for service in (report_for_made_up_players, end_demo_evening):
        with pytest.raises(Refused, match="not a demo"):
            service(real.staff, real.code)


@pytest.mark.parametrize("ends_by", ["hand", "itself"])
def test_a_demo_leaves_nothing_behind_but_the_regulars_who_joined_it(shop, after, ends_by):
    regular = shop.store.players.create(name="Regular")
    after(minutes=1)
    demo = Evening(shop, start_demo_evening(shop.owner.actor, shop.store.slug).code)
    add_player(demo.staff, demo.code, "Regular")
    demo.start().play_out()
    run_due()
    assert not CountedEvent.objects.exists()
    assert "Demo evening" not in shop.owner.browser().get(f"/stores/{shop.store.slug}/events/new/").text
    if ends_by == "hand":
        end_demo_evening(demo.staff, demo.code)
    after(days=ends_by == "itself", seconds=1)
    assert (shop.store.events.count(), list(shop.store.players.all())) == (0, [regular])


def test_a_demo_is_deleted_with_its_picture_even_if_the_log_names_one_of_its_players(shop, demo):
    erase_guest(demo.join("Visitor").actor, "Visitor")
    set_picture(demo.staff, demo.code, image())
    end_demo_evening(demo.staff, demo.code)
    run_due()
    assert (shop.store.events.count(), StoreImage.objects.count()) == (0, 0)
    assert [player.is_erased for player in shop.store.players.all()] == [True]


def test_a_practice_penalty_is_no_part_of_a_players_history(shop, demo):
    real = shop.evening().constructed()
    practised = add_player(demo.staff, demo.code, "Player 1").entry
    give_penalty(demo.start().staff, demo.code, practised.pk, "warning", "To try it")
    assert len(penalties_of(demo.event, get_entry(demo.event, practised.pk))) == 1
    assert penalties_of(real.event, get_entry(real.event, real.players[0].entry_id)) == []
