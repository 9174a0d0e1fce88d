from django.urls import include, path

from records.players import views

one_player = [
    path("", views.profile, name="player-profile"),
    path("merge/", views.merge, name="merge-players"),
    path("erase/", views.erase, name="erase-player"),
    path("link/", views.new_link, name="regular-link"),
    path("detach/", views.detach, name="detach-account"),
    path("data.json", views.player_file, name="player-file"),
]

urlpatterns = [
    path("stores/<slug:slug>/players/", views.store_players, name="store-players"),
    path("stores/<slug:slug>/players/suggestions/", views.suggestions, name="suggest-players"),
    path("stores/<slug:slug>/players/<int:player_id>/", include(one_player)),
    path("me/", views.me, name="me"),
    path("me/players/<int:player_id>/add/", views.add_to_account, name="add-to-account"),
    path("me/data.json", views.own_file, name="own-file"),
    path("me/erase/", views.erase_me, name="erase-me"),
]
