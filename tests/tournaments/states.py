"""The states of an evening in which the access tests try each action."""

from datetime import timedelta

from django.utils import timezone

from common.files.uploads import File
from drafting.services import control, decks
from hall.calendar.services.repeats import repeat_weekly
from play.online.services.games import concede
from records.players.claims import claim_profile
from rooms.jobs import run_due
from stores.access import STRANGER
from stores.models import Player
from tests.lists import SHORT
from tournaments.decks.services.decks import register_deck, set_lists_open
from tournaments.details.services.questions import save_question
from tournaments.entries.services import entries, teams
from tournaments.events.services import events, schedule
from tournaments.events.services.events import update_event
from tournaments.judging import services as judging
from tournaments.judging.calls import services as calls
from tournaments.models import Event
from tournaments.results.services import results
from tournaments.rounds.services import repairs, rounds
from tournaments.stages.services import stages, start

PENALTY = {"kind": "warning", "reason": "Slow"}


def signup(evening):
    """As it is made."""


def for_teams(evening):
    events.update_event(evening.staff, evening.code, {"table": "teams"})


def in_a_team(evening):
    for_teams(evening)
    entries.add_player(evening.staff, evening.code, "Partner")
    teams.team_up(evening.staff, evening.code, [evening.players[0].entry_id, evening.event.entries.last().pk])


def demo_evening(evening):
    evening.constructed()
    Event.objects.update(discard_at=timezone.now() + timedelta(days=1))
    Player.objects.update(is_bot=True)


def checked_in(evening):
    entries.check_in(evening.staff, evening.code, evening.players[0].entry_id)


def dropped(evening):
    entries.drop(evening.staff, evening.code, evening.players[0].entry_id)


def held(evening):
    schedule.hold(evening.staff, evening.code)


def drafting(evening):
    evening.start()


def drafting_face_up(evening):
    events.update_event(evening.staff, evening.code, {"format": "rochester", "sizes": {"packs": 1, "deck_size": 10}})
    evening.start()


def playing(evening):
    evening.paired()


def reported(evening):
    opponent = evening.paired().situation(evening.players[0]).now.opponent.entry_id
    [reporter] = [player for player in evening.players if player.entry_id == opponent]
    results.report_result(reporter.actor, evening.code, evening.situation(reporter).now.match.pk, [2, 0])


def between_rounds(evening):
    evening.paired().all_results_in()


def finished(evening):
    rounds.finish_event(evening.paired().all_results_in().staff, evening.code)


def on_paper(evening):
    events.update_event(evening.staff, evening.code, {"on_paper": True})
    evening.start()


def paused(evening):
    control.set_paused(evening.staff, evening.start().situation(evening.players[0]).room_id, True)


def with_a_bot(evening):
    seat = evening.start().situation(evening.players[0]).seat
    control.set_bot_plays(evening.staff, seat.room_id, seat.number, True)


def building(evening):
    events.update_event(evening.staff, evening.code, {"format": "sealed"})
    seat = evening.start().picked().situation(evening.players[0]).seat
    decks.use_suggestion(evening.let_look().staff, seat.room_id, seat.number)


def building_with_lands(evening):
    cube = evening.shop.card_set(b"name,Color,Type,copies\nSpark,R,Instant,400\n")
    events.update_event(evening.staff, evening.code, {"format": "sealed", "card_set": cube.pk})
    building(evening)


def constructed(evening):
    events.update_event(evening.staff, evening.code, {"format": "epic-tournament"})
    register_deck(evening.staff, evening.code, evening.players[0].entry_id, File.typed(SHORT))


def in_doubt(evening):
    constructed(evening)
    evening.event.stage.decks.update(faults=[{"code": "needs_staff", "message": "Ask the staff."}])


def lists_open(evening):
    constructed(evening)
    set_lists_open(evening.staff, evening.code, True)


def previewed(evening):
    rounds.pair_round(evening.drafted().staff, evening.code, 1, preview=True)


def broken_up(evening):
    repairs.break_up(evening.paired().staff, evening.code, 1, [evening.players[0].entry_id])


def corrected(evening):
    match = evening.paired().situation(evening.players[0]).now.match
    results.set_result(evening.go_on().staff, evening.code, match.pk, [0, 2])
    return {"match": match.pk}


def penalised(evening):
    return {"penalty": judging.give_penalty(evening.staff, evening.code, evening.players[0].entry_id, **PENALTY).pk}


def calling(evening):
    return {"call": calls.call_judge(evening.constructed().players[0].actor, evening.code).pk}


def with_a_cut(evening):
    stages.add_stage(evening.paired().all_results_in().staff, evening.code, {})


def after_the_cut(evening):
    with_a_cut(evening)
    start.advance(evening.staff, evening.code, 2)
    rounds.unpair_round(evening.staff, evening.code, 2)


def in_a_game(evening):
    events.update_event(evening.staff, evening.code, {"plays_online": True})
    evening.paired()
    run_due()


def between_games(evening):
    in_a_game(evening)
    concede(evening.let_look().staff, evening.situation(evening.players[0]).urgent_room_id, 0)
    run_due()


def with_a_bye(evening):
    repairs.pair_by_hand(evening.paired().staff, evening.code, 1, [evening.players[0].entry_id])


def repeating(evening):
    repeat_weekly(evening.staff, evening.code)


def with_a_queue(evening):
    """The first player has left a full event and come back."""
    events.update_event(evening.staff, evening.code, {"capacity": 3})
    for act in (entries.drop, entries.reinstate):
        act(evening.staff, evening.code, evening.players[0].entry_id)


def claimed(evening):
    return {"claim": claim_profile(STRANGER, evening.code, "Player 1").claim.pk}


def with_a_program(evening):
    update_event(evening.staff, evening.code, {"game_id": "pokemon", "format": "unlisted"})


def asking(evening):
    return {"question": save_question(evening.staff, evening.code, text="Diet").pk}
