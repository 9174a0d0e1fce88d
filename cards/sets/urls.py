from django.urls import include, path

from cards.sets import views
from cards.sets.queries.reports import all_set_options

of_store = [
    path("cards/", views.card_sets, name="card-sets"),
    path("cards/save/", views.save_card_set, name="save-card-set"),
    path("cards/preview/", views.preview_again, name="preview-card-set"),
    path("cards/links/<int:link_id>/", views.cube_link, name="cube-link"),
    path("cards/links/<int:link_id>/delete/", views.delete_cube_link, name="delete-cube-link"),
    path("cards/<int:set_id>/fill/", views.fill_card_set, name="fill-card-set"),
    path("cards/<int:set_id>/refresh/", views.refresh_cube, name="refresh-cube"),
    path("cards/<int:set_id>/", views.card_set, name="card-set"),
    path("cards/<int:set_id>/public/", views.set_public, name="set-public"),
    *(path(f"cards/<int:set_id>/{name}/", views.set_option, {"name": name}) for name in all_set_options()),
    path("cards/<int:set_id>/delete/", views.delete_card_set, name="delete-card-set"),
]
urlpatterns = [
    path("starter-set.csv", views.starter_file, name="starter-file"),
    path("pictures/<slug:digest>.webp", views.picture, name="picture"),
    path("pictures/<slug:digest>.small.webp", views.picture, {"is_small": True}),
    path("stores/<slug:slug>/", include(of_store)),
]
