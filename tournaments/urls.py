from functools import partial

from django.urls import include, path

from stores import buttons
from tournaments.forms import MinutesForm, NameForm, PairForm, ReasonForm, RevisionForm, StepForm
from tournaments.services import clock, decks, drafts, entries, events, results, rounds, schedule, start
from tournaments.views import decks as deck_pages
from tournaments.views import home, organiser, players, public, settings
from tournaments.views import results as result_pages

button = partial(buttons.button, page="run-event")
player_button = partial(buttons.button, page="event")

for_players = [
    path("", players.now, name="event"),
    path("join/", players.join, name="join"),
    path("deck/", players.deck, name="deck"),
    path("deck/register/", deck_pages.register, name="register-deck"),
    path("deck/register/<uuid:deck_id>/", deck_pages.register_saved, name="register-saved-deck"),
    path("deck/build/", deck_pages.build, name="build-deck"),
    path("decks/", deck_pages.open_lists, name="lists"),
    path("decks/<int:entry_id>/", deck_pages.open_list, name="list"),
    path("decks/<int:entry_id>/deck.<slug:layout>", deck_pages.download, name="list-file"),
    path("link/", players.private_link, name="private-link"),
    path("pairings/", public.pairings, name="pairings"),
    path("pairings/<int:number>/", public.pairings, name="pairings"),
    path("standings/", public.standings, name="standings"),
    path("shuffle.json", public.shuffle_file, name="event-shuffle"),
    path("players/<int:entry_id>/drop/", player_button(entries.drop), name="drop"),
    path("players/<int:entry_id>/reinstate/", player_button(entries.reinstate), name="reinstate"),
    path("players/<int:entry_id>/switch/", players.switch_player, name="switch-player"),
    path("matches/<int:match_id>/", result_pages.report, name="report"),
    path("matches/<int:match_id>/confirm/", player_button(results.confirm_result, RevisionForm), name="confirm"),
    path("matches/<int:match_id>/dispute/", player_button(results.dispute_result, RevisionForm), name="dispute"),
]

for_staff = [
    path("", organiser.run_event, name="run-event"),
    path("settings/", settings.event_settings, name="event-settings"),
    path("poster/", organiser.poster, name="poster"),
    path("drafts/", organiser.drafts, name="event-drafts"),
    path("decks/", deck_pages.run_decks, name="run-decks"),
    path("open-lists/", button(decks.set_lists_open, are_open=True), name="open-lists"),
    path("close-lists/", button(decks.set_lists_open, are_open=False), name="close-lists"),
    path("take-newer-rules/", button(events.take_newer_rules), name="take-newer-rules"),
    path("history/", organiser.history, name="history"),
    path("start/", button(start.start_event), name="start"),
    path("hold/", button(schedule.hold, StepForm), name="hold"),
    path("release/", button(schedule.release), name="release"),
    path("finish/", button(rounds.finish_event), name="finish"),
    path("reopen/", button(rounds.reopen_event), name="reopen"),
    path("pause-drafts/", button(drafts.set_drafts_paused, is_paused=True), name="pause-drafts"),
    path("resume-drafts/", button(drafts.set_drafts_paused, is_paused=False), name="resume-drafts"),
    path("add-draft-time/", button(clock.add_paper_time, MinutesForm), name="add-paper-time"),
    path("cancel/", button(events.cancel_event), name="cancel"),
    path("rounds/<int:number>/pair/", button(rounds.pair_round, PairForm), name="pair"),
    path("rounds/<int:number>/start-clock/", button(clock.start_clock), name="start-clock"),
    path("rounds/<int:number>/add-time/", button(clock.add_time, MinutesForm), name="add-time"),
    path("rounds/<int:number>/call-time/", button(clock.call_time), name="call-time"),
    path("matches/<int:match_id>/", result_pages.edit, name="match"),
    path("matches/<int:match_id>/result/", result_pages.set_result, name="set-result"),
    path("players/add/", button(entries.add_player, NameForm), name="add-player"),
    path("players/import/", organiser.player_list, name="import-players"),
    path("players/<int:entry_id>/deck/", deck_pages.type_in, name="type-deck"),
    path("players/<int:entry_id>/accept-deck/", button(decks.accept_deck, ReasonForm), name="accept-deck"),
    path("players/<int:entry_id>/", organiser.entry, name="entry"),
    path("players/<int:entry_id>/rename/", button(entries.rename, NameForm), name="rename"),
    path("players/<int:entry_id>/check-in/", button(entries.check_in), name="check-in"),
    path("players/<int:entry_id>/check-out/", button(entries.check_in, is_here=False), name="check-out"),
    path("players/<int:entry_id>/link/", organiser.new_link, name="reissue-link"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("demo/", home.demo, name="demo"),
    path("p/<slug:secret>/", home.player_link, name="player-link"),
    path("stores/<slug:slug>/", organiser.store_events, name="store"),
    path("stores/<slug:slug>/events/new/", settings.new_event, name="new-event"),
    path("e/<slug:code>/", include(for_players)),
    path("e/<slug:code>/run/", include(for_staff)),
]
