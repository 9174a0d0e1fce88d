from importlib import import_module

from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView

from common.web.api.docs import DocsPage
from drafthall.operations.health import healthz, status_page

# A feature's urls.py routes its pages, and its api.py its part of the API.
_FEATURES = {
    "tournaments": (
        "events",
        "decks",
        "details",
        "entries",
        "judging",
        "judging.calls",
        "play",
        "results",
        "rounds",
        "stages",
        "standings",
    ),
    "hall": ("announcements", "calendar", "demo", "desk", "floor", "printing", "tv"),
    "records": ("transfer", "names", "seasons", "ratings", "prizes", "statistics", "players"),
    "cards": ("boosters", "catalogues", "decks", "formats", "pictures", "sets"),
    "play": ("scorepads", "online"),
}


def _routes_in(module: str) -> list[URLPattern | URLResolver]:
    modules = [import_module(f"{app}.{feature}.{module}") for app, names in _FEATURES.items() for feature in names]
    return [route for each in modules for route in each.urlpatterns]


api: list[URLPattern | URLResolver] = [
    path("", include("rooms.api")),  # first, as most requests are moves
    path("schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("docs/", DocsPage.as_view(url_name="api-schema"), name="api-docs"),
    *_routes_in("api"),
    path("", include("drafting.api.views")),
    path("", include("drafting.api.pick_order")),
    path("", include("stores.api.accounts")),
    path("", include("stores.api.branding")),
    path("", include("stores.api.views")),
]

urlpatterns = [
    path("", include("rooms.urls")),  # first, for the same reason
    path("healthz", healthz, name="health"),
    path("stores/<slug:slug>/status/", status_page, name="status"),
    path("api/v1/", include(api)),
    *_routes_in("urls"),
    path("", include("drafting.urls")),
    path("", include("stores.urls")),
]

handler400 = "common.web.error_pages.bad_request"
handler404 = "common.web.error_pages.not_found"
handler500 = "common.web.error_pages.server_error"
