"""Divisions are ranked, cut and rewarded apart, and paired as the organiser chooses."""

from collections import Counter
from datetime import date

import pytest
from django.urls import reverse

from common.errors import Refused
from hall.tv.queries import tv_event_of
from hall.tv.slides import slides_for
from records.prizes.services import set_prizes
from records.seasons.services import create_season
from rooms.jobs import run_due
from tournaments.details.services.details import correct_details
from tournaments.entries.services.latecomers import add_latecomer
from tournaments.events.queries.progress import next_step
from tournaments.events.services.events import update_event
from tournaments.models import Entry, Match
from tournaments.pairing.brackets import Brackets
from tournaments.pairing.groups import fitted_cut, joined
from tournaments.results.services.results import set_result
from tournaments.scoring.prizes import split_by_division
from tournaments.stages.services.stages import add_stage
from tournaments.standings.queries import in_divisions, standings_of


def evening_of(shop, juniors, seniors, masters, **settings):
    usual = {"game_id": "pokemon", "format": "unlisted", "has_divisions": True, "best_of": 3}
    evening = shop.evening(players=0, **usual | settings)
    ids = ("junior", "senior", "masters") if evening.event.game_id == "pokemon" else ("junior", "teen", "open")
    for division, size in zip(ids, (juniors, seniors, masters), strict=True):
        for number in range(size):
            evening.join(f"{division[0].upper()} {number}", division=division)
    return evening


def tables(evening):
    """Counts the round's tables by the initials of their divisions."""
    return Counter("".join(sorted({side.entry.name[0] for side in m.sides.all()})) for m in evening.matches())


def winners(evening):
    return [row.division.name for row in standings_of(evening.event) if row.has_won]


@pytest.mark.parametrize(
    ("sizes", "groups"),
    [([4, 4, 9], [4, 4, 9]), ([2, 3, 9], [5, 9]), ([1, 2, 9], [12]), ([5, 2, 9], [5, 11]), ([6, 1], [7]), ([2], [2])],
)
def test_a_small_division_joins_the_next(sizes, groups):
    assert [len(group) for group in joined([range(size) for size in sizes])] == groups


def test_a_cut_shrinks_until_it_leaves_someone_out():
    assert [fitted_cut(8, players) for players in (30, 9, 8, 5, 4, 2)] == [8, 8, 4, 4, 2, 2]


@pytest.mark.parametrize(("are_alike", "amounts"), [(False, [4, 2, 6, 4, 1, 1]), (True, [5, 3, 5, 3, 1, 1])])
def test_each_division_splits_its_own_part(are_alike, amounts):
    made = split_by_division(18, [[2, 1], [2, 1, 0, 0]], 1, False, are_alike)
    assert (made.amounts, made.left_over) == (amounts, 0)


def test_paired_together_they_are_ranked_cut_and_rewarded_apart(shop):
    evening = evening_of(shop, 1, 3, 6, rounds=2)
    add_stage(evening.staff, evening.code, {"cut": 4})
    evening.start()
    assert sum(tables(evening).values()) == 5
    evening.go_on().go_on()
    assert tables(evening) == {"S": 1, "M": 2}
    assert evening.matches()[0].round.title == "Semi-finals and final"
    assert [each.title for each in evening.matches()] == ["Final", "Semi-finals", "Semi-finals"]
    slides = [(slide.kind, slide.division) for slide in slides_for([tv_event_of(evening.event)])]
    assert slides == [("pairings", ""), ("bracket", "Senior"), ("bracket", "Masters")]
    finalist = next(each for each in evening.players if each.entry_id in evening.matches()[0].entry_ids)
    assert '"eyebrow">Final' in finalist.browser().get(f"/e/{evening.code}/").text
    assert "You won Junior, J 0!" in evening.players[0].browser().get(f"/e/{evening.code}/").text
    with pytest.raises(Refused, match="begun to play apart"):
        update_event(evening.staff, evening.code, {"has_divisions": False})
    with pytest.raises(Refused, match="has fixed whom"):
        correct_details(evening.staff, evening.code, evening.matches()[-1].entry_ids[0], {"division": "senior"})

    semi = evening.matches()[-1]
    evening.go_on()
    assert (tables(evening), evening.matches()[0].round.title) == ({"M": 1}, "Final")
    set_result(evening.staff, evening.code, semi.pk, [0, 2])
    assert semi.entry_ids[1] in evening.matches()[0].entry_ids

    event = evening.play_out().event
    places = [("Junior", 1), *(("Senior", n) for n in (1, 2, 3)), *(("Masters", n) for n in range(1, 7))]
    assert [
        (row["division"], row["rank"])
        for row in shop.staff.api("get", f"events/{event.code}/standings/").json()["results"]
    ] == places
    assert winners(evening) == ["Junior", "Senior", "Masters"]
    podiums = [slide.division for slide in slides_for([tv_event_of(event)]) if slide.kind == "podium"]
    assert podiums == ["Junior", "Senior", "Masters"]
    senior, staff = evening.players[1].browser(), shop.staff.browser()
    page = senior.get(f"/e/{event.code}/standings/").text
    assert page.index("<h3>Senior") < page.index("<h3>Junior") < page.index("<h3>Masters")
    third = in_divisions(standings_of(event))[standings_of(event)[1].division][2].entry
    phone = next(each for each in evening.players if each.entry_id == third.pk).browser()
    assert "You finished 3rd of 3" in phone.get(f"/e/{event.code}/").text
    assert shop.staff.api("get", f"events/{event.code}/entries/{third.pk}/standing/").json()["next_entry"] is None
    assert staff.get(f"/e/{event.code}/run/").text.count(" won</h2>") == 3
    assert staff.get(f"/e/{event.code}/standings.csv").text.splitlines()[1].endswith(",Junior")

    payout = set_prizes(evening.staff, event.code, {"total": 20, "split_by": "rank", "shares": [1]})
    assert [(each.finish.division, each.amount) for each in payout.prizes if each.amount] == [
        *(("Junior", 2), ("Senior", 6), ("Masters", 12))
    ]
    terms = {"name": "League", "starts_on": date(2020, 1, 1), "points_by": "place", "place_points": [5, 3]}
    season = create_season(evening.staff, shop.store.slug, terms | {"is_public": True})
    run_due()
    path = f"stores/{shop.store.slug}/seasons/{season.pk}/"
    board = shop.staff.api("get", f"{path}leaderboard/", {"division": "senior"}).json()["results"]
    assert [(row["rank"], row["name"][0], row["points"]) for row in board] == [(1, "S", 6), (2, "S", 4), (3, "S", 1)]
    assert "you are number 3 with 1 point" in phone.get(reverse("season", args=[shop.store.slug, season.pk])).text


@pytest.mark.parametrize("structure", ["swiss", "round_robin"])
def test_paired_apart_a_small_division_finishes_sooner(shop, structure):
    masters = 10 if structure == "swiss" else 6
    evening = evening_of(shop, 4, 0, masters, pairs_divisions_apart=True, structure=structure).start()
    for _round in range(3):
        assert tables(evening) == {"J": 2, "M": masters // 2}
        evening.go_on()
    assert tables(evening) == {"M": masters // 2}
    assert not evening.matches(Match.Kind.BYE)
    assert "has played all its rounds" in evening.players[0].browser().get(f"/e/{evening.code}/").text
    assert not next_step(evening.all_results_in().event).blocker
    assert winners(evening.play_out()) == ["Junior", "Masters"]


def test_a_latecomer_meets_the_bye_of_their_own_division(shop):
    evening = evening_of(shop, 5, 0, 6, pairs_divisions_apart=True)
    late = Entry.objects.filter(event=evening.event).last()
    Entry.objects.filter(pk=late.pk).update(status="absent")
    evening.start()
    late.status = "active"
    add_latecomer(evening.event, late, "bye_holder")
    assert tables(evening) == {"J": 2, "M": 3}


def test_a_corrected_division_counts_from_the_next_round(shop):
    evening = evening_of(shop, 5, 0, 5, pairs_divisions_apart=True).start()
    assert "Masters</small>" in shop.staff.browser().get(f"/e/{evening.code}/pairings/").text
    correct_details(evening.staff, evening.code, evening.players[-1].entry_id, {"division": "junior"})
    assert tables(evening.go_on()) == {"J": 2, "JM": 1, "M": 2}


def test_each_division_has_its_final_table(shop):
    evening = evening_of(shop, 3, 0, 5, game_id="other", table="free-for-all", rounds=1)
    add_stage(evening.staff, evening.code, {"structure": "final_table"})
    evening.start().go_on()
    assert [{side.entry.name[0] for side in each.sides.all()} for each in evening.matches()] == [{"J"}, {"O"}]
    assert [len(each.games) for each in evening.matches()] == [3, 4]
    assert winners(evening.play_out()) == ["Junior", "Open"]


def test_paired_apart_no_draft_pod_mixes_divisions(shop):
    evening = shop.evening(players=0, has_divisions=True, pairs_divisions_apart=True, on_paper=True)
    for number in range(1, 9):
        evening.join(f"Player {number}", division="junior" if number % 2 else "open")
    pods = evening.start().event.stage.pods.all()
    assert [sorted(seat.entry.number for seat in pod.seats.all()) for pod in pods] == [[1, 3, 5, 7], [2, 4, 6, 8]]
    assert all(sum(side.entry.number for side in m.sides.all()) % 2 == 0 for m in evening.paired().matches())


@pytest.mark.parametrize("table", ["duel", "free-for-all"])
def test_a_playoff_in_the_wrong_division_wins_nothing_in_the_right_one(shop, table):
    evening = evening_of(shop, 3, 0, 5, game_id="other", table=table, rounds=1)
    add_stage(evening.staff, evening.code, {"cut": 4})
    junior, *_ = before = standings_of(evening.start().play_out().event)
    correct_details(evening.staff, evening.code, junior.entry.pk, {"division": "open"})
    rows = standings_of(evening.event)
    assert [row.entry for row in rows[2:6]] == [row.entry for row in before[3:7]]
    assert [row.entry for row in rows if row.has_won] == [before[1].entry, before[3].entry]


@pytest.mark.parametrize(("sizes", "title"), [((2, 4, 8), "Quarter-finals to final"), ((8, 128), "Bracket round 1")])
def test_a_round_of_several_brackets_has_a_title_that_fits(sizes, title):
    assert Brackets({at: range(size) for at, size in enumerate(sizes)}, {}).title(1) == title
