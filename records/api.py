from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from records.exports import results_download
from stores.api.endpoint import Download


class ResultsFile(Download):
    @extend_schema(responses={(200, "text/csv"): str})
    def get(self, request: Request, code: str) -> HttpResponse:
        """Anyone: every result, in the layout that `drafthall standings` reads."""
        return results_download(code)


urlpatterns = [path("events/<slug:code>/results.csv", ResultsFile.as_view())]
