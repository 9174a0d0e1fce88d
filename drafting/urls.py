from functools import partial

from django.urls import include, path

from drafting.api.serializers import SecondsSerializer
from drafting.services import control
from drafting.services import lobbies as lobby_services
from drafting.services.learning import forget_picks
from drafting.views import control as tables
from drafting.views import decks, lobbies, replay
from drafting.views.open_picks import open_picks
from drafting.views.pick_order import pick_order
from stores.buttons import button

table_button = partial(button, page="run-table")
lobby_button = partial(button, page="lobby")

of_seat = [
    path("deck/", decks.builder, name="builder"),
    path("deck/copies/", decks.set_copies, name="set-copies"),
    path("deck/suggest/", decks.use_suggestion, name="use-suggestion"),
    path("deck/lands/", decks.add_lands, name="add-lands"),
    path("deck/export/", decks.export, name="export-deck"),
    path("deck/submit/", decks.submit, name="submit-deck"),
    path("deck.txt", decks.deck_text, name="deck-text"),
    path("deck.<slug:layout>", decks.download),
    path("pull-list/", decks.pull_list, name="own-pull-list"),
    path("picks/", replay.replay, name="replay"),
    path("open-picks/", open_picks, name="open-picks"),
    path("to-bot/", table_button(control.set_bot_plays, bot_plays=True), name="seat-to-bot"),
    path("to-player/", table_button(control.set_bot_plays, bot_plays=False), name="seat-to-player"),
    path("move/", tables.move_seat, name="move-seat"),
]

of_table = [
    path("", tables.run_table, name="run-table"),
    path("pause/", table_button(control.set_paused, is_paused=True), name="pause-table"),
    path("resume/", table_button(control.set_paused, is_paused=False), name="resume-table"),
    path("add-time/", table_button(control.add_time, SecondsSerializer), name="add-table-time"),
    path("log/", tables.whole_log, name="draft-log"),
    path("pull-list/", tables.pull_list, name="table-pull-list"),
]

of_lobby = [
    path("", lobbies.lobby, name="lobby"),
    path("start/", lobby_button(lobby_services.start_lobby), name="start-lobby"),
    path("close/", lobby_button(lobby_services.close_lobby), name="close-lobby"),
    path("players/<int:player_id>/leave/", lobby_button(lobby_services.leave_lobby), name="leave-lobby"),
    path("shuffle.json", lobbies.shuffle_file, name="lobby-shuffle"),
]

of_card_set = [
    path("", pick_order, name="pick-order"),
    path("forget/", button(forget_picks, page="pick-order", page_arguments=2), name="forget-picks"),
]

urlpatterns = [
    path("stores/<slug:slug>/cards/<int:set_id>/pick-order/", include(of_card_set)),
    path("drafts/new/", lobbies.new_lobby, name="new-lobby"),
    path("drafts/<uuid:room_id>/", include(of_table)),
    path("drafts/<uuid:room_id>/seats/<int:number>/", include(of_seat)),
    path("d/<slug:code>/", include(of_lobby)),
]
