from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView

from drafthall.health import healthz, status_page
from stores.api.docs import DocsPage

api: list[URLPattern | URLResolver] = [
    path("", include("rooms.api")),  # first, as most requests are moves
    path("schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("docs/", DocsPage.as_view(url_name="api-schema"), name="api-docs"),
    path("", include("records.api")),
    path("", include("records.seasons.api")),
    path("", include("records.ratings.api")),
    path("", include("records.prizes.api")),
    path("", include("records.statistics.api")),
    path("", include("tournaments.api.urls")),
    path("", include("tournaments.api.hall_urls")),
    path("", include("scorepads.api")),
    path("", include("games.api")),
    path("", include("drafting.api.urls")),
    path("", include("cards.api.urls")),
    path("", include("records.players.api")),
    path("", include("stores.api.urls")),
]

urlpatterns = [
    path("healthz", healthz, name="health"),
    path("stores/<slug:slug>/status/", status_page, name="status"),
    path("api/v1/", include(api)),
    path("", include("records.urls")),
    path("", include("records.seasons.views")),
    path("", include("records.ratings.views")),
    path("", include("records.prizes.views")),
    path("", include("records.statistics.views")),
    path("", include("tournaments.urls")),
    path("", include("tournaments.hall_urls")),
    path("", include("scorepads.urls")),
    path("", include("games.urls")),
    path("", include("drafting.urls")),
    path("", include("rooms.urls")),
    path("", include("cards.urls")),
    path("", include("records.players.urls")),
    path("", include("stores.urls")),
]

handler400 = "stores.failures.bad_request"
handler404 = "stores.failures.not_found"
handler500 = "stores.failures.server_error"
