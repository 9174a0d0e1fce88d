from django.urls import include, path

from tournaments.results import forms, views
from tournaments.results.api import ByeSerializer, RevisionSerializer
from tournaments.results.services import results
from tournaments.results.views import decision_button
from tournaments.routing import player_button, run_button

for_staff = [
    path("", views.edit, name="match"),
    path("sheet/", views.result_sheet, name="result-sheet"),
    path("result/", decision_button(results.enter_result, forms.ScoreForm, RevisionSerializer), name="set-result"),
    path("double-loss/", decision_button(results.set_double_loss, RevisionSerializer), name="double-loss"),
    path("bye/", decision_button(results.set_bye, ByeSerializer), name="set-bye"),
    path("clear/", run_button(results.clear_result, RevisionSerializer), name="clear-result"),
    path("effect/", views.effect, name="effect"),
]
for_players = [
    path("", views.report, name="report"),
    path("confirm/", player_button(results.confirm_result, RevisionSerializer), name="confirm"),
    path("dispute/", player_button(results.dispute_result, RevisionSerializer), name="dispute"),
]
key_in = run_button(results.key_in_result, forms.KeysForm)
urlpatterns = [
    path("e/<slug:code>/run/rounds/<int:number>/keys/", key_in, name="key-in"),
    path("e/<slug:code>/run/matches/<int:match_id>/", include(for_staff)),
    path("e/<slug:code>/matches/<int:match_id>/", include(for_players)),
]
