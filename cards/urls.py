from django.urls import path

from cards import views

urlpatterns = [
    path("starter-set.csv", views.starter_file, name="starter-file"),
    path("stores/<slug:slug>/cards/", views.card_sets, name="card-sets"),
    path("stores/<slug:slug>/cards/<int:set_id>/", views.card_set, name="card-set"),
    path("stores/<slug:slug>/cards/<int:set_id>/delete/", views.delete_card_set, name="delete-card-set"),
]
