from django.urls import path

from hall.demo import services, views
from stores.buttons import button

urlpatterns = [
    path("stores/<slug:slug>/demo-evening/", views.start, name="demo-evening"),
    path(
        "e/<slug:code>/run/demo/results/",
        button(services.report_for_made_up_players, page="run-event"),
        name="demo-results",
    ),
    path("e/<slug:code>/run/demo/end/", views.end, name="end-demo"),
]
