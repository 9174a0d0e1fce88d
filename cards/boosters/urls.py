from django.urls import path

from cards.boosters import views

urlpatterns = [
    path("stores/<slug:slug>/catalogues/<slug:game_id>/sets/", views.new_booster_set, name="new-booster-set"),
    path("stores/<slug:slug>/cards/<int:set_id>/packs/", views.packs, name="set-packs"),
]
