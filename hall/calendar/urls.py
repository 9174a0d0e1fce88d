from django.urls import include, path

from hall.calendar import api, views
from hall.calendar.services import repeats
from stores.buttons import button

for_staff = [
    path("repeat/", views.repeat, name="repeat"),
    path("repeat/weekly/", button(repeats.repeat_weekly, page="repeat"), name="repeat-weekly"),
    path("repeat/use/", views.use_for_series, name="use-for-series"),
    path("repeat/stop/", button(repeats.stop_repeating, api.StopSerializer, page="repeat"), name="stop-repeating"),
]
urlpatterns = [
    path("s/<slug:slug>/", views.store_page, name="store-page"),
    path("s/<slug:slug>/calendar.ics", views.feed, name="store-feed"),
    path("embed/<slug:slug>/", views.embed, name="store-embed"),
    path("e/<slug:code>/run/", include(for_staff)),
]
