"""What the TV's slides hold, and their order."""

from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.html import strip_tags

from tests.hall.test_hall import event_of, tv
from tournaments.judging.services import give_penalty
from tournaments.rounds.services.rounds import finish_event


def slides(shop, kind=None):
    return [slide for slide in tv(shop).context["slides"] if kind in (None, slide.kind)]


def words(shop):
    return " ".join(strip_tags(tv(shop).text).split())


def with_names(evening, players):
    names = "\n".join(f"Player {number:02}" for number in range(players))
    evening.shop.staff.api("post", f"events/{evening.code}/entries/import/", {"text": names})
    return evening


def podium(shop):
    (slide,) = slides(shop, "podium")
    return [(step.place, [row.entry.pk for row in step.rows]) for step in slide.lines]


@pytest.mark.parametrize(("players", "pages"), [(40, [40]), (42, [21, 21])])
def test_forty_names_fit_a_page_and_more_are_split_evenly(shop, players, pages):
    with_names(event_of(shop, 0), players).start()
    assert [len(slide.lines) for slide in slides(shop)] == pages


def test_a_new_round_comes_first_and_standings_make_way_for_it(shop, after):
    early, late = event_of(shop, 4, name="Early").start().go_on(), event_of(shop, 4, name="Late")
    after(minutes=4)
    late.start()

    def order():
        return [(slide.board.event.name, slide.kind) for slide in slides(shop)]

    assert order() == [("Late", "pairings"), ("Early", "pairings")]
    after(minutes=4)
    assert ("Early", "standings") in order()
    assert "1–0–0 3 pts" in words(shop)
    early.go_on()
    assert order() == [("Early", "pairings"), ("Late", "pairings")]


def test_a_cut_shows_its_bracket_and_the_end_a_podium(shop):
    evening = event_of(shop, 6, rounds=1, top_cut=4).start().go_on()
    assert [slide.kind for slide in slides(shop)] == ["bracket"]
    assert all(each in words(shop) for each in ("Semi-finals", "Table 1", "Table 2"))
    evening.play_out()
    first, second, third, fourth, *_ = evening.ranking()
    assert podium(shop) == [(1, [first]), (2, [second]), (3, [third])]
    give_penalty(evening.staff, evening.code, first, "disqualification", "Marked cards")
    assert podium(shop) == [(1, [second]), (2, [third]), (3, [fourth])]
    assert "disqualified" not in tv(shop).text.lower()


def test_finalists_who_do_not_play_share_the_top_step(shop):
    evening = event_of(shop, 4, rounds=1, top_cut=4, auto_pair=False).start().go_on().all_results_in()
    finish_event(evening.staff, evening.code)
    first, second, third, _ = evening.ranking()
    assert podium(shop) == [(1, [first, second]), (3, [third])]


def test_a_double_elimination_has_a_page_for_each_side(shop):
    event_of(shop, 4, structure="double_elimination").start().go_on()
    assert slides(shop)[0].kind == "pairings"
    winners, losers = slides(shop, "bracket")
    assert (winners.title, winners.lines[-1].title, losers.title) == ("Winners' side", "Final", "Losers' side")
    assert " pts" not in words(shop)


def test_a_large_bracket_is_drawn_from_the_last_sixteen_on(shop):
    evening = with_names(event_of(shop, 0, structure="single_elimination"), 18).start()
    assert [slide.kind for slide in slides(shop)] == ["pairings", "bracket"]
    evening.go_on()
    (bracket,) = slides(shop)
    assert [len(column.ties) for column in bracket.lines] == [8, 4, 2, 1]


def test_listed_events_are_coming_up_while_nothing_runs(shop):
    next_week = timezone.now() + timedelta(days=7)
    event_of(shop, 0, name="Open night", starts_at=next_week, is_listed=True, capacity=12)
    event_of(shop, 0, name="Private party", starts_at=next_week)
    shown = words(shop)
    assert [each in shown for each in ("Open night", "12 seats left", "Private party")] == [True, True, False]
    event_of(shop, 2).start()
    assert "Open night" not in words(shop)
