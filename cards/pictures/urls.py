from django.urls import path

from cards.pictures import views

urlpatterns = [
    path("pictures/<slug:game_id>/<slug:key>.webp", views.cached_picture, name="cached-picture"),
    path("pictures/<slug:game_id>/<slug:key>.small.webp", views.cached_picture, {"is_small": True}),
    path("stores/<slug:slug>/catalogues/<slug:game_id>/pictures/", views.progress, name="catalogue-pictures"),
    path("stores/<slug:slug>/cards/<int:set_id>/pictures/", views.progress, name="set-pictures"),
]
