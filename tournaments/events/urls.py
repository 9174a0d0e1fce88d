from django.urls import include, path

from tournaments.events.serializers import HoldSerializer, MinutesSerializer
from tournaments.events.services import events, schedule
from tournaments.events.views import home, new_event, organiser, pictures, players, settings
from tournaments.routing import run_button

for_staff = [
    path("", organiser.run_event, name="run-event"),
    path("settings/", settings.event_settings, name="event-settings"),
    path("picture/", pictures.picture, name="event-picture"),
    path("poster/", organiser.poster, name="poster"),
    path("take-newer-rules/", run_button(events.take_newer_rules), name="take-newer-rules"),
    path("history/", organiser.history, name="history"),
    path("hold/", run_button(schedule.hold, HoldSerializer), name="hold"),
    path("release/", run_button(schedule.release), name="release"),
    path("cancel/", run_button(events.cancel_event), name="cancel"),
    path("break/", run_button(schedule.take_break, MinutesSerializer), name="take-break"),
    path("stages/new/", settings.stage_settings, name="new-stage"),
    path("stages/<int:number>/", settings.stage_settings, name="stage"),
]
for_players = [
    path("", players.now, name="event"),
    path("join/", players.join, name="join"),
    path("deck/", players.deck, name="deck"),
]
of_store = [
    path("", organiser.store_events, name="store"),
    path("events/new/", new_event.new_event, name="new-event"),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("demo/", home.demo, name="demo"),
    path("p/<slug:secret>/", home.player_link, name="player-link"),
    path("e/<slug:code>/run/", include(for_staff)),
    path("e/<slug:code>/", include(for_players)),
    path("stores/<slug:slug>/", include(of_store)),
]
