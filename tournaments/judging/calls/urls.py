from django.urls import include, path

from tournaments.judging.calls import api, services
from tournaments.routing import player_button, run_button

for_players = [
    path("", player_button(services.call_judge), name="call-judge"),
    path("<int:call_id>/take-back/", player_button(services.take_back_call), name="take-back-call"),
]
for_staff = [
    path("claim/", run_button(services.claim_call), name="claim-call"),
    path("release/", run_button(services.release_call), name="release-call"),
    path("close/", run_button(services.close_call), name="close-call"),
    path("give-time/", run_button(services.give_time_for_call, api.CallTimeSerializer), name="give-time-for-call"),
]
urlpatterns = [
    path("e/<slug:code>/judge-calls/", include(for_players)),
    path("e/<slug:code>/run/judge-calls/<int:call_id>/", include(for_staff)),
]
