from typing import Any

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from records.exports import results_download
from stores.api.endpoint import Endpoint


class ResultsFile(Endpoint):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)  # a client may well accept only CSV

    @extend_schema(responses={(200, "text/csv"): str})
    def get(self, request: Request, code: str) -> HttpResponse:
        """Anyone: every result, in the layout that `drafthall standings` reads."""
        return results_download(code)


urlpatterns = [path("events/<slug:code>/results.csv", ResultsFile.as_view())]
