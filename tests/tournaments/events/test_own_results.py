"""A player's record, their way through a bracket, and the result that they share."""

import re
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from common.files.uploads import File
from tournaments.decks.services.decks import register_deck, set_lists_open
from tournaments.decks.services.names import name_deck
from tournaments.entries.queries.record import record_of
from tournaments.entries.services.entries import drop
from tournaments.events.views import players, shared_answers
from tournaments.judging.services import give_penalty
from tournaments.models import Event
from tournaments.pairing.brackets import Bracket
from tournaments.pairing.outlook import Outlook
from tournaments.results.services.results import set_double_loss, set_result
from tournaments.stages.services.stages import add_stage
from tournaments.standings.queries import public_standings


def part(evening, player, name):
    """The words in the page's element with this id."""
    page = player.browser().get(f"/e/{evening.code}/").text
    found = re.search(rf'<(\w+) [^>]*id="{name}"[^>]*>(.*?)</\1>', page, re.DOTALL)
    return found and " ".join(strip_tags(found[2].replace("<", " <")).split())


def assert_records_are_the_standings(evening):
    rows = {row.entry.pk: row.standing for row in public_standings(evening.event)}
    for player in evening.players:
        own, row = record_of(evening.event, evening.situation(player)), rows[player.entry_id]
        assert (own.wins, own.losses, own.draws, own.points) == (row.wins, row.losses, row.draws, row.points)


def test_a_record_counts_byes_draws_and_a_fresh_start_as_the_standings_do(shop):
    evening = shop.evening(5, format="unlisted", rounds=1)
    add_stage(evening.staff, evening.code, {"structure": "swiss", "cut": 4, "keeps_points": False, "rounds": 1})
    drawn, lost = evening.start().matches()
    one, other = evening.players_of(drawn)
    assert part(evening, one, "record") is None
    set_result(evening.staff, evening.code, drawn.pk, [1, 1])
    set_double_loss(evening.staff, evening.code, lost.pk)
    assert part(evening, one, "record").endswith(f"Lost 0 Drawn 1 Points 1 Round 1 {other.name} 1 point Drew 1–1")
    [rested] = evening.players_of(evening.matches("bye")[0])
    assert part(evening, rested, "record").endswith("Bye 3 points Won 2–0")
    assert_records_are_the_standings(evening)
    assert_records_are_the_standings(evening.play_out())


def test_a_record_in_pods_has_the_achievements(shop):
    evening = shop.evening(7, format="unlisted", table="free-for-all", achievements="First blood: 2").start()
    for match in evening.matches():
        others = len(match.games) - 1
        awards = [[]] * others + [[0]]
        set_result(evening.staff, evening.code, match.pk, places=[1] + [2] * others, achievements=awards)
    assert_records_are_the_standings(evening)


def bracket(shop, size):
    evening = shop.evening(size, format="unlisted", structure="single_elimination").start()
    by_entry = {player.entry_id: player for player in evening.players}
    return evening, [by_entry[seed.entry_id] for seed in evening.event.stage.seeds.all()]


def test_the_way_through_a_bracket(shop):
    evening, (first, second, third, fourth) = bracket(shop, 4)
    assert part(evening, first, "way").endswith(
        f"Seed 1 of 4 Semi-finals {fourth.name} (seed 4) Now "
        f"Final {second.name} (seed 2) or {third.name} (seed 3) If you win"
    )
    drop(evening.staff, evening.code, third.entry_id)
    assert third.name not in part(evening, first, "way")
    evening.all_results_in()
    assert part(evening, first, "way").endswith(f"Won 2–0 Final {second.name} (seed 2) Next")
    assert part(evening, fourth, "way").endswith(f"Out in the semi-finals Semi-finals {first.name} (seed 1) Lost 0–2")


@pytest.mark.parametrize("is_double", [False, True])
@pytest.mark.parametrize("size", [2, 3, 6, 8])
def test_the_next_opponent_is_among_those_foreseen(size, is_double):
    now, foreseen = Bracket(range(size), {}, is_double), {}
    while ties := now.next_ties:
        outlook = Outlook(now)
        for tie in ties:
            for player, other in (tie.known, tie.known[::-1]):
                assert other in (foreseen.get((player, tie.slot)) or [other])
                if following := outlook.after_winning(player, tie):
                    foreseen[player, following.slot] = outlook.rivals(player, following)
        now = now.supposing({tie.slot: tie.known[at % 2 - 1] for at, tie in enumerate(ties)})
    assert any(foreseen.values()) == (size > 2 or is_double)


def test_a_further_phone_asks_the_database_nothing_about_the_bracket(shop, monkeypatch):
    monkeypatch.setattr(shared_answers, "NAMES_KEPT_SECONDS", float("inf"))
    evening, (first, second, *_) = bracket(shop, 4)
    part(evening, first, "way")
    phone = second.browser()
    with CaptureQueriesContext(connection) as queries:
        assert "If you win" in phone.get(f"/e/{evening.code}/").text
    monkeypatch.setattr(players, "shared_outlooks", lambda event: {})
    with_way = len(queries)
    with CaptureQueriesContext(connection) as queries:
        assert "If you win" not in phone.get(f"/e/{evening.code}/").text
    assert with_way == len(queries)


def test_what_is_shared_has_only_what_is_public_about_the_player(shop, settings):
    settings.PUBLIC_URL = "https://events.example"
    evening = shop.evening(2, format="epic-tournament", is_listed=False, starts_at=datetime(2031, 1, 3, 19, tzinfo=UTC))
    for player in evening.players:
        register_deck(player.actor, evening.code, player.entry_id, File.typed("60 Unknown"))
        name_deck(player.actor, evening.code, player.entry_id, "Wolves")
    winner, _ = evening.players_of(evening.start().play_out().matches()[0])
    set_lists_open(evening.staff, evening.code, False)
    result = (
        f"{winner.name}: 1st of 2 · Winner Friday draft · {shop.store.name} "
        f"{evening.event.stage.format_name} · 3 January 2031 1 won, 0 lost · 3 points"
    )
    assert part(evening, winner, "result-text") == result
    set_lists_open(evening.staff, evening.code, True)
    Event.objects.update(is_listed=True)
    assert part(evening, winner, "result-text") == f"{result} Deck: Wolves https://events.example/s/{shop.store.slug}/"
    settings.PUBLIC_URL = "http://192.168.1.20:8000"
    assert part(evening, winner, "result-text") == f"{result} Deck: Wolves"


def test_a_teammate_is_not_named_outside_an_unlisted_event(shop):
    evening = shop.evening(4, format="unlisted", table="teams").start().play_out()
    card = part(evening, evening.players[0], "result-card")
    assert (re.findall(r"Player \d", card), "Player 1 and team" in card) == (["Player 1"], True)


def test_a_disqualified_winner_has_no_card_and_the_next_card_does_not_tell(shop):
    evening = shop.evening(2, format="unlisted").start().all_results_in()
    barred, other = evening.players_of(evening.matches()[0])
    give_penalty(evening.staff, evening.code, barred.entry_id, "disqualification", "Cheating")
    evening.play_out()
    assert part(evening, barred, "result-text") is None
    assert part(evening, other, "result-text").startswith(f"{other.name}: 1st of 2")
